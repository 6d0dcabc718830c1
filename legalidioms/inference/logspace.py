"""The default engine: exact variable elimination, in which nothing underflows.

The pass up a plan's tree gives P(condition). The pass back down is reverse-mode differentiation
(Darwiche, Journal of the ACM 50, 2003), and gives the joints and the gradients. Nothing is ever
divided, since idiom tables are full of zeros. `stages` computes on logarithms, and `factors` says
why the rest is as exact.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

import numpy as np
from msgspec.structs import replace

from legalidioms.inference.contractions import LargeStep, SmallStep, Values, summed_over_k
from legalidioms.inference.factors import Factor, contract
from legalidioms.inference.inputs import PlanInputs
from legalidioms.inference.planning import Plan, Query, plans_for
from legalidioms.inference.protocol import ChangedLogs, Conditions, LogProbabilities, Reweighing
from legalidioms.inference.schedule import Schedule, Workload, schedules_for
from legalidioms.inference.stages import NO_BUFFERS
from legalidioms.inference.tables import read_side_by_side, read_tables
from legalidioms.network.network import Floats, Network
from legalidioms.progress import Progress, no_progress

T = TypeVar("T")


class _Cache(Generic[T]):
    """A few things made for each network, which go when the network does."""

    MOST = 16

    def __init__(self) -> None:
        self._by_network: WeakKeyDictionary[Network, dict[Hashable, T]] = WeakKeyDictionary()

    def get(self, network: Network, key: Hashable, make: Callable[[], T]) -> T:
        kept = self._by_network.setdefault(network, {})
        found = kept.get(key)
        if found is None:
            if len(kept) >= self.MOST:
                kept.clear()
            found = kept[key] = make()
        return found


class LogSpace:
    name = "logspace"

    def __init__(self) -> None:
        self._plans: _Cache[list[Plan]] = _Cache()
        self._schedules: _Cache[list[Schedule]] = _Cache()

    def weigh(
        self,
        network: Network,
        conditions: Conditions,
        targets: Sequence[str] = (),
        logs: Floats | ChangedLogs | None = None,
        gradients: bool = False,
        progress: Progress = no_progress,
    ) -> LogProbabilities:
        inputs = PlanInputs(network, conditions, targets, logs, gradients)
        found = LogProbabilities(
            np.zeros(inputs.width),
            np.empty((inputs.target_rows, inputs.width)),
            inputs.start,
            np.full((len(inputs.shared), inputs.width), -np.inf) if gradients else None,
        )
        if (inputs.start or inputs.fixed) and inputs.width:
            with np.errstate(divide="ignore", under="ignore", over="ignore", invalid="ignore"):
                schedules = self._scheduled(network, inputs)
                for number, schedule in enumerate(schedules):
                    for done in _Run(schedule, inputs, found).run():
                        progress(number * inputs.width + done, len(schedules) * inputs.width)
        return found

    def reweighing(self, network: Network, conditions: Conditions) -> Reweighing | None:
        from legalidioms.inference.paths import LARGEST_STEP, Paths

        inputs = PlanInputs(network, conditions, (), None, True)
        (plan,) = self._planned(network, inputs.query)
        is_loose = all(step.multiplications <= LARGEST_STEP for step in plan.tree.steps)
        return Paths(network, plan, inputs) if is_loose else None

    def _planned(self, network: Network, query: Query) -> list[Plan]:
        return self._plans.get(network, query, lambda: plans_for(network, query))

    def _scheduled(self, network: Network, inputs: PlanInputs) -> list[Schedule]:
        def make() -> list[Schedule]:
            plans = self._planned(network, inputs.query)
            columns = 1 << (inputs.width.bit_length() - 1)
            varies = inputs.varying_indicators or inputs.varying_tables
            if varies and any(columns > plan.most_columns for plan in plans):
                plans = self._planned(network, replace(inputs.query, columns=columns))
            return schedules_for(network, plans, inputs)

        key = (
            inputs.query,
            tuple(inputs.start),
            tuple(inputs.fixed.items()),
            inputs.varying_indicators,
            inputs.varying_tables,
            inputs.width.bit_length(),
            inputs.gradients,
        )
        return self._schedules.get(network, key, make)


class _Run:
    """One schedule on one call's numbers. It writes its figures into `found`."""

    def __init__(self, schedule: Schedule, inputs: PlanInputs, found: LogProbabilities) -> None:
        self.schedule, self.inputs, self.found = schedule, inputs, found
        self.values = Values({}, {})
        probed = [probe.tables for probe in schedule.probes]
        self.leaves = read_side_by_side(inputs.shared, probed) if probed else []
        for probe in schedule.probes:
            self.values.plain[probe.factor] = Factor(np.ones(probe.shape), 0.0, 0.0)
        self.buffers = schedule.buffered.shared_buffer() if schedule.buffered else NO_BUFFERS

    def run(self) -> Iterator[int]:
        """After each run of columns, how many are done."""
        schedule, width = self.schedule, self.inputs.width
        self._collect(schedule.shared, slice(0, 1))
        varies = schedule.flags.varies[schedule.root]
        runs = max(1, round(width / schedule.width)) if varies else 1
        at_once = math.ceil(width / runs)  # even runs, as a short last one costs nearly as much
        for first in range(0, width, at_once):
            columns = slice(first, min(first + at_once, width))
            if schedule.buffered:
                count = columns.stop - first if varies else 1
                self.buffers = schedule.buffered.widened(self.buffers, count)
            if varies:
                self._collect(schedule.varying, columns)
            self.found.total[columns] = self.values.plain[schedule.root].logs()
            if schedule.flags.is_wanted[schedule.root]:
                self._distribute(columns)
            yield columns.stop

    def _collect(self, part: Workload, columns: slice) -> None:
        values, buffered = self.values, self.schedule.buffered
        varies, views = part is self.schedule.varying, part.tables.values()
        if views:
            if varies:
                logs = self.inputs.tables(self.schedule.varying_slots, columns)
            else:
                logs = np.concatenate([self.inputs.shared[view.slots] for view in views])
            values.plain.update(zip(part.tables, read_tables(logs, views), strict=True))
        if buffered:
            values.plain.update(buffered.collect(varies, self.inputs, self.buffers, columns))
        if part.indicators:
            allowed = np.where(self.inputs.barred[:, columns], 0.0, 1.0)
            for factor, rows in part.indicators.items():
                values.plain[factor] = Factor(allowed[rows], 0.0, 0.0)
        for step in part.steps:
            step.collect(values)
            held = values.plain if type(step) is SmallStep else values.packed
            for factor in part.spent.get(step.result, ()):
                del held[factor]  # while its memory is still in the processor's cache

    def _distribute(self, columns: slice) -> None:
        schedule, values, joints = self.schedule, self.values, self.schedule.single_joints
        gradients = {schedule.root: Factor(np.ones(1), 0.0, 0.0)}
        for step in schedule.steps_back:
            step.distribute(values, gradients, schedule.flags.is_wanted)
            if step.left in joints:
                self._read_joints(step, step.left, gradients[step.left], columns)
            if step.right in joints:
                self._read_joints(step, step.right, gradients[step.right], columns)
        if schedule.buffered:
            schedule.buffered.distribute(gradients, self.buffers, self.found, columns)
        for probe, table in zip(schedule.probes, self.leaves, strict=True):
            gradient, states = gradients[probe.factor], table.cells.shape[1]
            parents = gradient.rearranged(gradient.cells.reshape(1, states, 1, -1))
            leaves = summed_over_k(parents, table, math.log(states))
            self.found.joints[probe.rows, columns] = leaves.logs()[0, 0]

    def _read_joints(
        self, step: SmallStep | LargeStep, factor: int, gradient: Factor, columns: slice
    ) -> None:
        for target in self.schedule.single_joints[factor]:
            joints = gradient
            if target.subscripts:
                operand = step.operand(self.values, factor)
                joints = contract(target.subscripts, operand, gradient, target.log_terms)
            self.found.joints[target.rows, columns] = joints.logs()


ENGINE = LogSpace()
