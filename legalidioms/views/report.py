"""`lidiom report`: the statement, and all that it rests on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from legalidioms import graphviz
from legalidioms.blocks import Block, Document, Paragraph, Section
from legalidioms.records.evaluation import Evaluation
from legalidioms.records.report import Graph, Grounds, Report
from legalidioms.views.challenge import set_blocks
from legalidioms.views.curve import curve_blocks
from legalidioms.views.inputs import inputs_section
from legalidioms.views.nodes import groups_table, hypotheses_table, predictions_table
from legalidioms.views.picture import network_picture, overview_picture
from legalidioms.views.priors import posterior_against_prior
from legalidioms.views.question import part_title, proposition_facts, threshold_blocks
from legalidioms.views.sensitivity import sensitivity_blocks
from legalidioms.views.show import number_blocks, table_blocks
from legalidioms.views.statement import opening_cautions, statement_sections
from legalidioms.views.two_level import feature_blocks
from legalidioms.views.variants import variant_blocks
from legalidioms.views.waterfall import waterfall_table
from legalidioms.views.wording import Wording


def report_view(result: Report, say: Wording) -> Document:
    examiners, listing = result.statement, result.listing

    def of_each(blocks: Callable[[Grounds], Iterable[Block]]) -> Iterator[Block]:
        for grounds in result.grounds:
            yield from _titled(grounds.evaluation, blocks(grounds), say)

    parts = {
        "network": of_each(lambda grounds: _network(grounds.evaluation, result.graph, say)),
        "waterfall": of_each(lambda grounds: _waterfall(grounds, say)),
        "measurements": (
            block
            for name, features in result.features.items()
            for block in feature_blocks(name, features, say)
        ),
        "sensitivity": of_each(lambda grounds: _sensitivity(grounds, say)),
        "variants": _variants(result, say),
        "priors": of_each(lambda grounds: _priors(grounds, say)),
        "numbers": number_blocks(listing, say.in_full()),
        "tables": table_blocks(listing, replace(say, threshold=None), list(listing.tables)),
    }
    statement, annex = statement_sections(examiners, say, is_alone=False)
    whole = list(of_each(lambda grounds: _against_threshold(grounds, say)))
    sections = [
        Section("whole", say("report.whole"), whole),
        replace(statement, starts_page=bool(whole)),
        annex,
        *(
            Section(id, say(f"report.{id}"), list(blocks), id == "network")
            for id, blocks in parts.items()
        ),
        inputs_section(examiners.inputs, listing.numbers, say),
    ]
    return Document(
        result.outline.title or say("report.untitled"),
        say("kind.report"),
        say.language,
        opening_cautions(examiners, listing.numbers, say),
        [section for section in sections if section.blocks],
        examiners.details.reference,
    )


def _titled(part: Evaluation, blocks: Iterable[Block], say: Wording) -> list[Block]:
    own, title = list(blocks), part_title(part, say)
    return [Paragraph(title, "lead"), *own] if own and title else own


def _against_threshold(grounds: Grounds, say: Wording) -> Iterator[Block]:
    """What a court asks first. It stands apart from the examiner's statement."""
    evaluation = grounds.evaluation
    if _is_for_court(evaluation, say):
        yield proposition_facts(evaluation.case, say)
        yield from _whole_case(evaluation, say)
        if grounds.challenge:
            # The commands name the file's path, which a report never does.
            yield from set_blocks(grounds.challenge, say, with_commands=False)


def _is_for_court(evaluation: Evaluation, say: Wording) -> bool:
    return say.threshold is not None and evaluation.question.posterior is not None


def _whole_case(evaluation: Evaluation, say: Wording) -> Iterator[Block]:
    yield from threshold_blocks(evaluation.question, say, evaluation.elements)
    if evaluation.groups:
        yield from groups_table(evaluation.groups, say.in_full())
        # Where pictures are left out, the network's says so.
        yield replace(overview_picture(evaluation, say), otherwise="")


def _network(evaluation: Evaluation, graph: Graph, say: Wording) -> Iterator[Block]:
    if evaluation.question.posterior is not None:
        yield Paragraph(say("report.priors_from_here"))
    if not _is_for_court(evaluation, say):
        yield from _whole_case(evaluation, say)
    if graphviz.is_installed():
        yield network_picture(evaluation, graph, say)
    else:
        yield Paragraph(say("picture.missing"), "note")
    yield from hypotheses_table(evaluation, say.in_full())
    yield from predictions_table(evaluation, say.in_full())


def _waterfall(grounds: Grounds, say: Wording) -> Iterable[Block]:
    if not grounds.waterfall:
        return [Paragraph(say("report.no_steps"))]
    return waterfall_table(
        grounds.evaluation.case, grounds.evaluation.question, grounds.waterfall, say
    )


def _sensitivity(grounds: Grounds, say: Wording) -> Iterable[Block]:
    if grounds.sensitivity is None:
        return [Paragraph(say("report.no_ratio"))]
    return sensitivity_blocks(grounds.sensitivity, say)


def _priors(grounds: Grounds, say: Wording) -> Iterator[Block]:
    yield from posterior_against_prior(grounds.evaluation.question, say)
    if grounds.curve:
        yield from curve_blocks(grounds.curve, say)


def _variants(result: Report, say: Wording) -> Iterator[Block]:
    is_changed = bool(result.statement.inputs.amendments)
    for weighed, variants in zip(result.statement.questions, result.variants, strict=True):
        blocks = variant_blocks(weighed.evaluation, variants, is_changed, say)
        yield from _titled(weighed.evaluation, blocks, say)
