"""Small steps of one shape, computed together on logarithms.

Their factors lie in buffers with a row for each cell. There is one buffer with a single column,
for the factors that are the same under every condition, one with a column for each condition, and
one for gradients. A stage gathers its operands with an axis for each variable, and a last axis that
runs over its steps and the columns. So a hub or a chain of n findings takes about log n calls.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from legalidioms.inference.protocol import Indices
from legalidioms.inference.tree import Contraction, Tree
from legalidioms.network.logs import Floats, log_sum

Shape = tuple[int, ...]

_FEWEST_STEPS = 8  # in a stage
_FEWEST_FOR_BUFFERS = 64  # steps in a tree, to repay laying the buffers out
_MOST_CELLS = 512  # of one step's product in all its columns; beyond it logarithms cost too much
_MOST_ADDED = 16  # cells in each column, however many, of a step that sums nothing


class Buffers(Struct, frozen=True):
    shared: Floats
    varying: Floats
    gradients: Floats

    def values(self, varies: bool) -> Floats:
        return self.varying if varies else self.shared


NO_BUFFERS = Buffers(*np.empty((3, 0, 1)))


class Flags(Struct, frozen=True):
    """For each factor."""

    varies: Sequence[bool]  # from column to column
    is_wanted: Sequence[bool]  # whether it has a gradient


def group_steps(
    tree: Tree, flags: Flags, width: int, probes: range
) -> tuple[list[list[Contraction]], list[Contraction]]:
    """The groups that make stages, in order, and the steps that are left to be taken singly.

    Stages read only tables, indicators and the results of other stages, so they all run first.
    """
    if len(tree.steps) < _FEWEST_FOR_BUFFERS:
        return [], tree.steps
    scopes, sizes, varies, is_wanted = tree.scopes, tree.sizes, flags.varies, flags.is_wanted
    depth = [0] * len(scopes)
    levels: dict[int, list[Contraction]] = {}
    for step in tree.steps:
        level = depth[step.result] = 1 + max(depth[step.left], depth[step.right])
        is_addition = not step.summed and step.multiplications <= _MOST_ADDED
        cells = step.multiplications * (width if varies[step.result] else 1)
        if is_addition or cells <= _MOST_CELLS:
            levels.setdefault(level, []).append(step)
    is_staged = [True] * probes.start + [False] * (len(scopes) - probes.start)
    groups = []
    for _, steps in sorted(levels.items()):
        if len(steps) < _FEWEST_STEPS:
            continue
        alike: dict[object, list[Contraction]] = {}
        for step in steps:
            left, right, summed = step.left, step.right, step.summed
            if is_staged[left] and is_staged[right]:
                ours, theirs = scopes[left], scopes[right]
                axes = [
                    (sizes[v], v in ours, v in theirs, v in summed)
                    for v in sorted({*ours, *theirs})
                ]
                wanted = is_wanted[left], is_wanted[right], is_wanted[step.result]
                key = (varies[left], varies[right], wanted, *axes)
                alike.setdefault(key, []).append(step)
        for group in alike.values():
            if len(group) >= _FEWEST_STEPS:
                groups.append(group)
                for step in group:
                    is_staged[step.result] = True
    return groups, [step for step in tree.steps if not is_staged[step.result]]


class Addresses(Struct, frozen=True):
    """For each factor: its buffer, and the first rows of its values and of its gradient."""

    flags: Flags
    values: Indices
    gradients: Indices


class Batch:
    """Factors of one shape, which may have axes of length 1 for the variables that they lack."""

    def __init__(self, factors: Sequence[int], shape: Shape, addresses: Addresses) -> None:
        self.shape = shape
        self.varies = addresses.flags.varies[factors[0]]
        self.is_wanted = addresses.flags.is_wanted[factors[0]]
        cells, numbers = np.arange(math.prod(shape))[:, None], np.array(factors)
        self.rows = (cells + addresses.values[numbers]).ravel()
        if self.is_wanted:
            self.gradient_rows = (cells + addresses.gradients[numbers]).ravel()

    def values(self, buffers: Buffers, width: int) -> Floats:
        values: Floats = buffers.values(self.varies).take(self.rows, axis=0)
        if values.shape[1] < width:
            values = values.repeat(width, axis=1)
        return values.reshape(*self.shape, -1)

    def gradients(self, buffers: Buffers) -> Floats:
        gradients: Floats = buffers.gradients.take(self.gradient_rows, axis=0)
        return gradients.reshape(*self.shape, -1)


class Stage:
    def __init__(self, tree: Tree, steps: Sequence[Contraction], addresses: Addresses) -> None:
        scopes, first = tree.scopes, steps[0]
        variables = sorted({*scopes[first.left], *scopes[first.right]})

        def batch(factors: list[int]) -> Batch:
            shape = [tree.sizes[v] if v in scopes[factors[0]] else 1 for v in variables]
            return Batch(factors, tuple(shape), addresses)

        self.left = batch([step.left for step in steps])
        self.right = batch([step.right for step in steps])
        self.result = batch([step.result for step in steps])

    def collect(self, buffers: Buffers) -> None:
        into = buffers.values(self.result.varies)
        width = into.shape[1]
        product = self.left.values(buffers, width) + self.right.values(buffers, width)
        into[self.result.rows] = _summed_to(product, self.result.shape).reshape(-1, width)

    def distribute(self, buffers: Buffers) -> None:
        if not self.result.is_wanted:
            return
        width, gradient = buffers.gradients.shape[1], self.result.gradients(buffers)
        for own, other in ((self.left, self.right), (self.right, self.left)):
            if own.is_wanted:
                product = _summed_to(gradient + other.values(buffers, width), own.shape)
                buffers.gradients[own.gradient_rows] = product.reshape(-1, width)


def _summed_to(product: Floats, shape: Shape) -> Floats:
    axes = tuple([axis for axis, size in enumerate(shape) if size < product.shape[axis]])
    return log_sum(product, axes) if axes else product


class StagedJoints(Struct, frozen=True):
    """Targets whose joints are read from factors of one shape, on the same axis."""

    sources: Batch
    axis: int
    is_indicator: bool
    rows: Indices  # of the joints, by state and then by target

    def read(self, buffers: Buffers) -> Floats:
        width, joints = buffers.gradients.shape[1], self.sources.gradients(buffers)
        if not self.is_indicator:
            joints += self.sources.values(buffers, width)
            shape = [
                size if axis == self.axis else 1 for axis, size in enumerate(joints.shape[:-1])
            ]
            joints = _summed_to(joints, tuple(shape))
        return joints.reshape(-1, width)
