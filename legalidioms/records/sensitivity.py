"""The results of varying a case's numbers."""

from __future__ import annotations

from msgspec import Struct

from legalidioms.records.analysis import CaseAnalysis
from legalidioms.records.results import ForViews, Probability, Record


class TippingPoint(Struct):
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


class Influence(Record):
    """One number moved over its range, with all others as they are."""

    text: str | None
    value: float
    """A `Probability` where the number is one, like the ends of its range."""
    low: float
    high: float
    range_is_stated: bool
    range_is_cut: bool
    """Whether `low` or `high` is where a table stops being valid, short of the range's end."""
    is_default: bool
    """Whether the value is an idiom's default."""
    log10_lr_min: float
    log10_lr_max: float
    posterior_min: Probability | None
    posterior_max: Probability | None
    tipping_points: list[TippingPoint]
    """In rising order, over all the values that the number could take."""
    experiment: str | None
    """The counts that the number comes from. Its range is then their central 95% interval."""
    level_of: ForViews[str | None] = None
    """The finding whose level this ratio stands in for."""


class Histogram(Struct):
    edges: list[float]
    shares: list[float]


class Draws(Record):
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
    log10_lr_integrated: float | None
    """The mean P(findings | proposition) over the mean P(findings | alternative). Null where a
    stated ratio or level is drawn, since that does not say how probable its finding is."""
    histogram: ForViews[Histogram | None]
    """Of the log10 ratios."""


class SamplingError(Struct):
    """One experiment's counts drawn alone, with all other numbers as they are."""

    text: str | None
    source: str | None
    size: int
    """How many trials were counted."""
    draws: int
    log10_lr: dict[str, float]
    """By quantile."""
    log10_lr_if_tripled: dict[str, float]
    """The same with three times each count."""

    @property
    def spread(self) -> float:
        low, high = self.log10_lr.get("0.05", 0), self.log10_lr.get("0.95", 0)
        return 0 if low == high else high - low


class CurvePoint(Record):
    value: float
    """A `Probability` where the number is one."""
    log10_lr: float | None
    level: int | None
    posterior: Probability | None
    is_own: bool
    """Whether this is the value that the case has."""
    along: ForViews[float]
    """Its place on the number's natural scale, from 0 to 1."""


class Curve(Record):
    """The result against one number."""

    name: str
    text: str | None
    points: list[CurvePoint]
    """At round values, and at the case's own."""
    line: ForViews[list[CurvePoint]]
    """Close enough together to be drawn."""


class Sensitivity(CaseAnalysis):
    threshold: Probability | None
    parameters: dict[str, Influence]
    """Every number that someone assigned, the one that moves the ratio most first."""
    by_posterior: list[str]
    """Their names, ranked by how far they move the posterior; empty without a prior."""
    draws: Draws | None
    not_varied: dict[str, int]
    """The tables that give their numbers as a block, each with how many."""
    experiments: dict[str, SamplingError]
    """Each set of counts, the one whose sampling error spreads the ratio most first."""
    curve: Curve | None = None
    """If one is asked for."""


def ordinal(value: float) -> float:
    """What orders a number's values, also where they are too near 1 for a float."""
    return value.log_odds if isinstance(value, Probability) else value
