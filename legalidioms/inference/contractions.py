"""Steps that are taken one at a time, on scaled probabilities.

A factor has an axis for each variable, in an order that suits the step that made it, and a last
axis for the columns. A small step is one call of `np.einsum`. A large one groups the variables:
those that both operands keep (b), those summed out (k), and each operand's own (m and n). It is
then a stack of matrix products, (b, n, k) by (b, k, m), and the whole product is never built. The
gradient of either operand is the same contraction, of the result's gradient with the other.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from legalidioms.inference.factors import RANGE, Factor, MatrixAxes, contract
from legalidioms.inference.tree import Contraction, Tree
from legalidioms.network.logs import Floats

COLUMNS, _LETTERS = "Z", "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXY"

_FOR_MATRICES = 2048  # multiplications, in all columns, that repay the rearranging
_TINY = 64  # multiplications: a matrix product this small costs less than the call to BLAS
_MANY = 32  # matrices in a stack
# A factor and its gradient are multiplied for a target's joints. They share the range between them,
# or else on a long chain each such pair would have to be measured.
_ROOM_UP = 200.0
_ROOM_DOWN = RANGE - _ROOM_UP - 20  # less the log of the number of terms in their sum


def letters_for(tree: Tree, steps: Sequence[Contraction]) -> tuple[list[str], dict[int, str]]:
    """A letter for each variable, so that no step has the same letter for two; and the subscripts
    of the steps' operands and results, with their variables in ascending order.

    Going down from the last step, a variable is first met where it is summed out. Every variable
    that meets it and already has a letter is in that step too. A fixed variable gets no letter.
    """
    letters, scopes = [""] * len(tree.sizes), tree.scopes
    letter_of, subscripts = letters.__getitem__, {len(scopes) - 1: COLUMNS}
    for step in reversed(steps):
        taken = subscripts[step.result]
        for variable in step.summed:
            letters[variable] = first_free = _LETTERS.lstrip(taken)[0]
            taken += first_free
        subscripts[step.left] = "".join(map(letter_of, scopes[step.left])) + COLUMNS
        subscripts[step.right] = "".join(map(letter_of, scopes[step.right])) + COLUMNS
    return letters, subscripts


class Values(Struct, frozen=True):
    """The factors computed so far, by number. A large step moves its operands to `packed`."""

    plain: dict[int, Factor]
    packed: dict[int, Factor]


class SmallStep(Struct, frozen=True, gc=False):
    left: int
    right: int
    result: int
    log_terms: float
    subscripts: tuple[str, str, str]  # of those three

    def collect(self, values: Values) -> None:
        (left, right, result), plain = self.subscripts, values.plain
        plain[self.result] = contract(
            f"{left},{right}->{result}",
            plain[self.left],
            plain[self.right],
            self.log_terms,
            None,
            _ROOM_UP,
        )

    def operand(self, values: Values, factor: int) -> Factor:
        return values.plain[factor]

    def distribute(
        self, values: Values, gradients: dict[int, Factor], is_wanted: Sequence[bool]
    ) -> None:
        left, right, result = self.subscripts
        gradient = gradients.pop(self.result)
        if is_wanted[self.left]:
            gradients[self.left] = contract(
                f"{result},{right}->{left}",
                gradient,
                values.plain[self.right],
                self.log_terms,
                None,
                _ROOM_DOWN,
            )
        if is_wanted[self.right]:
            gradients[self.right] = contract(
                f"{result},{left}->{right}",
                gradient,
                values.plain[self.left],
                self.log_terms,
                None,
                _ROOM_DOWN,
            )


class _Packing(Struct, frozen=True, gc=False):
    """Between an axis for each variable, and the axes (b, rows, columns, conditions)."""

    axes: list[int]  # of the variables, in the order in which they are to lie in memory
    shape: tuple[int, ...]  # of the groups, in that order
    groups: tuple[int, ...]  # the transposition from that order to (b, rows, columns, conditions)
    sizes: list[int]  # of the variables, group by group, and -1 for the conditions
    unpacked: list[int]  # the transposition from those back to the factor's own order

    def pack(self, factor: Factor) -> Factor:
        # A mere view would do for the shape, but `einsum` lays its result out like its operands.
        cells = np.ascontiguousarray(factor.cells.transpose(self.axes)).reshape(self.shape)
        return factor.rearranged(cells.transpose(self.groups))

    def unpack(self, factor: Factor) -> Factor:
        cells: Floats = factor.cells.reshape(self.sizes).transpose(self.unpacked)
        return factor.rearranged(cells)


class _Group(NamedTuple):
    """Variables that make one axis of a stack of matrices."""

    letters: str
    sizes: list[int]
    cells: int


def _packing(own: str, stack: _Group, rows: _Group, columns: _Group, is_tiny: bool) -> _Packing:
    """Copying is quickest where the last axes stay last, and BLAS takes a matrix either way up."""
    (b, b_sizes, nb), (r, r_sizes, nr), (c, c_sizes, nc) = stack, rows, columns
    if is_tiny and nb >= _MANY:
        memory, shape, groups = COLUMNS + r + c + b, (-1, nr, nc, nb), (3, 1, 2, 0)
    elif is_tiny:
        memory, shape, groups = r + c + b + COLUMNS, (nr, nc, nb, -1), (2, 0, 1, 3)
    elif r and (not c or own.index(r[-1]) > own.index(c[-1])):
        memory, shape, groups = COLUMNS + b + c + r, (-1, nb, nc, nr), (1, 3, 2, 0)
    else:
        memory, shape, groups = COLUMNS + b + r + c, (-1, nb, nr, nc), (1, 2, 3, 0)
    unpacked = list(map((b + r + c + COLUMNS).index, own))
    sizes = [*b_sizes, *r_sizes, *c_sizes, -1]
    return _Packing(list(map(own.index, memory)), shape, groups, sizes, unpacked)


_UPRIGHT, _TURNED = (3, 0, 1, 2), (3, 0, 2, 1)
_COLLECT = MatrixAxes(_TURNED, _UPRIGHT)
_TO_LEFT = MatrixAxes(_UPRIGHT, _UPRIGHT)
_TO_RIGHT = MatrixAxes(_UPRIGHT, _TURNED)


def summed_over_k(right: Factor, left: Factor, log_terms: float) -> Factor:
    """(b, k, n, conditions) by (b, k, m, conditions), which gives (b, n, m, conditions)."""
    return contract("bknZ,bkmZ->bnmZ", right, left, log_terms, _COLLECT)


class LargeStep:
    def __init__(
        self, step: Contraction, packings: tuple[_Packing, _Packing, _Packing], is_tiny: bool
    ) -> None:
        self.left, self.right, self.result = step.left, step.right, step.result
        self.log_terms = math.log(step.multiplications)
        self._left, self._right, self._result = packings
        self._is_tiny = is_tiny

    def _contract(self, subscripts: str, a: Factor, b: Factor, axes: MatrixAxes) -> Factor:
        return contract(subscripts, a, b, self.log_terms, None if self._is_tiny else axes)

    def collect(self, values: Values) -> None:
        # An operand that is the same in every column is packed already on a later run of columns.
        for factor, packing in ((self.left, self._left), (self.right, self._right)):
            if factor in values.plain:
                values.packed[factor] = packing.pack(values.plain.pop(factor))
        result = self._contract(
            "bknZ,bkmZ->bnmZ", values.packed[self.right], values.packed[self.left], _COLLECT
        )
        values.plain[self.result] = self._result.unpack(result)

    def operand(self, values: Values, factor: int) -> Factor:
        return (self._left if factor == self.left else self._right).unpack(values.packed[factor])

    def distribute(
        self, values: Values, gradients: dict[int, Factor], is_wanted: Sequence[bool]
    ) -> None:
        gradient = self._result.pack(gradients.pop(self.result))
        if is_wanted[self.left]:
            packed = self._contract(
                "bknZ,bnmZ->bkmZ", values.packed[self.right], gradient, _TO_LEFT
            )
            gradients[self.left] = self._left.unpack(packed)
        if is_wanted[self.right]:
            packed = self._contract(
                "bkmZ,bnmZ->bknZ", values.packed[self.left], gradient, _TO_RIGHT
            )
            gradients[self.right] = self._right.unpack(packed)


def lay_out(
    tree: Tree, step: Contraction, subscripts: dict[int, str], letters: list[str], width: int
) -> SmallStep | LargeStep:
    """Choose how to take a step on `width` columns, which may reorder its result's subscripts."""
    left, right = subscripts[step.left], subscripts[step.right]
    if step.multiplications * width <= _FOR_MATRICES or step.multiplications <= _TINY:
        log_terms, result = math.log(step.multiplications), subscripts[step.result]
        return SmallStep(step.left, step.right, step.result, log_terms, (left, right, result))
    size = {letters[v]: tree.sizes[v] for v in tree.scopes[step.left] + tree.scopes[step.right]}
    summed = [letters[variable] for variable in step.summed]
    kept = contracted = own = ""
    for letter in left[:-1]:  # the larger operand keeps its order within each group
        if letter in summed:
            contracted += letter
        elif letter in right:
            kept += letter
        else:
            own += letter
    others = "".join([letter for letter in right if letter not in left])
    b, k, m, n = [_group(group, size) for group in (kept, contracted, own, others)]
    is_tiny = step.multiplications <= _TINY * b.cells and b.cells * width >= _MANY
    # A product with no sum is quickest along its longest axis, whatever its size.
    is_tiny |= not summed and b.cells >= max(_MANY, m.cells)
    # The subscripts follow the order in memory, by which the next step chooses its own.
    is_stack_last = is_tiny and b.cells >= _MANY
    result = (others + own + kept if is_stack_last else kept + others + own) + COLUMNS
    subscripts[step.result] = result
    packings = (
        _packing(left, b, k, m, is_tiny),
        _packing(right, b, k, n, is_tiny),
        _packing(result, b, n, m, is_tiny),
    )
    return LargeStep(step, packings, is_tiny)


def _group(letters: str, size: dict[str, int]) -> _Group:
    sizes = list(map(size.__getitem__, letters))
    return _Group(letters, sizes, math.prod(sizes))
