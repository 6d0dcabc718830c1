"""Probability densities at a measured value, as logs: far out, a density is 0.0 as a float."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct

from legalidioms.arithmetic import Quantity, as_floats, ln
from legalidioms.diagnostics import Source
from legalidioms.network.logs import log_sum
from legalidioms.network.numbers import Valuation

FAR_OUT = 6  # standard deviations, beyond which no data stand behind a fitted curve
_LN_ROOT_TWO_PI = 0.5 * math.log(2 * math.pi)
_GAMMA_SERIES = (-1 / 8, 1 / 192, -1 / 640, 17 / 14336, -31 / 18432, 691 / 180224)
_GAMMA_SHIFT = 8


def _log_gamma_ratio(x: Any) -> Any:
    """ln(Γ(x + 1/2) / (Γ(x) √x)) to 1e-13, by Stirling's series at x + 8 and Γ(x + 1) = x Γ(x).

    NumPy has no log gamma, and the difference of two would cancel for a large x.
    """
    shifted = x + _GAMMA_SHIFT
    inverse_square, series, product = 1 / (shifted * shifted), 0.0, np.sqrt(shifted / x)
    for coefficient in reversed(_GAMMA_SERIES):
        series = series * inverse_square + coefficient
    for step in range(_GAMMA_SHIFT):
        product = product * ((x + step) / (x + (step + 0.5)))
    return series / shifted + np.log(product)


class Extent(NamedTuple):
    """The values that a density accounts for, and a typical one among them."""

    low: float
    centre: float
    high: float


def _around(centre: Quantity, spread: Quantity, spreads: float = FAR_OUT) -> Extent:
    middle, reach = as_floats(centre), spreads * as_floats(spread)
    return Extent(middle - reach, middle, middle + reach)


class Normal(Struct, frozen=True):
    measured: str
    mean: str
    sd: str

    @property
    def names(self) -> tuple[str, ...]:
        return (self.measured, self.mean, self.sd)

    def distance(self, values: Valuation) -> Any:
        """How many spreads the measured value lies from the bulk."""
        return abs(as_floats((values[self.measured] - values[self.mean]) / values[self.sd]))

    def extent(self, values: Valuation) -> Extent:
        return _around(values[self.mean], values[self.sd])

    def log(self, values: Valuation) -> Any:
        return -0.5 * self.distance(values) ** 2 - ln(values[self.sd]) - _LN_ROOT_TWO_PI


class LogNormal(Struct, frozen=True):
    measured: str
    meanlog: str
    sdlog: str

    @property
    def names(self) -> tuple[str, ...]:
        return (self.measured, self.meanlog, self.sdlog)

    def _log_measured(self, values: Valuation) -> Any:
        return np.fmax(ln(values[self.measured]), -math.inf)  # below 0 is as far out as 0

    def distance(self, values: Valuation) -> Any:
        gap = self._log_measured(values) - as_floats(values[self.meanlog])
        return abs(gap) * as_floats(1 / values[self.sdlog])

    def extent(self, values: Valuation) -> Extent:
        logs = _around(values[self.meanlog], values[self.sdlog])
        return Extent(*(math.exp(min(log, 700)) for log in logs))

    def log(self, values: Valuation) -> Any:
        stretch = ln(values[self.sdlog]) + np.nan_to_num(self._log_measured(values), neginf=0)
        with np.errstate(over="ignore"):
            return -0.5 * self.distance(values) ** 2 - stretch - _LN_ROOT_TWO_PI


class StudentT(Struct, frozen=True):
    measured: str
    location: str
    scale: str
    df: str

    @property
    def names(self) -> tuple[str, ...]:
        return (self.measured, self.location, self.scale, self.df)

    def distance(self, values: Valuation) -> Any:
        return Normal(self.measured, self.location, self.scale).distance(values)

    def extent(self, values: Valuation) -> Extent:
        """To where it has fallen by as much as a normal density, but at most twice as far."""
        df = min(max(as_floats(values[self.df]), 1), 1e6)
        spreads = math.sqrt(df * math.expm1(FAR_OUT**2 / (df + 1)))
        return _around(values[self.location], values[self.scale], min(spreads, 2 * FAR_OUT))

    def log(self, values: Valuation) -> Any:
        df = np.maximum(as_floats(values[self.df]), 1e-150)
        peak = _log_gamma_ratio(df / 2) - _LN_ROOT_TWO_PI
        with np.errstate(over="ignore"):
            tail = (df + 1) / 2 * np.log1p(self.distance(values) ** 2 / df)
        return peak - tail - ln(values[self.scale])


class Kernel(Struct, frozen=True):
    """A Gaussian kernel estimate from reference values."""

    measured: str
    reference: tuple[float, ...]
    bandwidth: str
    file: Source | None = None  # of the reference values

    # Two cases have the same kernel if they have the same values, wherever those are kept.
    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Kernel):
            return NotImplemented
        return (self.names, self.reference) == (other.names, other.reference)

    def __hash__(self) -> int:
        return hash((self.names, self.reference))

    @property
    def names(self) -> tuple[str, ...]:
        return (self.measured, self.bandwidth)

    def _distances(self, values: Valuation) -> Iterator[Any]:
        """To a few reference values at a time, since there may be many of them and many trials."""
        measured = np.asarray(as_floats(values[self.measured]))[..., None]
        per_unit = np.asarray(as_floats(1 / values[self.bandwidth]))[..., None]
        for first in range(0, len(self.reference), 256):
            yield abs(measured - np.array(self.reference[first : first + 256])) * per_unit

    def distance(self, values: Valuation) -> Any:
        return reduce(np.minimum, (some.min(axis=-1) for some in self._distances(values)))

    def extent(self, values: Valuation) -> Extent:
        reach = FAR_OUT * as_floats(values[self.bandwidth])
        centre = float(np.median(self.reference))
        return Extent(min(self.reference) - reach, centre, max(self.reference) + reach)

    def log(self, values: Valuation) -> Any:
        with np.errstate(over="ignore", invalid="ignore"):
            parts = (log_sum(-0.5 * some**2, (-1,))[..., 0] for some in self._distances(values))
            total = reduce(np.logaddexp, parts)
        return total - math.log(len(self.reference)) - ln(values[self.bandwidth]) - _LN_ROOT_TWO_PI


Density = Normal | LogNormal | StudentT | Kernel
