"""Cases between two: the first, with some of the second's differences swapped in."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from legalidioms.analyses.compare.differences import Swap, with_links
from legalidioms.analyses.compare.mixed import Mixed
from legalidioms.analyses.sides import batches, minus, weigh_sides
from legalidioms.arithmetic import LN10, Quantity, names_in
from legalidioms.compiler.model import Model, Question
from legalidioms.inference.protocol import Conditions, Engine
from legalidioms.network.distributions import Distribution
from legalidioms.network.graph import parents_first, reach
from legalidioms.network.network import Floats, Network
from legalidioms.network.nodes import Proposition
from legalidioms.network.tables import Table
from legalidioms.progress import Progress, no_progress

# A row for each hybrid and a column for each swap: whether it is taken from the second case.
Choices = NDArray[np.bool_]


class Hybrids:
    def __init__(self, first: Model, second: Model, swaps: list[Swap], engine: Engine) -> None:
        self.models = first, second
        self.engine = engine
        self.column = {(part.slot, part.name): n for n, swap in enumerate(swaps) for part in swap}
        self.structural = sorted(
            {n for (slot, _), n in self.column.items() if slot in ("table", "question")}
        )
        self.numbers = second.network.numbers | first.network.numbers
        self.reads: dict[str, list[str]] = {name: [] for name in self.numbers}
        for model in self.models:
            for name, number in model.network.numbers.items():
                self.reads[name] += names_in(number.expression)
        self._rows: dict[tuple[object, ...], list[float]] = {}
        self._deciding: dict[tuple[str, ...], list[int]] = {}

    def figures(self, choices: Choices, progress: Progress = no_progress) -> Floats:
        """Each hybrid's log10 posterior odds and ratio; not finite where it is no valid case."""
        figures = np.full((2, len(choices)), np.nan)
        shapes, shape_of = np.unique(choices[:, self.structural], axis=0, return_inverse=True)
        done = 0
        for shape in range(len(shapes)):
            members = np.flatnonzero(shape_of.ravel() == shape)
            if built := self._network(choices[members[0]]):
                size = sum(len(t.rows) * t.layout.size for t in built[0].tables.values())
                for some in map(members.__getitem__, batches(len(members), size)):
                    figures[:, some] = self._weigh(*built, choices[some], size)
                    done += len(some)
                    progress(done, len(choices))
        return figures

    def _is_second(self, choice: Choices, slot: str, name: str) -> bool:
        return (slot, name) in self.column and bool(choice[self.column[slot, name]])

    def _network(self, choice: Choices) -> tuple[Network, Question] | None:
        first, second = self.models
        tables: dict[str, Table] = second.network.tables | first.network.tables
        for slot, name in self.column:
            if slot == "table" and self._is_second(choice, slot, name):
                tables |= {n: second.network.tables[n] for n in with_links(second.network, name)}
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
        return Network(kept.values(), {}), Question(restated[0], restated[1])

    def _weigh(self, network: Network, question: Question, choices: Choices, size: int) -> Floats:
        width = len(choices)
        logs = np.zeros((size, width))
        for table, slot, distribution in network.slots(blocks=False):
            logs[slot : slot + table.layout.size] = self._logs(
                distribution, table.layout.size, choices
            )
        for name, table in network.tables.items():
            if table.block:
                logs[network.start[name] :][: table.block.cells.size] = table.block.cells.reshape(
                    -1, 1
                )
        is_invalid = np.isnan(logs).any(axis=0)
        logs[:, is_invalid] = -np.log(2)
        before, after = Conditions(width), Conditions(width)
        for side, model in enumerate(self.models):
            for name, item in (model.suppositions | model.findings).items():
                column = self.column.get(("setting", name))
                where = np.full(width, not side) if column is None else choices[:, column] == side
                if (restated := _restated(item, network.tables)) is None:
                    is_invalid |= where
                elif where.any():
                    after.hold([restated], where)
                    before.hold([restated] if name in model.suppositions else [], where)
        prior, posterior = (
            weigh_sides(self.engine, network, question, c, logs).log_odds for c in (before, after)
        )
        return np.where(is_invalid, np.nan, np.array([posterior, minus(posterior, prior)]) / LN10)

    def _logs(self, distribution: Distribution, size: int, choices: Choices) -> Floats:
        """One row in each hybrid, worked out exactly for each mix of the numbers that it reads."""
        names = distribution.names
        if names not in self._deciding:
            read = reach(self.reads, names)
            self._deciding[names] = sorted(
                {self.column["number", n] for n in read if ("number", n) in self.column}
            )
        deciding = self._deciding[names]
        firsts, mix_of = np.zeros(1, dtype=np.intp), np.zeros(1, dtype=np.intp)
        if deciding:
            packed = np.packbits(choices[:, deciding], axis=1)
            keys = np.ascontiguousarray(packed).view(f"V{packed.shape[1]}").ravel()
            _, firsts, mix_of = np.unique(keys, return_index=True, return_inverse=True)
        mixes = []
        for choice in choices[firsts]:
            key = (distribution, choice[deciding].tobytes())
            if key not in self._rows:
                self._rows[key] = self._exact(distribution, size, choice)
            mixes.append(self._rows[key])
        return np.array(mixes)[mix_of].T

    def _exact(self, distribution: Distribution, size: int, choice: Choices) -> list[float]:
        def define(name: str) -> Quantity:
            is_second = self._is_second(choice, "number", name)
            return (self.models[1].network.numbers if is_second else self.numbers)[name].expression

        try:
            with np.errstate(invalid="ignore"):
                return list(map(float, distribution.logs(Mixed(define))))
        except (ArithmeticError, ValueError):
            return [np.nan] * size


def _restated(item: Proposition, tables: dict[str, Table]) -> Proposition | None:
    """The same proposition about the hybrid's own node, if that has these states."""
    table = tables.get(item.node.name)
    if table is None or not set(item.state_names) <= set(table.node.states):
        return None
    return Proposition(table.node, tuple(sorted(map(table.node.states.index, item.state_names))))
