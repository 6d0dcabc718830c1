"""A node's table, as a list of rows of which the first that matches counts."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import product
from typing import overload

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from legalidioms import limits
from legalidioms.diagnostics import Place, too_large
from legalidioms.network.blocks import Block, Fixed
from legalidioms.network.distributions import Distribution
from legalidioms.network.kinds import Kind, Weight
from legalidioms.network.logs import Floats
from legalidioms.network.nodes import Node, Proposition
from legalidioms.network.numbers import Valuation

UNCOVERED = -1


class Row(Struct, frozen=True):
    """Rows with one `family` have a stated direction between them; others may be in any order."""

    when: tuple[Proposition, ...]
    distribution: Distribution
    family: str | None = None
    place: Place | None = None


class BlockRows(Sequence[Row]):
    """A block's rows, one for each combination of parent states, made only when asked for."""

    def __init__(self, block: Block) -> None:
        self.block = block

    def __len__(self) -> int:
        return len(self.block.cells)

    @overload
    def __getitem__(self, index: int) -> Row: ...

    @overload
    def __getitem__(self, index: slice) -> list[Row]: ...

    def __getitem__(self, index: int | slice) -> Row | list[Row]:
        if isinstance(index, slice):
            return [self[number] for number in range(len(self))[index]]
        cells, when = self.block.cells[index].tolist(), []
        for parent in reversed(self.block.parents):
            index, state = divmod(index, len(parent.states))
            when.append(parent.at(state))
        return Row(tuple(reversed(when)), Fixed(tuple(cells)), "direction")

    def __iter__(self) -> Iterator[Row]:
        states = (map(parent.at, range(len(parent.states))) for parent in self.block.parents)
        for when, cells in zip(product(*states), self.block.cells.tolist(), strict=True):
            yield Row(when, Fixed(tuple(cells)), "direction")


class Layout:
    """Which row counts for each combination of parent states. Tables of one shape share it."""

    def __init__(self, choice: NDArray[np.intp], size: int) -> None:
        self.choice = choice
        self.size = size
        self.is_complete = bool((choice != UNCOVERED).all())
        self.slots = (int(choice.max()) + 1) * size  # up to the last row that counts
        # Whether each combination has the next row, so that the rows are the table as it lies.
        self.is_in_order = bool((choice.ravel() == np.arange(choice.size)).all())

    @cached_property
    def used(self) -> frozenset[int]:
        """The rows that count somewhere."""
        return frozenset(np.flatnonzero(np.bincount(self.choice.ravel() + 1)[1:]).tolist())

    @property
    def cells(self) -> NDArray[np.intp]:
        """For each cell, the node's own axis last, its position among the rows' probabilities."""
        return self.choice[..., None] * self.size + np.arange(self.size)

    def flattened(self, axes: tuple[int, ...]) -> NDArray[np.intp]:
        """The cells' positions in one line, with the axes in another order."""
        return self.cells.transpose(axes).ravel()


class Origin(Struct, frozen=True):
    """The entry that made a table. `idiom` is a name to show; `Table.kind` is what to test."""

    idiom: str
    place: Place
    group: str | None = None


class Prerequisite(Struct, frozen=True):
    """Rows of an `opportunity` entry, which come before those of the node's own source."""

    hypothesis: Proposition
    requires: list[Proposition]
    rows: list[Row]
    origin: Origin


class Table(Struct, frozen=True):
    node: Node
    parents: tuple[Node, ...]
    rows: Sequence[Row]
    layout: Layout
    origin: Origin
    kind: Kind
    prerequisite: Prerequisite | None = None

    @property
    def is_weight(self) -> bool:
        """Whether the table holds a finding's likelihoods only, and nothing about its absence."""
        return isinstance(self.kind, Weight)

    @property
    def block(self) -> Block | None:
        """The array of a table that is all plain numbers. Its rows read no named number."""
        return self.rows.block if type(self.rows) is BlockRows else None

    def logs(self, values: Valuation) -> Floats | list[float]:
        """Every row's probabilities side by side, as natural logs."""
        if block := self.block:
            return block.cells.ravel()
        logs: list[float] = []
        for row in self.rows:
            logs += row.distribution.logs(values)
        return logs


def check_size(node: Node, parents: Sequence[Node], place: Place) -> int:
    """The number of cells in a node's table, if that is within the limit."""
    cells = math.prod([len(parent.states) for parent in parents]) * len(node.states)
    if cells > limits.TABLE_CELLS:
        what = f"the table of '{node.name}' would have too many cells"
        hint = "'causes', 'all_of' and 'any_of' take any number of parents"
        raise too_large(what, limits.TABLE_CELLS, place, hint)
    return cells


def make_table(
    node: Node,
    rows: Sequence[Row],
    origin: Origin,
    kind: Kind,
    prerequisite: Prerequisite | None = None,
) -> Table:
    """The table whose parents are the nodes that its rows read, in the order first read.

    A last row whose distribution is a `Block` stands for all the rows of that block.
    """
    if rows and type(block := rows[-1].distribution) is Block:
        if len(rows) == 1:
            layout = _block_layout(tuple([len(n.states) for n in (*block.parents, node)]))
            return Table(node, block.parents, BlockRows(block), layout, origin, kind, prerequisite)
        rows = [*rows[:-1], *BlockRows(block)]
    if len(rows) == 1 and not rows[0].when:  # a prior, as half of a case's tables are
        layout = _shared_layout((), ((),), len(node.states))
        return Table(node, (), rows, layout, origin, kind, prerequisite)
    axes: dict[Node, int] = {}
    pattern = []
    for row in rows:
        conditions = []
        for item in row.when:
            conditions.append((axes.setdefault(item.node, len(axes)), item.states))
        pattern.append(tuple(conditions))
    parents = tuple(axes)
    shape = tuple([len(parent.states) for parent in parents])
    cells = check_size(node, parents, origin.place)
    if (
        cells * len(rows) > _WORK_FOR_ANY_ROWS
        and _cells_matched(shape, pattern) > limits.CASE_CELLS
    ):
        what = f"the rows of '{node.name}' overlap in too many cells"
        raise too_large(what, limits.CASE_CELLS, origin.place)
    lay_out = _shared_layout if cells <= 4096 else _layout
    layout = lay_out(shape, tuple(pattern), len(node.states))
    return Table(node, parents, rows, layout, origin, kind, prerequisite)


_WORK_FOR_ANY_ROWS = 1_000_000
_Pattern = Sequence[tuple[tuple[int, tuple[int, ...]], ...]]


def _allowed(conditions: tuple[tuple[int, tuple[int, ...]], ...]) -> dict[int, list[int]]:
    """The states that a row allows on each axis that it reads."""
    allowed: dict[int, list[int]] = {}
    for axis, states in conditions:
        allowed[axis] = [state for state in allowed.get(axis, states) if state in states]
    return allowed


def _cells_matched(shape: tuple[int, ...], pattern: _Pattern) -> int:
    return sum(
        math.prod(len(allowed[axis]) if axis in allowed else n for axis, n in enumerate(shape))
        for allowed in map(_allowed, pattern)
    )


def _layout(shape: tuple[int, ...], pattern: _Pattern, size: int) -> Layout:
    choice = np.full(shape, UNCOVERED, dtype=np.intp)
    for number in reversed(range(len(pattern))):
        allowed = _allowed(pattern[number])
        if all(len(states) == 1 for states in allowed.values()):
            index = [allowed[a][0] if a in allowed else slice(None) for a in range(len(shape))]
            choice[tuple(index)] = number
        elif all(allowed.values()):
            choice[np.ix_(*(allowed.get(a, range(n)) for a, n in enumerate(shape)))] = number
    return Layout(choice, size)


_shared_layout = lru_cache(maxsize=1024)(_layout)


@lru_cache(maxsize=128)
def _block_layout(shape: tuple[int, ...]) -> Layout:
    """`shape` ends with the node's own states."""
    return Layout(np.arange(math.prod(shape[:-1]), dtype=np.intp).reshape(shape[:-1]), shape[-1])
