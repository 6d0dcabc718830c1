"""`lidiom evaluate --findings`: a row for each case."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from legalidioms.blocks import Block, Cell, Column, Document, Heading, Label, Paragraph, grid
from legalidioms.records.cases import TableResult
from legalidioms.records.question import Answer
from legalidioms.views.common import case_document, figure_columns
from legalidioms.views.question import conclusion_sentence, proposition_facts, span_text, verdict
from legalidioms.views.wording import Wording

CSV_COLUMNS = (
    "case",
    "question",
    "log10_lr",
    "ratio",
    "log10_low",
    "log10_high",
    "level",
    "posterior",
    "meets_threshold",
    "conclusion",
)
CSV_FIGURES = range(2, 8)
_LARGEST_DECADE = 300  # that a float is sure to hold


def table_view(result: TableResult, say: Wording) -> Document:
    return case_document(result.case, "cases", _blocks(result, say), say)


def _blocks(result: TableResult, say: Wording) -> Iterator[Block]:
    by_question: dict[str | None, list[tuple[str, Answer]]] = defaultdict(list)
    for row in result.rows:
        for name, answer in row.questions.items():
            by_question[name].append((row.id, answer))
    for name, answers in by_question.items():
        if name:
            yield Heading(say("question.named", name=name))
        proposition, alternative = answers[0][1].sides
        yield proposition_facts(
            replace(
                result.case,
                proposition=proposition,
                alternative=alternative,
                suppositions=result.suppositions[name],
            ),
            say,
        )
        titles = figure_columns(say, "ratio", "level", "posterior")
        meets = Column(say("threshold.meets", threshold=say.standard()) if say.threshold else "")
        yield grid(
            [Column(say("column.case"), "name"), *titles, meets],
            (_row(*pair, say) for pair in answers),
        )
        yield Paragraph(say("cases.count", count=len(answers)) + " " + say("cases.sides"), "note")


def _row(id: str, answer: Answer, say: Wording) -> tuple[Cell, ...]:
    mark = None if answer.has_findings else say("cases.nothing_examined")
    return (
        Label(id, mark=mark),
        span_text(answer.span, say) if answer.span else say.ratio(answer.log10_lr),
        say("mark.exclusion") if answer.exclusion else say.level(answer.level),
        "" if answer.posterior is None else say.percent(answer.posterior),
        verdict(answer, say),
    )


def csv_rows(result: TableResult, say: Wording) -> Iterator[Sequence[str]]:
    """For a program or a spreadsheet: figures in full, with a decimal point in any language."""
    yield CSV_COLUMNS
    sentences: dict[tuple[str | None, int], str] = {}
    for row in result.rows:
        for name, answer in row.questions.items():
            if not answer.has_findings and answer.has_weight:
                sentence = say("conclusion.no_findings")
            elif answer.level is None:
                sentence = conclusion_sentence(answer, say)
            elif not (sentence := sentences.get((name, answer.level), "")):
                sentence = sentences[name, answer.level] = conclusion_sentence(answer, say)
            span, level, meets = answer.span, answer.level, answer.meets_threshold
            yield (
                row.id,
                name or "",
                _figure(answer.log10_lr),
                _ratio(answer.log10_lr),
                _figure(span.log10_low) if span else "",
                _figure(span.log10_high) if span else "",
                "" if level is None else str(level),
                _figure(answer.posterior),
                "" if meets is None else str(meets).lower(),
                sentence,
            )


def _figure(value: float | None) -> str:
    return "" if value is None else f"{value:.15g}"


def _ratio(log10: float | None) -> str:
    if log10 is not None and _LARGEST_DECADE < abs(log10) < math.inf:
        return f"{10 ** (log10 % 1):.9f}e{math.floor(log10)}"
    return "" if log10 is None else f"{10.0**log10:.12g}"
