"""The evaluative statement: the examiner's part, with no prior or posterior in it.

It reads as a laboratory's document: the issue, the items, the findings, the conclusions and their
limits, and then who signs. Each finding's own ratio, the numbers and the scale follow in an annex.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator

from msgspec.structs import replace

from legalidioms.arithmetic import log10_of
from legalidioms.blocks import (
    Block,
    Bullets,
    Column,
    Document,
    Facts,
    Heading,
    Label,
    Paragraph,
    Section,
    Signatures,
    grid,
)
from legalidioms.casefile.details import Details
from legalidioms.network.nodes import Node
from legalidioms.records.evaluation import Evaluation
from legalidioms.records.listing import ShownNumber
from legalidioms.records.outline import Outline
from legalidioms.records.preassessment import Preassessment
from legalidioms.records.report import Assumptions, Statement
from legalidioms.records.scale import level_rows
from legalidioms.views.common import caution_blocks, caution_sentences
from legalidioms.views.inputs import change_sentences, inputs_section, model_changes
from legalidioms.views.nodes import finding_label, findings_table
from legalidioms.views.numbers import assumed_numbers_table, lacks_source
from legalidioms.views.preassess import together_blocks, unassessed_blocks
from legalidioms.views.question import conclusion_blocks, part_title, proposition_facts
from legalidioms.views.scale import levels_table
from legalidioms.views.wording import Wording

_MOST_NUMBERS = 40  # where the report lists them all further on


def statement_view(result: Statement, say: Wording) -> Document:
    """The statement by itself."""
    listed = assumed_numbers(result)
    sections = [
        *statement_sections(result, say, is_alone=True),
        inputs_section(result.inputs, listed, say),
    ]
    title = result.outline.title or say("report.untitled")
    cautions = opening_cautions(result, listed, say)
    return Document(title, "", say.language, cautions, sections, result.details.reference)


def assumed_numbers(result: Statement) -> dict[str, ShownNumber]:
    return {name: x for each in result.questions for name, x in each.assumptions.numbers.items()}


def opening_cautions(result: Statement, listed: Container[str], say: Wording) -> list[Paragraph]:
    cases = (each.evaluation.case for each in result.questions)
    blocks = caution_blocks((text for case in cases for text in caution_sentences(case, say)), say)
    if changes := "; ".join(change_sentences(result.inputs, listed, say)):
        blocks.append(Paragraph(say("inputs.changed", changes=changes), "caution"))
    return blocks


def statement_sections(result: Statement, say: Wording, is_alone: bool) -> list[Section]:
    details = result.details
    say = replace(
        say, everything=True, threshold=None, digits=details.digits, cap=details.cap, is_formal=True
    )
    evaluations = [each.evaluation for each in result.questions]
    blocks = [*_request(details, say), *_background(result.outline, say)]
    for evaluation in evaluations:
        blocks += (
            _heading("propositions", evaluation.case, say),
            proposition_facts(evaluation.case, say),
        )
    blocks += _findings(result, say)
    blocks += _not_examined(result, say)
    for evaluation in evaluations:
        blocks += _conclusion(evaluation, len(evaluations) > 1, say)
    blocks += _expectation(result.expectation, say) if result.expectation else ()
    blocks += _paragraphs("method", [*details.method, _departure(result, say)], say)
    blocks += _assumptions(result, say)
    blocks += _limitations(result, say)
    blocks += _paragraphs("declarations", details.declarations, say)
    blocks += _signatures(details, say)
    annex = list(_annex(result, say, is_alone))
    return [
        Section("statement", say("statement.title"), blocks),
        Section("annex", say("statement.annex"), annex, starts_page=True),
    ]


def _paragraphs(heading: str, texts: Iterable[str | None], say: Wording) -> Iterator[Block]:
    if parts := [part for text in texts if text for part in text.split("\n\n") if part]:
        yield Heading(say(f"statement.{heading}"))
        yield from map(Paragraph, parts)


def _request(details: Details, say: Wording) -> Iterator[Block]:
    facts = {
        "reference": details.reference,
        "date": details.date,
        "requested_by": details.requested_by,
        "level": details.level and say(f"statement.level_{details.level}"),
    }
    if stated := [(say(f"statement.{key}"), Label(text)) for key, text in facts.items() if text]:
        yield Facts(stated)
    yield from _paragraphs("issue", [details.issue], say)
    if details.items:
        yield Heading(say("statement.items"))
        yield grid(
            [Column(say("column.exhibit"), "name"), Column(say("column.description"), "text")],
            details.items,
        )


def _background(case: Outline, say: Wording) -> Iterator[Block]:
    yield from _paragraphs("background", [case.background or say("statement.no_background")], say)


def _heading(id: str, case: Outline, say: Wording) -> Heading:
    title = say(f"statement.{id}")
    return Heading(f"{title}: {case.question_name}" if case.question_name else title)


def _findings(result: Statement, say: Wording) -> Iterator[Block]:
    """Once for all the questions, and in sentences, so that no absence reads as a presence."""
    weighed_in = {
        name: q.evaluation.case for q in result.questions for name in q.evaluation.findings
    }
    unweighed = [name for name in result.outline.set_aside if name not in weighed_in]
    if weighed_in or unweighed:
        yield Heading(say("statement.findings"))
    if names := [name for name in result.outline.nodes if name in weighed_in]:
        yield Bullets([_finding_sentence(weighed_in[name], name, say) for name in names])
    if unweighed:
        yield Paragraph(say("statement.unweighed", names=say.listing(unweighed)))


def _finding_sentence(case: Outline, name: str, say: Wording) -> str:
    found = case.findings[name]
    node, words = found.node, say.label_words(found)
    if name in case.measured:
        words = f"{node.text or name}: {say.written(case.measured[name])}"
    elif name in case.counts:
        words = f"{node.text or name}: {case.as_counted(name)}"
    has_value = name in case.measured or name in case.counts
    is_named = not words or (has_value and not node.text)
    remarks = "; ".join(
        filter(None, (None if is_named else name, finding_label(case, name, say).mark))
    )
    sentence = say.clause(found) if words is None else words.removesuffix(".")
    sentence = sentence if is_named else _capitalised(sentence)
    return f"{sentence} ({remarks})." if remarks else f"{sentence}."


def _capitalised(text: str) -> str:
    """But not mRNA or pH."""
    return text[0].upper() + text[1:] if text.partition(" ")[0].islower() else text


def _not_examined(result: Statement, say: Wording) -> Iterator[Block]:
    """Only a case that applies a model says why it lacks a finding."""
    if nodes := result.outline.not_weighed:
        is_unset = any(change.unset for change in result.inputs.amendments)
        heading, why = "statement.not_weighed", "statement.not_weighed_why"
        if result.inputs.model and not is_unset:
            heading, why = "statement.not_examined", "statement.not_examined_why"
        yield Heading(say(heading))
        yield Paragraph(say(why, count=len(nodes)))
        yield Bullets([_subject(node, result.outline, say) for node in nodes])


def _subject(node: Node, case: Outline, say: Wording) -> str:
    """The text of a true or false item is a claim, which must not stand as if it were made."""
    if not node.text:
        return node.name
    is_claim = node.is_boolean and node.name not in case.measurements
    text = say("statement.whether", text=node.text) if is_claim else _capitalised(node.text)
    return f"{text.removesuffix('.')} ({node.name})."


def _conclusion(evaluation: Evaluation, is_one_of_several: bool, say: Wording) -> Iterator[Block]:
    case = evaluation.case
    yield _heading("conclusion", case, say)
    told = []
    if case.set_aside and case.findings:
        told.append(say("statement.weighs", names=say.listing(case.findings)))
    if is_one_of_several:
        clauses = map(say.clause, case.suppositions.values())
        told += (say("statement.supposes", text=clause) for clause in clauses)
    if told:
        yield Paragraph(" ".join(told))
    yield from conclusion_blocks(evaluation.question, replace(say, everything=False))


def _departure(result: Statement, say: Wording) -> str | None:
    """Those who sign should see where the case leaves the model that was validated."""
    use = result.inputs.model
    changes = model_changes(use, assumed_numbers(result), say) if use else None
    return say("statement.departs", changes=changes) if changes else None


def _expectation(result: Preassessment, say: Wording) -> Iterator[Block]:
    for part in result.in_turn():
        if part.together and part.items:
            yield from together_blocks(part, part.together, say, part_title(part, say))
            yield from unassessed_blocks(part, say)


def _assumptions(result: Statement, say: Wording) -> Iterator[Block]:
    items = list(result.details.assumptions)
    for each in result.questions:
        name = each.evaluation.case.question_name
        own = _read_from_network(each.assumptions, each.evaluation.case, say)
        items += (f"{name}: {text}" if name else text for text in own)
    if overridden := [name for name, x in assumed_numbers(result).items() if x.overrides]:
        items.append(
            say("assumption.overridden", count=len(overridden), names=say.listing(overridden))
        )
    if items:
        yield Heading(say("statement.assumptions"))
        yield Bullets(items)


def _read_from_network(rests: Assumptions, case: Outline, say: Wording) -> Iterator[str]:
    linked = [group for group in rests.independent if len(group) > 1]
    yield from (say("assumption.linked", names=say.listing(group)) for group in linked)
    if len(rests.independent) > 1:
        has_wide_side = bool(case.proposition.states[1:] or case.alternative.states[1:])
        if has_wide_side:
            form = "assumption.state_and_supposed" if case.suppositions else "assumption.state"
            given = say(form, node=case.proposition.node.name)
        else:
            given = say("assumption.side_and_supposed" if case.suppositions else "assumption.side")
        yield say(
            "assumption.otherwise_independent" if linked else "assumption.independent", given=given
        )
        if has_wide_side:
            yield say("assumption.within_side")
    for name, families in rests.densities.items():
        kinds = (
            say("assumption.density", kind=say(f"density.{family}"), state=state)
            for state, family in families.items()
        )
        yield say("assumption.densities", name=name, kinds="; ".join(kinds))
    if rests.blocks:
        yield say(
            "assumption.blocks", count=sum(rests.blocks.values()), names=say.listing(rests.blocks)
        )
    if rests.withheld:
        yield say("assumption.withheld", names=say.listing(rests.withheld))


def _limitations(result: Statement, say: Wording) -> Iterator[Block]:
    items = [
        *result.details.limitations,
        say("statement.for_the_court"),
        say("assumption.may_change"),
    ]
    if result.details.digits:
        items.append(say("statement.digits", count=result.details.digits))
    if cap := result.details.cap:
        items.append(say("statement.cap", size=replace(say, digits=None).ratio(log10_of(cap), 9)))
    yield Heading(say("statement.limitations"))
    yield Bullets(items)
    yield Paragraph(say("statement.see_annex"), "note")


def _signatures(details: Details, say: Wording) -> Iterator[Block]:
    signers = []
    if details.examiner or details.qualifications or details.reviewer:
        signers.append(
            (say("statement.examiner"), Label(details.examiner or "", details.qualifications))
        )
    if details.reviewer:
        signers.append((say("statement.reviewer"), Label(details.reviewer)))
    if signers:
        yield Heading(say("statement.signatures"))
        yield Signatures(signers, say("statement.signature"))


def _annex(result: Statement, say: Wording, is_alone: bool) -> Iterator[Block]:
    for evaluation in (each.evaluation for each in result.questions):
        if evaluation.findings:
            yield _heading("each_finding", evaluation.case, say)
            yield proposition_facts(evaluation.case, replace(say, is_formal=False))
            yield from findings_table(evaluation, say, with_sources=True)
    if numbers := assumed_numbers(result):
        yield Heading(say("statement.numbers"))
        if is_alone or len(numbers) <= _MOST_NUMBERS:
            yield assumed_numbers_table(numbers, say)
        else:
            unsourced = sum(map(lacks_source, numbers.values()))
            yield Paragraph(
                say("assumption.numbers_elsewhere", all=len(numbers), unsourced=unsourced)
            )
    scale = result.outline.scale
    if scale.bands:
        levels = {each.evaluation.question.level for each in result.questions}
        yield Heading(say("statement.scale_heading"))
        title = dict(scale.titles).get(say.language, scale.title)
        yield Paragraph(say("statement.own_scale", title=title) if scale.file else f"{title}.")
        yield from levels_table(level_rows(scale), levels, say)
