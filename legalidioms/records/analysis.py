"""What the results of analyses share, where a case has several questions or open hypotheses."""

from __future__ import annotations

from typing import Self

from legalidioms.records.outline import Outline
from legalidioms.records.question import Answer
from legalidioms.records.results import ForViews, Result


class Analysis(Result, kw_only=True):
    question_name: str | None = None
    """The name of the question that this answers, if the case names its questions."""
    given: dict[str, str] = {}
    """The states that are supposed for open hypotheses, so that the analysis can be made at all."""
    further: list[Result] = []
    """The same analysis of each further question. Where a ratio depends on open hypotheses, that
    question's own lists are empty, and it is analysed here under each of their states."""
    is_deferred: ForViews[bool] = False
    """Whether its own lists are empty for that reason."""

    def in_turn(self) -> list[Self]:
        return [self, *(part for part in self.further if isinstance(part, type(self)))]


class _OfCase(Analysis, kw_only=True):
    # The fields of `CaseAnalysis` that are given by keyword, which takes a class of their own.
    questions: dict[str, Answer] = {}
    """The answer to each of the case's named questions, of which `question` is the first."""
    cautions: list[str] = []
    """What a reader must know before relying on the figures."""
    case: ForViews[Outline]

    @property
    def outline(self) -> Outline:
        return self.case


class CaseAnalysis(_OfCase):
    """An analysis that starts from the answer to one case's question."""

    title: str | None
    question: Answer
