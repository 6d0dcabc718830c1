"""Where factors lie as logarithms: those of the stages, and tables that have gradients.

A buffer holds tables, then indicators, then the stages' results. What a single step needs of it is
handed over as a scaled factor, and that factor's gradient is handed back.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from itertools import accumulate

import numpy as np

from legalidioms.inference.factors import Factor, from_logs
from legalidioms.inference.inputs import PlanInputs
from legalidioms.inference.planning import Plan
from legalidioms.inference.protocol import Indices, LogProbabilities
from legalidioms.inference.stages import Addresses, Batch, Buffers, Flags, Stage, StagedJoints
from legalidioms.inference.tables import NO_INDICES, cell_slots
from legalidioms.inference.tree import Contraction
from legalidioms.network.network import Network


class _Contents:
    """Of the buffer for the factors that vary, or of that for the others."""

    def __init__(self, rows: int) -> None:
        self.rows = rows
        self.slots = NO_INDICES
        self.states = NO_INDICES  # rows of `PlanInputs.barred`
        self.stages: list[Stage] = []
        self.handed: list[int] = []
        self.handed_rows = NO_INDICES
        self.handed_starts: list[int] = []
        self.handed_shapes: list[list[int]] = []


class BufferLayout:
    def __init__(
        self,
        network: Network,
        plan: Plan,
        inputs: PlanInputs,
        flags: Flags,
        groups: list[list[Contraction]],
        unbuffered: Collection[int],
    ) -> None:
        self._plan, self._flags = plan, flags
        cells, varies = np.array(plan.tree.cells), np.array(flags.varies)
        cells[list(unbuffered)] = 0
        shared, varying = np.where(varies, 0, cells), np.where(varies, cells, 0)
        wanted = np.where(flags.is_wanted, cells, 0)
        values = np.where(varies, varying.cumsum(), shared.cumsum()) - cells
        self._addresses = Addresses(flags, values, wanted.cumsum() - wanted)
        self._contents = {False: _Contents(int(shared.sum())), True: _Contents(int(varying.sum()))}
        self._gradient_rows = int(wanted.sum())
        self._handed_back: dict[int, slice] = {}
        self._joints: list[StagedJoints] = []
        self._gather(network, inputs, unbuffered)
        for group in groups:
            stage = Stage(plan.tree, group, self._addresses)
            self._contents[stage.result.varies].stages.append(stage)
        if inputs.gradients:
            self._order_by_slot(cells[: len(plan.nodes)])

    def _gather(self, network: Network, inputs: PlanInputs, unbuffered: Collection[int]) -> None:
        """Find the slot of each cell of the tables, and the row of each cell of the indicators."""
        plan, fixed = self._plan, inputs.fixed
        nodes, scopes = plan.nodes, plan.tree.scopes
        known: dict[object, Indices] = {}
        for varies, contents in self._contents.items():
            own = [
                factor
                for factor, flag in enumerate(self._flags.varies[: plan.tree.inputs])
                if flag == varies and factor not in unbuffered
            ]
            cells, offsets = [], []
            variables: list[int] = []
            for factor in own:
                scope = scopes[factor]
                if factor >= len(nodes):
                    variables += scope
                    continue
                cells.append(cell_slots(network, plan, factor, fixed, known).ravel())
                offsets.append(network.start[nodes[factor]])
            if cells:
                contents.slots = np.concatenate(cells) + np.repeat(offsets, list(map(len, cells)))
            if variables:
                firsts = np.array([inputs.start[nodes[v]] for v in variables])
                contents.states = _ranges(firsts, np.array([plan.tree.sizes[v] for v in variables]))

    def _order_by_slot(self, cells: Indices) -> None:
        """Cells that share a slot add their gradients, so bring their rows together."""
        tables = np.argsort(self._flags.varies[: len(cells)], kind="stable")
        rows = _ranges(self._addresses.gradients[tables], cells[tables])
        slots = np.concatenate([contents.slots for contents in self._contents.values()])
        order = np.argsort(slots, kind="stable")
        self._rows_by_slot = rows[order]
        self._slots, self._slot_starts = np.unique(slots[order], return_index=True)

    def hand_over(self, factors: list[int], with_gradients: bool) -> None:
        """Note that single steps read these factors."""
        tree, addresses = self._plan.tree, self._addresses
        for factor in factors:
            contents = self._contents[self._flags.varies[factor]]
            contents.handed.append(factor)
            contents.handed_shapes.append([*map(tree.sizes.__getitem__, tree.scopes[factor]), -1])
            if self._flags.is_wanted[factor] and (with_gradients or factor >= tree.inputs):
                first = int(addresses.gradients[factor])
                self._handed_back[factor] = slice(first, first + tree.cells[factor])
        for contents in self._contents.values():
            if contents.handed:
                lengths = [tree.cells[factor] for factor in contents.handed]
                contents.handed_rows = _ranges(addresses.values[contents.handed], np.array(lengths))
                contents.handed_starts = list(accumulate(lengths[:-1], initial=0))

    def read_joints_from(self, sources: Mapping[int, int], inputs: PlanInputs) -> None:
        """`sources` has a factor of a stage for each of some targets' variables."""
        plan = self._plan
        tree, indicators = plan.tree, plan.indicator_factors
        alike: dict[tuple[tuple[int, ...], int, bool, bool], list[int]] = {}
        for variable, factor in sources.items():
            scope = tree.scopes[factor]
            shape = tuple(map(tree.sizes.__getitem__, scope))
            key = (shape, scope.index(variable), factor in indicators, self._flags.varies[factor])
            alike.setdefault(key, []).append(variable)
        for (shape, axis, is_indicator, _), variables in alike.items():
            firsts = np.array([inputs.start[plan.nodes[variable]] for variable in variables])
            rows = (np.arange(shape[axis])[:, None] + firsts).ravel()
            batch = Batch([sources[variable] for variable in variables], shape, self._addresses)
            self._joints.append(StagedJoints(batch, axis, is_indicator, rows))

    def shared_buffer(self) -> Buffers:
        shared = np.empty((self._contents[False].rows, 1))
        return Buffers(shared, shared, shared)

    def widened(self, buffers: Buffers, width: int) -> Buffers:
        """With room for a run of columns."""
        varying = np.empty((self._contents[True].rows, width))
        return Buffers(buffers.shared, varying, np.empty((self._gradient_rows, width)))

    def collect(
        self, varies: bool, inputs: PlanInputs, buffers: Buffers, columns: slice
    ) -> Iterator[tuple[int, Factor]]:
        """Fill one buffer, and give the factors that are handed over."""
        contents, buffer = self._contents[varies], buffers.values(varies)
        tables, states = len(contents.slots), len(contents.states)
        if tables:
            buffer[:tables] = inputs.tables(contents.slots, columns)
        if states:
            buffer[tables : tables + states] = inputs.indicators(contents.states, columns)
        for stage in contents.stages:
            stage.collect(buffers)
        if contents.handed:
            logs = buffer.take(contents.handed_rows, axis=0)
            factors = from_logs(logs, contents.handed_shapes, contents.handed_starts)
            yield from zip(contents.handed, factors, strict=True)

    def distribute(
        self,
        gradients: Mapping[int, Factor],
        buffers: Buffers,
        found: LogProbabilities,
        columns: slice,
    ) -> None:
        """From the gradients of the factors that were handed over, to the figures in `found`."""
        for factor, rows in self._handed_back.items():
            logs = gradients[factor].logs()
            buffers.gradients[rows] = logs.reshape(-1, logs.shape[-1])
        for stage in reversed(self._contents[False].stages + self._contents[True].stages):
            stage.distribute(buffers)
        for joints in self._joints:
            found.joints[joints.rows, columns] = joints.read(buffers)
        if found.gradients is not None:
            by_cell = buffers.gradients.take(self._rows_by_slot, axis=0)
            by_slot = np.logaddexp.reduceat(by_cell, self._slot_starts)
            found.gradients[self._slots, columns] = by_slot


def _ranges(firsts: Indices, lengths: Indices) -> Indices:
    """The runs of consecutive numbers that start at `firsts`, one after another."""
    ends = lengths.cumsum()
    return np.asarray(np.arange(ends[-1]) + (firsts - ends + lengths).repeat(lengths))
