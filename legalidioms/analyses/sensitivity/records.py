"""The results of varying a case's numbers."""

from __future__ import annotations

from dataclasses import dataclass

from legalidioms.analyses.question import Answer
from legalidioms.analyses.results import Probability, Result


@dataclass(slots=True)
class TippingPoint:
    value: float
    """A `Probability` where the number is one."""
    kind: str
    """`level`, or `threshold` where the posterior crosses the threshold."""
    level_below: int | None
    """The ratio's level just below this value."""
    level_above: int | None
    rising: bool
    """Whether the ratio, or the posterior, rises as the number passes this value."""
    in_range: bool


@dataclass(slots=True)
class Influence:
    """One number moved over its range, with all others as they are."""

    text: str | None
    value: float
    """A `Probability` where the number is one, like the ends of its range."""
    low: float
    high: float
    range_is_stated: bool
    is_default: bool
    """Whether the value is an idiom's default."""
    log10_lr_min: float
    log10_lr_max: float
    posterior_min: Probability | None
    posterior_max: Probability | None
    tipping_points: list[TippingPoint]
    """In rising order, over all the values that the number could take."""


@dataclass(slots=True)
class Draws:
    """All ranges varied together. The quantiles describe these draws, and are not bounds."""

    count: int
    seed: int
    numbers: int
    """How many numbers were varied."""
    discarded: int
    """Draws that made no valid table, or no ratio."""
    log10_lr: dict[str, float]
    """By quantile."""
    posterior: dict[str, Probability] | None
    levels: dict[str, float]
    """The share of draws at each level, or at `exclusion`."""
    above_threshold: float | None


@dataclass(slots=True)
class Sensitivity(Result):
    title: str | None
    question: Answer
    threshold: Probability | None
    parameters: dict[str, Influence]
    """Every number, the one that moves the ratio most first."""
    by_posterior: list[str]
    """Their names, ranked by how far they move the posterior; empty without a prior."""
    draws: Draws | None
    cautions: list[str]
