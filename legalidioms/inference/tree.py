"""Variable elimination as plain data: a binary tree of steps over scopes, with no arithmetic.

A step multiplies two factors, and sums out every variable that no other factor has. Each factor
is used by one step, and the last has no variables: it is the sum of the product of the inputs.
The steps come from bucket elimination (Dechter, Artificial Intelligence 113, 1999): a factor waits
in the bucket of its first variable in the order, and the buckets are emptied in turn.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import combinations

from msgspec import Struct

from legalidioms.inference.ordering import Scope

_FEW = 6  # factors: among so few, every pair can be tried
_SMALL = 64  # cells: below this, the order of multiplying does not matter
_WORTH_SPLITTING = 2**11  # cells of a bucket's product


class Contraction(Struct, frozen=True, gc=False):
    left: int  # the factor with more cells
    right: int
    result: int
    summed: Scope
    multiplications: int


class Tree(Struct, frozen=True):
    """Factors are numbered: the inputs, then each step's result. A scope is in ascending order."""

    sizes: Sequence[int]  # of each variable
    scopes: list[Scope]  # of each factor
    cells: list[int]  # of each factor
    steps: list[Contraction]  # each after those that make its operands

    @property
    def inputs(self) -> int:
        return len(self.scopes) - len(self.steps)

    @property
    def multiplications(self) -> int:
        return sum([step.multiplications for step in self.steps])


def build_tree(scopes: Sequence[Scope], sizes: Sequence[int], order: Sequence[int]) -> Tree:
    """There must be an input, and a variable that is in any must be in two."""
    builder = _Builder(scopes, sizes, order)
    for variable, bucket in zip(order, builder.buckets, strict=False):
        if bucket:
            builder.empty(variable, bucket)
    builder.in_pairs(builder.buckets[-1])
    return Tree(sizes, builder.scopes, builder.cells, builder.steps)


class _Builder:
    def __init__(self, scopes: Sequence[Scope], sizes: Sequence[int], order: Sequence[int]) -> None:
        self.sizes = sizes
        self.scopes = list(scopes)
        self.cells: list[int] = []
        self.steps: list[Contraction] = []
        self.rank = [0] * len(sizes)
        for rank, variable in enumerate(order):
            self.rank[variable] = rank
        self.buckets: list[list[int]] = [[] for _ in range(len(order) + 1)]  # the last for scalars
        self.holders = holders = [0] * len(sizes)  # how many unused factors have each variable
        for factor, scope in enumerate(scopes):
            cells = 1
            for variable in scope:
                cells *= sizes[variable]
                holders[variable] += 1
            self.cells.append(cells)
            self._file(factor)

    def _file(self, factor: int) -> None:
        rank = self.rank
        first = len(self.buckets) - 1
        for variable in self.scopes[factor]:
            if rank[variable] < first:
                first = rank[variable]
        self.buckets[first].append(factor)

    def _size(self, variables: set[int]) -> int:
        return math.prod(map(self.sizes.__getitem__, variables))

    def step(self, left: int, right: int) -> int:
        scopes, cells, holders, sizes = self.scopes, self.cells, self.holders, self.sizes
        if cells[left] < cells[right]:
            left, right = right, left
        scope, product = scopes[left], cells[left]
        kept = list(scope)
        summed: Scope = ()
        terms = 1
        for variable in scopes[right]:
            if variable not in scope:
                kept.append(variable)
                product *= sizes[variable]
            elif holders[variable] == 2:
                kept.remove(variable)
                summed += (variable,)
                terms *= sizes[variable]
            else:
                holders[variable] -= 1
        kept.sort()
        result = len(scopes)
        self.steps.append(Contraction(left, right, result, summed, product))
        scopes.append(tuple(kept))
        cells.append(product // terms)
        return result

    def empty(self, variable: int, bucket: list[int]) -> None:
        if len(bucket) == 2:
            self._file(self.step(*bucket))
            return
        if len(bucket) > _FEW:
            bucket = self._merge_alike(bucket)
        if len(bucket) > _FEW:
            bucket = self._two_sides(variable, bucket)
        self._file(self._product(bucket))

    def in_pairs(self, factors: list[int], until: int = 1) -> list[int]:
        """Multiply neighbours in rounds, so that a hub of n reports is log n steps deep."""
        while len(factors) > until:
            odd = factors[-1:] if len(factors) % 2 else []
            factors = [*map(self.step, factors[::2], factors[1::2]), *odd]
        return factors

    def _merge_alike(self, factors: list[int]) -> list[int]:
        alike: dict[Scope, list[int]] = {}
        for factor in factors:
            alike.setdefault(self.scopes[factor], []).append(factor)
        return [self.in_pairs(group)[0] for group in alike.values()]

    def _product(self, factors: list[int]) -> int:
        """Many factors go in pairs; of a few, the pair with the smallest result goes first."""
        cells = self.cells
        if len(factors) > _FEW:
            factors.sort(key=cells.__getitem__)
            large = [f for f in factors[-_FEW // 2 :] if cells[f] > _SMALL]
            small = self._by_last_variable(factors[: len(factors) - len(large)])
            factors = self.in_pairs(small, until=_FEW - len(large)) + large
        while len(factors) > 2:
            factors.sort(key=cells.__getitem__)
            left, right = factors[:2]
            if cells[factors[-1]] > _SMALL:
                left, right = min(combinations(factors, 2), key=self._result_cells)
            factors.remove(left)
            factors.remove(right)
            factors.append(self.step(left, right))
        return self.step(*factors) if len(factors) == 2 else factors[0]

    def _by_last_variable(self, factors: list[int]) -> list[int]:
        """One product of the factors that end with each variable, in the order of elimination."""
        groups: dict[int, list[int]] = {}
        for factor in factors:
            last = max(map(self.rank.__getitem__, self.scopes[factor]))
            groups.setdefault(last, []).append(factor)
        return [self.in_pairs(groups[last])[0] for last in sorted(groups, reverse=True)]

    def _result_cells(self, pair: tuple[int, int]) -> int:
        left, right = pair
        scope, cells = self.scopes[left], self.cells[left]
        for variable in self.scopes[right]:
            if variable not in scope:
                cells *= self.sizes[variable]
            elif self.holders[variable] == 2:
                cells //= self.sizes[variable]
        return cells

    def _two_sides(self, variable: int, factors: list[int]) -> list[int]:
        """Make one matrix product of many small factors that together span a large table.

        With a factor on every pair of n variables, summing out one leaves a table over n - 1.
        Instead, sum out a third of them, A, at once. Deal their factors into one side over A and
        B, and one over A and C. Then no table has much over two thirds of the variables.
        A is made a little larger than the others, since the table over B and C is passed over most.
        """
        scopes = self.scopes
        clique = set().union(*[scopes[factor] for factor in factors])
        whole = self._size(clique)
        if whole < _WORTH_SPLITTING or 8 * max([self.cells[f] for f in factors]) > whole:
            return factors
        block = {variable}
        for other in sorted(clique - block, key=self.rank.__getitem__):
            if self._size(block | {other}) ** 3 > 16 * whole:
                break
            theirs = self.buckets[self.rank[other]]
            at_hand = len(theirs) + sum([other in scopes[factor] for factor in factors])
            if at_hand == self.holders[other] and all(clique.issuperset(scopes[f]) for f in theirs):
                block.add(other)
                factors = factors + theirs
                theirs.clear()
        spans = [set(block), set(block)]
        sides: list[list[int]] = [[], []]
        for factor in sorted(factors, key=lambda f: -self._size(set(scopes[f]) - block)):
            costs = [
                0 if span.issuperset(scopes[factor]) else self._size(span.union(scopes[factor]))
                for span in spans
            ]
            side = costs.index(min(costs))
            spans[side].update(scopes[factor])
            sides[side].append(factor)
        return [self._product(side) for side in sides if side]
