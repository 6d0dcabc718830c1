"""A scale as a table, a ratio's place on scales, and the lowest posterior of each level."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from legalidioms.analyses.conclusions import exclusion_sentence
from legalidioms.analyses.results import Probability, Result, probability
from legalidioms.arithmetic import ln, log10_of
from legalidioms.scales.derivation import Derivation
from legalidioms.scales.scale import Scale

PRIOR_ODDS = tuple(Fraction(10) ** power for power in (-6, -4, -3, -2, -1, 0, 1))


@dataclass(slots=True)
class LevelRow:
    level: int
    log10_low: float
    log10_high: float
    owns_low: bool
    owns_high: bool
    words: str


@dataclass(slots=True)
class Placement:
    scale: str
    level: int | None
    """Null for an exclusion."""
    words: str | None
    conclusion: str


@dataclass(slots=True)
class LowestPosteriors:
    log10_prior_odds: float
    by_level: dict[str, Probability]
    """The posterior at the lower limit of each level from 0 up."""


@dataclass(slots=True)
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


_SIDES = {"en": ("H1 is true", "H2 is true"), "sv": ("H1 är sann", "H2 är sann")}


def level_rows(scale: Scale, language: str = "en") -> list[LevelRow]:
    rows = []
    for level in reversed(scale.levels):
        low, high = scale.interval(level)
        owns = scale.level(low) == level, scale.level(high) == level
        rows.append(LevelRow(level, low + 0.0, high + 0.0, *owns, scale.words(level, language)))
    return rows


def place(scale: Scale, log10_lr: float, language: str = "en") -> Placement:
    level = scale.level(log10_lr)
    sides = _SIDES.get(language, _SIDES["en"])
    favoured, other = sides[::-1] if log10_lr < 0 else sides
    if level is None:
        return Placement(scale.name, None, None, exclusion_sentence(other, None, language))
    conclusion = scale.conclusion(level, favoured, other, language)
    return Placement(scale.name, level, scale.words(level, language), conclusion)


def lowest_posteriors(scale: Scale, prior_odds: Sequence[Fraction]) -> list[LowestPosteriors]:
    """Figure 2 of Nordgaard, Ansell, Drotz and Jaeger 2012."""
    return [
        LowestPosteriors(
            log10_of(odds),
            {str(band.level): probability(ln(odds * band.limit)) for band in scale.bands},
        )
        for odds in prior_odds
    ]


def list_scale(
    scales: Sequence[Scale],
    log10_lr: float | None = None,
    prior_odds: Sequence[Fraction] = (),
    language: str = "en",
    derivation: Derivation | None = None,
) -> ScaleListing:
    """The first scale in full, and the ratio's place on each."""
    scale = scales[0]
    placements = [
        place(other, log10_lr, language if other is scale or other.speaks(language) else "en")
        for other in scales
        if log10_lr is not None
    ]
    return ScaleListing(
        scale.name,
        scale.title,
        scale.source,
        scale.note,
        level_rows(scale, language),
        log10_lr,
        scale.level(log10_lr),
        placements,
        lowest_posteriors(scale, prior_odds),
        derivation,
    )
