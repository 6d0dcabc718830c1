"""The likeliest states of some nodes together (marginal MAP), by branch and bound.

A greedy pass gives an account to beat. The search then divides the accounts into regions, each of
which allows every node some of its states. One weighing gives the probability of each region with
each state of each node, and no account in the region with that state can be more probable. So the
states that fall short are struck out, and what is left is divided by the states of one node. The
regions are disjoint, so there are never more than 1 over the probability to beat.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from legalidioms.analyses.logs import SAME
from legalidioms.inference.protocol import Conditions, Engine
from legalidioms.network.network import Floats, Network
from legalidioms.network.nodes import Node, Proposition
from legalidioms.progress import Progress

_LEAST_PROBABLE = math.log(1 / 500)

# A row for each region, which says whether it allows each state, one node after another.
Regions = NDArray[np.bool_]


def likeliest_states(
    engine: Engine,
    network: Network,
    known: list[Proposition],
    nodes: list[Node],
    progress: Progress,
) -> dict[Node, int]:
    """For as many of the first nodes as leave the account probable enough to tell anything.

    Of several accounts that are as likely, the first in the order of the states is taken.
    """
    total = float(engine.weigh(network, Conditions().hold(known)).total[0])
    if total == -math.inf or not nodes:
        return {}
    search = _Search(engine, network, known, total, nodes)
    greedy, to_beat = search.greedy(lambda done: progress(done, 2 * len(nodes)))
    search = _Search(engine, network, known, total, nodes[: len(greedy)])
    found = {greedy: to_beat}
    regions = np.ones((1, search.firsts[-1]), dtype=bool)
    for level in range(len(greedy) + 1):
        progress(len(greedy) + level, 2 * len(greedy))
        # A last region that allows nothing makes every node vary, so that one schedule serves.
        bounds = search.bounds(np.vstack([regions, np.zeros_like(regions[0])]))[:-1]
        is_single = regions.sum(axis=1) == len(greedy)
        for logs in bounds[is_single & (bounds.max(axis=1) >= to_beat - SAME)]:
            found[search.states_in(logs > -np.inf)] = float(logs.max())
        parts = [part for logs in bounds[~is_single] for part in search.divided(logs, to_beat)]
        if not parts:
            break
        regions = np.array(parts)
    most = max(found.values())
    return dict(zip(nodes, min(s for s, log in found.items() if log >= most - SAME), strict=False))


class _Search:
    def __init__(
        self,
        engine: Engine,
        network: Network,
        known: list[Proposition],
        total: float,
        nodes: list[Node],
    ) -> None:
        self.engine, self.network, self.known, self.total = engine, network, known, total
        self.nodes = nodes
        self.firsts = [0, *accumulate([len(node.states) for node in nodes])]

    def _own(self, position: int) -> slice:
        return slice(self.firsts[position], self.firsts[position + 1])

    def states_in(self, single: Regions) -> tuple[int, ...]:
        return tuple((np.flatnonzero(single) - self.firsts[:-1]).tolist())

    def bounds(self, regions: Regions) -> Floats:
        """The ln probability of each region together with each state, given what is known."""
        conditions = Conditions(len(regions)).hold(self.known)
        for position, node in enumerate(self.nodes):
            conditions.bar(node, ~regions[:, self._own(position)].T)
        found = self.engine.weigh(self.network, conditions, [node.name for node in self.nodes])
        is_barred = np.vstack([conditions.barred_of(node) for node in self.nodes])
        return np.where(is_barred, -np.inf, found.joints).T - self.total

    def greedy(self, tell: Callable[[int], None]) -> tuple[tuple[int, ...], float]:
        """Each node's likeliest state given those before, and the ln probability of them all."""
        region = np.ones((1, self.firsts[-1]), dtype=bool)
        states: list[int] = []
        reached = 0.0
        for position in range(len(self.nodes)):
            tell(position)
            logs = self.bounds(region)[0, self._own(position)]
            if states and logs.max() < _LEAST_PROBABLE - SAME:
                break
            states.append(int(np.argmax(logs >= logs.max() - SAME)))
            region[0, self._own(position)] = np.arange(len(logs)) == states[-1]
            reached = float(logs[states[-1]])
        return tuple(states), reached

    def divided(self, bounds: Floats, to_beat: float) -> Iterator[Regions]:
        """What is left of a region, by the states of the open node whose best state is worst."""
        left = bounds >= to_beat - SAME
        counts = np.add.reduceat(left, self.firsts[:-1], dtype=int)
        if not counts.all():
            return
        best = np.maximum.reduceat(bounds, self.firsts[:-1])
        own = self._own(int(np.where(counts > 1, best, np.inf).argmin()))
        for state in np.flatnonzero(left[own]):
            part = left.copy()
            part[own] = np.arange(own.stop - own.start) == state
            yield part
