"""Tables that are read straight from the network's rows, with no index for each cell."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate
from types import EllipsisType

import numpy as np
from msgspec import Struct

from legalidioms.inference.factors import Factor, from_logs
from legalidioms.inference.protocol import Indices
from legalidioms.network.network import Floats, Network

_EVERY_STATE = slice(None)


class TableView(Struct, frozen=True, gc=False):
    """A table with an axis for each parent and then its own, but none for a fixed node."""

    slots: slice
    shape: tuple[int, ...]  # of its rows as they lie, with an axis for the columns
    choice: Indices | None  # each combination's row, unless the rows lie in that order
    taken: tuple[EllipsisType | int | slice, ...]  # of the table; empty for everything

    def table(self, rows: Floats) -> Floats:
        table = rows if self.choice is None else rows.take(self.choice, axis=0)
        return table[self.taken] if self.taken else table


def table_view(network: Network, name: str, fixed: Mapping[str, int]) -> TableView:
    layout, first, parents = network.tables[name].layout, network.start[name], network.parents[name]
    slots = slice(first, first + layout.slots)
    states: tuple[int | slice, ...] = ()
    if fixed and (name in fixed or not fixed.keys().isdisjoint(parents)):
        states = tuple([fixed.get(member, _EVERY_STATE) for member in (*parents, name)])
    if layout.is_in_order:
        return TableView(slots, (*layout.choice.shape, layout.size, 1), None, states)
    if not states:
        return TableView(slots, (-1, layout.size, 1), layout.choice, ())
    return TableView(
        slots, (-1, layout.size, 1), layout.choice[states[:-1]], (..., states[-1], _EVERY_STATE)
    )


def read_tables(logs: Floats, views: Sequence[TableView]) -> list[Factor]:
    factors = _stacked([logs[view.slots] for view in views], [view.shape for view in views])
    for view, factor in zip(views, factors, strict=True):
        factor.cells = view.table(factor.cells)
    return factors


def read_side_by_side(logs: Floats, groups: Sequence[Sequence[TableView]]) -> list[Factor]:
    """For each group of tables with the same parents, (1, parents' states, all own states, 1)."""
    joined = []
    for views in groups:
        tables = [view.table(logs[view.slots].reshape(view.shape)) for view in views]
        joined.append(np.concatenate(tables, axis=-2) if len(tables) > 1 else tables[0])
    shapes = [(1, math.prod(table.shape[:-2]), *table.shape[-2:]) for table in joined]
    return _stacked([table.reshape(-1, 1) for table in joined], shapes)


def _stacked(tables: list[Floats], shapes: Sequence[Sequence[int]]) -> list[Factor]:
    if not tables:
        return []
    starts = list(accumulate(map(len, tables[:-1]), initial=0))
    return from_logs(np.concatenate(tables), shapes, starts)
