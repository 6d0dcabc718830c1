"""The result of `lidiom preassess`."""

from __future__ import annotations

from msgspec import Struct

from legalidioms.records.analysis import CaseAnalysis
from legalidioms.records.results import Probability


class Outcome(Struct):
    if_proposition: Probability
    """Its probability given the proposition and the findings so far."""
    if_alternative: Probability
    log10_lr: float | None
    """The ratio that it would add; null if it cannot occur on either side."""
    level: int | None
    log10_lr_in_all: float | None
    """The whole ratio with it."""


class Item(Struct):
    text: str | None
    outcomes: dict[str, Outcome]
    misleading_if_proposition: Probability
    """The chance of an outcome that favours the alternative, given the proposition."""
    misleading_if_alternative: Probability
    misleading_level_if_proposition: Probability
    """The same for an outcome that does so strongly enough to leave level 0 of the scale."""
    misleading_level_if_alternative: Probability
    expected_weight_if_proposition: float
    """The mean log10 ratio in favour of the proposition, given that it is true."""
    expected_weight_if_alternative: float
    """The mean log10 ratio in favour of the alternative, given that it is true."""
    expected_weight: float
    """The mean of those two, which needs no prior."""


class LevelChances(Struct):
    if_proposition: Probability
    if_alternative: Probability


class Together(Struct):
    """The conclusion to expect once all the items are examined."""

    levels: dict[str, LevelChances]
    """The chance of each level of the whole ratio, or of an `exclusion`, given what is found."""
    outcomes: int | None
    """How many joint outcomes were listed; null where they were drawn."""
    draws: int | None
    """On each side; null where the chances are exact."""
    seed: int | None
    standard_error: float | None
    """The largest of any chance, where they are drawn."""


class Preassessment(CaseAnalysis):
    items: dict[str, Item]
    """The greatest expected weight first; among those that can exclude, the likeliest to."""
    weights_left_out: list[str]
    """Unobserved items that are given as weights, and so have no outcomes to assess."""
    alibis_left_out: list[str]
    """Unobserved alibis without `if_absent`, whose absence therefore has no value."""
    together: Together | None = None
    """If it is asked for."""
