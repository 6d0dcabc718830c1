"""Orders in which to sum variables out. The order decides how large the tables become.

Variables are numbers, and two are neighbours if some factor has both. Summing one out makes its
neighbours each other's. Finding the best order is NP-hard, so the variables that cost next to
nothing go first, and the rest are taken greedily by one of the usual rules (Koller and Friedman,
Probabilistic Graphical Models, 2009, section 9.4.3.2).
"""

from __future__ import annotations

import heapq
import math
from collections.abc import Sequence
from enum import Enum, auto
from itertools import chain

from msgspec import Struct

from legalidioms import limits

Scope = tuple[int, ...]
Graph = dict[int, set[int]]

_SMALL = 32  # cells: a table this small costs less than the call that computes it
_MOST_BITS = math.log2(limits.MULTIPLICATIONS)


class Heuristic(Enum):
    """What the next variable should make least."""

    SIZE = auto()  # the cells of a table over it and its neighbours
    FILL = auto()  # the number of new edges
    WEIGHTED_FILL = auto()  # the cells of a table over each new edge, summed


class Order(Struct, frozen=True):
    variables: list[int]
    knot: list[int]
    """Those left when every choice was too large, the best connected first. Empty on success."""


def easy_start(scopes: Sequence[Scope], sizes: Sequence[int]) -> tuple[list[int], Graph]:
    """The variables that need no search, in order, and the graph that they leave.

    First come those that a single table links to others: leaves and private roots, which are most
    of a legal network. Then come rounds of those with at most two neighbours. No round takes two
    neighbours, so a chain halves in each, and the steps of a round can be computed together.
    """
    links = [scope for scope in scopes if len(scope) > 1]
    count = [0] * len(sizes)
    for variable in chain.from_iterable(links):
        count[variable] += 1
    order = [variable for variable in reversed(range(len(sizes))) if count[variable] < 2]
    graph: Graph = {}
    for scope in links:
        members = [variable for variable in scope if count[variable] > 1]
        for variable in members:
            if variable in graph:
                graph[variable].update(members)
            else:
                graph[variable] = set(members)
    for variable, around in graph.items():
        around.discard(variable)
    touched = set(graph)
    while touched:
        candidates, touched = sorted(touched), set()
        for variable in candidates:
            around = graph[variable]
            if len(around) > 2 or variable in touched:
                continue
            if len(around) == 2:
                one, other = around
                if other not in graph[one] and sizes[variable] * sizes[one] * sizes[other] > _SMALL:
                    continue
                graph[one].add(other)
                graph[other].add(one)
            for neighbour in around:
                graph[neighbour].discard(variable)
            touched |= around
            order.append(variable)
            del graph[variable]
    return order, graph


def greedy(
    graph: Graph, sizes: Sequence[int], targets: set[int], rule: Heuristic, seed: int
) -> Order:
    """Take the variable that the rule scores lowest, until none is left or none is small enough.

    Among equals the targets go last, since the pass back then has less far to go.
    A seed other than 0 scales each variable's score by a random factor, to give another order.
    """
    if not graph:
        return Order([], [])
    if sum(map(len, graph.values())) > 2 * _MOST_BITS * len(graph):
        return Order([], _best_connected(graph))  # no order of so many edges can be narrow enough
    graph = {variable: set(around) for variable, around in graph.items()}
    bits = {variable: math.log2(max(sizes[variable], 2)) for variable in graph}
    width = {v: sum(map(bits.__getitem__, around), bits[v]) for v, around in graph.items()}
    fill = None
    if rule is not Heuristic.SIZE:
        fill = _Fill(graph, sizes if rule is Heuristic.WEIGHTED_FILL else [1] * len(sizes))
    noise = dict.fromkeys(graph, 1.0)
    if seed:
        import random

        generator = random.Random(seed)
        noise = {variable: 1 + generator.random() / 2 for variable in graph}

    scores: dict[int, float] = {}
    heap: list[tuple[float, bool, int]] = []
    order: list[int] = []
    stale = set(graph)
    while graph:
        for variable in stale:
            score = width[variable]
            if score > _MOST_BITS:
                score = math.inf
            elif fill:
                score = fill.missing[variable] + score / 64
            scores[variable] = score = score * noise[variable]
            heapq.heappush(heap, (score, variable in targets, variable))
        score, _, variable = heapq.heappop(heap)
        while scores.get(variable) != score:
            score, _, variable = heapq.heappop(heap)
        if score == math.inf:
            return Order(order, _best_connected(graph))
        order.append(variable)
        around = graph[variable]
        stale = set(around)
        for one in around:
            theirs = graph[one]
            for other in around - theirs:
                if other != one:
                    if fill:
                        stale |= fill.before_joining(one, other)
                    theirs.add(other)
                    graph[other].add(one)
                    width[one] += bits[other]
                    width[other] += bits[one]
        if fill:
            fill.before_removing(variable)
        for one in around:
            graph[one].discard(variable)
            width[one] -= bits[variable]
        stale.discard(variable)
        del graph[variable], scores[variable]
    return Order(order, [])


class _Fill:
    """For each variable, the weight of the edges missing among its neighbours, kept up to date.

    An edge weighs the product of its ends' weights.
    """

    def __init__(self, graph: Graph, weights: Sequence[int]) -> None:
        self.graph, self.weights = graph, weights
        weight = weights.__getitem__
        self.beside = {variable: sum(map(weight, around)) for variable, around in graph.items()}
        self.missing = {
            variable: (self.beside[variable] ** 2 - sum([weights[v] ** 2 for v in around])) // 2
            for variable, around in graph.items()
        }
        for one, around in graph.items():
            for other in around:
                if one < other:
                    for common in around & graph[other]:
                        self.missing[common] -= weights[one] * weights[other]

    def before_joining(self, one: int, other: int) -> set[int]:
        """Count a new edge, and return the other variables whose score it changes."""
        weights, beside, missing = self.weights, self.beside, self.missing
        common = self.graph[one] & self.graph[other]
        edge, shared = weights[one] * weights[other], 0
        for variable in common:
            missing[variable] -= edge
            shared += weights[variable]
        missing[one] += weights[other] * (beside[one] - shared)
        missing[other] += weights[one] * (beside[other] - shared)
        beside[one] += weights[other]
        beside[other] += weights[one]
        return common

    def before_removing(self, variable: int) -> None:
        """Its neighbours are all joined, so each loses only the pairs with those beyond them."""
        weights, beside = self.weights, self.beside
        for one in self.graph[variable]:
            beside[one] -= weights[variable]
            beyond = beside[one] - (beside[variable] - weights[one])
            self.missing[one] -= weights[variable] * beyond


def _best_connected(graph: Graph) -> list[int]:
    return sorted(graph, key=lambda variable: (-len(graph[variable]), variable))
