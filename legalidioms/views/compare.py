"""`lidiom compare`."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from legalidioms.blocks import (
    BAR,
    Bar,
    Block,
    Cell,
    Column,
    Conclusion,
    Document,
    Heading,
    Label,
    Paragraph,
    grid,
)
from legalidioms.records.comparison import (
    Average,
    Comparison,
    Detail,
    Difference,
    ModelAverage,
    TableShape,
)
from legalidioms.records.outline import Outline
from legalidioms.views.axis import axis
from legalidioms.views.common import (
    case_document,
    caution_blocks,
    caution_sentences,
    figure_columns,
)
from legalidioms.views.inputs import amendment_text
from legalidioms.views.question import (
    conclusion_sentence,
    proposition_facts,
    span_sentence,
    standing,
    with_standard,
    word_answer,
)
from legalidioms.views.wording import Wording

_MOST_DETAILS = 4
_NOISE = 1e-3  # a share this small gets no bar, even if it is the largest


def comparison_view(result: Comparison, say: Wording) -> Document:
    document = case_document(result.cases[0], "comparison", _blocks(result, say), say)
    return replace(document, title=None, cautions=caution_blocks(_cautions(result, say), say))


def _blocks(result: Comparison, say: Wording) -> Iterator[Block]:
    answers = {"first": result.first, "second": result.second}
    sides = zip(answers.items(), result.cases, result.amendments, strict=True)
    for (which, answer), case, amendments in sides:
        own = replace(say, scale=case.scale, threshold=case.threshold)
        yield Heading(say(f"compare.{which}", path=case.path))
        if case.title:
            yield Paragraph(case.title, "note")
        if changes := "; ".join(filter(None, (amendment_text(each, say) for each in amendments))):
            yield Paragraph(f"{say('number.changed')}: {changes}.")
        told = filter(None, (conclusion_sentence(answer, own), span_sentence(answer, own)))
        yield Conclusion(standing(answer, own).text, list(dict.fromkeys(told)))
    if result.average:
        yield from _average(result.average, result.cases[0], say)
    yield from _differences(result, say)
    for which, names in (("first", result.only_in_first), ("second", result.only_in_second)):
        if names:
            yield Paragraph(say(f"compare.only_in_{which}", names=say.listing(names, 12)))


def average_view(result: ModelAverage, say: Wording) -> Document:
    case = result.cases[0]
    blocks = [proposition_facts(case, say), *_average(result.average, case, say)]
    document = case_document(case, "average", blocks, say)
    return replace(document, title=None, cautions=caution_blocks(_cautions(result, say), say))


def word_average(result: ModelAverage, say: Wording) -> None:
    result.cautions = _cautions(result, say)


def _average(average: Average, case: Outline, say: Wording) -> Iterator[Block]:
    side, posterior = say.clause(case.proposition), say.percent(average.posterior)
    headline = with_standard(
        say("average.headline", side=side, posterior=posterior), average.meets_threshold, say
    )
    yield Conclusion(headline, [say("average.method")])
    rows: list[tuple[Cell, ...]] = [
        (
            Label(m.path, m.title),
            *map(say.percent, (m.stated_share, m.probability_of_findings, m.weight, m.posterior)),
        )
        for m in average.models
    ]
    titles = figure_columns(say, "stated_share", "of_findings", "weight", "posterior")
    yield grid([Column(say("column.model"), "name"), *titles], rows)


def _differences(result: Comparison, say: Wording) -> Iterator[Block]:
    if not result.differences:
        yield Paragraph(say("compare.same"), "lead")
        return
    if result.log10_gap is None:
        yield Heading(say("compare.no_gap"))
    else:
        form = "compare.gap_in_ratio" if result.measure == "ratio" else "compare.gap_in_odds"
        yield Heading(
            say(form, side=say.clause(result.first.sides[0]), gap=say.factor(result.log10_gap))
        )
    shown = say.strongest(result.differences, lambda difference: difference.log10_odds_share)
    reach = max(_NOISE, *(abs(difference.log10_odds_share or 0) for difference in shown))
    along = axis([-reach, reach])
    rows: list[tuple[Cell, ...]] = []
    for difference in shown:
        name = say.listing(dict.fromkeys(detail.name for detail in difference.details), 4)
        kind = say(f"difference.{difference.kind}")
        described: tuple[Cell, ...] = name, kind, *_sides(difference, result.cases, say)
        if (share := difference.log10_odds_share) is None:
            rows.append((*described, "", ""))
        else:
            start, end = sorted([0.5, along(round(share, 6))])
            bar = Bar(start, end, 0.5, "against" if share < 0 else "plain")
            rows.append((*described, say.factor(share), bar))
    texts = [Column(say(f"column.{id}"), "text") for id in ("kind", "first", "second")]
    yield grid(
        [Column(say("column.difference"), "name"), *texts, Column(say("column.share")), BAR], rows
    )
    yield from say.left_out("differences", shown, result.differences)
    if result.log10_gap is not None:
        yield Paragraph(say("compare.shares"), "note")
    if result.sampled_orders:
        error = say.number(max(d.standard_error or 0 for d in result.differences), 2)
        yield Paragraph(say("compare.sampled", orders=result.sampled_orders, error=error))


def _sides(difference: Difference, cases: list[Outline], say: Wording) -> list[str]:
    """What it is in each case. A finding or a supposition is in that case's own words."""

    def worded(detail: Detail, value: str | None, case: Outline) -> str:
        known = case.findings.get(detail.name) or case.suppositions.get(detail.name)
        is_state = detail.kind in ("finding", "supposition") and detail.name not in case.measured
        words = say.own_clause(known) if known and is_state else None
        return (words or say.written(value)) if value else say("difference.not_set")

    details = [d for d in difference.details if difference.kind != "finding" or d.kind == "finding"]
    rows = [
        [worded(detail, *pair) for pair in zip(_values(detail, say), cases, strict=True)]
        for detail in details[:_MOST_DETAILS]
    ]
    return ["; ".join(side) for side in zip(*rows, strict=True)]


def word_comparison(result: Comparison, say: Wording) -> None:
    for answer, case in zip((result.first, result.second), result.cases, strict=True):
        word_answer(answer, replace(say, scale=case.scale))
    result.cautions = _cautions(result, say)
    for detail in (detail for difference in result.differences for detail in difference.details):
        detail.first, detail.second = _values(detail, say)


def _cautions(result: Comparison | ModelAverage, say: Wording) -> list[str]:
    return list(
        dict.fromkeys(text for case in result.cases for text in caution_sentences(case, say))
    )


def _values(detail: Detail, say: Wording) -> tuple[str | None, str | None]:
    if detail.shapes is None:
        return detail.first, detail.second
    first, second = (_described(shape, say) for shape in detail.shapes)
    return first, second if first != second else say("difference.other_rows", table=second)


def _described(shape: TableShape, say: Wording) -> str:
    text = f"'{shape.idiom}'" if shape.idiom else say("difference.no_prior")
    if shape.parents:
        text = say("difference.parents", table=text, parents=say.listing(shape.parents))
    if shape.states:
        text = say("difference.states", table=text, states=say.listing(shape.states))
    return text
