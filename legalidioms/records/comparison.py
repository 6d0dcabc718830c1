"""The result of `lidiom compare`."""

from __future__ import annotations

from msgspec import Struct

from legalidioms.records.analysis import Analysis
from legalidioms.records.inputs import Amendment
from legalidioms.records.outline import Outline
from legalidioms.records.question import Answer
from legalidioms.records.results import ForViews, Probability, Record


class TableShape(Struct, frozen=True):
    idiom: str | None  # None where the prior is left out
    parents: list[str]
    states: tuple[str, ...]  # empty for a node that is true or false


class Detail(Record):
    kind: str
    name: str
    first: str | None
    second: str | None
    shapes: ForViews[tuple[TableShape, TableShape] | None] = None  # where tables differ


class Difference(Struct):
    kind: str
    """`number`, `finding`, `supposition` or `structure`."""
    name: str
    details: list[Detail]
    """More than one where the parts cannot be swapped singly."""
    log10_odds_share: float | None = None
    """Its share of `log10_gap`. Null where either case has an exclusion or no ratio."""
    log10_lr_share: float | None = None
    """Its share of the gap between the two ratios."""
    standard_error: float | None = None
    """Of `log10_odds_share`, where the orders are sampled."""


class WeightedModel(Struct):
    path: str
    title: str | None
    stated_share: Probability
    """Its probability before the findings, from the stated odds."""
    probability_of_findings: Probability
    weight: Probability
    """Its probability given the findings."""
    posterior: Probability
    """Of the proposition, in this model."""


class Average(Struct):
    posterior: Probability
    meets_threshold: bool | None
    models: list[WeightedModel]


class ModelAverage(Analysis):
    """Of three or more models, whose differences are not shared out."""

    average: Average
    cases: ForViews[list[Outline]]
    cautions: list[str] = []

    @property
    def outline(self) -> Outline:
        return self.cases[0]


class Comparison(Analysis):
    first: Answer
    second: Answer
    measure: str
    """`posterior odds`, or `ratio` where a case has no prior."""
    log10_gap: float | None
    """The second case's measure over the first's."""
    differences: list[Difference]
    """The largest share first."""
    sampled_orders: int | None
    """Null where the shares are exact."""
    only_in_first: list[str]
    only_in_second: list[str]
    cases: ForViews[list[Outline]]
    amendments: ForViews[list[list[Amendment]]]  # of each case
    average: Average | None = None
    """If it is asked for."""
    cautions: list[str] = []

    @property
    def outline(self) -> Outline:
        return self.cases[0]
