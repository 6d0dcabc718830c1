"""The order in which nodes are summed out, which decides the size of the largest table."""

from __future__ import annotations

import heapq
import math
from collections import Counter
from itertools import chain

from legalidioms import limits
from legalidioms.diagnostics import Refusal, listing, too_large
from legalidioms.network.network import Network

_SMALL = 32  # cells: a table this small costs less than the call that computes it
_TOO_MANY_NEIGHBOURS = int(math.log2(limits.CLIQUE_CELLS))


def elimination_order(network: Network, names: list[str]) -> list[str]:
    """`names` has parents first, and every parent of its members."""
    parents = network.parents
    children = Counter(chain.from_iterable([parents[name] for name in names]))
    # Leaves, and roots that only one leaf reads, are most of a legal network and need no search.
    leaves = [name for name in names if name not in children]
    private = [p for leaf in leaves for p in parents[leaf] if children[p] == 1 and not parents[p]]
    gone = {*leaves, *private}
    core = [name for name in names if name not in gone]
    index = {name: number for number, name in enumerate(core)}
    neighbours: list[set[int]] = [set() for _ in core]
    for name in names:
        if parents[name]:
            family = [index[member] for member in (name, *parents[name]) if member in index]
            for member in family if len(family) > 1 else ():
                neighbours[member].update(family)
    for member, around in enumerate(neighbours):
        around.discard(member)
    sizes = [network.tables[name].layout.size for name in core]
    order, knot = _least_fill(neighbours, sizes)
    if knot:
        raise too_dense(network, [core[member] for member in knot])
    return leaves + private + [core[member] for member in order]


def _least_fill(neighbours: list[set[int]], sizes: list[int]) -> tuple[list[int], list[int]]:
    """Greedily the node that adds the fewest edges; or the knot at which none is small enough.

    Among equals, the least recently touched goes first. A chain then halves in each round, and
    the steps of a round can be computed together.
    """

    def cost(node: int) -> float:
        around = neighbours[node]
        if len(around) >= _TOO_MANY_NEIGHBOURS:
            return math.inf
        cells = sizes[node]
        for other in around:
            cells *= sizes[other]
        if cells > limits.CLIQUE_CELLS:
            return math.inf
        if len(around) <= 2 and cells <= _SMALL:
            return 0
        missing = sum([len(around) - 1 - len(around & neighbours[other]) for other in around])
        return missing + (cells > _SMALL) * math.log2(cells) / 32

    keys = [(cost(node), 0, node) for node in range(len(sizes))]
    heap = sorted(keys)
    order: list[int] = []
    while heap:
        key = heapq.heappop(heap)
        price, age, node = key
        if key is not keys[node]:
            continue
        around = neighbours[node]
        if price == math.inf:
            left = set(range(len(sizes))).difference(order)
            return order, sorted(left, key=lambda other: (-len(neighbours[other]), other))
        order.append(node)
        stale = set(around)
        for other in around:
            theirs = neighbours[other]
            theirs.discard(node)
            added = around - theirs
            added.discard(other)
            if added:
                theirs |= added
                if price:  # a new edge also lowers the cost of the nodes beside both its ends
                    stale.update(*(theirs & neighbours[end] for end in added))
        stale.discard(node)
        for other in stale:
            keys[other] = (cost(other), max(keys[other][1], age + 1), other)
            heapq.heappush(heap, keys[other])
    return order, []


def too_dense(network: Network, knot: list[str]) -> Refusal:
    shown = [name for name in knot if network.tables[name].node.role != "link"] or knot
    what = (
        f"the network is too densely connected for exact inference, around {listing(shown, 12)}, "
        "where the tables would need too many cells"
    )
    hint = "let fewer reports share these nodes, or merge some of them"
    return too_large(what, limits.CLIQUE_CELLS, network.tables[shown[0]].node.place, hint)
