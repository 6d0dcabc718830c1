"""Reading tables from the network's rows: straight from them, or by an index for each cell."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate

import numpy as np
from msgspec import Struct

from legalidioms.inference.factors import Factor, from_logs
from legalidioms.inference.planning import Plan
from legalidioms.inference.protocol import Indices
from legalidioms.network.network import Floats, Network

_EVERY_STATE = slice(None)
NO_INDICES: Indices = np.zeros(0, dtype=np.intp)


class TableView(Struct, frozen=True, gc=False):
    """A table with an axis for each parent and then its own, but none for a fixed node."""

    slots: slice  # of a fixed node, only those of its one state
    length: int
    shape: tuple[int, ...]  # of those slots as they lie, with an axis for the columns
    choice: Indices | None  # each combination's row, unless the rows lie in that order
    given: tuple[int | slice, ...] = ()  # in that case the states of the parents, if any is fixed

    def table(self, rows: Floats) -> Floats:
        if self.choice is not None:
            return rows.take(self.choice, axis=0)
        return rows[self.given] if self.given else rows


def table_view(network: Network, name: str, fixed: Mapping[str, int]) -> TableView:
    layout, first, parents = network.tables[name].layout, network.start[name], network.parents[name]
    rows, last = layout.slots // layout.size, first + layout.slots
    own: tuple[int, ...]
    if name in fixed:
        slots, length, own = slice(first + fixed[name], last, layout.size), rows, (-1,)
    else:
        slots, length, own = slice(first, last), layout.slots, (layout.size, -1)
    given: tuple[int | slice, ...] = ()
    if fixed and not fixed.keys().isdisjoint(parents):
        given = tuple([fixed.get(parent, _EVERY_STATE) for parent in parents])
    if layout.is_in_order:
        return TableView(slots, length, layout.choice.shape + own, None, given)
    return TableView(slots, length, (rows, *own), layout.choice[given] if given else layout.choice)


def cell_slots(
    network: Network,
    plan: Plan,
    factor: int,
    fixed: Mapping[str, int],
    known: dict[object, Indices],
) -> Indices:
    """For each cell of a table over its scope, its slot among the table's own.

    Tables that lie alike share one array, which `known` keeps.
    """
    nodes, family, scope = plan.nodes, plan.families[factor], plan.tree.scopes[factor]
    layout = network.tables[nodes[factor]].layout
    # Each axis of the table is at a place in the scope, or is fixed to a state.
    key = (layout, *[scope.index(v) if v in scope else (fixed[nodes[v]],) for v in family])
    if key not in known:
        index = tuple([_EVERY_STATE if v in scope else fixed[nodes[v]] for v in family])
        kept = [v for v in family if v in scope]
        known[key] = np.array(
            layout.cells[index].transpose(list(map(kept.index, scope))), order="C"
        )
    return known[key]


def slots_of(views: Collection[TableView]) -> Indices:
    runs = [np.arange(view.slots.start, view.slots.stop, view.slots.step) for view in views]
    return np.concatenate(runs) if runs else NO_INDICES


def read_tables(logs: Floats, views: Collection[TableView]) -> list[Factor]:
    """`logs` has the tables' slots, one table under another. It is overwritten."""
    starts = list(accumulate([view.length for view in views], initial=0))
    factors = from_logs(logs, [view.shape for view in views], starts[:-1])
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
    starts = list(accumulate([table.size for table in joined[:-1]], initial=0))
    return from_logs(np.concatenate([table.reshape(-1, 1) for table in joined]), shapes, starts)
