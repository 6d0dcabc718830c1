"""The numbers that can be varied, each on its natural scale.

A position is the log odds of a probability, the log of a positive number, and any other
number itself. Equal steps then mean about as much at 1e-9 as at 0.5. Where a float could not tell
a number from its neighbours, as with a time in nanoseconds, a position counts steps from its value.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from fractions import Fraction

import numpy as np
from msgspec import Struct

from legalidioms.analyses.numbers import numbers_read
from legalidioms.analyses.sensitivity.samples import Samples
from legalidioms.analyses.sensitivity.sampling import credible_log_odds
from legalidioms.arithmetic import ONE, Expression, as_float, as_floats, exp, ln_ratio
from legalidioms.network.network import Floats, Network
from legalidioms.network.numbers import Domain, Number
from legalidioms.records.results import probability

_REACH = np.array([0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 32])
ROWS_IN_CACHE = 64  # of some hundred trials each: several passes over them are then quick
_MOST_STEPS = 10**7  # from 0 to a value that a float still holds to a billionth of a step
_FARTHEST = 10**140  # a step beyond this, or under its inverse, leaves floats too little room
_MIDDLE = np.linspace(0, 1, 41)[1:-1]
_TAILS = np.array([17.0, 21, 26, 32, 40, 50, 70, 100])
_WITHIN = np.linspace(0, 1, 13)[1:-1]
_AROUND = np.concatenate([_REACH, -_REACH])
_EVERYWHERE: dict[Domain, Floats] = {
    "probability": np.concatenate(
        [np.log(_MIDDLE / (1 - _MIDDLE)), np.linspace(-14, 14, 43), _TAILS, -_TAILS]
    ),
    "positive": _AROUND,
    "real": np.empty(0),
}


class ParameterRange(Struct, frozen=True):
    number: Number
    domain: Domain
    position: float
    low: float
    high: float
    unit: float  # a step that matters
    step: Fraction | None = None  # that step, if positions count such steps

    @property
    def name(self) -> str:
        return self.number.name

    def value_at(self, position: float) -> float:
        if self.domain == "probability":
            return probability(position)
        if self.domain == "real":
            return as_float(self.exact(position)) if self.step else float(position)
        return math.exp(position) if position < 709 else math.inf

    def exact(self, position: float) -> Fraction:
        if self.domain == "real":
            exact = Fraction(position)
            return self.number.value + exact * self.step if self.step else exact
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
        centre = self.position if math.isfinite(self.position) else 0.0
        own = [self.low, self.position, self.high]
        near = centre + self.unit * _AROUND
        points = np.concatenate([own, self.between(_WITHIN), near, _EVERYWHERE[self.domain]])
        points.sort()
        return points.compress(np.append(True, points[1:] != points[:-1]))


def spread_over(ranges: list[ParameterRange], shares: Floats) -> Floats:
    """As `between`, with a row of shares for each range."""
    low, high = np.array([(each.low, each.high) for each in ranges]).T[..., None]
    with np.errstate(invalid="ignore"):
        positions: Floats = low + shares * (high - low)
    for row in np.flatnonzero(~(np.isfinite(low) & np.isfinite(high))).tolist():
        positions[row] = ranges[row].between(shares[row])
    return positions


def samples_at(ranges: list[ParameterRange], positions: Floats) -> dict[str, Samples]:
    """Each number's values. `positions` has a row for each range, and a column for each trial.

    Raises FloatingPointError where floats cannot hold them.
    """
    if any(each.step for each in ranges):
        raise FloatingPointError
    rows_of: dict[tuple[Domain, int], list[int]] = {}
    for row, each in enumerate(ranges):
        rows_of.setdefault((each.domain, row // ROWS_IN_CACHE), []).append(row)
    # One large array is mapped into memory far sooner than many small ones.
    samples, room, done = {}, np.empty((2, *positions.shape)), 0
    for (domain, _), rows in rows_of.items():
        values, rests = room[:, done : done + len(rows)]
        done += len(rows)
        values[:] = positions[rows]
        with np.errstate(under="raise", over="raise", divide="ignore"):
            if domain != "real":
                np.exp(values, out=values)
            if domain == "probability":
                np.divide(1, np.add(values, 1, out=rests), out=rests)
                np.divide(1, values, out=values)
                values += 1
                np.divide(1, values, out=values)
            else:
                np.subtract(1, values, out=rests)
        for row, value, rest in zip(rows, values, rests, strict=True):
            samples[ranges[row].name] = Samples(value, rest, domain == "probability")
    return samples


def parameter_ranges(network: Network) -> list[ParameterRange]:
    """Of every number that someone assigned, and that some table uses.

    A measured value is not one, nor a count of things, nor a number worked out from others, nor a
    logical 0 or 1; but any of these is varied if it is given a range.
    """
    used = numbers_read(network, network.tables)
    domains = _domains(network, used)
    return [
        _range(number, domains[number.name], network)
        for number in map(network.numbers.__getitem__, used)
        if number.has_own_range or _is_assigned(number, domains[number.name])
    ]


def named_range(network: Network, name: str) -> ParameterRange:
    """Of any number, assigned or not."""
    return _range(network.numbers[name], _domains(network, list(network.numbers))[name], network)


def _is_assigned(number: Number, domain: Domain) -> bool:
    is_at_an_end = number.value in {"probability": (0, 1), "positive": (0,), "real": ()}[domain]
    return type(number.expression) is Fraction and not (
        number.is_datum or number.is_whole or is_at_an_end
    )


def _domains(network: Network, names: list[str]) -> dict[str, Domain]:
    """What values each number can take. `names` has each after those that it reads.

    A number that only formulas read is a probability if it could be one, and stands as one in the
    formula of a probability. In an exponent, or in a standard deviation, 0.5 is just a size.
    """
    domains: dict[str, Domain] = {}
    in_probabilities: set[str] = set()
    for name in reversed(names):
        number = network.numbers[name]
        lowest, highest = number.range or (number.value, number.value)
        if number.domain:
            domains[name] = number.domain
        elif lowest < 0:
            domains[name] = "real"
        else:
            is_probability = highest <= 1 and name in in_probabilities
            domains[name] = "probability" if is_probability else "positive"
        if domains[name] == "probability":
            in_probabilities.update(_factors_and_terms(number.expression))
    return domains


def _factors_and_terms(expression: Expression) -> Iterator[str]:
    match expression:
        case str(name):
            yield name
        case ("+" | "-" | "*" | "/" | "min" | "max", left, right):
            yield from _factors_and_terms(left)
            yield from _factors_and_terms(right)
        case ("^", base, _) | ("sqrt", base):
            yield from _factors_and_terms(base)


def _range(number: Number, domain: Domain, network: Network) -> ParameterRange:
    """As stated or counted; or else half to twice the odds or size, or half a spread each way."""
    value = number.value
    if domain == "real":
        spread = network.values[number.spread] if number.spread else abs(value) / 5 or ONE
        low, high = number.range or (value - spread / 2, value + spread / 2)
        step = min(spread, high - low or spread) / 2
        if abs(value) > _MOST_STEPS * step or not 1 < step * _FARTHEST < _FARTHEST**2:
            first, last = (as_floats((end - value) / step) for end in (low, high))
            return ParameterRange(number, domain, 0.0, first, last, 1.0, step)
        return ParameterRange(number, domain, *map(as_floats, (value, low, high, spread / 2)))

    def position(x: Fraction) -> float:
        above, below = x.as_integer_ratio()
        if domain == "positive":
            return ln_ratio(above, below)
        return ln_ratio(above, below - above) if above < below else math.inf

    here = position(value)
    if number.counted:
        low_odds, high_odds = credible_log_odds(number.counted)
        return ParameterRange(number, domain, here, min(low_odds, here), max(high_odds, here), 1)
    if number.range:
        lowest, highest = number.range
        return ParameterRange(number, domain, here, position(lowest), position(highest), 1)
    return ParameterRange(number, domain, here, here - math.log(2), here + math.log(2), 1)
