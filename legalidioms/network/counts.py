"""Distributions over counts, summed into a node's states, such as 0, 1, 2, 3-5 and 6+.

The terms are logs, in arrays with an axis for the count and one for the trial. An open state is 1
less the others where that loses few digits. Otherwise its own terms are summed, so that a tail of
1e-400 is as exact as any other state.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from msgspec import Struct

from legalidioms.arithmetic import ONE, Quantity, as_floats, ln
from legalidioms.network.logs import Floats, log_sum
from legalidioms.network.nodes import CountRange
from legalidioms.network.numbers import Valuation

_SMALL_TAIL = 1e-4
_NEGLIGIBLE = 40  # a term this far below a sum, in natural logs, no longer adds to it
_TAIL_TERMS = (32, 256, 2048, 16384)
_CELLS_AT_ONCE = 2**21
# B(2j) / (2j)!, for the Euler-Maclaurin formula, which takes over after so many terms.
_BERNOULLI = (1 / 12, -1 / 720, 1 / 30240, -1 / 1209600, 1 / 47900160)
_ZETA_TERMS = 64


class CountDistribution(Struct, frozen=True):
    spans: tuple[CountRange, ...]

    @property
    def names(self) -> tuple[str, ...]:
        raise NotImplementedError

    def parameter_values(self, values: Valuation) -> list[Any]:
        """What `_terms` takes. NaN marks values that make no distribution."""
        raise NotImplementedError

    def _terms(self, counts: Floats, *parameters: Floats) -> Floats:
        """ln P(count). `counts` is a column that runs from 0."""
        raise NotImplementedError

    def logs(self, values: Valuation) -> Sequence[Any]:
        with np.errstate(all="ignore"):
            given = np.array(np.broadcast_arrays(*self.parameter_values(values)), dtype=float)
            parameters = given.reshape(len(given), -1)
            closed = max(span.last + 1 for span in self.spans if span.last is not None)
            logs = np.hstack([self._states(closed, some) for some in _runs(parameters, closed)])
        logs[:, np.isnan(parameters).any(axis=0)] = math.nan
        return list(logs if given.ndim > 1 else logs[:, 0])

    def _states(self, closed: int, parameters: Floats) -> Floats:
        terms = self._terms(_column(closed), *parameters)
        return np.array(
            [
                self._tail(terms, parameters) if last is None else _total(terms[first : last + 1])
                for first, last in self.spans
            ]
        )

    def _tail(self, head: Floats, parameters: Floats) -> Floats:
        """ln P(a count beyond those of `head`)."""
        tail = np.log(np.maximum(-np.expm1(_total(head)), 0))
        waiting = np.flatnonzero(tail < math.log(_SMALL_TAIL))
        for more in _TAIL_TERMS:
            counts, unsettled = _column(len(head) + more), []
            for trials in _runs(waiting, len(counts)):
                terms = self._terms(counts, *parameters[:, trials])[len(head) :]
                total = _total(terms)
                is_settled = terms[-1] <= total - _NEGLIGIBLE
                tail[trials[is_settled]] = total[is_settled]
                unsettled += trials[~is_settled].tolist()
            waiting = np.array(unsettled, dtype=np.intp)
        return tail


class Poisson(CountDistribution, frozen=True):
    mean: str

    @property
    def names(self) -> tuple[str, ...]:
        return (self.mean,)

    def parameter_values(self, values: Valuation) -> list[Any]:
        return [ln(values[self.mean])]

    def _terms(self, counts: Floats, *parameters: Floats) -> Floats:
        (log_mean,) = parameters
        return _times(counts, log_mean) - np.exp(log_mean) - _log_products(counts + 1)


class Binomial(CountDistribution, frozen=True):
    """Trials that are varied over a range are rounded to a whole number."""

    trials: str
    p: str

    @property
    def names(self) -> tuple[str, ...]:
        return (self.trials, self.p)

    def parameter_values(self, values: Valuation) -> list[Any]:
        trials, p = np.rint(as_floats(values[self.trials])), values[self.p]
        most = max(math.inf if last is None else last for _, last in self.spans)
        return [np.where((trials >= 0) & (trials <= most), trials, math.nan), ln(p), _ln_rest(p)]

    def _terms(self, counts: Floats, *parameters: Floats) -> Floats:
        trials, log_p, log_rest = parameters
        failures = np.maximum(trials - counts, 0)
        ways = _log_products(failures / (counts + 1))
        return ways + _times(counts, log_p) + _times(failures, log_rest)


class NegativeBinomial(CountDistribution, frozen=True):
    """A Poisson count whose mean has a gamma distribution: its variance is mean + mean²/shape."""

    mean: str
    shape: str

    @property
    def names(self) -> tuple[str, ...]:
        return (self.mean, self.shape)

    def parameter_values(self, values: Valuation) -> list[Any]:
        shape = as_floats(values[self.shape])
        log_odds = ln(values[self.mean]) - ln(values[self.shape])
        return [np.where(shape > 0, shape, math.nan), log_odds]

    def _terms(self, counts: Floats, *parameters: Floats) -> Floats:
        shape, log_odds = parameters
        ways = _log_products((counts + shape) / (counts + 1))
        log_p, log_rest = -np.logaddexp(0, -log_odds), -np.logaddexp(0, log_odds)
        return np.asarray(ways + _times(counts, log_p) + shape * log_rest)


class Zeta(CountDistribution, frozen=True):
    """P(k) is proportional to (k + 1)^-shape."""

    shape: str

    @property
    def names(self) -> tuple[str, ...]:
        return (self.shape,)

    def parameter_values(self, values: Valuation) -> list[Any]:
        excess = as_floats(values[self.shape] - ONE)
        return [np.where(excess > 0, excess, math.nan)]

    def _terms(self, counts: Floats, *parameters: Floats) -> Floats:
        (excess,) = parameters
        return np.asarray(-(1 + excess) * np.log(counts + 1) - _log_hurwitz(excess, 1))

    def _tail(self, head: Floats, parameters: Floats) -> Floats:
        (excess,) = parameters
        return _log_hurwitz(excess, len(head) + 1) - _log_hurwitz(excess, 1)


def _log_hurwitz(excess: Floats, first: int) -> Floats:
    """ln of the sum of k^-(1 + excess) from k = first on."""
    summed = _total(-(1 + excess) * np.log(_column(_ZETA_TERMS) + first))
    return np.asarray(np.logaddexp(summed, log_zeta_rest(excess, first + _ZETA_TERMS)))


def log_zeta_rest(excess: Any, cut: int) -> Any:
    """The same sum from a large `cut` on, by the Euler-Maclaurin formula."""
    shape = 1 + excess
    rest, rising = cut / excess + 0.5, shape / cut
    for order, coefficient in enumerate(_BERNOULLI):
        rest = rest + coefficient * rising
        rising = rising * (shape + 2 * order + 1) * (shape + 2 * order + 2) / cut**2
    # The series fails where the shape is several times the cut, but the rest is then negligible.
    return np.where(shape < 2 * cut, np.log(rest) - shape * math.log(cut), -math.inf)


def _ln_rest(p: Quantity) -> Any:
    """ln(1 - p), exact enough to be multiplied by a million million trials."""
    return np.where(as_floats(p) < 0.5, np.log1p(-as_floats(p)), ln(ONE - p))


def _column(length: int) -> Floats:
    return np.arange(length, dtype=float)[:, None]


def _runs(trials: Any, cells_each: int) -> list[Any]:
    """The last axis, in runs that take bounded memory."""
    step = max(1, _CELLS_AT_ONCE // cells_each)
    return [trials[..., first : first + step] for first in range(0, trials.shape[-1], step)]


def _total(terms: Floats) -> Floats:
    return np.asarray(log_sum(terms.copy(), (0,))[0])


def _times(counts: Floats, log: Floats) -> Floats:
    """ln of a power, where 0^0 is 1."""
    return np.where(counts == 0, 0, counts * log)


def _log_products(factors: Floats) -> Floats:
    """For each count, ln of the product of the factors before it."""
    logs = np.zeros_like(factors)
    np.cumsum(np.log(factors[:-1]), axis=0, out=logs[1:])
    return logs
