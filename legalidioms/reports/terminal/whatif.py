"""`lidiom whatif`."""

from __future__ import annotations

from legalidioms.analyses.whatif import Change, Move, WhatIf
from legalidioms.compiler.model import Model
from legalidioms.reports import figures, sentences
from legalidioms.reports.terminal.page import BAR, Column, Page, name
from legalidioms.reports.terminal.question import print_cautions, print_question


def print_whatif(page: Page, result: WhatIf, old: Model, new: Model) -> None:
    before, after = result.before.question, result.after.question
    print_cautions(page, list(dict.fromkeys(result.before.cautions + result.after.cautions)))
    print_question(page, old)
    changes = "; ".join(map(_change, result.changes))
    page.say(changes or "nothing changes: the case already says so", label="What if    ")
    for text in (
        sentences.explaining_away(result, new.scale),
        sentences.supposition_sentence(result),
    ):
        if text:
            page.heading(text)

    page.heading("The value of the findings")
    kind = sentences.ratio_name(before if before.depends_on_priors else after)
    rows = [
        (kind, *(figures.ratio(answer.log10_lr, new.scale) for answer in (before, after))),
        (
            f"Level on the {after.scale} scale",
            figures.level(before.level),
            figures.level(after.level),
        ),
    ]
    if before.posterior is not None or after.posterior is not None:
        rows.append(("Prior", *sentences.two_percents(before.prior, after.prior)))
        rows.append(("Posterior", *sentences.two_percents(before.posterior, after.posterior)))
    page.table([name(""), Column("Before"), Column("After")], rows)
    page.gap()
    page.say(after.conclusion, label="After: ")
    page.say(sentences.span_sentence(after, new.scale), label="       ")

    moves = [move for move in result.moves if move.before is not None or move.after is not None]
    _print_moves(page, "Probabilities, the largest move first", "Node", moves, new)
    title = "How probable each finding was to come, given only what is supposed"
    _print_moves(page, title, "Finding", result.forecasts, new)


def _change(change: Change) -> str:
    if change.kind == "question":
        return f"the question is {change.after}"
    if change.after is None:
        return f"{change.name} is {'left out' if change.kind == 'finding' else 'not supposed'}"
    verb = {"finding": " is found", "supposition": " is supposed"}.get(change.kind, "")
    return f"{change.name}={change.after}{verb}" + (
        f" (was {change.before})" if change.before else ""
    )


def _print_moves(page: Page, heading: str, title: str, moves: list[Move], model: Model) -> None:
    if not moves:
        return
    page.heading(heading)
    shown = page.foremost(moves)
    rows = []
    for move in shown:
        node = model.network.tables[move.node].node
        label = node.at(node.states.index(move.state)).label
        direction = ""
        if move.before is not None and move.after is not None and any(move.size):
            direction = "up" if move.after.log_odds > move.before.log_odds else "down"
        rows.append(
            (
                label,
                *sentences.two_percents(move.before, move.after),
                page.bar(move.after),
                direction,
            )
        )
    page.table([name(title), Column("Before"), Column("After"), BAR, name("")], rows)
    page.left_out(shown, moves, "which move less")
