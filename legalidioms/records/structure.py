"""The result of `lidiom explain --qualitative`."""

from __future__ import annotations

from msgspec import Struct

from legalidioms.records.analysis import Analysis
from legalidioms.records.outline import Outline
from legalidioms.records.results import ForViews


class Tendency(Struct):
    state: str
    """The state observed; for an item not yet observed, its first or true state."""
    alone: str
    """`for`, `against`, `no bearing` or `depends on the numbers`."""
    given_rest: str
    chain: list[str]


class Relevance(Struct):
    bears_on_question: bool
    """Whether news of it could move the question, given what is known."""
    chain: list[str]
    competes_with: list[str]
    """The other possible causes of the findings that it may explain."""


class Structure(Analysis):
    title: str | None
    proposition: str
    alternative: str
    findings: dict[str, Tendency]
    unobserved: dict[str, Tendency]
    hypotheses: dict[str, Relevance]
    case: ForViews[Outline]
    proposition_text: str = ""
    alternative_text: str = ""

    @property
    def outline(self) -> Outline:
        return self.case
