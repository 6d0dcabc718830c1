"""Each of a case's variants beside the case as filed."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from legalidioms.blocks import Block, Bullets, Cell, Column, Label, Paragraph, grid
from legalidioms.records.evaluation import Evaluation
from legalidioms.records.question import Answer
from legalidioms.records.report import VariantResult
from legalidioms.views.common import figure_columns
from legalidioms.views.inputs import amendment_text
from legalidioms.views.question import (
    conclusion_sentence,
    ratio_name,
    ratio_text,
    span_text,
    verdict,
)
from legalidioms.views.wording import Wording


def variant_blocks(
    evaluation: Evaluation, variants: list[VariantResult], is_changed: bool, say: Wording
) -> Iterator[Block]:
    """Nothing, if there is nothing to set beside the report's own result."""
    if len(variants) == 1 and not is_changed:
        return
    reported = evaluation.question
    rows = [_row(Label(say("variants.this_report")), reported, reported, say)] if is_changed else []
    remarks = []
    for result in variants:
        change = result.amendment
        name = change.variant if change and change.variant else say("variants.as_filed")
        rows.append(
            _row(
                Label(name, amendment_text(change, say) if change else None),
                result.question,
                reported,
                say,
            )
        )
        if result.clash:
            clash = say.listing(result.clash, 20)
            remarks.append(say("variants.clash", name=name, count=len(result.clash), items=clash))
        remarks += [say("variants.error", name=name, error=error) for error in result.errors]
        if result.question and not result.question.has_weight:
            remarks.append(f"{name}: {conclusion_sentence(result.question, say)}")
    yield Paragraph(say("variants.method"))
    titles = figure_columns(say, "ratio", "level", "prior", "posterior")
    titles.append(Column(say("threshold.meets", threshold=say.standard()) if say.threshold else ""))
    yield grid([Column(say("column.variant"), "name"), *titles], rows, 0)
    if remarks:
        yield Bullets(remarks)
    if evaluation.suppositions or any(v.amendment and v.amendment.set for v in variants):
        yield Paragraph(say("variants.moves_prior"), "note")


def _row(label: Label, answer: Answer | None, reported: Answer, say: Wording) -> tuple[Cell, ...]:
    if answer is None:
        return replace(label, mark=say("mark.cannot_be_weighed")), "", "", "", "", ""
    if (answer.proposition, answer.alternative) != (reported.proposition, reported.alternative):
        asked = say(
            "variants.figures_for", proposition=answer.proposition, alternative=answer.alternative
        )
        label = Label(
            label.text, "; ".join(filter(None, (label.note, asked))), say("mark.another_question")
        )
    span = None
    if answer.span and not answer.conditional:
        span = say("variants.span", span=span_text(answer.span, say))
    return (
        label,
        Label(
            ratio_text(answer, say),
            ratio_name(answer, say) if answer.depends_on_priors else None,
        ),
        Label(say("mark.exclusion") if answer.exclusion else say.level(answer.level), span),
        *("" if p is None else say.percent(p) for p in (answer.prior, answer.posterior)),
        verdict(answer, say),
    )
