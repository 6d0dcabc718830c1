"""P(condition) under other values for a few tables, without a pass over the whole network.

Every factor of a plan is worked out once, and kept. A changed table then changes only the steps on
its path to the root. The paths of several tables are followed until they meet, and the factor there
is multiplied by its gradient, which stands for all the rest. A tree of n steps is seldom much more
than log n deep, so each of n numbers can be varied in that many steps.

All is done on logarithms. A factor has an axis for each variable, in ascending order, and then one
for the conditions and one for the trials. Either of those has length 1 if it makes no difference.
"""

from __future__ import annotations

import heapq
from bisect import bisect_right

import numpy as np

from legalidioms.inference.inputs import PlanInputs
from legalidioms.inference.ordering import Scope
from legalidioms.inference.planning import Plan
from legalidioms.inference.protocol import ChangedLogs, Indices
from legalidioms.inference.tables import cell_slots
from legalidioms.inference.tree import Contraction
from legalidioms.network.logs import Floats, log_sum
from legalidioms.network.network import Network

LARGEST_STEP = 1024  # multiplications. Each product is built whole, in every trial.


class Paths:
    @np.errstate(divide="ignore")
    def __init__(self, network: Network, plan: Plan, inputs: PlanInputs) -> None:
        self._network, self._plan, self._fixed = network, plan, inputs.fixed
        self._width, tree = inputs.width, plan.tree
        self._firsts = [network.start[name] for name in plan.nodes]  # slots, in ascending order
        self._lasts = [network.start[n] + network.tables[n].layout.slots for n in plan.nodes]
        self._known: dict[object, Indices] = {}
        self._values = [
            self._table(factor, network.logs[first:]) for factor, first in enumerate(self._firsts)
        ]
        barred = np.where(inputs.barred, -np.inf, 0.0)
        for variable in plan.indicators:
            first = inputs.start[plan.nodes[variable]]
            self._values.append(barred[first : first + tree.sizes[variable], :, None])
        self._step_on: dict[int, Contraction] = {}
        for step in tree.steps:
            self._step_on[step.left] = self._step_on[step.right] = step
            self._values.append(self._result(step, {}))
        self._gradients = {len(self._values) - 1: np.zeros((1, 1))}

    @np.errstate(divide="ignore")
    def totals(self, changed: ChangedLogs) -> Floats:
        totals = self._totals(self._changed_tables(changed))
        return np.broadcast_to(totals, (self._width, changed.logs.shape[1]))

    def _changed_tables(self, changed: ChangedLogs) -> dict[int, Floats]:
        network, trials = self._network, changed.logs.shape[1]
        rows: dict[int, Floats] = {}
        for slot, logs in zip(changed.slots, changed.logs, strict=True):
            factor = bisect_right(self._firsts, slot) - 1
            if factor >= 0 and slot < self._lasts[factor]:  # or else its table makes no difference
                first = self._firsts[factor]
                if factor not in rows:
                    rows[factor] = network.logs[first : self._lasts[factor]].repeat(trials, axis=1)
                rows[factor][slot - first] = logs
        return {factor: self._table(factor, logs) for factor, logs in rows.items()}

    def _totals(self, changed: dict[int, Floats]) -> Floats:
        # Each changed factor, by the step that reads it. Steps are numbered in a sound order.
        waiting = sorted([(self._step_on[f].result, f) for f in changed if f in self._step_on])
        while len(changed) > 1:
            result, factor = heapq.heappop(waiting)
            if factor in changed:  # or else its step was taken for the other operand
                changed[result] = self._result(self._step_on[factor], changed)
                if above := self._step_on.get(result):
                    heapq.heappush(waiting, (above.result, result))
        totals = self._values[-1]
        for factor, logs in changed.items():
            totals = self._product(factor, logs, factor, self._gradient(factor), ())
        return totals

    def _table(self, factor: int, rows: Floats) -> Floats:
        cells = cell_slots(self._network, self._plan, factor, self._fixed, self._known)
        return rows.take(cells, axis=0)[..., None, :]

    def _result(self, step: Contraction, changed: dict[int, Floats]) -> Floats:
        """It takes its operands out of `changed`, if they are there."""
        left = changed.pop(step.left, self._values[step.left])
        right = changed.pop(step.right, self._values[step.right])
        kept = self._plan.tree.scopes[step.result]
        return self._product(step.left, left, step.right, right, kept)

    def _gradient(self, factor: int) -> Floats:
        trail = [factor]
        while trail[-1] not in self._gradients:
            trail.append(self._step_on[trail[-1]].result)
        for own in reversed(trail[:-1]):
            step = self._step_on[own]
            other = step.right if own == step.left else step.left
            self._gradients[own] = self._product(
                step.result,
                self._gradients[step.result],
                other,
                self._values[other],
                self._plan.tree.scopes[own],
            )
        return self._gradients[factor]

    def _product(self, one: int, ours: Floats, other: int, theirs: Floats, kept: Scope) -> Floats:
        """Of two arrays over the scopes of two factors, summed over all that is not kept."""
        scopes, sizes = self._plan.tree.scopes, self._plan.tree.sizes
        every = scopes[one]
        if every != scopes[other]:
            every = tuple(sorted({*every, *scopes[other]}))
            ours, theirs = (
                logs.reshape(*[sizes[v] if v in scopes[f] else 1 for v in every], *logs.shape[-2:])
                for f, logs in ((one, ours), (other, theirs))
            )
        product = ours + theirs
        if len(kept) == len(every):
            return product
        summed = tuple([axis for axis, variable in enumerate(every) if variable not in kept])
        return log_sum(product, summed).squeeze(summed)
