"""The result of `lidiom scale`."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from legalidioms.records.results import ForViews, Probability, Result
from legalidioms.scales.derivation import Derivation
from legalidioms.scales.scale import Scale


class LevelRow(Struct):
    level: int
    log10_low: float
    log10_high: float
    owns_low: bool
    owns_high: bool
    words: str = ""


class Placement(Struct):
    scale: str
    level: int | None
    """Null for an exclusion."""
    words: str | None = None
    conclusion: str = ""


class LowestPosteriors(Struct):
    log10_prior_odds: float
    by_level: dict[str, Probability]
    """The posterior at the lower limit of each level from 0 up."""


class ScaleListing(Result):
    scale: str
    title: str
    source: str | None
    note: str | None
    levels: list[LevelRow]
    """The highest first."""
    log10_lr: float | None
    """The ratio asked about, if any."""
    level: int | None
    placements: list[Placement]
    lowest_posteriors: list[LowestPosteriors]
    derivation: Derivation | None
    scales: ForViews[Sequence[Scale]]
    """The one listed, then the others of the placements."""


def level_rows(scale: Scale) -> list[LevelRow]:
    rows = []
    for level in reversed(scale.levels):
        low, high = scale.interval(level)
        owns = scale.level(low) == level, scale.level(high) == level
        rows.append(LevelRow(level, low + 0.0, high + 0.0, *owns))
    return rows
