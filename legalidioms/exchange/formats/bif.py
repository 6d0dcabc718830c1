"""The Bayesian network interchange format, BIF 0.15."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby, product
from pathlib import Path
from typing import Any

from lark import Token, Tree

from legalidioms.casefile.parser import read_source
from legalidioms.diagnostics import Place, Problems, Source, problem
from legalidioms.exchange.formats.grammars import parse_text, place_of
from legalidioms.exchange.formats.properties import properties_of, take_properties
from legalidioms.exchange.names import unquoted
from legalidioms.exchange.numbers import read_cells, written
from legalidioms.exchange.records import Findings, PlainNetwork, Variable, malformed, unsupported
from legalidioms.exchange.tables import Variables

GRAMMAR = r"""
start: (network | variable | probability)*
network: "network" WORD* "{" PROPERTY* "}"
variable: "variable" WORD "{" (PROPERTY | type)* "}"
type: "type" KIND ["[" SIZE "]"] ["{" words "}"] ";"
probability: "probability" "(" WORD "|"? words ")" "{" (PROPERTY | row | table | default)* "}"
row: "(" words ")" numbers ";"
table: "table" numbers ";"
default: "default" numbers ";"
words: (WORD | COMMA)*
numbers: NUMBERS+

COMMA: ","
KIND: /[a-z]+/
SIZE: /[0-9]{1,9}/
WORD: /"[^"\n]*"|(?:(?!\/[\/*])[^\s,;(){}|"])+/
NUMBERS: /[-+.,0-9][-+.,0-9eE\s]*/
// Some writers leave out the semicolon, so the line's end will do too.
PROPERTY: /property\b(?:"[^"\n]*"|[^;\n])*;?/
%ignore /\s+/
%ignore /\/\/[^\n]*/
%ignore /\/\*[\s\S]*?\*\//
"""


def read(path: Path) -> PlainNetwork:
    source = read_source(path)
    blocks = parse_text(source, GRAMMAR, "BIF")
    problems, declared, findings = Problems(), [], Findings("", Place(source), [])
    title = ""
    for block in blocks:
        with problems:
            if block.data == "variable":
                declared.append(_variable(block, source, findings))
            elif block.data == "network":
                title = " ".join(map(unquoted, _tokens(block, "WORD")))
    variables = Variables(declared, problems)
    for block in blocks:
        with problems:
            if block.data == "probability":
                _probability(block, source, variables)
    problems.raise_any()
    return PlainNetwork(title, declared, [findings])


def _tokens(block: Tree[Any], kind: str) -> list[Token]:
    return [child for child in block.children if isinstance(child, Token) and child.type == kind]


def _branches(block: Tree[Any]) -> list[Any]:
    return [child for child in block.children if isinstance(child, Tree)]


def _names(words: Tree[Any], expected: int) -> list[str]:
    """Commas are optional. Where they alone give the right count, a name has spaces in it."""
    between = groupby(words.children, lambda word: word == ",")
    names = [" ".join(unquoted(str(w)) for w in group) for comma, group in between if not comma]
    return names if len(names) == expected else list(map(unquoted, _tokens(words, "WORD")))


def _variable(block: Tree[Any], source: Source, findings: Findings) -> Variable:
    (name,) = _tokens(block, "WORD")
    id, place, types = unquoted(name), place_of(name, source), _branches(block)
    if len(types) != 1:
        raise malformed(f"'{id}' needs one 'type', with its states", place)
    kind, size, words = types[0].children
    if kind != "discrete":
        raise unsupported(id, f"a {kind} node", place)
    states = _names(words, int(size or 0)) if words else []
    if size and int(size) != len(states):
        raise malformed(f"'{id}' is said to have {size} states, but lists {len(states)}", place)
    variable = Variable(id, place, states)
    texts = (text[len("property") :].removesuffix(";") for text in _tokens(block, "PROPERTY"))
    take_properties(variable, texts, findings)
    return variable


def _probability(block: Tree[Any], source: Source, variables: Variables) -> None:
    (name,), (given, *entries) = _tokens(block, "WORD"), _branches(block)
    parents = list(map(unquoted, _tokens(given, "WORD")))
    variable = variables.without_table(unquoted(name), parents, place_of(name, source))
    count = variables.reserve(variable)
    rows: dict[tuple[str, ...] | None, list[Fraction]] = {}
    for entry in entries:
        numbers = entry.children[-1].children
        place = place_of(numbers[0], source)
        cells = read_cells(" ".join(numbers).replace(",", " ").split(), variable.id, place)
        needed = len(variable.states) * (count if entry.data == "table" else 1)
        if len(cells) != needed:
            message = f"'{variable.id}' needs {needed:,} numbers here, but has {len(cells):,}"
            raise malformed(message, place)
        for when, row in _entry_rows(entry, cells, variable, variables, place):
            if rows.setdefault(when, row) is not row:
                raise malformed(f"'{variable.id}' has two rows for the same states", place)
    found = [rows.get(when) or rows.get(None) for when in variables.conditions(variable)]
    if rows and None in found:
        message = (
            f"'{variable.id}' lacks {found.count(None):,} of its {count:,} rows, "
            f"the first where {variables.where(variable, found.index(None))}"
        )
        raise problem("missing-rows", message, variable.place, "add the rows, or a 'default' row")
    variable.cells = [cell for row in found for cell in row or ()]


def _entry_rows(
    entry: Any, cells: list[Fraction], variable: Variable, variables: Variables, place: Place
) -> Iterator[tuple[tuple[str, ...] | None, list[Fraction]]]:
    """Rows by their parents' states, and the default row by None."""
    if entry.data == "default":
        yield None, cells
    elif entry.data == "table":
        # Unlike in every other format, the variable's own state varies slowest here.
        count = len(cells) // len(variable.states)
        for number, when in enumerate(variables.conditions(variable)):
            yield when, cells[number::count]
    else:
        parents = [variables.by_id[id] for id in variable.parents]
        when = tuple(_names(entry.children[0], len(parents)))
        if len(when) != len(parents):
            message = f"this row of '{variable.id}' should name a state of each of its parents"
            raise malformed(message, place)
        for parent, state in zip(parents, when, strict=True):
            if state not in parent.states:
                message = (
                    f"'{parent.id}' has no state '{state}', as this row of '{variable.id}' says"
                )
                raise malformed(message, place)
        yield when, cells


def write(network: PlainNetwork) -> bytes:
    lines = ["network lidiom_case {", "}"]
    states = {variable.id: variable.states for variable in network.variables}
    for variable in network.variables:
        lines.append(f"variable {variable.id} {{")
        listed = ", ".join(variable.states)
        lines.append(f"  type discrete [ {len(variable.states)} ] {{ {listed} }};")
        lines += [f'  property {key} = "{text}";' for key, text in properties_of(variable).items()]
        lines.append("}")
    for variable in network.variables:
        given = f" | {', '.join(variable.parents)}" if variable.parents else ""
        lines.append(f"probability ( {variable.id}{given} ) {{")
        conditions = product(*(states[id] for id in variable.parents))
        for when, row in zip(conditions, variable.rows, strict=True):
            start = f"({', '.join(when)})" if when else "table"
            lines.append(f"  {start} {written(row, ', ')};")
        lines.append("}")
    return "\n".join([*lines, ""]).encode()
