"""The result of `lidiom evaluate --findings`."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct

from legalidioms.diagnostics import CaseError
from legalidioms.network.nodes import Proposition
from legalidioms.records.outline import Outline
from legalidioms.records.question import Answer
from legalidioms.records.results import Result


class RowResult(Struct):
    id: str
    questions: dict[str | None, Answer]
    """Under None, where the one question has no name. Pairs of states may be left out."""
    error: CaseError | None = None


class TableResult(Result):
    case: Outline  # of the model, without findings
    suppositions: dict[str | None, dict[str, Proposition]]  # of each question
    rows: Iterable[RowResult]  # of the good rows, each made when it is read

    @property
    def outline(self) -> Outline:
        return self.case
