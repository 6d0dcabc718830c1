"""`lidiom compare`."""

from __future__ import annotations

from legalidioms.analyses.compare.comparison import Comparison, Difference
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import listing
from legalidioms.reports import figures, sentences
from legalidioms.reports.terminal.page import BAR, Column, Page, name
from legalidioms.reports.terminal.question import headline, print_cautions

_BAR = 11


def print_comparison(page: Page, result: Comparison, first: Model, second: Model) -> None:
    print_cautions(page, result.cautions)
    for label, answer, model in (("First", result.first, first), ("Second", result.second, second)):
        page.heading(f"{label}: {model.record.sources[0].path}")
        page.say(model.record.title, "dim", "  ")
        posterior = (
            "" if answer.posterior is None else f"; posterior {figures.percent(answer.posterior)}"
        )
        page.say(headline(answer, model) + posterior, label="  ")
        page.say(answer.conclusion, label="  ")
        page.say(sentences.span_sentence(answer, model.scale), label="  ")
    if not result.differences:
        page.heading("No number, finding, supposition or table differs.")
    elif result.log10_gap is None:
        page.heading(
            "The differences. With an exclusion, or no ratio, there is no gap to share out."
        )
    else:
        gap = figures.factor(result.log10_gap)
        page.heading(f"The change in the {result.measure}, from the first to the second: {gap}")
    shown = page.foremost(result.differences)
    reach = 2 * max((abs(d.log10_odds_share or 0) for d in shown), default=0)
    reach = max(reach, 1e-3)  # rounding noise gets no bar
    rows = [
        (
            *_described(difference),
            ""
            if difference.log10_odds_share is None
            else figures.factor(difference.log10_odds_share),
            page.stretch(0.5, 0.5 + round((difference.log10_odds_share or 0) / reach, 6), 0.5, _BAR)
            * (result.log10_gap is not None),
        )
        for difference in shown
    ]
    page.table(
        [name("Difference"), name("Kind"), name("First"), name("Second"), Column("Share"), BAR],
        rows,
    )
    page.left_out(shown, result.differences, "with smaller shares")
    page.gap()
    if result.differences and result.log10_gap is not None:
        page.say(
            "The shares multiply to the whole change. Each is the difference's effect, averaged "
            "over the orders in which the differences can be swapped (its Shapley value).",
            "dim",
        )
    if result.sampled_orders:
        error = figures.number(max(d.standard_error or 0 for d in result.differences), 2)
        page.say(
            f"There are too many orders to try, so the shares come from {result.sampled_orders:,} "
            f"sampled ones. The largest standard error is {error} in log10."
        )
    page.say(listing(result.only_in_first, 12), label="Only in the first: ")
    page.say(listing(result.only_in_second, 12), label="Only in the second: ")


def _described(difference: Difference) -> tuple[str, str, str, str]:
    details = [d for d in difference.details if difference.kind != "finding" or d.kind == "finding"]
    first, second = (
        "; ".join(getattr(detail, side) or "not set" for detail in details[:4])
        for side in ("first", "second")
    )
    return difference.name, difference.kind, first, second
