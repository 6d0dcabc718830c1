"""From a question to the trees that answer it: what is relevant, in which order, within the limits.

P(condition) is the sum of a product of factors: a table for each relevant node, and an indicator
that is 1 for the states that the condition allows a node. A node that is fixed to one state has no
indicator. It is sliced out of its tables, and is in no scope.

A target with no finding at or under it is barren: its table sums to 1, and so changes no other
probability. Barren leaves need only the joint of their parents. Those with the same parents share
a probe, a factor of ones over the parents, whose gradient is that joint.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import chain, count

from msgspec import Struct

from legalidioms import limits
from legalidioms.diagnostics import Refusal, listing, too_large
from legalidioms.inference.ordering import Heuristic, Scope, easy_start, greedy
from legalidioms.inference.tree import Tree, build_tree
from legalidioms.network.graph import reach
from legalidioms.network.network import Network

# Rough times in nanoseconds, to weigh more planning against the work that it might save. No clock
# is read, so a case gets the same plan, and the same last digits, on every run.
_PER_CELL = 10
_PER_CELL_IN_A_BATCH = 3
_PER_MULTIPLICATION = 0.15
_PER_STEP = 25_000
_ORDERING_PER_VARIABLE = 25_000
_SHARE_FOR_SEARCH = 0.3
_PLAIN_RULES = (
    Heuristic.SIZE,
    Heuristic.WEIGHTED_FILL,
    Heuristic.FILL,
)  # the quickest to work out is first
_MOST_ORDERS = 40
_MOST_TIES = 4  # in a knot where all are joined to all, no order is better than another
_SMALL_RESULT = 64  # cells
_ROOM_TO_SPLIT = 8  # times what the steps of one more tree would cost, whatever their size
_ROOM_TO_PLAN_AGAIN = 4  # times the stake that would repay just one more order
_WORTH_A_PROBE = 64  # cells of the leaves' tables; smaller ones are cheaper in stages


class Query(Struct, frozen=True):
    """All that a plan depends on, besides the network."""

    targets: tuple[str, ...]
    conditioned: frozenset[str]  # with an indicator
    fixed: frozenset[str] = frozenset()
    every_table: bool = True  # whether every relevant table must be an input, and none probed
    columns: int = 1  # about how many it will be run on: more of them repay more search


class Probe(Struct, frozen=True):
    parents: list[int]  # the variables that are not fixed, in the order of the leaves' tables
    leaves: list[str]


class Plan(Struct, frozen=True):
    """A tree whose inputs are the table of each of `nodes`, the `indicators` and the `probes`."""

    nodes: list[str]  # by variable, parents first
    families: list[list[int]]  # the axes of each node's table, fixed ones included
    indicators: list[int]  # variables
    probes: list[Probe]
    tree: Tree
    most_columns: float  # for more, it would pay to try further orders

    @property
    def indicator_factors(self) -> range:
        return range(len(self.nodes), len(self.nodes) + len(self.indicators))

    @property
    def probe_factors(self) -> range:
        return range(self.indicator_factors.stop, self.tree.inputs)


def plans_for(network: Network, query: Query) -> list[Plan]:
    """Plans that each give P(condition), and that between them hold every target.

    A barren leaf still joins its parents. Where many of them make one tree costly, they are halved
    among several trees. Raises a Refusal if a single leaf, or none, is already too much.
    """
    needed = reach(network.parents, query.conditioned | query.fixed)
    barren = reach(network.parents, query.targets) - needed
    above = {parent for name in barren for parent in network.parents[name]}
    leaves = [name for name in network.tables if name in barren and name not in above]
    whole = _Search(network, query, needed | barren, leaves)
    if len(leaves) < 2 or not whole.is_costly:
        return [whole.finish()]
    least = 0.0  # the time of the findings alone, which every tree will take
    if needed:
        base = _Search(network, query, needed, [])
        if not whole.fits:
            base.finish()  # which refuses at once if the findings alone are too much
        elif 4 * base.time > whole.time:
            return [whole.finish()]
        least = base.time
    return [search.finish() for search in _halved(whole, needed, least)]


def _halved(whole: _Search, needed: set[str], least: float) -> list[_Search]:
    """The one search, or those for each half of its leaves if that is quicker."""
    leaves = whole.leaves
    whole.improve(_MOST_ORDERS, least)
    if len(leaves) == 1 and not whole.fits:
        whole.finish()
    if len(leaves) == 1 or not whole.is_costly or whole.time < 2 * least:
        return [whole]
    halves = [
        _Search(whole.network, whole.query, needed | reach(whole.network.parents, half), half)
        for half in (leaves[: len(leaves) // 2], leaves[len(leaves) // 2 :])
    ]
    if whole.fits and all(2 * half.time > whole.time for half in halves):
        return [whole]
    parts = [part for half in halves for part in _halved(half, needed, least)]
    return [whole] if whole.fits and sum([part.time for part in parts]) > whole.time else parts


def _probed(network: Network, leaves: list[str]) -> list[list[str]]:
    """The groups of leaves with the same parents that are worth a probe."""
    siblings: dict[tuple[str, ...], list[str]] = {}
    for name in leaves:
        siblings.setdefault(tuple(network.parents[name]), []).append(name)
    groups = []
    for names in siblings.values():
        layouts = [network.tables[name].layout for name in names]
        if layouts[0].choice.size * sum([layout.size for layout in layouts]) >= _WORTH_A_PROBE:
            groups.append(names)
    return groups


class _Search:
    """The best tree found so far over some nodes, which include the parents of each."""

    def __init__(
        self, network: Network, query: Query, relevant: set[str], leaves: list[str]
    ) -> None:
        """`leaves` are the barren ones."""
        self.network, self.query, self.leaves = network, query, leaves
        probed = [] if query.every_table else _probed(network, leaves)
        relevant = relevant.difference(*probed)
        self.nodes = nodes = [name for name in network.tables if name in relevant]
        index = {name: variable for variable, name in enumerate(nodes)}
        self.sizes = [network.tables[name].layout.size for name in nodes]
        self.targets = {index[name] for name in query.targets if name in index}
        fixed = {index[name] for name in query.fixed}
        self.families: list[list[int]] = []
        self.scopes: list[Scope] = []
        for variable, name in enumerate(nodes):
            family = []
            for parent in network.parents[name]:
                family.append(index[parent])
            family.append(variable)
            self.families.append(family)
            free = family if fixed.isdisjoint(family) else [v for v in family if v not in fixed]
            self.scopes.append(tuple(sorted(free)))
        self.probes = [
            Probe([index[p] for p in network.parents[names[0]] if p not in query.fixed], names)
            for names in probed
        ]
        probes = [tuple(sorted(probe.parents)) for probe in self.probes]
        self.start, self.graph = easy_start(self.scopes + probes, self.sizes)
        # A leaf gets an indicator even if it allows every state: summing out takes two factors.
        marked = [*query.conditioned, *[name for name in leaves if name in index]]
        self.indicators = sorted(map(index.__getitem__, marked))
        self.scopes += [(variable,) for variable in self.indicators] + probes
        self.overhead = _PER_STEP * len(self.scopes)
        self.arithmetic = math.inf
        self.tree: Tree | None = None
        self.knot: list[int] = []
        self.limit = limits.MULTIPLICATIONS
        self._rules = _rules()
        self._per_column = 0  # the time of the large steps, which alone another order can save
        self._tried = 0
        self._ties = 0  # orders in a row that were just as good as the best
        self._try_next()
        self.improve(len(_PLAIN_RULES))

    @property
    def is_costly(self) -> bool:
        return self.arithmetic > _ROOM_TO_SPLIT * self.overhead

    @property
    def fits(self) -> bool:
        return self.tree is not None

    @property
    def time(self) -> float:
        return self.overhead + self.arithmetic

    def _try_next(self) -> None:
        self._tried += 1
        order = greedy(self.graph, self.sizes, self.targets, *next(self._rules))
        if order.knot:
            self.knot = self.knot or order.knot
            return
        tree = build_tree(self.scopes, self.sizes, self.start + order.variables)
        cells, multiplications = sum(tree.cells), tree.multiplications
        for size, limit in (
            (max(tree.cells), limits.FACTOR_CELLS),
            (cells, limits.INFERENCE_CELLS),
            (multiplications, limits.MULTIPLICATIONS),
        ):
            if size > limit:
                self.knot, self.limit = knot_of(tree), limit
                return
        arithmetic = _PER_CELL * sum(tree.cells[tree.inputs :])
        arithmetic += round(_PER_MULTIPLICATION * multiplications)
        self._ties = self._ties + 1 if arithmetic == self.arithmetic else 0
        if arithmetic < self.arithmetic:
            self.tree, self.arithmetic = tree, arithmetic
            large = [cells for cells in tree.cells[tree.inputs :] if cells > _SMALL_RESULT]
            self._per_column = _PER_CELL_IN_A_BATCH * sum(large)

    def improve(self, most: int, worth: float = math.inf) -> None:
        """Try other orders for as long as that takes a small share of the time to be saved."""
        while self._has_orders_left(most):
            at_stake: float = _PER_CELL * limits.INFERENCE_CELLS
            if self.fits:
                at_stake = self.arithmetic + self._per_column * (self.query.columns - 1)
            is_owed = not self.fits and self._tried < 2  # no refusal rests on the first rule alone
            if self._repaid_by > min(at_stake, worth) and not is_owed:
                break
            self._try_next()

    def _has_orders_left(self, most: int) -> bool:
        return bool(self.graph) and self._tried < most and self._ties < _MOST_TIES

    @property
    def _repaid_by(self) -> float:
        """The time that must be at stake for the search to go on."""
        each = _ORDERING_PER_VARIABLE * len(self.graph) + self.overhead / 5
        return self._tried * each / _SHARE_FOR_SEARCH

    def finish(self) -> Plan:
        self.improve(_MOST_ORDERS)
        if self.tree is None:
            raise too_dense(self.network, [self.nodes[v] for v in self.knot], self.limit)
        most_columns = math.inf
        if self._per_column and self._has_orders_left(_MOST_ORDERS):
            most_columns = _ROOM_TO_PLAN_AGAIN * self._repaid_by / self._per_column
        return Plan(
            self.nodes, self.families, self.indicators, self.probes, self.tree, most_columns
        )


def _rules() -> Iterator[tuple[Heuristic, int]]:
    """Each rule as it is, and then the two of fill-in with noise, by seed."""
    plain = [(rule, 0) for rule in _PLAIN_RULES]
    noisy = (
        (rule, seed) for seed in count(1) for rule in (Heuristic.WEIGHTED_FILL, Heuristic.FILL)
    )
    return chain(plain, noisy)


def knot_of(tree: Tree) -> list[int]:
    """The variables of the costliest step."""
    step = max(tree.steps, key=lambda step: step.multiplications)
    return sorted({*tree.scopes[step.left], *tree.scopes[step.right]})


def too_dense(network: Network, knot: list[str], limit: int) -> Refusal:
    shown = [name for name in knot if network.tables[name].node.role != "link"] or knot
    what = (
        f"the network is too densely connected for exact inference, around {listing(shown, 12)}, "
        "where the tables would need too many cells"
    )
    hint = "let fewer reports share these nodes, or merge some of them"
    return too_large(what, limit, network.tables[shown[0]].node.place, hint)
