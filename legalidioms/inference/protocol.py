"""What an analysis asks of an engine."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike, NDArray

from legalidioms.network.network import Floats, Network
from legalidioms.network.nodes import Node, Proposition
from legalidioms.progress import Progress, no_progress

Indices = NDArray[np.intp]


class Conditions:
    """A batch of conditions, one in each column. A condition allows each node some states.

    A set of columns is a whole number, whose lowest bit is the first column.
    """

    def __init__(self, width: int = 1) -> None:
        self.width = width
        self.every_column = (1 << width) - 1
        self.nodes: dict[str, list[int]] = {}  # for each state, the columns that rule it out

    def hold(self, propositions: Iterable[Proposition], where: ArrayLike = True) -> Conditions:
        """Require the propositions in the columns where `where` is true."""
        if where is True:
            return self.hold_in(propositions, self.every_column)
        return self.hold_in(propositions, self._packed(where))

    def hold_in(self, propositions: Iterable[Proposition], columns: int) -> Conditions:
        """The same for a set of columns."""
        for held in propositions:
            ruled_out = self.nodes.setdefault(held.node.name, [0] * len(held.node.states))
            for state in range(len(ruled_out)):
                if state not in held.states:
                    ruled_out[state] |= columns
        return self

    def bar(self, node: Node, where: NDArray[np.bool_]) -> None:
        """Rule each of a node's states out in the columns where its row of `where` is true."""
        ruled_out = self.nodes.get(node.name, [0] * len(node.states))
        self.nodes[node.name] = [
            columns | self._packed(row) for columns, row in zip(ruled_out, where, strict=True)
        ]

    def barred(self, start: dict[str, int], rows: int) -> NDArray[np.bool_]:
        """Whether each state is ruled out in each column; `start` has some nodes' first rows."""
        by_row = [0] * rows
        for name, first in start.items():
            if ruled_out := self.nodes.get(name):
                by_row[first : first + len(ruled_out)] = ruled_out
        return self._unpacked(by_row)

    def barred_of(self, node: Node) -> NDArray[np.bool_]:
        """The same for one node's states alone."""
        return self._unpacked(self.nodes.get(node.name, [0] * len(node.states)))

    def _packed(self, where: ArrayLike) -> int:
        flags = np.empty(self.width, dtype=bool)
        flags[:] = where
        return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")

    def _unpacked(self, sets: list[int]) -> NDArray[np.bool_]:
        length = (self.width + 7) // 8
        packed = b"".join([columns.to_bytes(length, "little") for columns in sets])
        rows = np.frombuffer(packed, np.uint8).reshape(len(sets), length)
        return np.unpackbits(rows, axis=1, count=self.width, bitorder="little").view(bool)


class ChangedLogs(NamedTuple):
    """The network's own logs, but for a few slots. No slot is named twice."""

    slots: Indices | Sequence[int]
    logs: Floats
    """A row for each of the slots, with one column for all or one for each condition."""


class LogProbabilities(Struct, frozen=True):
    """Natural logs, with a column for each condition; -inf only for what is impossible."""

    total: Floats
    """P(condition)."""
    joints: Floats
    """For each target's states in turn, P(state, the condition without the target's own entry)."""
    start: dict[str, int]
    """Each target's first row in `joints`."""
    gradients: Floats | None = None
    """If asked for: the derivative of P(condition) by each probability in the network's `logs`,
    for the tables of the targets, the conditioned nodes and their ancestors."""

    def joint(self, proposition: Proposition) -> Floats:
        first = self.start[proposition.node.name]
        rows = [first + state for state in proposition.states]
        return np.asarray(np.logaddexp.reduce(self.joints[rows]))


class Reweighing(Protocol):
    def totals(self, changed: ChangedLogs) -> Floats:
        """ln P(condition): a row for each condition, and a column for each of `changed`."""


class Engine(Protocol):
    name: str

    def weigh(
        self,
        network: Network,
        conditions: Conditions,
        targets: Sequence[str] = (),
        logs: Floats | ChangedLogs | None = None,
        gradients: bool = False,
        progress: Progress = no_progress,
    ) -> LogProbabilities:
        """`logs` replaces the network's own, with one column for all or one for each condition.

        `progress` is told of the columns as they are done.
        """

    def reweighing(self, network: Network, conditions: Conditions) -> Reweighing | None:
        """A way to try many changes of a few tables each, if it has one quicker than `weigh`."""


def state_rows(network: Network, names: Iterable[str]) -> tuple[dict[str, int], int]:
    """Each node's first row where their states stand one under another, and the count of rows."""
    start, rows = {}, 0
    for name in names:
        start[name] = rows
        rows += network.tables[name].layout.size
    return start, rows
