"""A plan laid out for NumPy: where each factor lies, and which steps are computed together.

A factor varies if an input under it differs from column to column. The others are computed once,
with a single column. A factor's gradient is wanted if a target's joints are read from it, or from a
factor under it. For a target with an indicator, the joints are that indicator's gradient. For any
other they are the smallest factor that has the target, times its gradient, summed over the rest.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from legalidioms.inference.contractions import COLUMNS, LargeStep, SmallStep, lay_out, letters_for
from legalidioms.inference.inputs import PlanInputs
from legalidioms.inference.planning import Plan
from legalidioms.inference.protocol import Indices
from legalidioms.inference.stages import Addresses, Batch, Stage, StagedJoints, group_steps
from legalidioms.inference.tables import TableView, table_view
from legalidioms.inference.tree import Contraction
from legalidioms.network.network import Network

_CELLS_AT_ONCE = 2**22  # the columns are taken in runs that need about this many


class ProbedJoints(Struct, frozen=True):
    """Barren leaves, whose joints are their tables times the gradient of each one's probe."""

    tables: list[list[TableView]]  # for each probe
    gradient_rows: Indices  # of each probe in turn, with its axes in the order of the tables'
    starts: list[int]  # among those
    rows: Indices  # of the joints


class SingleJoints(NamedTuple):
    """A target whose joints are read from the operand of a single step."""

    rows: slice
    subscripts: str | None  # None for an indicator
    log_terms: float


class Workload:
    """The work on the factors that vary, or on those that do not."""

    def __init__(self) -> None:
        # The buffer holds the tables, then the indicators, the probes and the stages' results.
        self.rows = 0
        self.slots: Indices = np.zeros(0, dtype=np.intp)
        self.states: Indices = self.slots  # rows of `PlanInputs.barred`
        self.stages: list[Stage] = []
        # What single steps read from the buffer.
        self.handed: list[int] = []
        self.handed_rows: Indices = self.slots
        self.handed_starts: list[int] = []
        self.handed_shapes: list[list[int]] = []
        self.steps: list[SmallStep | LargeStep] = []


class Schedule:
    def __init__(self, network: Network, plan: Plan, inputs: PlanInputs, targets: set[str]) -> None:
        tree, cells = plan.tree, np.array(plan.tree.cells)
        sources = _sources(plan, targets)
        self.root = len(tree.scopes) - 1
        self.varies, self.is_wanted = _flags(plan, inputs, sources)
        self.width = 1  # columns at once
        if self.varies[self.root]:
            each = int(cells[np.logical_or(self.varies, self.is_wanted)].sum())
            self.width = max(1, min(inputs.width, _CELLS_AT_ONCE // each))
        groups, singles = group_steps(tree, self.varies, self.is_wanted, self.width)

        # A single step reads another's result, a table straight from its rows, or else a buffer.
        read_singly = {self.root, *[s.left for s in singles], *[s.right for s in singles]}
        self.direct_tables = {
            factor: table_view(network, name, inputs.fixed)
            for factor, name in enumerate([] if inputs.gradients else plan.nodes)
            if factor in read_singly and not self.varies[factor]
        }
        unbuffered = [*self.direct_tables, *[step.result for step in singles]]
        cells[unbuffered] = 0
        self.shared, self.varying = Workload(), Workload()
        addresses = self._addresses(cells)
        self._gather(network, plan, inputs)
        for group in groups:
            self.part(group[0].result).stages.append(Stage(tree, group, addresses))
        self._hand_over(plan, sorted(read_singly.difference(unbuffered)), addresses, inputs)

        singly = {v: factor for v, factor in sources.items() if factor in read_singly}
        staged = {v: factor for v, factor in sources.items() if factor not in read_singly}
        self._lay_out_singles(plan, inputs, singles, singly)
        self.staged_joints = _staged_joints(plan, inputs, staged, addresses)
        self.probed_joints = _probed_joints(network, plan, inputs, addresses)
        if inputs.gradients:
            self._order_by_slot(addresses, cells[: len(plan.nodes)])

    def _hand_over(
        self, plan: Plan, factors: list[int], addresses: Addresses, inputs: PlanInputs
    ) -> None:
        """Note where single steps find these factors, and where they put their gradients."""
        tree = plan.tree
        # Of the tables and indicators, only the gradients by slot are read from the buffer.
        first_returned = 0 if inputs.gradients else plan.indicator_factors.stop
        self.gradient_rows: dict[int, slice] = {}
        for factor in factors:
            part = self.part(factor)
            part.handed.append(factor)
            part.handed_shapes.append([*map(tree.sizes.__getitem__, tree.scopes[factor]), -1])
            if self.is_wanted[factor] and factor >= first_returned:
                first = int(addresses.gradients[factor])
                self.gradient_rows[factor] = slice(first, first + tree.cells[factor])
        for part in (self.shared, self.varying):
            if part.handed:
                lengths = [tree.cells[factor] for factor in part.handed]
                part.handed_rows = _ranges(addresses.values[part.handed], np.array(lengths))
                part.handed_starts = list(accumulate(lengths[:-1], initial=0))

    def _lay_out_singles(
        self, plan: Plan, inputs: PlanInputs, singles: list[Contraction], sources: dict[int, int]
    ) -> None:
        tree, indicators = plan.tree, plan.indicator_factors
        letters = letters_for(tree, singles)
        subscripts = {
            factor: "".join(map(letters.__getitem__, tree.scopes[factor])) + COLUMNS
            for factor in self.shared.handed + self.varying.handed
        }
        for factor in self.direct_tables:
            axes = [letters[v] for v in plan.families[factor] if v in letters]
            subscripts[factor] = "".join(axes) + COLUMNS
        for step in singles:
            width = self.width if self.varies[step.result] or self.is_wanted[step.result] else 1
            self.part(step.result).steps.append(lay_out(tree, step, subscripts, letters, width))
        self.single_joints: dict[int, list[SingleJoints]] = {}
        for variable, factor in sources.items():
            first, own = inputs.start[plan.nodes[variable]], subscripts[factor]
            joints = SingleJoints(
                slice(first, first + tree.sizes[variable]),
                None if factor in indicators else f"{own},{own}->{letters[variable]}{COLUMNS}",
                math.log(tree.cells[factor]),
            )
            self.single_joints.setdefault(factor, []).append(joints)

    def part(self, factor: int) -> Workload:
        return self.varying if self.varies[factor] else self.shared

    def _addresses(self, buffered: Indices) -> Addresses:
        """`buffered` is each factor's rows, and 0 for one that is in no buffer."""
        varies = np.array(self.varies)
        shared, varying = np.where(varies, 0, buffered), np.where(varies, buffered, 0)
        wanted = np.where(self.is_wanted, buffered, 0)
        self.shared.rows, self.varying.rows = int(shared.sum()), int(varying.sum())
        self.gradient_buffer_rows = int(wanted.sum())
        values = np.where(varies, varying.cumsum(), shared.cumsum()) - buffered
        return Addresses(self.varies, self.is_wanted, values, wanted.cumsum() - wanted)

    def _gather(self, network: Network, plan: Plan, inputs: PlanInputs) -> None:
        """Find the slot of each cell of the tables, and the row of each cell of the indicators."""
        nodes, scopes, fixed = plan.nodes, plan.tree.scopes, inputs.fixed
        known: dict[object, Indices] = {}
        for part, varies in ((self.shared, False), (self.varying, True)):
            cells, offsets = [], []
            for factor, name in enumerate(nodes):
                if self.varies[factor] != varies or factor in self.direct_tables:
                    continue
                scope, family = scopes[factor], plan.families[factor]
                layout = network.tables[name].layout
                # Each axis of the table is at a place in the scope, or is fixed to a state.
                key = (
                    layout,
                    *[scope.index(v) if v in scope else (fixed[nodes[v]],) for v in family],
                )
                if key not in known:
                    index = tuple([slice(None) if v in scope else fixed[nodes[v]] for v in family])
                    kept = [v for v in family if v in scope]
                    known[key] = layout.cells[index].transpose(list(map(kept.index, scope))).ravel()
                cells.append(known[key])
                offsets.append(network.start[name])
            if cells:
                part.slots = np.concatenate(cells) + np.repeat(offsets, list(map(len, cells)))
            indicators = enumerate(plan.indicators, len(nodes))
            if variables := [v for factor, v in indicators if self.varies[factor] == varies]:
                firsts = np.array([inputs.start[nodes[v]] for v in variables])
                part.states = _ranges(firsts, np.array([plan.tree.sizes[v] for v in variables]))

    def _order_by_slot(self, addresses: Addresses, cells: Indices) -> None:
        """Cells that share a slot add their gradients, so bring their rows together."""
        tables = np.argsort(self.varies[: len(cells)], kind="stable")
        rows = _ranges(addresses.gradients[tables], cells[tables])
        slots = np.concatenate([self.shared.slots, self.varying.slots])
        order = np.argsort(slots, kind="stable")
        self.rows_by_slot = rows[order]
        self.slots, self.slot_starts = np.unique(slots[order], return_index=True)


def _sources(plan: Plan, targets: set[str]) -> dict[int, int]:
    """For each target's variable, the factor that its joints are read from."""
    tree = plan.tree
    indicators = {v: factor for factor, v in enumerate(plan.indicators, len(plan.nodes))}
    variables = [variable for variable, name in enumerate(plan.nodes) if name in targets]
    sources = {v: indicators.get(v, v) for v in variables}
    if others := {v for v in variables if v not in indicators and len(tree.scopes[v]) > 1}:
        cells = tree.cells
        # A result is tried before an input of its size, as its gradient is likelier to be at hand.
        for factor, scope in enumerate(tree.scopes):
            for variable in scope:
                if variable in others and cells[factor] <= cells[sources[variable]]:
                    sources[variable] = factor
    return sources


def _flags(
    plan: Plan, inputs: PlanInputs, sources: dict[int, int]
) -> tuple[list[bool], list[bool]]:
    """For each factor, whether it varies, and whether its gradient is wanted."""
    varies = [name in inputs.varying_tables for name in plan.nodes]
    varies += [plan.nodes[variable] in inputs.varying_indicators for variable in plan.indicators]
    varies += [False] * len(plan.probes)
    is_wanted = [inputs.gradients] * len(plan.nodes)
    is_wanted += [False] * (len(plan.tree.scopes) - len(plan.nodes))
    for factor in [*sources.values(), *plan.probe_factors]:
        is_wanted[factor] = True
    for left, right, result, _, _ in plan.tree.steps:
        varies.append(varies[left] or varies[right])
        if is_wanted[left] or is_wanted[right]:
            is_wanted[result] = True
    return varies, is_wanted


def _probed_joints(
    network: Network, plan: Plan, inputs: PlanInputs, addresses: Addresses
) -> ProbedJoints | None:
    if not plan.probes:
        return None
    tree, gradient_rows = plan.tree, []
    for factor, probe in zip(plan.probe_factors, plan.probes, strict=True):
        scope, first = tree.scopes[factor], addresses.gradients[factor]
        rows = np.arange(first, first + tree.cells[factor]).reshape([tree.sizes[v] for v in scope])
        gradient_rows.append(rows.transpose(list(map(scope.index, probe.parents))).ravel())
    leaves = [name for probe in plan.probes for name in probe.leaves]
    sizes = [network.tables[name].layout.size for name in leaves]
    return ProbedJoints(
        [[table_view(network, n, inputs.fixed) for n in probe.leaves] for probe in plan.probes],
        np.concatenate(gradient_rows),
        list(accumulate(map(len, gradient_rows[:-1]), initial=0)),
        _ranges(np.array([inputs.start[name] for name in leaves]), np.array(sizes)),
    )


def _staged_joints(
    plan: Plan, inputs: PlanInputs, sources: dict[int, int], addresses: Addresses
) -> list[StagedJoints]:
    tree = plan.tree
    indicators = plan.indicator_factors
    alike: dict[tuple[tuple[int, ...], int, bool, bool], list[int]] = {}
    for variable, factor in sources.items():
        scope = tree.scopes[factor]
        shape = tuple(map(tree.sizes.__getitem__, scope))
        key = (shape, scope.index(variable), factor in indicators, addresses.varies[factor])
        alike.setdefault(key, []).append(variable)
    found = []
    for (shape, axis, is_indicator, _), variables in alike.items():
        firsts = np.array([inputs.start[plan.nodes[variable]] for variable in variables])
        rows = (np.arange(shape[axis])[:, None] + firsts).ravel()
        batch = Batch([sources[variable] for variable in variables], shape, addresses)
        found.append(StagedJoints(batch, axis, is_indicator, rows))
    return found


def _ranges(firsts: Indices, lengths: Indices) -> Indices:
    """The runs of consecutive numbers that start at `firsts`, one after another."""
    ends = lengths.cumsum()
    return np.asarray(np.arange(ends[-1]) + (firsts - ends + lengths).repeat(lengths))


def schedules_for(network: Network, plans: Sequence[Plan], inputs: PlanInputs) -> list[Schedule]:
    """Each target is read from the first plan that has it."""
    waiting, schedules = set(inputs.query.targets), []
    for plan in plans:
        schedules.append(Schedule(network, plan, inputs, waiting))
        waiting = waiting.difference(plan.nodes)
    return schedules
