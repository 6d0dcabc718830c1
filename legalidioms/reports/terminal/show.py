"""`lidiom show`."""

from __future__ import annotations

from legalidioms.analyses.show import Listing, ShownNumber, ShownRow, ShownTable
from legalidioms.diagnostics import listing
from legalidioms.reports import figures
from legalidioms.reports.terminal.page import Column, Page, name

_DIGITS = 6
_STATES_ACROSS = 4


def print_listing(page: Page, result: Listing) -> None:
    page.heading(result.title)
    page.say(listing(result.files[1:]), label="Includes  ")
    parameters = [key for key, number in result.numbers.items() if number.is_parameter]
    if parameters:
        page.heading("Parameters")
        shown = page.foremost(parameters, most=60)
        for key in shown:
            page.say(_number(key, result.numbers[key], True), label="  ")
        page.left_out(shown, parameters, "further down the file")
    tables = list(result.tables)
    shown = page.foremost(tables, most=60)
    for key in shown:
        _print_table(page, key, result.tables[key], result.numbers)
    if len(shown) < len(tables):
        page.gap()
    page.left_out(shown, tables, "further down the file")


def _number(key: str, number: ShownNumber, with_place: bool = False) -> str:
    text = f"{key} = {number.written}"
    if any(character.isalpha() and character != "e" for character in number.written):
        is_float = number.log10_value is None or abs(number.log10_value) < 300
        exact = (
            figures.number(number.value, _DIGITS)
            if is_float
            else figures.magnitude(number.log10_value or 0, _DIGITS)
        )
        text += f" = {exact}"
    notes = [
        "default" if number.is_default else None,
        number.text,
        number.range and "range " + " to ".join(figures.number(x, _DIGITS) for x in number.range),
        number.source and f"source: {number.source}",
        number.place if with_place else None,
        number.overrides and f"overrides {number.overrides}",
    ]
    told = "; ".join(note for note in notes if isinstance(note, str))
    return f"{text} ({told})" if told else text


def _condition(row: ShownRow, is_only: bool) -> str:
    conditions = ", ".join(f"{parent}={'|'.join(states)}" for parent, states in row.when.items())
    return conditions or ("always" if is_only else "otherwise")


def _print_table(page: Page, key: str, table: ShownTable, numbers: dict[str, ShownNumber]) -> None:
    setting = "observed" if table.role == "evidence" else "supposed"
    page.heading(f"{key}: {table.role}" + (f", {setting} {table.state}" if table.state else ""))
    page.say(table.text, label="  ")
    page.say(table.source, "dim", "  Source: ")
    if table.idiom == "placeholder":
        page.say("No prior is given, and none is needed for the ratio.", "dim", "  ")
    else:
        template = f" in the template {table.template}" if table.template else ""
        page.say(f"From '{table.idiom}'{template}, {table.place}", "dim", "  ")
        _print_rows(page, table)
    used = list(dict.fromkeys(number for row in table.rows for number in row.numbers))
    shown = page.foremost(used, most=40)
    for number in shown:
        page.say(_number(number, numbers[number]), "dim", "  ")
    page.left_out(shown, used, "of its numbers")


def _print_rows(page: Page, table: ShownTable) -> None:
    shown = page.foremost(table.rows, most=40)
    when = name("When (the first that holds)" if len(table.rows) > 2 else "When")
    conditions = [_condition(row, len(table.rows) == 1) for row in shown]
    chances = [[figures.percent(p, _DIGITS) for p in (row.p or {}).values()] for row in shown]
    if shown[0].p is None:
        weights = [
            figures.NOT_GIVEN
            if row.log10_likelihood is None
            else figures.magnitude(row.log10_likelihood, _DIGITS)
            for row in shown
        ]
        page.table([when, Column("Likelihood")], zip(conditions, weights, strict=True))
    elif len(table.states) <= _STATES_ACROSS:
        rows = [(condition, *row) for condition, row in zip(conditions, chances, strict=True)]
        page.table([when, *map(Column, table.states)], rows)
    else:
        rows = [
            ("" if position else condition, state, chance)
            for condition, row in zip(conditions, chances, strict=True)
            for position, (state, chance) in enumerate(zip(table.states, row, strict=True))
        ]
        page.table([when, name("State"), Column("Probability")], rows)
    page.left_out(shown, table.rows, "of its rows")
