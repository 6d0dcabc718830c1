"""The answer to the question."""

from __future__ import annotations

import math
from typing import Literal

from msgspec import Struct

from legalidioms.network.nodes import Proposition
from legalidioms.records.results import ForViews, Probability, Record


class Span(Struct):
    log10_low: float
    log10_high: float
    level_low: int
    level_high: int

    @property
    def open_ends(self) -> tuple[bool, bool]:
        return self.log10_low == -math.inf, self.log10_high == math.inf

    @property
    def weakest_level(self) -> int:
        return max(self.level_low, 0) + min(self.level_high, 0)


class Pair(Struct):
    """One state of the proposition against one of the alternative."""

    proposition: str
    alternative: str
    log10_lr: float | None
    level: int | None


class ConditionalRatio(Record):
    """The ratio with the open hypotheses in one combination of their states."""

    given: dict[str, str]
    log10_lr: float | None
    """Null where these states rule out a side, or the findings."""
    level: int | None
    states: ForViews[list[Proposition]]


class Exclusion(Record):
    side: str
    """`proposition` or `alternative`."""
    grounds: list[str]
    """Findings and suppositions that exclude it together, with none to spare."""
    items: ForViews[list[Proposition]]


class Undefined(Struct, frozen=True):
    """Why there is no ratio."""

    reason: Literal["supposed", "impossible", "neither"]
    side: Proposition | None = None  # the one that is ruled out before any finding


class Answer(Record):
    proposition: str
    alternative: str
    prior: Probability | None
    """Of the proposition, given the suppositions; null where it hangs on a missing prior."""
    posterior: Probability | None
    log10_prior_odds: float | None
    """Of the proposition against the alternative."""
    log10_posterior_odds: float | None
    log10_lr: float | None
    """Infinite for an exclusion, and null where the ratio is not defined, or is `conditional`."""
    level: int | None
    """The level concluded: with a span, the weakest in it."""
    scale: str
    depends_on_priors: bool
    """Whether the ratio can change with the question node's own table, and so is a Bayes factor."""
    span: Span | None
    """The ratio's span over the intervals of findings given as levels, and over `conditional`."""
    pairs: list[Pair]
    """Where a side has several states, the ratio of each pair."""
    exclusion: Exclusion | None
    threshold: Probability | None
    """The standard of proof, if the case has one."""
    meets_threshold: bool | None
    """Whether the posterior meets it, given the case's priors; null without either, and where
    findings given as levels leave the posterior on both sides of it."""
    sides: ForViews[tuple[Proposition, Proposition]]
    undefined: ForViews[Undefined | None]
    bears_on_causes: ForViews[bool]
    """Whether findings bear on what leads to the question."""
    has_findings: ForViews[bool]
    has_density: ForViews[bool]
    has_levels: ForViews[bool]
    posterior_ends: ForViews[tuple[Probability, Probability] | None]
    """Over the whole of those levels, where there is a threshold to set them against."""
    conditional: list[ConditionalRatio] = []
    """Where the ratio depends on open hypotheses, its value in each of their states."""
    proposition_text: str = ""
    alternative_text: str = ""
    conclusion: str = ""

    @property
    def has_weight(self) -> bool:
        """Whether the ratio is defined, and is no exclusion."""
        return not (self.undefined or self.exclusion)
