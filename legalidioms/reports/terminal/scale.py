"""`lidiom scale`."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from legalidioms.analyses.scale import ScaleListing
from legalidioms.arithmetic import log10_of
from legalidioms.reports import figures
from legalidioms.reports.sentences import level_interval
from legalidioms.reports.terminal.page import Column, Page, name
from legalidioms.scales.derivation import Derivation
from legalidioms.scales.scale import Scale


def print_scale(page: Page, result: ScaleListing, scales: Sequence[Scale]) -> None:
    if result.derivation:
        _print_derivation(page, result.derivation)
    if result.placements:
        _print_placements(page, result, scales)
    elif result.lowest_posteriors:
        _print_posteriors(page, result)
    else:
        page.heading(
            f"{result.scale}: {result.title}" if result.title != result.scale else result.scale
        )
        page.gap()
        rows = [(figures.level(row.level), level_interval(row), row.words) for row in result.levels]
        page.table([Column("Level"), name("Ratio"), name("Wording")], rows)
        page.gap()
        page.say(
            "A level above 0 favours the proposition asked about, one below 0 its alternative."
        )
        page.say(result.note, "dim")
        page.say(result.source, "dim", "Source: ")


def _print_placements(page: Page, result: ScaleListing, scales: Sequence[Scale]) -> None:
    ratio = max((figures.ratio(result.log10_lr, scale) for scale in scales), key=len)
    first = result.placements[0]
    if len(scales) == 1 or first.level is None:
        level = "no level" if first.level is None else f"level {figures.level(first.level)}"
        page.heading(f"A ratio of {ratio} for H1 against H2 has {level} on the {first.scale} scale")
        page.say(first.conclusion, label="  ")
        return
    page.heading(f"A ratio of {ratio} on each scale")
    rows = [(p.scale, figures.level(p.level), p.words or "") for p in result.placements]
    page.table([name("Scale"), Column("Level"), name("Wording")], rows)
    if (result.log10_lr or 0) < 0:
        page.say("The ratio is below 1, so the wording is about the alternative.")


def _print_posteriors(page: Page, result: ScaleListing) -> None:
    page.heading(f"The lowest posterior of each level of the {result.scale} scale")
    levels = list(result.lowest_posteriors[0].by_level)
    for first in range(0, len(levels), 5):
        some = levels[first : first + 5]
        rows = [
            (
                figures.odds(row.log10_prior_odds, 6),
                *(figures.percent(row.by_level[level]) for level in some),
            )
            for row in result.lowest_posteriors
        ]
        page.gap()
        page.table([Column("Prior odds"), *(Column(figures.level(int(n))) for n in some)], rows)


def _print_derivation(page: Page, derivation: Derivation) -> None:
    page.heading("Limits derived from two anchors")
    page.say(f"Each step in log10 exceeds the one before by {figures.number(derivation.growth)}.")
    rows = [
        (
            figures.level(limit.level),
            figures.number(limit.log10_step, 4),
            figures.magnitude(limit.log10_limit, 4),
            figures.magnitude(log10_of(Fraction(limit.rounded)), 9),
            "anchor" if limit.is_anchor else "",
        )
        for limit in derivation.limits
    ]
    page.gap()
    page.table([*map(Column, ("Level", "Step", "Limit", "Rounded up")), name("")], rows)
    page.gap()
    page.say(
        "This gives the limits that Nordgaard et al. 2012 print for their anchors. Their equation "
        "5.9, read literally, makes each step proportional to its level, and gives 7.20 and 5,179.",
        "dim",
    )
