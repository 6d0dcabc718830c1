"""`lidiom show`, and the same listings in a report."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from legalidioms.blocks import (
    Block,
    Column,
    Document,
    Facts,
    Grid,
    Heading,
    Label,
    Paragraph,
    Section,
)
from legalidioms.records.listing import Listing, ShownRow, ShownTable
from legalidioms.views import figures
from legalidioms.views.numbers import lacks_source, numbers_table
from legalidioms.views.wording import Wording

_MOST_LISTED = 60
_MOST_TABLE_ROWS = 64
_STATES_ACROSS = 4


def listing_view(result: Listing, say: Wording) -> Document:
    blocks: list[Block] = []
    if result.files[1:]:
        blocks.append(Facts([(say("show.includes"), Label(say.listing(result.files[1:])))]))
    blocks += [
        Heading(say("show.tables")),
        *table_blocks(result, say, say.first(list(result.tables), _MOST_LISTED)),
    ]
    blocks += [Heading(say("show.numbers")), *number_blocks(result, say)]
    return Document(
        result.title, say("kind.listing"), say.language, [], [Section("listing", None, blocks)]
    )


def number_blocks(result: Listing, say: Wording) -> Iterator[Block]:
    numbers = result.numbers
    defaults = sum(number.is_default for number in numbers.values())
    unsourced = sum(map(lacks_source, numbers.values()))
    yield Paragraph(say("show.count", all=len(numbers), defaults=defaults, unsourced=unsourced))
    if blocks := result.blocks:
        yield Paragraph(say("show.blocks", count=sum(blocks.values()), names=say.listing(blocks)))
    shown = say.first(list(numbers), _MOST_LISTED)
    yield numbers_table({name: numbers[name] for name in shown}, say)
    yield from say.left_out("later", shown, numbers)
    for name, table in result.tables.items():
        for condition, values in table.reference_values.items():
            if file := table.reference_files.get(condition):
                told = say(
                    "show.reference_file",
                    name=name,
                    condition=condition,
                    count=len(values),
                    file=file,
                )
                yield Paragraph(told, "note")
                continue
            listed = "; ".join(say.number(value, figures.ALL_DIGITS) for value in values)
            yield Paragraph(
                say("show.reference", name=name, condition=condition, values=listed), "note"
            )


def table_blocks(result: Listing, say: Wording, names: Sequence[str]) -> Iterator[Block]:
    yield Paragraph(say("show.first_row_counts"), "note")
    for name in names:
        table = result.tables[name]
        shown = say.first(table.rows, _MOST_TABLE_ROWS)[:]
        yield replace(_table(table, shown, say), caption=_caption(name, table, say))
        yield from say.left_out("rows", shown, table.rows)
    yield from say.left_out("later", names, result.tables)


def _caption(name: str, table: ShownTable, say: Wording) -> Label:
    made = say("show.link") if table.role == "link" else f"'{table.idiom}'"
    origin = ", ".join(
        filter(None, (made if table.has_prior else None, table.template, table.line))
    )
    source = table.source and say("number.source", source=table.source)
    about, mark = say.about(table.node), None
    if table.state:
        # Beside a known node stands what is known of it, and never the opposite with a "false".
        known = table.node.named(table.state)
        words = None if table.measured else say.own_clause(known)
        about = words or about
        mark = say("key.observed" if table.role == "evidence" else "key.supposed")
        if not (words and table.node.is_boolean):
            mark += f": {say.written(table.measured or table.state)}"
    return Label(name, "; ".join(filter(None, (about, origin, source))), mark)


def _condition(row: ShownRow, is_only: bool, say: Wording) -> str:
    conditions = ", ".join(f"{parent}={'|'.join(states)}" for parent, states in row.when.items())
    return conditions or say("show.always" if is_only else "show.otherwise")


def _table(table: ShownTable, shown: Sequence[ShownRow], say: Wording) -> Grid:
    when = Column(say("column.when"), "text")
    conditions = [_condition(row, len(table.rows) == 1, say) for row in shown]
    if not table.has_prior:
        return Grid(
            [when, Column(say("column.prior"), "text")], [(conditions[0], say("show.no_prior"))]
        )
    if shown[0].p is None:
        logs = [row.log10_likelihood for row in shown]
        weights = [
            say("show.unmeasured") if x is None else say.magnitude(x, figures.DIGITS) for x in logs
        ]
        return Grid(
            [when, Column(say("column.likelihood"))], list(zip(conditions, weights, strict=True))
        )
    chances = [[say.percent(p, figures.DIGITS) for p in (row.p or {}).values()] for row in shown]
    if len(table.states) <= _STATES_ACROSS:
        rows = [(condition, *row) for condition, row in zip(conditions, chances, strict=True)]
        return Grid([when, *map(Column, table.states)], rows)
    rows = [
        ("" if position else condition, state, chance)
        for condition, row in zip(conditions, chances, strict=True)
        for position, (state, chance) in enumerate(zip(table.states, row, strict=True))
    ]
    return Grid(
        [when, Column(say("column.state"), "name"), Column(say("column.probability"))], rows
    )
