"""`lidiom preassess`."""

from __future__ import annotations

import math

from legalidioms.analyses.preassess import Item, Preassessment
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import listing
from legalidioms.reports import figures
from legalidioms.reports.terminal.page import Column, Page, name
from legalidioms.reports.terminal.question import headline, print_cautions, print_question


def print_preassessment(page: Page, result: Preassessment, model: Model) -> None:
    print_cautions(page, result.cautions)
    print_question(page, model)
    page.say(headline(result.question, model), label="So far     ")
    items = list(result.items.items())
    shown = page.foremost(items, most=12)
    if not items:
        page.gap()
        page.say("No item is left to assess. Declare evidence without 'observed', or use --unset.")
    else:
        page.heading("Items not yet observed, the most informative first")
        rows = [
            (
                key,
                _weight(item),
                *map(
                    figures.percent,
                    (item.misleading_if_proposition, item.misleading_if_alternative),
                ),
            )
            for key, item in shown
        ]
        titles = ("Expected weight", "Misleads if proposition", "Misleads if alternative")
        page.table([name("Item"), *map(Column, titles)], rows)
        page.left_out(shown, items, "of less weight")
        page.say(
            "The expected weight is the mean log10 ratio in favour of the true side, averaged over "
            "the two sides. A result misleads if its ratio favours the side that is false.",
            "dim",
        )
    for key, item in shown:
        page.heading(f"{key}: {item.text}" if item.text else key)
        outcomes = [
            (
                state,
                figures.percent(outcome.if_proposition),
                figures.percent(outcome.if_alternative),
                figures.ratio(outcome.log10_lr, model.scale),
                figures.level(outcome.level),
                figures.ratio(outcome.log10_lr_in_all, model.scale),
            )
            for state, outcome in item.outcomes.items()
        ]
        heads = ("If proposition", "If alternative", "Ratio added", "Level", "Ratio in all")
        page.table([name("Outcome"), *map(Column, heads)], outcomes)
    if result.weights_left_out:
        page.gap()
        page.say(
            f"Given as weights, with no outcomes to assess: {listing(result.weights_left_out)}.",
            "dim",
        )


def _weight(item: Item) -> str:
    if item.expected_weight == math.inf:
        return "can exclude"
    return figures.number(item.expected_weight if item.expected_weight > 1e-12 else 0)
