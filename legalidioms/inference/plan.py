"""Variable elimination, laid out once as steps that each multiply two factors.

A step may also sum out the first variable of its product. Every factor is used by one step, so the
steps form a tree, and those of one shape at one depth make a stage that NumPy computes in one call.
All factors lie in one buffer, each with its variables in the order of elimination.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from legalidioms import limits
from legalidioms.inference.ordering import elimination_order, too_dense
from legalidioms.inference.protocol import state_rows
from legalidioms.network.graph import reach
from legalidioms.network.network import Network

Rows = slice | NDArray[np.intp]
Shape = tuple[int, ...]

_ALONE = 2048  # cells: a step this large is a stage by itself, and is read without copying


class Operand(NamedTuple):
    rows: Rows
    shape: Shape  # with 1 for each variable of the product that it lacks
    leads_to_target: bool


class Stage(NamedTuple):
    left: Operand
    right: Operand
    result: Rows
    sums: bool
    steps: int


class Plan(NamedTuple):
    slots: NDArray[np.intp]  # of the network's logs, for the tables' rows in the buffer
    start: dict[str, int]  # of each watched node's indicator, the targets first
    indicators: int  # rows at the head of the buffer; the number 1, then the tables, follow
    target_rows: int
    stages: list[Stage]
    total: int  # the row that holds the result
    rows: int
    widest: int  # cells of the largest stage's product


# A factor: its variables, its first row, its depth in the tree, and whether a target is under it.
_Factor = tuple[tuple[int, ...], int, int, bool]


def plan_for(network: Network, conditioned: Sequence[str], targets: Sequence[str]) -> Plan:
    key = (frozenset(conditioned), tuple(targets))
    if key not in network.plans:
        if len(network.plans) >= 16:
            network.plans.clear()
        network.plans[key] = _Planner(network, conditioned, targets).plan()
    plan: Plan = network.plans[key]
    return plan


class _Planner:
    def __init__(
        self, network: Network, conditioned: Sequence[str], targets: Sequence[str]
    ) -> None:
        self.network = network
        self.targets = set(targets)
        self.start, self.indicators = state_rows(network, dict.fromkeys([*targets, *conditioned]))
        # What is neither watched nor an ancestor of something watched sums to 1.
        relevant = reach(network.parents, self.start)
        if (key := frozenset(relevant)) not in network.plans:
            network.plans[key] = elimination_order(network, [n for n in network.tables if n in key])
        self.order: list[str] = network.plans[key]
        self.sizes = [network.tables[name].layout.size for name in self.order]
        self.rows = self.indicators + 1
        self.largest: tuple[int, tuple[int, ...]] = (0, ())
        self.steps: dict[tuple[int, Shape, Shape, bool, int], list[tuple[int, ...]]] = {}

    def plan(self) -> Plan:
        buckets, slots = self._first_factors()
        one: _Factor = ((), self.indicators, 0, False)
        scalars: list[_Factor] = []
        for factors in buckets:
            if len(factors) == 1:
                factors.append(one)
            result = self._product(factors, True)
            (buckets[result[0][0]] if result[0] else scalars).append(result)
        total = self._product(scalars or [one], False)
        if self.rows > limits.INFERENCE_CELLS:
            raise too_dense(self.network, [self.order[variable] for variable in self.largest[1]])
        stages = [_stage(*key[1:4], steps) for key, steps in sorted(self.steps.items())]
        widest = max(
            (s.steps * math.prod(map(max, s.left.shape, s.right.shape)) for s in stages), default=1
        )
        target_rows = sum(self.network.tables[name].layout.size for name in self.targets)
        return Plan(
            slots, self.start, self.indicators, target_rows, stages, total[1], self.rows, widest
        )

    def _first_factors(self) -> tuple[list[list[_Factor]], NDArray[np.intp]]:
        """Each table and indicator, in the bucket of its first variable."""
        network, start, targets = self.network, self.start, self.targets
        rank = {name: variable for variable, name in enumerate(self.order)}
        buckets: list[list[_Factor]] = [[] for _ in self.order]
        cells = [np.zeros(0, dtype=np.intp)]
        offsets = [0]
        for variable, name in enumerate(self.order):
            if name in start:
                buckets[variable].append(((variable,), start[name], 0, name in targets))
            family = [rank[parent] for parent in network.parents[name]]
            family.append(variable)
            scope = sorted(family)
            flat = network.tables[name].layout.flattened(tuple(map(family.index, scope)))
            buckets[scope[0]].append((tuple(scope), self.rows, 0, False))
            self.rows += len(flat)
            cells.append(flat)
            offsets.append(network.start[name])
        return buckets, np.concatenate(cells) + np.repeat(offsets, list(map(len, cells)))

    def _product(self, factors: list[_Factor], sums: bool) -> _Factor:
        """Multiply in pairs, small with small, so that a hub of n reports is log n steps deep."""
        while len(factors) > 2:
            factors.sort(key=lambda factor: (len(factor[0]), factor[0], factor[2]))
            kept = [factors.pop()] if len(factors) % 2 else []
            if len(factors) > 2 and len(factors[-1][0]) > 8:  # large ones wait for the small
                kept, factors = kept + factors[2:], factors[:2]
            pairs = zip(factors[::2], factors[1::2], strict=True)
            factors = [self._step(left, right, False) for left, right in pairs] + kept
        return self._step(factors[0], factors[1], sums) if len(factors) == 2 else factors[0]

    def _step(self, left: _Factor, right: _Factor, sums: bool) -> _Factor:
        sizes = self.sizes
        ours, theirs = left[0], right[0]
        scope = ours if ours == theirs else tuple(sorted({*ours, *theirs}))
        left_shape = tuple([sizes[v] if v in ours else 1 for v in scope])
        right_shape = tuple([sizes[v] if v in theirs else 1 for v in scope])
        if left_shape < right_shape:
            left, right, left_shape, right_shape = right, left, right_shape, left_shape
        cells = math.prod([sizes[v] for v in scope])
        if cells > self.largest[0]:
            self.largest = (cells, scope)
        depth = 1 + (left[2] if left[2] > right[2] else right[2])
        row = self.rows
        key = (depth, left_shape, right_shape, sums, row if cells > _ALONE else 0)
        self.steps.setdefault(key, []).append((left[1], right[1], row, left[3], right[3]))
        if sums:
            cells, scope = cells // sizes[scope[0]], scope[1:]
        self.rows += cells
        return scope, row, depth, left[3] or right[3]


def _stage(left: Shape, right: Shape, sums: bool, steps: list[tuple[int, ...]]) -> Stage:
    lefts, rights, results, left_targets, right_targets = zip(*steps, strict=True)
    result_cells = math.prod(map(max, left[sums:], right[sums:]))
    left, right = _merged(left, right, sums)
    return Stage(
        Operand(_rows(lefts, math.prod(left)), left, any(left_targets)),
        Operand(_rows(rights, math.prod(right)), right, any(right_targets)),
        _rows(results, result_cells),
        sums,
        len(steps),
    )


def _merged(left: Shape, right: Shape, sums: bool) -> tuple[Shape, Shape]:
    """Join neighbouring axes that the same operands have: NumPy is quicker with few axes."""
    axes: list[tuple[int, int]] = []
    for ours, theirs in zip(left, right, strict=True):
        if len(axes) > sums and (axes[-1][0] > 1, axes[-1][1] > 1) == (ours > 1, theirs > 1):
            axes[-1] = (axes[-1][0] * ours, axes[-1][1] * theirs)
        else:
            axes.append((ours, theirs))
    return tuple([axis[0] for axis in axes]), tuple([axis[1] for axis in axes])


def _rows(firsts: Sequence[int], cells: int) -> Rows:
    if len(firsts) == 1:
        return slice(firsts[0], firsts[0] + cells)
    return np.asarray(np.arange(cells)[:, None] + np.array(firsts)).ravel()
