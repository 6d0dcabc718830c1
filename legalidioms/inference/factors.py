"""Factors as scaled probabilities, and the guard that keeps their products exact.

Probabilities multiply several times faster than logarithms add up, and a matrix product sums
without building the product. But a float holds only e^-708 to e^709 at full precision, and a cell
that has underflowed may be the very one that a later finding singles out.

The guard. A scaled factor carries two bounds: each cell is either exactly 0, for what is
impossible, or lies between e^low and e^high. Each cell of a contraction is a sum of at most n
products of one cell from each operand. So every such product, and every partial sum in any order,
is either exactly 0 or lies between e^(low + low') and n e^(high + high'). A contraction is done on
probabilities only if those lie within e^-700 and e^700, and they are then its result's bounds. So
nothing ever underflows or overflows, and a 0 is always a true 0. As no term is negative, nothing
cancels: each operation adds a relative error of at most 2^-53. The margin of e^8 covers the
rounding of the cells and of the bounds themselves.

The bounds only widen. Where they no longer fit, or sooner if the caller asks, the operands are
measured, and each column is centred on 1 by a scale of its own. Where the true ranges do not fit
either, the contraction is done on logarithms, and so is each later one until the range narrows.
"""

from __future__ import annotations

import inspect
import math
from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from legalidioms.network.logs import LOWEST, Floats, exp_above, log_matmul, log_sum

RANGE = 700.0
# A quarter of a small step's time is NumPy's search for arrays of other libraries.
_einsum = inspect.unwrap(np.einsum)


class Factor(Struct, gc=False):
    """`cells` times e^`scale`; or, if `is_logs`, e^`cells`.

    The last axis of `cells` has one entry for each column, or one for all, and so has `scale`.
    """

    cells: Floats
    low: float = -math.inf  # without bounds, `cells` are logarithms
    high: float = math.inf
    scale: Floats | None = None
    is_measured: bool = False

    @property
    def is_logs(self) -> bool:
        return self.high == math.inf

    def logs(self) -> Floats:
        if self.is_logs:
            return self.cells
        logs: Floats = np.log(self.cells)
        if self.scale is not None:
            logs = logs + self.scale
        return logs

    def rearranged(self, cells: Floats) -> Factor:
        """The same bounds and scale over some of the same cells, in another shape."""
        return Factor(cells, self.low, self.high, self.scale)

    def measure(self) -> None:
        """Make the bounds as narrow as they can be, and leave logarithms if the range allows."""
        if self.is_measured:
            return
        self.is_measured = True
        cells, axes = self.cells, tuple(range(self.cells.ndim - 1))
        zero = -np.inf if self.is_logs else 0.0
        high = cells.max(axis=axes)
        # NaN where a cell is impossible, for `fmin` to pass over. A mask is several times slower.
        possible = cells * 0 + cells if self.is_logs else cells / (cells > 0)
        low = np.fmin.reduce(possible, axis=axes)
        is_possible = high > zero
        if not self.is_logs:
            low, high = np.log(low), np.log(high)
        low, high = np.where(is_possible, low, 0.0), np.where(is_possible, high, 0.0)
        centre, radius = (high + low) / 2, float((high - low).max()) / 2
        if radius > RANGE:
            return
        self.cells = (
            exp_above(cells - centre, -RANGE - 1) if self.is_logs else cells * np.exp(-centre)
        )
        self.scale = centre if self.scale is None else self.scale + centre
        self.low, self.high = -radius, radius


def from_logs(logs: Floats, shapes: Sequence[Sequence[int]], starts: Sequence[int]) -> list[Factor]:
    """Factors that stand one under another in `logs`, from their first rows. It is overwritten."""
    is_possible = logs > -np.inf
    has_zeros = np.count_nonzero(is_possible) < logs.size
    if has_zeros:  # ln 1 stands in for now: it spoils no bound, and `np.exp` is quick on it
        np.maximum(logs, LOWEST, out=logs)
        logs *= is_possible
    flat, firsts = logs.ravel(), np.array(starts) * logs.shape[1]
    lows = np.minimum.reduceat(flat, firsts).tolist()
    highs = np.maximum.reduceat(flat, firsts).tolist()
    ends = [*starts[1:], len(logs)]
    beyond = {}
    for number, low in enumerate(lows):
        if low < -RANGE or highs[number] > RANGE:
            rows = slice(starts[number], ends[number])
            beyond[number] = np.where(is_possible[rows], logs[rows], -np.inf)
    cells = np.exp(logs, out=logs)
    if has_zeros:
        cells *= is_possible
    bounds = zip(shapes, starts, ends, lows, highs, strict=True)
    factors = [
        Factor(cells[start:end].reshape(shape), low, high)
        for shape, start, end, low, high in bounds
    ]
    for number, kept in beyond.items():
        factors[number] = Factor(kept.reshape(shapes[number]))
    return factors


class MatrixAxes(Struct, frozen=True):
    """The transpositions that make two operands stacks of matrices, with the columns first."""

    left: tuple[int, ...]
    right: tuple[int, ...]


def contract(
    subscripts: str,
    left: Factor,
    right: Factor,
    log_terms: float,
    axes: MatrixAxes | None = None,
    room: float = RANGE,
) -> Factor:
    """`np.einsum` under the guard. No cell of the result sums more than e^`log_terms` products.

    With `axes` it is done as a matrix product, of shape (batch, rows, columns, conditions).
    Operands are measured once the bounds pass `room`.
    """
    low, high = left.low + right.low, left.high + right.high + log_terms
    if low < -room or high > room:
        for operand in sorted((left, right), key=lambda factor: factor.low - factor.high):
            operand.measure()
            low, high = left.low + right.low, left.high + right.high + log_terms
            if low >= -room and high <= room:
                break
        if low < -RANGE or high > RANGE:
            return Factor(_on_logs(subscripts, left.logs(), right.logs(), axes))
    if axes is None:
        cells = _einsum(subscripts, left.cells, right.cells)
    else:
        a, b = left.cells.transpose(axes.left), right.cells.transpose(axes.right)
        is_outer = a.shape[-1] == 1  # for which `einsum` is the quicker
        cells = np.einsum("...nk,...km->...nm", a, b) if is_outer else a @ b
        cells = cells.transpose(1, 2, 3, 0)
    scale = left.scale
    if right.scale is not None:
        scale = right.scale if scale is None else scale + right.scale
    return Factor(cells, low, high, scale)


def _on_logs(subscripts: str, left: Floats, right: Floats, axes: MatrixAxes | None) -> Floats:
    if axes is not None:
        product = log_matmul(left.transpose(axes.left), right.transpose(axes.right))
        return product.transpose(1, 2, 3, 0)
    ours, theirs, kept = subscripts.replace("->", ",").split(",")
    summed = "".join(sorted(set(ours + theirs) - set(kept)))
    product = _aligned(left, ours, summed + kept) + _aligned(right, theirs, summed + kept)
    if not summed:
        return product
    return log_sum(product, tuple(range(len(summed)))).reshape(product.shape[len(summed) :])


def _aligned(logs: Floats, own: str, every: str) -> Floats:
    """With an axis for every letter, of length 1 for those that are not its own."""
    ordered = logs.transpose([own.index(letter) for letter in every if letter in own])
    return ordered[tuple([slice(None) if letter in own else None for letter in every])]
