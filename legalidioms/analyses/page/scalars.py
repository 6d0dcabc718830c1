"""The distributions that `network/` works out on arrays, written for one value at a time.

A term is no array, so these cannot be recorded as they stand. The page's tests hold the two
writings to the same figures.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import count, islice
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from legalidioms.arithmetic import ONE, as_floats, ln
from legalidioms.network.counts import (
    Binomial,
    CountDistribution,
    NegativeBinomial,
    Poisson,
    Zeta,
    log_zeta_rest,
)
from legalidioms.network.densities import Kernel
from legalidioms.network.distributions import Distribution, ScaledLikelihood
from legalidioms.network.numbers import Valuation

_MOST_REFERENCE_VALUES = 500
_MOST_COUNTS = 200
_TAIL_TERMS = 128
_SAFE_TAIL = 1e-5  # above this, 1 less the other states has digits enough
_NEGLIGIBLE = 30  # a term this far below a sum, in natural logs
_ZETA_TERMS = 48


def without_arrays(rows: Sequence[Distribution]) -> Sequence[Distribution]:
    weights = [row for row in rows if isinstance(row, ScaledLikelihood)]
    if not weights:
        return rows
    rivals = tuple(
        _ScalarKernel(rival) if isinstance(rival, Kernel) else rival for rival in weights[0].rivals
    )
    return [replace(row, rivals=rivals) for row in weights]


class _ScalarKernel(Struct, frozen=True):
    kernel: Kernel

    @property
    def names(self) -> tuple[str, ...]:
        return self.kernel.names

    def log(self, values: Valuation) -> Any:
        terms = [-0.5 * distance**2 for distance in kernel_distances(self.kernel, values)]
        scale = math.log(len(terms) * math.sqrt(2 * math.pi))
        return _total(terms) - ln(values[self.kernel.bandwidth]) - scale


def kernel_distances(kernel: Kernel, values: Valuation) -> list[Any]:
    if len(kernel.reference) > _MOST_REFERENCE_VALUES:
        raise TypeError("too many reference values for a page")
    measured, per_unit = as_floats(values[kernel.measured]), as_floats(1 / values[kernel.bandwidth])
    return [abs(measured - value) * per_unit for value in kernel.reference]


def count_logs(row: CountDistribution, values: Valuation) -> list[Any]:
    """For terms or for numbers. An open state is NaN where its series is too short."""
    closed = max(span.last + 1 for span in row.spans if span.last is not None)
    if closed > _MOST_COUNTS:
        raise TypeError("too many counts for a page")
    with np.errstate(all="ignore"):
        terms = _terms(row, values)
        head = list(islice(terms, closed))
        return [
            _tail(row, values, head, terms) if last is None else _total(head[first : last + 1])
            for first, last in row.spans
        ]


def _terms(row: CountDistribution, values: Valuation) -> Iterator[Any]:
    """ln P(count), from 0 on."""
    parameters = row.parameter_values(values)
    ways: Any = 0.0  # ln of the factor that depends on no probability
    if isinstance(row, Zeta):
        whole = _log_hurwitz(parameters[0], 1)
    for k in count():
        if isinstance(row, Poisson):
            yield _times(k, parameters[0]) - np.exp(parameters[0]) - math.lgamma(k + 1)
        elif isinstance(row, Binomial):
            trials, log_p, log_rest = parameters
            failures = np.maximum(trials - k, 0)
            yield ways + _times(k, log_p) + np.where(failures < 1, 0, failures * log_rest)
            ways = ways + np.log(failures / (k + 1))
        elif isinstance(row, NegativeBinomial):
            shape, log_odds = parameters
            yield ways + _times(k, -np.logaddexp(0, -log_odds)) - shape * np.logaddexp(0, log_odds)
            ways = ways + np.log((k + shape) / (k + 1))
        elif isinstance(row, Zeta):
            yield -(1 + parameters[0]) * math.log(k + 1) - whole
        else:
            raise TypeError("a distribution that the page does not know")


def _tail(row: CountDistribution, values: Valuation, head: list[Any], rest: Iterator[Any]) -> Any:
    if isinstance(row, Zeta):
        excess = as_floats(values[row.shape] - ONE)
        return _log_hurwitz(excess, len(head) + 1) - _log_hurwitz(excess, 1)
    left = -np.expm1(_total(head))
    terms = list(islice(rest, _TAIL_TERMS))
    summed = np.where(terms[-1] > _total(terms) - _NEGLIGIBLE, math.nan, _total(terms))
    return np.where(left > _SAFE_TAIL, np.log(left), summed)


def _log_hurwitz(excess: Any, first: int) -> Any:
    """ln of the sum of k^-(1 + excess) from k = first on."""
    shape, cut = 1 + excess, first + _ZETA_TERMS
    log_rest = log_zeta_rest(excess, cut)
    return _total([log_rest, *(-shape * math.log(k) for k in range(first, cut))])


def _times(k: int, log: Any) -> Any:
    """ln of a power, where 0^0 is 1."""
    return k * log if k else 0.0


def _total(logs: list[Any]) -> Any:
    return reduce(np.logaddexp, logs)
