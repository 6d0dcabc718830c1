"""`lidiom sensitivity`."""

from __future__ import annotations

import math
from collections.abc import Sequence

from legalidioms.analyses.sensitivity.dials import DEFAULT_RANGES
from legalidioms.analyses.sensitivity.records import Draws, Influence, Sensitivity
from legalidioms.compiler.model import Model
from legalidioms.reports import figures
from legalidioms.reports.terminal.page import BAR, Column, Page, name
from legalidioms.reports.terminal.question import headline, print_cautions, print_question
from legalidioms.reports.tipping import readings, tipping_sentences
from legalidioms.scales.scale import AT_LIMIT

_BAR = 13

# A number's name, how it was varied, and its lowest and highest result as logs and as printed.
_Swing = tuple[str, Influence, float, float, str, str]


def print_sensitivity(page: Page, result: Sensitivity, model: Model) -> None:
    answer, scale = result.question, model.scale
    print_cautions(page, result.cautions)
    print_question(page, model)
    page.say(headline(answer, model), label="As it is   ")
    if answer.posterior is not None:
        page.say(f"Posterior {figures.percent(answer.posterior)}", label=" " * 11)
    if answer.span:
        page.gap()
        page.say("The levels below are those of the ratio itself, not the weakest in its span.")
    ratios: list[_Swing] = [
        (
            key,
            x,
            x.log10_lr_min,
            x.log10_lr_max,
            figures.ratio(x.log10_lr_min, scale),
            figures.ratio(x.log10_lr_max, scale),
        )
        for key, x in result.parameters.items()
    ]
    _print_tornado(page, "the ratio", ratios, answer.log10_lr or 0.0)
    if answer.posterior is not None:
        posteriors: list[_Swing] = [
            (key, x, low.log_odds, high.log_odds, figures.percent(low), figures.percent(high))
            for key in result.by_posterior
            if (low := (x := result.parameters[key]).posterior_min) is not None
            and (high := x.posterior_max) is not None
        ]
        _print_tornado(page, "the posterior", posteriors, answer.posterior.log_odds)
    if not all(x.range_is_stated for x in result.parameters.values()):
        page.gap()
        page.say(f"* {DEFAULT_RANGES}", "dim")

    page.heading("Tipping points, with all other numbers as they are")
    sentences = tipping_sentences(result, scale)
    shown = page.foremost(sentences, most=8)
    for text, in_range in shown:
        page.say(text + " It tips within its range." * in_range, label="- ")
    page.left_out(shown, sentences, "further from tipping")
    page.say("" if sentences else "No one number changes the level, whatever its value.")
    if result.draws:
        _print_draws(page, result, result.draws, model)


def _print_tornado(page: Page, what: str, swings: Sequence[_Swing], centre: float) -> None:
    page.heading(f"How far each number moves {what}")
    moving = [swing for swing in swings if swing[3] - swing[2] > AT_LIMIT]
    shown = page.foremost(moving, most=10)
    gaps = [abs(end - centre) for swing in shown for end in swing[2:4]]
    reach = 2 * (max(filter(math.isfinite, gaps), default=0) or 1)
    rows = []
    for key, found, low, high, low_text, high_text in shown:
        varied = " to ".join(readings(found.low, found.high)) + "*" * (not found.range_is_stated)
        ends = [0.5 if end == centre else 0.5 + (end - centre) / reach for end in (low, high)]
        label = key + " (default)" * found.is_default
        rows.append((label, varied, low_text, page.stretch(ends[0], ends[1], 0.5, _BAR), high_text))
    page.table([name("Number"), Column("Range"), Column("Lowest"), BAR, Column("Highest")], rows)
    page.left_out(shown, moving, "which move it less")
    if still := len(swings) - len(moving):
        page.say(f"{still:,} of the {len(swings):,} numbers leave it as it is.", "dim")


def _print_draws(page: Page, result: Sensitivity, draws: Draws, model: Model) -> None:
    page.heading(
        f"All together: {draws.count:,} draws of {draws.numbers:,} numbers, seed {draws.seed}"
    )
    posteriors = draws.posterior or {}
    rows = [
        (
            f"{float(q):.0%}",
            figures.ratio(x, model.scale),
            figures.percent(posteriors[q]) if posteriors else "",
        )
        for q, x in draws.log10_lr.items()
    ]
    page.table([Column("Quantile"), Column("Ratio"), Column("Posterior")], rows)
    page.gap()
    levels = [
        (level, figures.share(part), page.bar(part, 20))
        for level, part in reversed(draws.levels.items())
    ]
    page.table([Column("Level"), Column("Share of draws"), BAR], levels)
    if draws.above_threshold is not None:
        threshold = figures.percent(result.threshold, 6)
        part = figures.share(draws.above_threshold)
        page.say(f"The posterior is at or above {threshold} in {part} of them.")
    if draws.discarded:
        page.say(f"{draws.discarded:,} draws made no valid table or no ratio, and are not counted.")
    page.say(
        "These describe the draws. A combination that was not drawn may lie further out.", "dim"
    )
