"""The tables of hypotheses, of findings and of predictions."""

from __future__ import annotations

import math
from collections.abc import Iterator

from msgspec.structs import replace

from legalidioms.blocks import BAR, Bar, Block, Cell, Column, Heading, Label, Paragraph, grid
from legalidioms.network.nodes import Node, Proposition
from legalidioms.records.evaluation import Evaluation, FindingResult, GroupResult, chance_of
from legalidioms.records.outline import Outline
from legalidioms.views import figures
from legalidioms.views.common import figure_columns
from legalidioms.views.question import supposition_label
from legalidioms.views.two_level import two_level_notes
from legalidioms.views.wording import Wording


def finding_label(case: Outline, name: str, say: Wording) -> Label:
    """A finding as one statement, so that an absence cannot be read as a presence.

    Where the case has words for what was found, they stand beside the bare name. Otherwise the name
    carries the state or the value.
    """
    found = case.findings[name]
    mark = level_mark(case, name, say) if name in case.levels else None
    if name in case.measured:
        return Label(f"{name}={say.written(case.measured[name])}", found.node.text)
    if name in case.counts:
        return Label(f"{name}={case.as_counted(name)}", found.own_words or found.node.text)
    words = say.label_words(found)
    if words and found.node.is_boolean:
        return Label(name, words, mark)
    return Label(found.label, words, mark)


def level_mark(case: Outline, name: str, say: Wording) -> str:
    """The level that a finding is given as, with its scale if that is not the one in use."""
    form = "finding.level" if case.level_scale == case.scale.name else "finding.level_on"
    return say(form, level=figures.level(case.levels[name]), scale=case.level_scale)


def state_label(item: Proposition, say: Wording, mark: str | None = None) -> Label:
    """With the node's own words where the state has none, on its first state only."""
    is_worded = item.states == (0,) or say.own_clause(item)
    return Label(item.label, say.label_words(item) if is_worded else None, mark)


def captioned_parts(result: Evaluation, say: Wording) -> Iterator[tuple[Evaluation, Label | None]]:
    """The result; where the ratio is conditional, one for each state of the open hypotheses."""
    for part in result.by_open_state or [result]:
        states = [part.case.suppositions[name] for name in part.given if part is not result]
        yield part, supposition_label(states, say) if states else None


def findings_table(result: Evaluation, say: Wording, with_sources: bool = False) -> Iterator[Block]:
    for part, caption in captioned_parts(result, say):
        yield from _findings(part, caption, say, with_sources)
    yield Paragraph(say("finding.two_ratios"), "note")
    yield from two_level_notes(result, say)


def _findings(
    result: Evaluation, caption: Label | None, say: Wording, with_sources: bool
) -> Iterator[Block]:
    names = list(result.findings)
    shown = say.strongest(names, lambda name: result.findings[name].strongest)
    rows: list[tuple[Cell, ...]] = []
    for name in shown:
        finding, label = result.findings[name], finding_label(result.case, name, say)
        if with_sources and (source := result.case.nodes[name].source):
            told = filter(None, (label.note, say("number.source", source=source)))
            label = replace(label, note=". ".join(told))
        rows.append((label, *_two_ratios(finding, say)))
    yield grid(
        [Column(say("column.finding"), "name"), *_two_ratio_columns(say)], rows, caption=caption
    )
    yield from say.left_out("findings", shown, names)


def _two_ratios(found: FindingResult | GroupResult, say: Wording) -> tuple[str, ...]:
    alone = say.ratio(found.log10_lr_alone), say.level(found.level_alone)
    return *alone, say.ratio(found.log10_lr_given_rest), say.level(found.level_given_rest)


def _two_ratio_columns(say: Wording) -> list[Column]:
    return figure_columns(say, "ratio_alone", "level", "given_rest", "level")


def groups_table(
    groups: dict[str, GroupResult], say: Wording, caption: Label | None = None
) -> Iterator[Block]:
    names = [name for name, group in groups.items() if group.log10_lr_alone is not None]
    if not names:
        return
    shown = say.strongest(names, lambda name: groups[name].strongest)
    rows = [
        (name, say.locale.whole(len(groups[name].findings)), *_two_ratios(groups[name], say))
        for name in shown
    ]
    yield Heading(say("group.heading"))
    titles = Column(say("column.group"), "name"), Column(say("column.findings"))
    yield grid([*titles, *_two_ratio_columns(say)], rows, caption=caption)
    yield from say.left_out("groups", shown, names)


def hypotheses_table(result: Evaluation, say: Wording) -> Iterator[Block]:
    case = result.case
    nodes = [n for n in case.nodes.values() if n.role == "hypothesis" and _has_figures(result, n)]
    if nodes:
        yield Heading(say("nodes.hypotheses_with_priors" if case.has_prior else "nodes.hypotheses"))
        yield from _probabilities(result, nodes, say, "hypothesis", "posterior")
    if names := case.without_prior:
        yield Paragraph(say("nodes.no_prior", count=len(names), node=say.listing(names)), "note")
    elif result.question.has_levels:
        yield Paragraph(say("ratio.at_nearest_limit"), "note")


def predictions_table(result: Evaluation, say: Wording) -> Iterator[Block]:
    unknown = result.case.not_weighed
    if result.case.set_aside:
        yield Paragraph(
            say("statement.set_aside", names=say.listing(result.case.set_aside)), "note"
        )
    if unpredicted := [node.name for node in unknown if not _has_figures(result, node)]:
        yield Paragraph(say("nodes.not_counted", names=say.listing(unpredicted)), "note")
    if nodes := [node for node in unknown if _has_figures(result, node)]:
        yield Heading(say("nodes.predictions"))
        yield from _probabilities(result, nodes, say, "evidence", "predicted")


def _has_figures(result: Evaluation, node: Node) -> bool:
    return bool(result.nodes[node.name].prior or result.nodes[node.name].posterior)


def _probabilities(
    result: Evaluation, nodes: list[Node], say: Wording, title: str, after: str
) -> Iterator[Block]:
    question = result.case.proposition.node
    shown = say.foremost(
        nodes, lambda n: math.inf if n is question else result.nodes[n.name].movement
    )
    rows = [row for node in shown for row in _rows(result, node, say)]
    if all(not row[-1] for row in rows):  # nothing has a posterior
        rows = [(label, prior, "", "") for label, prior, _, _ in rows]
    columns = [Column(say(f"column.{title}"), "name"), *figure_columns(say, "prior", after), BAR]
    yield grid(columns, rows)
    yield from say.left_out("nodes", shown, nodes)


def _rows(result: Evaluation, node: Node, say: Wording) -> Iterator[tuple[Cell, Cell, Cell, Cell]]:
    case, found = result.case, result.nodes[node.name]

    def row(item: Proposition, mark: str | None = None) -> tuple[Cell, Cell, Cell, Cell]:
        prior, posterior = chance_of(item, found.prior), chance_of(item, found.posterior)
        bar = "" if posterior is None else Bar(0, posterior, prior, "chance")
        return state_label(item, say, mark), say.percent(prior), say.percent(posterior), bar

    supposed = case.suppositions.get(node.name)
    if supposed:
        yield row(supposed, say("mark.supposed"))
    if supposed and len(supposed.states) == 1:
        return
    is_question = node is case.proposition.node
    if node.is_boolean:
        yield row(case.proposition if is_question else node.affirmed)
        return
    states = [
        node.at(state) for state in (supposed.states if supposed else range(len(node.states)))
    ]
    shown = say.foremost(states, lambda state: round(chance_of(state, found.posterior) or 0, 12))
    yield from map(row, shown)
    if rest := len(states) - len(shown):
        yield Label(node.name, say("nodes.more_states", count=rest)), "", "", ""
    if is_question and case.proposition not in shown:
        yield row(case.proposition, say("mark.proposition"))
