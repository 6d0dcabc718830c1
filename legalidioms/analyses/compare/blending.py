"""One table that stands for either case's, so that hybrids of both shapes share one network.

It has the parents of both, and a row for each pair of rows that can count together. Which of the
pair a hybrid takes is read like a number, under a name that no case can give to one.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from legalidioms.network.distributions import Distribution
from legalidioms.network.graph import parents_first
from legalidioms.network.network import Network
from legalidioms.network.nodes import Node
from legalidioms.network.numbers import Valuation
from legalidioms.network.tables import Layout, Row, Table

_MOST_COMBINATIONS = 256  # of the parents' states


def switch_of(name: str) -> str:
    """The number that is 0 for the first case's table of a node, and 1 for the second's."""
    return f"={name}"


class _Either(Struct, frozen=True):
    switch: str
    first: Distribution
    second: Distribution

    @property
    def names(self) -> tuple[str, ...]:
        return (self.switch, *self.first.names, *self.second.names)

    def logs(self, values: Valuation) -> Sequence[Any]:
        return (self.second if values[self.switch] else self.first).logs(values)


def blended_tables(first: Network, second: Network, names: Iterable[str]) -> dict[str, Table]:
    """Of those that allow it. None does if some mix of the two might be no network at all."""
    names, shared = list(names), first.tables.keys() & second.tables.keys()
    if not names or any(
        first.tables[n].node.states != second.tables[n].node.states for n in shared
    ):
        return {}
    arrows = {
        name: first.parents.get(name, []) + second.parents.get(name, [])
        for name in first.tables | second.tables
    }
    if parents_first(arrows)[1]:
        return {}
    tables = {name: _blended(first.tables[name], second.tables[name]) for name in names}
    return {name: table for name, table in tables.items() if table}


def _blended(first: Table, second: Table) -> Table | None:
    parents = tuple({node.name: node for node in (*first.parents, *second.parents)}.values())
    shape = [len(parent.states) for parent in parents]
    if math.prod(shape) > _MOST_COMBINATIONS or any(parent.role == "link" for parent in parents):
        return None
    pairs = _choice(first, parents) * len(second.rows) + _choice(second, parents)
    used, choice = np.unique(pairs, return_inverse=True)
    switch, rows = switch_of(first.node.name), []
    for pair in used.tolist():
        ours, theirs = first.rows[pair // len(second.rows)], second.rows[pair % len(second.rows)]
        rows.append(Row((), _Either(switch, ours.distribution, theirs.distribution)))
    layout = Layout(choice.reshape(shape), first.layout.size)
    return replace(first, parents=parents, rows=rows, layout=layout)


def _choice(table: Table, parents: Sequence[Node]) -> NDArray[np.intp]:
    """The table's row for each combination of the states of these parents, its own among them."""
    states = np.indices([len(parent.states) for parent in parents])
    by_name = dict(zip([parent.name for parent in parents], states, strict=True))
    return np.asarray(table.layout.choice[tuple([by_name[own.name] for own in table.parents])])
