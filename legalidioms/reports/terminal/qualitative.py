"""`lidiom explain --qualitative`."""

from __future__ import annotations

from legalidioms.analyses.explain.qualitative import Structure, Tendency
from legalidioms.diagnostics import listing
from legalidioms.reports.terminal.page import Page, name


def print_structure(page: Page, result: Structure) -> None:
    page.heading(result.title)
    page.gap()
    page.say(result.proposition_text, label="Question   ")
    page.say(result.alternative_text, label="Against    ")
    _print_tendencies(page, "How each finding tells", "Finding", result.findings)
    _print_tendencies(
        page, "How the items not yet observed would tell", "If found", result.unobserved
    )
    if hypotheses := list(result.hypotheses.items()):
        page.heading("What is relevant to the question, given what is known")
        shown = page.foremost(hypotheses, lambda item: item[1].bears_on_question)
        rows = [(key, _route(found.chain), listing(found.competes_with, 4)) for key, found in shown]
        page.table([name("Hypothesis"), name("Relevant"), name("Competes with")], rows)
        page.left_out(shown, hypotheses, "further down the file")
    page.gap()
    page.say(
        "'For' and 'against' hold for any numbers that keep each idiom's direction: if_true above "
        "if_false, and lies_if_knows above lies_otherwise, unless the case writes them the other "
        "way. Elsewhere the structure alone does not settle it.",
        "dim",
    )


def _route(chain: list[str]) -> str:
    if len(chain) > 2:
        return f"through {listing(chain[1:-1], 4)}"
    return "directly" if chain else "no"


def _print_tendencies(page: Page, heading: str, title: str, items: dict[str, Tendency]) -> None:
    if not items:
        return
    page.heading(heading)
    shown = page.foremost(list(items.items()))
    rows = [(f"{key}={t.state}", t.alone, t.given_rest, _route(t.chain)) for key, t in shown]
    page.table([name(title), name("Alone"), name("Given the rest"), name("Relevant")], rows)
    page.left_out(shown, list(items), "further down the file")
