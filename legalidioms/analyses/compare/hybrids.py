"""Cases between two: the first, with some of the second's differences swapped in."""

from __future__ import annotations

from collections.abc import Container
from contextlib import suppress
from fractions import Fraction
from functools import partial

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from legalidioms.analyses.compare.blending import blended_tables, switch_of
from legalidioms.analyses.compare.differences import Swap, with_links
from legalidioms.analyses.compare.mixed import Mixed
from legalidioms.analyses.sides import batches, minus, weigh_sides
from legalidioms.arithmetic import LN10, Expression, names_in
from legalidioms.compiler.model import Model, Question
from legalidioms.diagnostics import Refusal
from legalidioms.inference.protocol import ChangedLogs, Conditions, Engine
from legalidioms.network.distributions import Distribution
from legalidioms.network.graph import parents_first, reach
from legalidioms.network.network import Floats, Network, RowLogs
from legalidioms.network.nodes import Proposition
from legalidioms.network.tables import Table
from legalidioms.progress import Progress, no_progress

# A row for each hybrid and a column for each swap: whether it is taken from the second case.
Choices = NDArray[np.bool_]


class _SwappedRow(Struct, frozen=True):
    slot: int  # of its first state
    size: int
    distribution: Distribution
    deciding: list[int]  # the swaps that can change a number that it reads


class Hybrids:
    def __init__(self, first: Model, second: Model, swaps: list[Swap], engine: Engine) -> None:
        self.models = first, second
        self.engine = engine
        self.column = {(part.slot, part.name): n for n, swap in enumerate(swaps) for part in swap}
        self.numbers = second.network.numbers | first.network.numbers
        readers: dict[str, list[str]] = {name: [] for name in self.numbers}
        for model in self.models:
            for name, number in model.network.numbers.items():
                for inner in names_in(number.expression):
                    readers[inner].append(name)
        self._swaps_of: dict[str, list[int]] = {}  # those that can change each number
        for (slot, name), column in self.column.items():
            for reader in reach(readers, [name]) if slot == "number" else ():
                self._swaps_of.setdefault(reader, []).append(column)
        tables = [name for slot, name in self.column if slot == "table"]
        self._switches = {switch_of(name): name for name in tables}
        self._swaps_of |= {switch_of(name): [self.column["table", name]] for name in tables}
        self._blended = blended_tables(first.network, second.network, tables)
        self._unswapped = Mixed(lambda name: self.numbers[name].expression)
        self._rows: dict[tuple[Distribution, bytes], list[float]] = {}

    def figures(self, choices: Choices, progress: Progress = no_progress) -> Floats:
        """Each hybrid's log10 posterior odds and ratio; not finite where it is no valid case."""
        figures = np.full((2, len(choices)), np.nan)
        if self._blended:
            with suppress(Refusal):  # the arrows of both cases together may be too dense
                figures = self._figures(choices, self._blended, progress)
        # A blended table also reads nodes that a hybrid does not, and the fault may lie in those.
        is_left = ~np.isfinite(figures).all(axis=0)
        if is_left.any():
            figures[:, is_left] = self._figures(choices[is_left], {}, progress)
        return figures

    def shaping(self, blended: Container[str] = ()) -> list[int]:
        """The swaps that make another network, or another question."""
        return sorted(
            {
                column
                for (slot, name), column in self.column.items()
                if slot == "question" or (slot == "table" and name not in blended)
            }
        )

    @np.errstate(invalid="ignore")
    def _figures(self, choices: Choices, blended: dict[str, Table], progress: Progress) -> Floats:
        figures = np.full((2, len(choices)), np.nan)
        shapes, shape_of = np.unique(choices[:, self.shaping(blended)], axis=0, return_inverse=True)
        done = 0
        for shape in range(len(shapes)):
            members = np.flatnonzero(shape_of.ravel() == shape)
            if built := self._tables(choices[members[0]], blended):
                tables, question = built
                network, swapped = self._filled(tables)
                cells = sum(row.size for row in swapped) + len(self.column)
                for some in map(members.__getitem__, batches(len(members), cells)):
                    figures[:, some] = self._weigh(network, question, swapped, choices[some])
                    done += len(some)
                    progress(done, len(choices))
        return figures

    def _is_second(self, choice: Choices, slot: str, name: str) -> bool:
        return (slot, name) in self.column and bool(choice[self.column[slot, name]])

    def _tables(
        self, choice: Choices, blended: dict[str, Table]
    ) -> tuple[list[Table], Question] | None:
        first, second = self.models
        tables: dict[str, Table] = second.network.tables | first.network.tables
        for slot, name in self.column:
            if slot == "table" and self._is_second(choice, slot, name):
                tables |= {n: second.network.tables[n] for n in with_links(second.network, name)}
        tables |= blended
        question = self.models[self._is_second(choice, "question", "question")].question
        parents = {
            name: [parent.name for parent in table.parents] for name, table in tables.items()
        }
        known = [name for model in self.models for name in model.suppositions | model.findings]
        order, cycle = parents_first(
            {n: parents[n] for n in sorted(reach(parents, [question.node.name, *known]))}
        )
        if cycle:
            return None
        # What reads a node whose states have changed cannot be used, nor can what is under it.
        kept: dict[str, Table] = {}
        for name in order:
            if all(
                p.name in kept and kept[p.name].node.states == p.states
                for p in tables[name].parents
            ):
                kept[name] = tables[name]
        is_asked = question.node.name in kept
        restated = [_restated(side, kept) for side in question]
        if not is_asked or restated[0] is None or restated[1] is None:
            return None
        return list(kept.values()), Question(restated[0], restated[1])

    def _filled(self, tables: list[Table]) -> tuple[Network, list[_SwappedRow]]:
        """A network with the rows that are the same in every hybrid; and the other rows."""
        row_logs: RowLogs = {}
        swapped, slot = [], 0
        for table in tables:
            size = table.layout.size
            logs: list[float] = []
            for number, row in enumerate(() if table.block else table.rows):
                own, is_used = row.distribution, number in table.layout.used
                if is_used and self._swaps_of.keys().isdisjoint(own.names):
                    logs += _exact(own, size, self._unswapped)
                    continue
                if is_used:
                    deciding = {n for name in own.names for n in self._swaps_of.get(name, ())}
                    swapped.append(_SwappedRow(slot + number * size, size, own, sorted(deciding)))
                logs += [0.0] * size
            row_logs[table.node.name] = table.block.cells.ravel() if table.block else logs
            slot += len(table.rows) * size
        return Network(tables, {}, row_logs), swapped

    def _weigh(
        self, network: Network, question: Question, swapped: list[_SwappedRow], choices: Choices
    ) -> Floats:
        width = len(choices)
        if np.isnan(network.logs).any():
            return np.full((2, width), np.nan)
        logs = np.vstack([np.empty((0, width)), *[self._logs(row, choices) for row in swapped]])
        is_invalid = np.isnan(logs).any(axis=0)
        logs[:, is_invalid] = -np.log(2)
        changed = ChangedLogs([row.slot + n for row in swapped for n in range(row.size)], logs)
        before, after = Conditions(width), Conditions(width)
        for side, model in enumerate(self.models):
            for name, item in (model.suppositions | model.findings).items():
                column = self.column.get(("setting", name))
                if column is None and side:
                    continue
                where = True if column is None else choices[:, column] == side
                if (restated := _restated(item, network.tables)) is None:
                    is_invalid |= where
                elif where is True or np.any(where):
                    after.hold([restated], where)
                    before.hold([restated] if name in model.suppositions else [], where)
        prior, posterior = (
            weigh_sides(self.engine, network, question, c, changed).log_odds
            for c in (before, after)
        )
        return np.where(is_invalid, np.nan, np.array([posterior, minus(posterior, prior)]) / LN10)

    def _logs(self, row: _SwappedRow, choices: Choices) -> Floats:
        """One row in each hybrid, worked out exactly for each mix of the numbers that it reads."""
        packed = np.packbits(choices[:, row.deciding], axis=1)
        keys = np.ascontiguousarray(packed).view(f"V{packed.shape[1]}").ravel()
        _, firsts, mix_of = np.unique(keys, return_index=True, return_inverse=True)
        mixes = []
        for choice in choices[firsts]:
            key = (row.distribution, choice[row.deciding].tobytes())
            if key not in self._rows:
                values = Mixed(partial(self._definition, choice))
                self._rows[key] = _exact(row.distribution, row.size, values)
            mixes.append(self._rows[key])
        return np.array(mixes)[mix_of].T

    def _definition(self, choice: Choices, name: str) -> Expression:
        if name in self._switches:
            return Fraction(self._is_second(choice, "table", self._switches[name]))
        is_second = self._is_second(choice, "number", name)
        return (self.models[1].network.numbers if is_second else self.numbers)[name].expression


def _exact(distribution: Distribution, size: int, values: Mixed) -> list[float]:
    try:
        return list(map(float, distribution.logs(values)))
    except (ArithmeticError, ValueError):
        return [np.nan] * size


def _restated(item: Proposition, tables: dict[str, Table]) -> Proposition | None:
    """The same proposition about the hybrid's own node, if that has these states."""
    table = tables.get(item.node.name)
    if table and table.node is item.node:
        return item
    if table is None or not set(item.state_names) <= set(table.node.states):
        return None
    return Proposition(table.node, tuple(sorted(map(table.node.states.index, item.state_names))))
