"""`lidiom whatif`."""

from __future__ import annotations

import math
from collections.abc import Iterator

from msgspec.structs import replace

from legalidioms.blocks import BAR, Bar, Block, Column, Document, Heading, Label, Paragraph, grid
from legalidioms.records.evaluation import Evaluation
from legalidioms.records.outline import Outline
from legalidioms.records.question import Answer
from legalidioms.records.whatif import Change, Move, WhatIf
from legalidioms.scales.scale import AT_LIMIT
from legalidioms.views.common import (
    case_document,
    caution_blocks,
    caution_sentences,
    figure_columns,
)
from legalidioms.views.nodes import state_label
from legalidioms.views.question import (
    conclusion_sentence,
    proposition_facts,
    ratio_name,
    ratio_text,
    span_sentence,
    verdict,
    word_result,
)
from legalidioms.views.wording import Wording


def whatif_view(result: WhatIf, say: Wording) -> Document:
    document = case_document(result.before.case, "whatif", _blocks(result, say), say)
    told = (
        text for side in (result.before, result.after) for text in caution_sentences(side.case, say)
    )
    return replace(document, cautions=caution_blocks(told, say))


def _blocks(result: WhatIf, say: Wording) -> Iterator[Block]:
    before, after = result.before.question, result.after.question
    changes = "; ".join(_change(change, result.after, say) for change in result.changes)
    nothing = "whatif.nothing_here" if result.question_name else "whatif.nothing"
    asked = say("whatif.what_if"), Label(changes or say(nothing))
    yield proposition_facts(result.before.case, say, asked)
    for sentence in _summary(result, say):
        yield Paragraph(sentence, "lead")

    yield Heading(say("whatif.value"))
    kind = ratio_name(before if before.depends_on_priors else after, say)
    rows: list[tuple[str, ...]] = [(kind, ratio_text(before, say), ratio_text(after, say))]
    if say.has_scale:
        levels = map(say.level, (before.level, after.level))
        rows.append((say("whatif.level", scale=after.scale), *levels))
    if before.posterior is not None or after.posterior is not None:
        rows.append((say("column.prior"), *say.percents(before.prior, after.prior)))
        rows.append((say("column.posterior"), *say.percents(before.posterior, after.posterior)))
    if all(met := [verdict(side, say) for side in (before, after)]):
        rows.append((say("threshold.meets", threshold=say.standard()), *met))
    yield grid([Column("", "text"), *figure_columns(say, "before", "after")], rows)
    told = filter(None, (conclusion_sentence(after, say), span_sentence(after, say)))
    yield Paragraph(say("whatif.after", text=" ".join(dict.fromkeys(told))))

    moves = [move for move in result.moves if move.before is not None or move.after is not None]
    yield from _moves("moves", "node", moves, result.after.case, say)
    yield from _moves("forecasts", "finding", result.forecasts, result.after.case, say)


def _change(change: Change, result: Evaluation, say: Wording) -> str:
    after, found = result.question, result.case.findings.get(change.name)
    if change.kind == "question":
        return say("change.question", proposition=after.proposition, alternative=after.alternative)
    if change.after is None:
        return say(f"change.no_{change.kind}", name=change.name)
    if (
        change.kind == "finding"
        and found
        and found.node.is_boolean
        and change.name not in result.case.measured
        and (words := say.own_clause(found))
    ):
        return say("change.worded_finding", name=change.name, text=words)
    text = say(f"change.{change.kind}", name=change.name, value=say.written(change.after))
    return say("change.was", change=text, was=say.written(change.before)) if change.before else text


def _summary(result: WhatIf, say: Wording) -> Iterator[str]:
    """What becomes of the proposition comes first, since the ratio can move the other way."""
    before, after = result.before.question, result.after.question
    away, factor = result.explained_away, result.log10_supposition_factor or 0.0
    moved = _movement(before, after, say)
    # A figure is put down to the explaining away only if nothing else can have moved it.
    is_sole_change = away is not None and len(result.changes) == len(away.by)
    is_one_story = moved and is_sole_change and abs(factor) <= AT_LIMIT
    if moved and not is_one_story:
        yield say("whatif.overall", movement=moved)
    if AT_LIMIT < abs(factor) < math.inf:
        form = "whatif.multiplies" if factor > 0 else "whatif.divides"
        yield say(form, side=say.clause(after.sides[0]), size=say.magnitude(abs(factor)))
    if away:
        worded = zip(away.by, map(say.own_clause, away.causes), strict=True)
        causes = [f"{by} ({text})" if text else by for by, text in worded]
        was, now = ratio_text(before, say), ratio_text(after, say)
        form = "whatif.explains_away" if away.wholly else "whatif.partly_explains_away"
        findings = say.listing(away.findings, 4)
        told = say(form, count=len(causes), causes=say.listing(causes, 4), findings=findings)
        effect = moved if is_one_story else say("whatif.ratio_goes", was=was, now=now)
        yield f"{told}: {effect}." if is_sole_change else f"{told}."


def _movement(before: Answer, after: Answer, say: Wording) -> str | None:
    if (
        before.posterior is None
        or after.posterior is None
        or before.proposition != after.proposition
    ):
        return None
    was, now = say.percents(before.posterior, after.posterior)
    side = say.clause(after.sides[0])
    if was == now:
        return say("whatif.stays", side=side, now=now)
    if after.prior is not None and abs(after.prior.log_odds - after.posterior.log_odds) < AT_LIMIT:
        now = say("whatif.its_prior", now=now)
    is_falling = after.posterior.log_odds < before.posterior.log_odds
    return say("whatif.falls" if is_falling else "whatif.rises", side=side, was=was, now=now)


def _moves(
    heading: str, title: str, moves: list[Move], case: Outline, say: Wording
) -> Iterator[Block]:
    if not moves:
        return
    shown = say.first(moves)
    rows = []
    for move in shown:
        direction = ""
        if move.before is not None and move.after is not None and any(move.size):
            direction = say(
                "whatif.up" if move.after.log_odds > move.before.log_odds else "whatif.down"
            )
        item, supposed = case.nodes[move.node].named(move.state), case.suppositions.get(move.node)
        label = state_label(item, say, say("mark.supposed") if item == supposed else None)
        bar = "" if move.after is None else Bar(0, move.after, move.before, "chance")
        rows.append((label, *say.percents(move.before, move.after), bar, direction))
    yield Heading(say(f"whatif.{heading}"))
    name, figure = Column(say(f"column.{title}"), "name"), figure_columns(say, "before", "after")
    yield grid([name, *figure, BAR, Column("", "text")], rows)
    yield from say.left_out("moves", shown, moves)


def word_whatif(result: WhatIf, say: Wording) -> None:
    word_result(result.before, say)
    word_result(result.after, say)
