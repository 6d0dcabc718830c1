"""Rules for a case that has tables, but whose printed conclusion would probably be wrong.

Each is an error in every command. What is only unusual is a warning, and no concern of this file.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from legalidioms.building.builder import Builder
from legalidioms.casefile.numbers import factor_misused
from legalidioms.casefile.records import CaseRecord
from legalidioms.casefile.tree import Mapping, Scalar
from legalidioms.casefile.twins import twins
from legalidioms.diagnostics import CaseError, closest, doubt, problem
from legalidioms.network.kinds import Alibi, Suspects
from legalidioms.network.nodes import Node, Proposition
from legalidioms.network.numbers import names_read
from legalidioms.network.tables import Table


def enforce(record: CaseRecord, builder: Builder, tables: dict[str, Table]) -> None:
    problems = builder.problems
    # A faulty entry may be the one that uses the parameter.
    if record.shared.parameters and not problems.found:
        for error in _misspelt_overrides(record, builder):
            problems.note_doubt(error)
    for error in (*_repeated_coin_tosses(builder), *_hidden_rows(tables)):
        problems.note_doubt(error)
    for error in (
        *_reversed_alibis(tables),
        *_probabilities_as_factors(builder, tables),
        *_twin_names(record, builder),
    ):
        problems.note(error)


def _repeated_coin_tosses(builder: Builder) -> Iterator[CaseError]:
    """If a failing source tossed a coin for each report, ten reports would prove it sound."""
    for source, key, place in builder.coin_tosses:
        if (count := builder.reports_of[source]) > 1:
            message = f"'{source.name}' stands behind {count} reports, so this entry needs '{key}'"
            hint = "give the probability of this report if the source fails; 1 says it anyway"
            yield doubt("number-needed", message, place, hint, key=key)


def _hidden_rows(tables: dict[str, Table]) -> Iterator[CaseError]:
    for name, table in tables.items():
        if table.block:
            continue
        rows, used = table.rows, table.layout.used
        for number, row in enumerate(rows) if len(used) < len(rows) else ():
            # A last row for whatever is left claims nothing if nothing is left.
            is_spare = number == len(rows) - 1 and [r for r in rows if not r.when] == [row]
            if row.place and number not in used and not is_spare:
                message = f"this row of '{name}' can never match, as the rows before it cover it"
                if table.prerequisite:
                    message += ", with those of its 'opportunity'"
                hint = "move it above the rows that cover it, or remove it"
                yield doubt("unreachable-row", message, row.place, hint, tables=tables)


def _reversed_alibis(tables: dict[str, Table]) -> Iterator[CaseError]:
    """An alibi that denies the opposite of what guilt requires would count for guilt."""
    required: dict[Node, list[tuple[str, Proposition]]] = defaultdict(list)
    for name, table in tables.items():
        for need in table.prerequisite.requires if table.prerequisite else ():
            required[need.node].append((name, need))
        for need in table.kind.requires if isinstance(table.kind, Suspects) else ():
            required[need.node].append((name, need))
    for table in tables.values():
        if isinstance(table.kind, Alibi):
            denied = table.kind.opportunity
            needs = required[denied.node]
            if needs and all(set(need.states).isdisjoint(denied.states) for _, need in needs):
                name, need = needs[0]
                message = f"this alibi denies {denied}, but '{name}' requires {need}"
                hint = f"name what guilt requires, which the alibi denies: {need.label}"
                yield problem("alibi-contradiction", message, table.kind.place, hint)


def _probabilities_as_factors(builder: Builder, tables: dict[str, Table]) -> Iterator[CaseError]:
    """As a motive's factor, a probability would clear the candidate whom it is meant to accuse."""
    quantities = builder.quantities
    for table in tables.values():
        for name in table.kind.factors if isinstance(table.kind, Suspects) else ():
            factor = quantities.numbers[name]
            if quantities.behind(factor).domain == "probability":
                yield factor_misused(factor.written, factor.place)


def _twin_names(record: CaseRecord, builder: Builder) -> Iterator[CaseError]:
    """Two nodes that look like one would count one witness as two."""
    templates = record.shared.templates
    yield from twins({node.name: node.place for node in builder.nodes}, "the node")
    yield from twins({name: template.name for name, template in templates.items()}, "the template")


def _misspelt_overrides(record: CaseRecord, builder: Builder) -> Iterator[CaseError]:
    """A parameter that nothing reads, named nearly like an included one that is in force."""
    parameters, numbers = record.shared.parameters, builder.quantities.numbers
    own = record.home
    read = parameters.keys() & names_read(numbers)
    included = [n for n in parameters if n in read and parameters[n].name.source is not own]
    for name, parameter in parameters.items() if included else ():
        is_idle = parameter.name.source is own and not parameter.overrides and name not in read
        if is_idle and (meant := closest(name, included)) and not _in_what_ifs(name, record):
            message = f"the parameter '{name}' is not used, and the included '{meant}' is"
            hint = f"to override that, write '{meant}'; or else remove this one"
            yield doubt("misspelt-override", message, parameter.name, hint)


def _in_what_ifs(name: str, record: CaseRecord) -> bool:
    """Whether a variant or a check gives some number a value that reads the parameter."""
    for change in record.what_ifs:
        for _, value in change.parameters:
            written = value.values.get("value") if isinstance(value, Mapping) else value
            if isinstance(written, Scalar) and name in written.text:
                return True
    return False
