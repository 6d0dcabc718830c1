"""What one row of a table says, as a formula over the case's named numbers.

Keeping the formula lets an analysis vary a number without compiling the case again.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from typing import Any, Protocol

import numpy as np
from msgspec import Struct

from legalidioms.arithmetic import ONE, as_floats, complement, ln, ln_ratio
from legalidioms.limits import LOG_DENSITY_GAP
from legalidioms.network.numbers import Valuation

SUM_TOLERANCE = Fraction(1, 10**9)
_ROUNDING = 1e-13


class Distribution(Protocol):
    @property
    def names(self) -> tuple[str, ...]:
        """The numbers that it reads."""

    def logs(self, values: Valuation) -> Sequence[Any]:
        """ln of each state's probability; NaN where the values make no distribution."""


def _two_states(state: int, chosen: Any, other: Any) -> tuple[Any, Any]:
    return (other, chosen) if state else (chosen, other)


def _chance_logs(state: int, above: int, below: int) -> tuple[float, float]:
    """Of two states, one of which has the probability above/below."""
    if state:
        above = below - above
    return ln_ratio(above, below), ln_ratio(below - above, below)


class Certain(Struct, frozen=True):
    state: int
    size: int = 2
    names: tuple[str, ...] = ()

    def logs(self, values: Valuation) -> Sequence[Any]:
        return [0.0 if state == self.state else -math.inf for state in range(self.size)]


class Uniform(Struct, frozen=True):
    size: int
    names: tuple[str, ...] = ()

    def logs(self, values: Valuation) -> Sequence[Any]:
        return [-math.log(self.size)] * self.size


class Bernoulli(Struct, frozen=True):
    """One of two states has this probability."""

    number: str
    state: int = 0

    @property
    def names(self) -> tuple[str, ...]:
        return (self.number,)

    def logs(self, values: Valuation) -> Sequence[Any]:
        p = values[self.number]
        if type(p) is Fraction:
            return _chance_logs(self.state, p.numerator, p.denominator)
        return _two_states(self.state, ln(p), ln(complement(p)))


class NoisyOr(Struct, frozen=True):
    """One of two states comes about if any of several independent causes brings it about."""

    strengths: tuple[str, ...]
    state: int = 0

    @property
    def names(self) -> tuple[str, ...]:
        return self.strengths

    def logs(self, values: Valuation) -> Sequence[Any]:
        strengths = [values[name] for name in self.strengths]
        if all(type(strength) is Fraction for strength in strengths):
            above = below = 1  # in whole numbers, as a Fraction would cancel at every step
            for part, whole in map(Fraction.as_integer_ratio, strengths):
                above, below = above * (whole - part), below * whole
            return _chance_logs(self.state, below - above, below)
        none = reduce(operator.mul, map(complement, strengths))
        return _two_states(self.state, ln(complement(none)), ln(none))


class Categorical(Struct, frozen=True):
    """A probability for each state; None is 0. When some are varied, the rest take up the slack."""

    shares: tuple[str | None, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for name in self.shares if name)

    def logs(self, values: Valuation) -> Sequence[Any]:
        if self._move_in_step(values):
            return [ln(values[name]) if name else -math.inf for name in self.shares]
        held = self._held(values)
        rest = [name for name in self.names if name not in held and values.own[name]]
        mass = sum(values[name] for name in rest)
        if values.varied.isdisjoint(self.names) and abs(mass - 1) > SUM_TOLERANCE:
            return [math.nan] * len(self.shares)
        left = ln(ONE - sum(values[name] for name in held))
        if not rest:
            even = left - math.log(max(len(self.shares) - len(held), 1))
            return [ln(values[name]) if name and name in held else even for name in self.shares]
        scale = left - ln(mass)
        return [
            ln(values[name]) + (0.0 if name in held else scale) if name else -math.inf
            for name in self.shares
        ]

    def _move_in_step(self, values: Valuation) -> bool:
        """Whether all but zeros are varied and still sum to 1, as an experiment's outcomes do."""
        if not values.varied or any(n not in values.varied and values.own[n] for n in self.names):
            return False
        total = sum(as_floats(values[name]) for name in self.names)
        return bool(np.all(abs(total - 1) < _ROUNDING))

    def _held(self, values: Valuation) -> set[str]:
        """The varied shares that keep their values. Where all vary, stated ranges come first."""
        possible = [name for name in self.names if values.own[name]]
        held = {name for name in self.names if name in values.varied}
        if len(possible) > 1 and held.issuperset(possible):
            loose = [name for name in possible if name not in values.stated]
            held.difference_update(loose or [max(possible, key=values.own.__getitem__)])
        return held


class Proportional(Struct, frozen=True):
    """Each state in proportion to a product of numbers. None is 0, and no numbers are 1."""

    weights: tuple[tuple[str, ...] | None, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for factors in self.weights for name in factors or ())

    def logs(self, values: Valuation) -> Sequence[Any]:
        logs = [
            -math.inf if factors is None else sum((ln(values[name]) for name in factors), 0.0)
            for factors in self.weights
        ]
        total = reduce(np.logaddexp, logs)
        return [log - total for log in logs]


class Placeholder(Struct, frozen=True):
    """Stands in for a missing prior: each group of states has its mass, shared out by weight."""

    groups: tuple[tuple[int, ...], ...]
    masses: tuple[Fraction, ...]
    weights: tuple[str | None, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for name in self.weights if name)

    def logs(self, values: Valuation) -> Sequence[Any]:
        weights = [values[name] if name else ONE for name in self.weights]
        logs: list[Any] = [-math.inf] * len(weights)
        for group, mass in zip(self.groups, self.masses, strict=True):
            scale = ln(mass / sum(self.masses)) - ln(sum(weights[state] for state in group))
            for state in group:
                logs[state] = ln(weights[state]) + scale
        return logs


class Likelihood(Protocol):
    """How well one state accounts for a finding, up to a factor common to all states."""

    @property
    def names(self) -> tuple[str, ...]: ...

    def log(self, values: Valuation) -> Any: ...


class Ratio(Struct, frozen=True):
    """A likelihood given outright; None is 1."""

    number: str | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return (self.number,) if self.number else ()

    def log(self, values: Valuation) -> Any:
        return ln(values[self.number]) if self.number else 0.0


class ScaledLikelihood(Struct, frozen=True):
    """A finding known only by its likelihoods, scaled so that the largest is one half."""

    rivals: tuple[Likelihood, ...]  # shared by all the rows of the table
    position: int  # of this row's own likelihood among them
    state: int = 0

    @property
    def own(self) -> Likelihood:
        return self.rivals[self.position]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for rival in self.rivals for name in rival.names))

    def logs(self, values: Valuation) -> Sequence[Any]:
        key = id(self.rivals)  # hashing them for every row would be quadratic in the states
        if key not in values.scaled:
            values.scaled[key] = self.rivals, *_scaled([rival.log(values) for rival in self.rivals])
        _, rows, _ = values.scaled[key]
        return _two_states(self.state, *rows[self.position])


def _scaled(likelihoods: list[Any]) -> tuple[list[tuple[Any, Any]], Any]:
    """Each likelihood as the logs of a probability and of its complement; and the largest."""
    largest, rows = reduce(np.maximum, likelihoods), []
    with np.errstate(invalid="ignore"):
        for likelihood in likelihoods:
            log = likelihood - largest - math.log(2)
            # Beside so large a log, a float has no digits left for the other findings.
            is_far = (log < -LOG_DENSITY_GAP) & (log > -math.inf)
            log = np.where(is_far | (largest < -1e3 * LOG_DENSITY_GAP), math.nan, log)[()]
            rows.append((log, np.log1p(-np.exp(log))))
    return rows, largest
