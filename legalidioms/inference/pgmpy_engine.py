"""The pgmpy engine. It shares no arithmetic with the default one, and refuses rather than err.

On a Bayesian network pgmpy normalises every answer, which hides both impossible findings and
underflow. Given the same tables as a Markov network it does not, so both show as a tiny total.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from legalidioms import limits
from legalidioms.diagnostics import CaseError, problem
from legalidioms.inference.planning import Query, knot_of, plans_for, too_dense
from legalidioms.inference.protocol import ChangedLogs, Conditions, LogProbabilities, state_rows
from legalidioms.network.graph import reach
from legalidioms.network.network import Floats, Network
from legalidioms.network.pgmpy_model import import_pgmpy, to_pgmpy
from legalidioms.progress import Progress, no_progress

# Underflow costs a sum of products of probabilities at most 1e-308 a term, which is nothing here.
_TRUSTED = 1e-280
_LOOSE = 256  # multiplications: a plan with no larger step has no knot to guard against


class Pgmpy:
    name = "pgmpy"

    def weigh(
        self,
        network: Network,
        conditions: Conditions,
        targets: Sequence[str] = (),
        logs: Floats | ChangedLogs | None = None,
        gradients: bool = False,
        progress: Progress = no_progress,
    ) -> LogProbabilities:
        start, rows = state_rows(network, dict.fromkeys([*targets, *conditions.nodes]))
        queries = _Queries(network, Query(tuple(targets), frozenset(conditions.nodes)))
        barred = conditions.barred(start, rows)
        if not isinstance(logs, ChangedLogs):
            logs = ChangedLogs(np.arange(len(network.logs)), network.logs if logs is None else logs)
        own = network.logs[:, 0].copy()
        total = np.zeros(conditions.width)
        joints = np.empty((state_rows(network, dict.fromkeys(targets))[1], conditions.width))
        by_slot = np.full((len(own), conditions.width), -np.inf) if gradients else None
        relevant = reach(network.parents, start)
        for column in range(conditions.width):
            progress(column, conditions.width)
            if column < logs.logs.shape[1]:
                own[np.asarray(logs.slots, dtype=np.intp)] = logs.logs[:, column]
                model = to_pgmpy(network, own)
                cpds = {cpd.variable: cpd for cpd in model.cpds}
            allowed = {
                name: ~barred[first : first + network.tables[name].layout.size, column]
                for name, first in start.items()
            }
            condition = {name: states for name, states in allowed.items() if not states.all()}
            # Any one node's joint gives the total, so a node is asked about even if no target is.
            for name in targets or list(allowed)[:1]:
                joint = queries.joint(cpds, condition, name)
                total[column] = np.logaddexp.reduce(joint[allowed[name]], initial=-np.inf)
                if targets:
                    joints[start[name] : start[name] + len(joint), column] = joint
            if by_slot is not None:
                for name in relevant:
                    slots = network.start[name] + network.tables[name].layout.cells
                    others = [
                        cpd for other, cpd in cpds.items() if other in relevant and other != name
                    ]
                    unit = {name: np.ones(slots.shape[-1], dtype=bool)} | condition
                    by_cell = queries.trusted(others, unit, [*network.parents[name], name])
                    np.logaddexp.at(by_slot[:, column], slots, by_cell)
        return LogProbabilities(total, joints, start, by_slot)

    def reweighing(self, network: Network, conditions: Conditions) -> None:
        """It has no quicker way."""


_Condition = dict[str, NDArray[np.bool_]]
_Tables = list[tuple[list[str], Floats]]


class _Queries:
    """pgmpy's answers on one network, or a refusal where it would take all the memory."""

    def __init__(self, network: Network, query: Query) -> None:
        self.network = network
        self.knot: list[str] = []
        is_empty = not query.targets and not query.conditioned
        for plan in [] if is_empty else plans_for(network, query):
            if any(step.multiplications > _LOOSE for step in plan.tree.steps):
                self.knot = [plan.nodes[variable] for variable in knot_of(plan.tree)]

    def joint(self, cpds: dict[str, Any], condition: _Condition, target: str) -> Floats:
        condition = {name: states for name, states in condition.items() if name != target}
        relevant = reach(self.network.parents, [target, *condition])
        tables = [cpd for name, cpd in cpds.items() if name in relevant]
        return self.trusted(tables, condition, [target])

    def trusted(self, cpds: list[Any], condition: _Condition, kept: list[str]) -> Floats:
        indicators: _Tables = [([name], states.astype(float)) for name, states in condition.items()]
        tables = [(cpd.variables, cpd.values) for cpd in cpds] + indicators
        if self.knot and _largest_table(tables, kept) > limits.PGMPY_CELLS:
            raise too_dense(self.network, self.knot, limits.PGMPY_CELLS)
        joint = _eliminate(tables, kept)
        if (joint < _TRUSTED).any():
            # Only a true zero stays 0 when every possible cell is given the weight 1.
            possible = [(names, (values > 0).astype(float)) for names, values in tables]
            with np.errstate(over="ignore", invalid="ignore"):
                ways = _eliminate(possible, kept)
            if (ways[joint < _TRUSTED] != 0).any():
                raise _beyond_range()
        with np.errstate(divide="ignore"):
            return np.log(joint)


def _largest_table(tables: _Tables, kept: list[str]) -> int:
    """Its cells, in the order that pgmpy will take from opt_einsum. Ours can be far better."""
    from opt_einsum import contract_path  # type: ignore[import-untyped]

    operands = [part for names, values in tables for part in (values, names)]
    return int(contract_path(*operands, kept, optimize="greedy")[1].largest_intermediate)


def _eliminate(tables: _Tables, kept: list[str]) -> Floats:
    pgmpy = import_pgmpy()
    model = pgmpy.models.DiscreteMarkovNetwork()
    for names, values in tables:
        model.add_nodes_from(names)
        model.add_edges_from([(a, b) for i, a in enumerate(names) for b in names[:i]])
        model.factors.append(pgmpy.factors.discrete.DiscreteFactor(names, values.shape, values))
    answer = pgmpy.inference.VariableElimination(model).query(kept, show_progress=False)
    return np.asarray(answer.values, dtype=float)


def _beyond_range() -> CaseError:
    message = "pgmpy cannot weigh this case: a probability in it is too small for a float"
    return problem("beyond-floats", message, hint="the default engine works in logarithms, and can")


ENGINE = Pgmpy()
