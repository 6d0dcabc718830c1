"""Shapley values: each swap's effect, averaged over the orders in which the swaps can be made."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from legalidioms.analyses.compare.hybrids import Choices
from legalidioms.network.network import Floats


class Design(Struct, frozen=True):
    """The hybrids to weigh, and how their figures give the shares and their standard errors."""

    choices: Choices
    shares: Callable[[Floats], tuple[Floats, Floats | None]]
    orders: int | None = None  # where they are sampled


def every_order(count: int) -> Design:
    """The exact values (Shapley 1953), from a figure for every subset of the swaps.

    A subset's number has a bit for each swap in it. A swap's effect on a subset of k others counts
    as often as an order puts just those k before it, which is k! (n - k - 1)! times in n!.
    """
    subsets = np.arange(2**count)
    choices = (subsets[:, None] >> np.arange(count) & 1).astype(bool)
    by_size = np.array([1 / (count * math.comb(count - 1, size)) for size in range(count)])

    def shares(figures: Floats) -> tuple[Floats, None]:
        result = np.empty(count)
        for swap in range(count):
            without = subsets[~choices[:, swap]]
            effects = figures[without | 1 << swap] - figures[without]
            result[swap] = (by_size[choices[without].sum(axis=1)] * effects).sum()
        return result, None

    return Design(choices, shares)


def sampled_orders(count: int, pairs: int) -> Design:
    """Estimates from random orders, each paired with its reverse, which cancels much of the error.

    An order gives a figure after each swap, and the steps between them add up to the gap. The
    standard error is that of the mean over the pairs.
    """
    ranks: NDArray[np.intp] = np.random.default_rng(0).random((pairs, count)).argsort(axis=1)
    ranks = np.concatenate([ranks, count - 1 - ranks])
    choices = (ranks[:, None, :] < np.arange(count + 1)[:, None]).reshape(-1, count)

    def shares(figures: Floats) -> tuple[Floats, Floats]:
        steps = np.diff(figures.reshape(len(ranks), count + 1), axis=1)
        effects = np.take_along_axis(steps, ranks, axis=1).reshape(2, pairs, count).mean(axis=0)
        return effects.mean(axis=0), effects.std(axis=0, ddof=1) / math.sqrt(pairs)

    return Design(choices, shares, 2 * pairs)
