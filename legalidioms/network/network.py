"""The network: tables in an order that puts parents first, and the values that fill them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, groupby
from typing import TypeVar

import numpy as np

from legalidioms.network.distributions import Distribution
from legalidioms.network.logs import Floats as Floats
from legalidioms.network.numbers import Number, Valuation
from legalidioms.network.tables import Table

K = TypeVar("K")
RowLogs = dict[str, Floats | list[float]]  # each table's part of `logs`; an array for a block


class Network:
    """Immutable. Every row's probabilities stand side by side in `logs`, as natural logs.

    An analysis that varies numbers passes the engine other `logs`, one column for each trial.
    """

    def __init__(
        self, tables: Iterable[Table], numbers: dict[str, Number], row_logs: RowLogs | None = None
    ) -> None:
        """`row_logs` are given where the tables are not to be filled from these numbers."""
        if row_logs is not None:
            self.row_logs = row_logs
        self.tables = {table.node.name: table for table in tables}
        self.numbers = numbers
        self.parents = {
            name: [parent.name for parent in table.parents] for name, table in self.tables.items()
        }
        self._kinds = {type(table.kind) for table in self.tables.values()}
        self.start: dict[str, int] = {}
        slot = 0
        for name, table in self.tables.items():
            self.start[name] = slot
            slot += len(table.rows) * table.layout.size

    @cached_property
    def children(self) -> dict[str, list[str]]:
        children: dict[str, list[str]] = {name: [] for name in self.tables}
        for name, parents in self.parents.items():
            for parent in parents:
                children[parent].append(name)
        return children

    def of_kind(self, kind: type[K]) -> dict[str, K]:
        """The nodes that have one kind of table."""
        if not any(issubclass(present, kind) for present in self._kinds):
            return {}
        return {name: t.kind for name, t in self.tables.items() if isinstance(t.kind, kind)}

    @cached_property
    def values(self) -> Valuation:
        return Valuation({name: number.value for name, number in self.numbers.items()})

    @cached_property
    def row_logs(self) -> RowLogs:
        values = self.values
        return {name: table.logs(values) for name, table in self.tables.items()}

    @cached_property
    def logs(self) -> Floats:
        """Shape (slots, 1)."""
        parts: list[Floats | list[float]] = []
        for kind, run in groupby(self.row_logs.values(), type):
            if kind is list:  # one array of many lists is quicker to make than an array of each
                parts.append(list(chain.from_iterable(run)))
            else:
                parts += run
        return np.concatenate(parts)[:, None]

    def slots(self, blocks: bool = True) -> Iterator[tuple[Table, int, Distribution]]:
        """Each row that counts somewhere, with the position in `logs` of its first state.

        The rows of blocks read no named number, and `blocks=False` passes over them.
        """
        for name, table in self.tables.items():
            if table.block and not blocks:
                continue
            for number, row in enumerate(table.rows):
                if number in table.layout.used:
                    yield table, self.start[name] + number * table.layout.size, row.distribution

    def log_table(self, name: str, logs: Floats | None = None) -> Floats:
        """A node's whole table, with an axis for each parent and then its own."""
        column = self.logs[:, 0] if logs is None else logs
        return column[self.start[name] + self.tables[name].layout.cells]
