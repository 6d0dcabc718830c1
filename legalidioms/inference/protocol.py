"""The one method on which every analysis is written."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike, NDArray

from legalidioms.network.network import Floats, Network
from legalidioms.network.nodes import Node, Proposition

Indices = NDArray[np.intp]


class Conditions:
    """A batch of conditions, one in each column. A condition allows each node some states."""

    def __init__(self, width: int = 1) -> None:
        self.width = width
        self.nodes: dict[str, None] = {}
        self._clauses: list[tuple[list[Proposition], ArrayLike]] = []

    def hold(self, propositions: Iterable[Proposition], where: ArrayLike = True) -> Conditions:
        """Require the propositions in the columns where `where` is true."""
        held = list(propositions)
        self._clauses.append((held, where))
        self.nodes.update(dict.fromkeys([proposition.node.name for proposition in held]))
        return self

    def barred(self, start: dict[str, int], rows: int) -> NDArray[np.bool_]:
        """Whether each state is ruled out in each column; `start` gives a node's first row."""
        barred = np.zeros((rows, self.width), dtype=bool)
        for propositions, where in self._clauses:
            ruled_out = [
                start[held.node.name] + state
                for held in propositions
                for state in range(len(held.node.states))
                if state not in held.states
            ]
            barred[ruled_out] |= np.asarray(where, dtype=bool)
        return barred

    def barred_of(self, node: Node) -> NDArray[np.bool_]:
        """The same for one node's states alone."""
        own = Conditions(self.width)
        for propositions, where in self._clauses if node.name in self.nodes else ():
            own.hold([p for p in propositions if p.node.name == node.name], where)
        return own.barred({node.name: 0}, len(node.states))


class ChangedLogs(NamedTuple):
    """The network's own logs, but for a few slots. No slot is named twice."""

    slots: Indices | Sequence[int]
    logs: Floats
    """A row for each of the slots, with one column for all or one for each condition."""

    def whole(self, network: Network) -> Floats:
        """With a row for every slot."""
        whole = network.logs.repeat(self.logs.shape[1], axis=1)
        whole[np.asarray(self.slots, dtype=np.intp)] = self.logs
        return whole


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


class Engine(Protocol):
    name: str

    def weigh(
        self,
        network: Network,
        conditions: Conditions,
        targets: Sequence[str] = (),
        logs: Floats | ChangedLogs | None = None,
        gradients: bool = False,
    ) -> LogProbabilities:
        """`logs` replaces the network's own, with one column for all or one for each condition."""


def state_rows(network: Network, names: Iterable[str]) -> tuple[dict[str, int], int]:
    """Each node's first row where their states stand one under another, and the count of rows."""
    start, rows = {}, 0
    for name in names:
        start[name] = rows
        rows += network.tables[name].layout.size
    return start, rows
