"""`lidiom explain`."""

from __future__ import annotations

import math

from legalidioms.analyses.explain.accounts import Account
from legalidioms.analyses.explain.explanation import Explanation
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import listing
from legalidioms.reports import figures
from legalidioms.reports.terminal.page import BAR, Column, Page, name, note
from legalidioms.reports.terminal.question import print_cautions, print_conclusion, print_question

_BAR = 13


def print_explanation(page: Page, result: Explanation, model: Model) -> None:
    print_cautions(page, result.cautions)
    print_question(page, model)
    print_conclusion(page, result.question, model)
    if result.waterfall:
        _print_waterfall(page, result, model)
        _print_bearings(page, result, model)
    for key, split in result.alibis.items():
        page.heading(f"{key}, an alibi, is discredited by {listing(split.discredited_by)}")
        rows = [
            ("At face value, before that", figures.factor(split.log10_face_value)),
            ("The alibi lost", figures.factor(split.log10_lost_alibi)),
            ("The lie, beyond that", figures.factor(split.log10_lie)),
        ]
        page.table([name(""), Column("On the odds")], rows)
    if result.pairs:
        _print_pairs(page, result, model)
    for account in result.accounts:
        _print_account(page, account, model)


def _print_waterfall(page: Page, result: Explanation, model: Model) -> None:
    page.heading("The findings one by one")
    steps = result.waterfall
    running = [0.0, *(round(step.log10_lr_so_far or 0.0, 9) for step in steps)]
    low, high = (extreme(x for x in running if math.isfinite(x)) for extreme in (min, max))
    along = [(x - low) / (high - low or 1) for x in running]
    positions = range(len(steps))
    shown = sorted(page.foremost(positions, lambda n: round(abs(steps[n].log10_lr or 0), 9)))
    answer = result.question
    start = figures.odds(answer.log10_prior_odds), figures.percent(answer.prior)
    rows = [("Before any finding", "", "1", *start, "")] if answer.prior is not None else []
    for position in shown:
        step = steps[position]
        chances = ("", "")
        if step.posterior is not None:
            chances = figures.odds(step.log10_odds), figures.percent(step.posterior)
        bar = page.stretch(along[position], along[position + 1], along[0], _BAR)
        so_far = figures.ratio(step.log10_lr_so_far, model.scale)
        rows.append((step.finding, figures.factor(step.log10_lr), so_far, *chances, bar))
    titles = ("Adds", "Ratio so far", "Odds", "Probability")
    page.table([name("Finding"), *map(Column, titles), BAR], rows)
    page.left_out(shown, positions, "which add less")


def _print_bearings(page: Page, result: Explanation, model: Model) -> None:
    findings = list(result.findings.items())
    if result.question.posterior is None:
        page.gap()
        side = result.question.alternative_text
        page.say(f"There is no prior, so the probabilities below suppose that {side}.", "bold")
    shown = page.foremost(
        findings, lambda item: round(abs(item[1].log10_lr_given_rest or 0), 9), most=8
    )
    for key, bearing in shown:
        page.heading(
            f"{key}: ratio {figures.ratio(bearing.log10_lr_given_rest, model.scale)} given the rest"
        )
        chain = " - ".join(bearing.chain) or "none: given the rest, it has no bearing"
        page.say(chain, label="Chain: ")
        rivals = page.foremost(bearing.explanations, most=6)
        rows = [
            (
                rival.proposition,
                *(figures.percent(p) for p in (rival.before, rival.after)),
                figures.factor(rival.log10_lr) if math.isfinite(rival.log10_lr) else "certain",
                rival.text or "",
            )
            for rival in rivals
        ]
        page.table(
            [name("Explanation"), *map(Column, ("Without it", "With it", "Odds")), note()], rows
        )
        page.left_out(rivals, bearing.explanations, "less probable")
    if len(shown) < len(result.waterfall):
        page.gap()
    page.left_out(shown, result.waterfall, "weaker findings")


def _print_pairs(page: Page, result: Explanation, model: Model) -> None:
    page.heading("Findings in pairs")
    shown = page.foremost(result.pairs, most=8)
    rows = [
        (
            f"{pair.first} and {pair.second}",
            pair.relation,
            figures.ratio(pair.log10_lr_first + pair.log10_lr_second, model.scale),
            figures.ratio(pair.log10_lr_together, model.scale),
        )
        for pair in shown
    ]
    page.table([name("Pair"), name("Relation"), Column("If independent"), Column("Together")], rows)
    page.left_out(shown, result.pairs, "nearer to independent")


def _print_account(page: Page, account: Account, model: Model) -> None:
    given = f" if {account.given}" if account.given else ""
    page.heading(
        f"The most probable account{given}: {figures.percent(account.probability)} as a whole"
    )
    nodes = [model.network.tables[key].node for key in account.states]
    states = [node.at(node.states.index(account.states[node.name])) for node in nodes]
    page.table(
        [name("Hypothesis"), note()],
        [
            (str(s), s.words() if s.own_words or (s.node.text and s.node.is_boolean) else "")
            for s in states
        ],
    )
    if account.left_open:
        page.say(
            f"It leaves open {account.left_open:,} hypotheses that the findings move less.", "dim"
        )
