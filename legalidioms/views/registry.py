"""Each kind of result's view. A command imports only its own."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from legalidioms.blocks import Document, Section
from legalidioms.locales.locale import DEFAULT_LANGUAGE
from legalidioms.records.analysis import Analysis, CaseAnalysis
from legalidioms.records.results import Result
from legalidioms.views.question import conclusion_blocks, part_title, proposition_facts
from legalidioms.views.wording import Wording, wording

R = TypeVar("R", bound=Result)


class View(Struct, frozen=True):
    """Functions of this package, as `module.function`, that take the record and a `Wording`."""

    document: str
    prose: str | None = None  # fills the fields of the JSON that hold words


VIEWS = {
    "Evaluation": View("evaluate.evaluation_view", "question.word_result"),
    "WhatIf": View("whatif.whatif_view", "whatif.word_whatif"),
    "Explanation": View("explain.explanation_view", "question.word_result"),
    "Structure": View("qualitative.structure_view", "qualitative.word_structure"),
    "Sensitivity": View("sensitivity.sensitivity_view", "question.word_result"),
    "Preassessment": View("preassess.preassessment_view", "question.word_result"),
    "Comparison": View("compare.comparison_view", "compare.word_comparison"),
    "ModelAverage": View("compare.average_view", "compare.word_average"),
    "Challenge": View("challenge.challenge_view", "question.word_result"),
    "TableResult": View("cases.table_view"),
    "Listing": View("show.listing_view"),
    "ScaleListing": View("scale.scale_view", "scale.word_scale"),
    "Statement": View("statement.statement_view"),
    "Report": View("report.report_view"),
}


def _function(path: str) -> Callable[[Any, Wording], Any]:
    module, name = path.split(".")
    function: Callable[[Any, Wording], Any] = getattr(
        import_module(f"{__package__}.{module}"), name
    )
    return function


def wording_of(result: Result, language: str) -> Wording:
    if case := result.outline:
        return wording(language, case.scale, case.threshold)
    return wording(language, next(iter(getattr(result, "scales", ())), None))


def document_of(result: Result, language: str, everything: bool = False) -> Document:
    view = _function(VIEWS[type(result).__name__].document)
    say = replace(wording_of(result, language), everything=everything)
    if not isinstance(result, Analysis) or not (result.further or result.question_name):
        document: Document = view(result, say)
        return document
    documents: list[Document] = []
    sections = []
    for number, part in enumerate(result.in_turn(), 1):
        if isinstance(part, CaseAnalysis) and part.is_deferred:
            blocks = [proposition_facts(part.case, say), *conclusion_blocks(part.question, say)]
        else:
            documents.append(view(part, say))
            blocks = [block for section in documents[-1].sections for block in section.blocks]
        sections.append(Section(f"part{number}", part_title(part, say), blocks))
    cautions = dict.fromkeys(caution for each in documents for caution in each.cautions)
    return replace(documents[0], cautions=list(cautions), sections=sections)


def add_prose(result: R, language: str = DEFAULT_LANGUAGE) -> R:
    if prose := VIEWS[type(result).__name__].prose:
        for part in result.in_turn() if isinstance(result, Analysis) else [result]:
            _function(prose)(part, wording_of(result, language))
    return result
