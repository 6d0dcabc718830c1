"""A plan laid out for NumPy: where each factor lies, and which steps are computed together.

A factor varies if an input under it differs from column to column. The others are computed once,
with a single column. A factor's gradient is wanted if a target's joints are read from it, or from a
factor under it. For a target with an indicator, the joints are that indicator's gradient. For any
other they are the smallest factor that has the target, times its gradient, summed over the rest.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import compress
from operator import or_

from msgspec import Struct

from legalidioms.inference.buffers import BufferLayout
from legalidioms.inference.contractions import COLUMNS, LargeStep, SmallStep, lay_out, letters_for
from legalidioms.inference.inputs import PlanInputs
from legalidioms.inference.planning import Plan
from legalidioms.inference.stages import Flags, group_steps
from legalidioms.inference.tables import TableView, slots_of, table_view
from legalidioms.inference.tree import Contraction, Tree
from legalidioms.network.network import Network

_CELLS_AT_ONCE = 2**22  # the columns are taken in runs that need about this many
_CELLS_FOR_A_STEP = 700  # but longer where the steps are many, so that each repays its call


class ProbedJoints(Struct, frozen=True, gc=False):
    """Barren leaves, whose joints are their tables times the gradient of their probe."""

    factor: int
    shape: list[int]
    tables: list[TableView]
    rows: list[int]  # of the joints


class SingleJoints(Struct, frozen=True, gc=False):
    """A target whose joints are read from the operand of a single step."""

    rows: slice
    subscripts: str | None  # None for an indicator
    log_terms: float


class Workload:
    """The single steps on the factors that vary, or on those that do not."""

    def __init__(self) -> None:
        self.tables: dict[int, TableView] = {}
        self.indicators: dict[int, slice] = {}  # each with its rows of `PlanInputs.barred`
        self.steps: list[SmallStep | LargeStep] = []
        self.spent: dict[int, list[int]] = {}  # by a step's result: operands not read again


class Schedule:
    """A single step reads another's result, an input straight from its rows, or else a buffer."""

    def __init__(self, network: Network, plan: Plan, inputs: PlanInputs, targets: set[str]) -> None:
        tree, sources = plan.tree, _sources(plan, targets)
        self.root = len(tree.scopes) - 1
        self.flags = flags = _flags(plan, inputs, sources)
        self.width = _columns_at_once(tree, flags, inputs) if flags.varies[self.root] else 1
        groups, singles = group_steps(tree, flags, self.width, plan.probe_factors)
        read_singly = {self.root, *[s.left for s in singles], *[s.right for s in singles]}
        self.shared, self.varying = Workload(), Workload()
        for factor, name in enumerate([] if inputs.gradients else plan.nodes):
            if factor in read_singly:
                part = self.varying if flags.varies[factor] else self.shared
                part.tables[factor] = table_view(network, name, inputs.fixed)
        self._tables = [*self.shared.tables, *self.varying.tables]
        self.varying_slots = slots_of(self.varying.tables.values())
        for factor, variable in enumerate(plan.indicators, len(plan.nodes)):
            if factor in read_singly:
                first = inputs.start[plan.nodes[variable]]
                self._part(factor).indicators[factor] = slice(first, first + tree.sizes[variable])
        self.probes = _probed_joints(network, plan, inputs)
        unbuffered = {*self._tables, *self.shared.indicators, *self.varying.indicators}
        unbuffered.update(plan.probe_factors, [step.result for step in singles])
        self.buffered = None
        if len(unbuffered) < len(tree.scopes):
            self.buffered = BufferLayout(network, plan, inputs, flags, groups, unbuffered)
            self.buffered.hand_over(sorted(read_singly - unbuffered), inputs.gradients)
            staged = {v: factor for v, factor in sources.items() if factor not in read_singly}
            self.buffered.read_joints_from(staged, inputs)
        singly = {v: factor for v, factor in sources.items() if factor in read_singly}
        self._lay_out_singles(plan, inputs, singles, singly)

    def _part(self, factor: int) -> Workload:
        return self.varying if self.flags.varies[factor] else self.shared

    def _lay_out_singles(
        self, plan: Plan, inputs: PlanInputs, singles: list[Contraction], sources: dict[int, int]
    ) -> None:
        tree, indicators = plan.tree, plan.indicator_factors
        varies, is_wanted = self.flags.varies, self.flags.is_wanted
        letters, subscripts = letters_for(tree, singles)
        # These keep the order of axes that their tables have.
        own_order = [(factor, plan.families[factor]) for factor in self._tables]
        own_order += zip(plan.probe_factors, [probe.parents for probe in plan.probes], strict=True)
        for factor, variables in own_order:
            if len(variables) > 1:
                subscripts[factor] = "".join(map(letters.__getitem__, variables)) + COLUMNS
        shared, varying = self.shared.steps, self.varying.steps
        for step in singles:
            width = self.width if varies[step.result] or is_wanted[step.result] else 1
            laid_out = lay_out(tree, step, subscripts, letters, width)
            (varying if varies[step.result] else shared).append(laid_out)
            if varies[step.result] and not is_wanted[step.result]:
                self.varying.spent[step.result] = [f for f in (step.left, step.right) if varies[f]]
        self.steps_back = [step for step in reversed(shared + varying) if is_wanted[step.result]]
        self.single_joints: dict[int, list[SingleJoints]] = {}
        for variable, factor in sources.items():
            first, own = inputs.start[plan.nodes[variable]], subscripts[factor]
            joints = SingleJoints(
                slice(first, first + tree.sizes[variable]),
                None if factor in indicators else f"{own},{own}->{letters[variable]}{COLUMNS}",
                math.log(tree.cells[factor]),
            )
            self.single_joints.setdefault(factor, []).append(joints)


def _columns_at_once(tree: Tree, flags: Flags, inputs: PlanInputs) -> int:
    each = sum(compress(tree.cells, map(or_, flags.varies, flags.is_wanted)))
    # Where tables vary, every step is taken singly, and its operands are soon let go.
    for_a_step = _CELLS_FOR_A_STEP * (4 if inputs.varying_tables and not inputs.gradients else 1)
    cells = min(max(_CELLS_AT_ONCE, for_a_step * len(tree.steps)), 8 * _CELLS_AT_ONCE)
    return max(1, min(inputs.width, cells // each))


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


def _flags(plan: Plan, inputs: PlanInputs, sources: dict[int, int]) -> Flags:
    varies = [name in inputs.varying_tables for name in plan.nodes]
    varies += [plan.nodes[variable] in inputs.varying_indicators for variable in plan.indicators]
    varies += [False] * len(plan.probes)
    is_wanted = [inputs.gradients] * len(plan.nodes)
    is_wanted += [False] * (len(plan.tree.scopes) - len(plan.nodes))
    for factor in [*sources.values(), *plan.probe_factors]:
        is_wanted[factor] = True
    for step in plan.tree.steps:
        varies.append(varies[step.left] or varies[step.right])
        if is_wanted[step.left] or is_wanted[step.right]:
            is_wanted[step.result] = True
    return Flags(varies, is_wanted)


def _probed_joints(network: Network, plan: Plan, inputs: PlanInputs) -> list[ProbedJoints]:
    return [
        ProbedJoints(
            factor,
            [*map(plan.tree.sizes.__getitem__, probe.parents), 1],
            [table_view(network, name, inputs.fixed) for name in probe.leaves],
            [
                inputs.start[name] + state
                for name in probe.leaves
                for state in range(network.tables[name].layout.size)
            ],
        )
        for factor, probe in zip(plan.probe_factors, plan.probes, strict=True)
    ]


def schedules_for(network: Network, plans: Sequence[Plan], inputs: PlanInputs) -> list[Schedule]:
    """Each target is read from the first plan that has it."""
    waiting, schedules = set(inputs.query.targets), []
    for plan in plans:
        schedules.append(Schedule(network, plan, inputs, waiting))
        waiting = waiting.difference(plan.nodes)
    return schedules
