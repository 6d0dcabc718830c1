"""The numbers that can be varied, each on its natural scale.

A position on a dial is the log odds of a probability, the log of a positive number, and any other
number itself. Equal steps then mean about as much at 1e-9 as at 0.5.
"""

from __future__ import annotations

import math
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from legalidioms.analyses.results import probability
from legalidioms.analyses.sensitivity.samples import Samples
from legalidioms.arithmetic import ONE, exp, ln
from legalidioms.network.network import Floats, Network
from legalidioms.network.numbers import Domain, Number

DEFAULT_RANGES = (
    "A number without a stated range goes from half to twice its odds, or its size if it is not a "
    "probability; a 0 or a 1 gives way by up to 1%, and a mean by half its spread."
)
_SLACK = Fraction(1, 100)
_REACH = np.array([0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 32])
_MIDDLE = np.linspace(0, 1, 41)[1:-1]
_LOG_ODDS = np.concatenate([np.log(_MIDDLE / (1 - _MIDDLE)), np.linspace(-14, 14, 43)])
_TAILS = np.array([17.0, 21, 26, 32, 40, 50, 70, 100])


class Dial(NamedTuple):
    number: Number
    domain: Domain
    position: float
    low: float
    high: float
    unit: float  # a step that matters

    def reading(self, position: float) -> float:
        if self.domain == "probability":
            return probability(position)
        if self.domain == "real":
            return float(position)
        return math.exp(position) if position < 709 else math.inf

    def samples(self, positions: Floats) -> Samples:
        with np.errstate(under="raise", over="raise"):
            if self.domain == "probability":
                return Samples(1 / (1 + np.exp(-positions)), 1 / (1 + np.exp(positions)))
            values = np.exp(positions) if self.domain == "positive" else positions
        return Samples(values, 1 - values)

    def exact(self, position: float) -> Fraction:
        if self.domain == "real":
            return Fraction(position)
        if self.domain == "positive":
            return exp(position)
        return ONE if position == math.inf else 1 - 1 / (1 + exp(position))

    def between(self, shares: Floats) -> Floats:
        """Positions evenly spread over the range; evenly in value if it reaches 0 or 1."""
        if math.isfinite(self.low) and math.isfinite(self.high):
            return self.low + shares * (self.high - self.low)
        with np.errstate(divide="ignore"):
            ends = np.array([self.low, self.high])[:, None]
            mix = np.log([1 - shares, shares])
            if self.domain == "positive":
                return np.asarray(np.logaddexp.reduce(mix + ends))
            value, rest = (
                np.logaddexp.reduce(mix - np.logaddexp(0, sign * ends)) for sign in (-1, 1)
            )
        return np.asarray(value - rest)

    def grid(self) -> Floats:
        """Positions over all that the number could be, thickest in its range and near its value."""
        parts = [
            self.between(np.linspace(0, 1, 13)),
            np.array([self.low, self.position, self.high]),
        ]
        centre = self.position if math.isfinite(self.position) else 0.0
        parts += [centre + self.unit * _REACH, centre - self.unit * _REACH]
        if self.domain == "probability":
            parts += [_LOG_ODDS, _TAILS, -_TAILS]
        elif self.domain == "positive":
            parts += [_REACH, -_REACH]
        return np.unique(np.concatenate(parts))


def dial(number: Number, network: Network) -> Dial:
    value = number.value
    lowest, highest = number.range or (value, value)
    domain = number.domain or (
        "real" if lowest < 0 else "probability" if highest <= 1 else "positive"
    )
    if domain == "real":
        spread = network.values[number.spread] if number.spread else abs(value) / 5 or ONE
        low, high = number.range or (value - spread / 2, value + spread / 2)
        ends = (float(max(-(10**150), min(x, 10**150))) for x in (value, low, high, spread / 2))
        return Dial(number, domain, *ends)

    def position(x: Fraction) -> float:
        return float(ln(x) - ln(1 - x) if domain == "probability" else ln(x))

    here = position(value)
    if number.range:
        return Dial(number, domain, here, position(lowest), position(highest), 1)
    if math.isinf(here):
        given_way = position(abs(value - _SLACK))
        return Dial(number, domain, here, min(here, given_way), max(here, given_way), 1)
    return Dial(number, domain, here, here - math.log(2), here + math.log(2), 1)
