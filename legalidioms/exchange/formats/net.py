"""Hugin's NET language, and the looser dialects of it that other programs write."""

from __future__ import annotations

import operator
import re
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, NamedTuple, cast

from lark import Token, Tree

from legalidioms.casefile.parser import read_source
from legalidioms.diagnostics import Place, Problems, Source, listing
from legalidioms.exchange.formats.grammars import parse_text, place_of
from legalidioms.exchange.layout import HEIGHT, WIDTH, positions
from legalidioms.exchange.names import quotable, unquoted
from legalidioms.exchange.numbers import read_cells, written
from legalidioms.exchange.records import PlainNetwork, Variable, malformed, unsupported
from legalidioms.exchange.tables import Variables

GRAMMAR = r"""
start: (block | potential)*
block: NAME+ "{" (attribute | block | potential)* "}"
potential: POTENTIAL "(" names ["|" names] ")" "{" attribute* "}"
names: NAME*
attribute: NAME "=" (STRING | BARE)* ";"

POTENTIAL.2: /potential(?=\s*\()/
NAME: /(?:[^\s(){}=;%"|]|\([^(){}|]*\))+/
STRING: /"(?:[^"\\]|\\[\s\S])*"/
// A whole run of numbers and brackets is one token, which keeps large tables quick.
BARE: /[^\s;"%{}][^;"%{}]*/
%ignore /\s+/
%ignore /%[^\n]*/
"""

_CHANCE = (["node"], ["discrete", "node"])
_KINDS = ("decision", "utility", "function", "continuous", "temporal", "instance")
_BRACKETS = ("(", ")")


class _Block(NamedTuple):
    head: list[str]
    place: Place
    attributes: dict[str, list[str]]  # the strings, words and brackets of each

    def words(self, key: str) -> list[str]:
        return [_text(word) for word in self.attributes.get(key, ()) if word not in _BRACKETS]

    def text(self, key: str) -> str:
        return " ".join(self.words(key))


def _text(word: str) -> str:
    return re.sub(r'\\(["\\n])', lambda found: found[1].replace("n", "\n"), unquoted(word))


def _block(tree: Any, source: Source) -> _Block:
    attributes: dict[str, list[str]] = {}
    for child in tree.children:
        if isinstance(child, Tree) and child.data == "attribute":
            key, *tokens = cast(list[Token], child.children)
            if key in attributes and key in ("data", "states"):
                raise malformed(f"'{key}' is given twice", place_of(key, source))
            attributes[str(key)] = [
                word
                for token in map(str, tokens)
                for word in ([token] if token[0] == '"' else re.findall(r"[()]|[^\s(),]+", token))
            ]
    head = [str(child) for child in tree.children if isinstance(child, str)]
    return _Block(head, place_of(tree.children[0], source), attributes)


def read(path: Path) -> PlainNetwork:
    source = read_source(path)
    network, problems = PlainNetwork("", []), Problems()
    trees: list[Any] = parse_text(source, GRAMMAR, "Hugin NET")
    potentials, headers = [], 0
    for tree in trees:  # grows by what a class holds
        block = _block(tree, source)
        inner = [
            c for c in tree.children if isinstance(c, Tree) and c.data in ("block", "potential")
        ]
        with problems:
            if tree.data == "potential":
                potentials.append((tree, block))
            elif block.head[0] in ("net", "class"):
                if (headers := headers + 1) > 1:
                    message = f"'{' '.join(block.head)}' starts a second network"
                    raise malformed(message, block.place, "save one flat network as a .net file")
                network.title = block.text("label") or block.text("name") or "".join(block.head[1:])
                trees += inner
            elif inner:
                raise malformed("this block is not closed before the next starts", block.place)
            else:
                network.variables.append(_node(block))
    variables, generated = Variables(network.variables, problems), []
    for tree, block in potentials:
        with problems:
            variable = _potential(tree, block, variables)
            generated += [] if variable.may_be_counts else [variable.id]
    problems.raise_any()
    if generated:
        network.notes.append(
            f"Defined by expressions, which are not read: {listing(generated)}. The case has the "
            "tables saved beside them, so make sure that Hugin had compiled the network."
        )
    return network


def _node(block: _Block) -> Variable:
    head = block.head
    if head[:-1] not in _CHANCE:
        kind = next((kind for kind in _KINDS if kind in head[:-1]), None)
        if kind == "instance":
            raise unsupported(head[1].rstrip(":"), "an instance of another network", block.place)
        if kind:
            raise unsupported(head[-1], f"a {kind} node", block.place)
        raise malformed(f"'{' '.join(head)}' is neither a node nor a potential", block.place)
    variable = Variable(head[-1], block.place, _states(block))
    variable.label, variable.description = block.text("label"), block.text("HR_Desc")
    variable.take_marks((key, block.text(key)) for key in block.attributes)
    return variable


def _states(block: _Block) -> list[str]:
    """Hugin leaves the labels of Boolean, numbered and interval states empty."""
    labels, values = block.words("states"), block.words("state_values")
    subtype = block.text("subtype")
    if subtype == "boolean":
        values = ["false", "true"]
    elif subtype == "interval":
        values = [f"{low} - {high}" for low, high in pairwise(values)]
    if labels and len(values) != len(labels):
        values = [f"state {number}" for number in range(len(labels))]
    return [label or value for label, value in zip(labels or values, values, strict=True)]


def _table_numbers(variable: Variable, block: _Block, variables: Variables) -> list[str]:
    """Brackets are optional, but those that contradict the parents' order are not ignored."""
    sizes = [len(variables.named(id, block.place).states) for id in variable.parents]
    groups = set(accumulate([len(variable.states), *reversed(sizes)], operator.mul))
    numbers: list[str] = []
    opened: list[int] = []
    for word in block.attributes.get("data", ()):
        if word not in _BRACKETS:
            numbers.append(word)
        elif len(numbers) % len(variable.states):
            message = f"a row of '{variable.id}' does not have one number for each of its states"
            raise malformed(message, block.place)
        elif word == "(":
            opened.append(len(numbers))
        elif opened and len(numbers) - opened.pop() not in groups and opened:
            message = f"the brackets in the table of '{variable.id}' do not fit its parents"
            raise malformed(message, block.place, "the last parent's states change fastest")
    return numbers


def _potential(tree: Any, block: _Block, variables: Variables) -> Variable:
    _, own, given = tree.children[:3]
    if len(own.children) != 1:
        message = f"a potential is for one node, not for {listing(own.children) or 'none'}"
        raise malformed(message, block.place)
    parents = list(map(str, given.children)) if given else []
    variable = variables.without_table(str(own.children[0]), parents, block.place)
    numbers = _table_numbers(variable, block, variables)
    variable.cells = read_cells(numbers, variable.id, block.place)
    # Beside an expression, a table of ones is not counts: it has not been generated yet.
    variable.may_be_counts = not block.words("model_data")
    if not (variable.may_be_counts or numbers):
        hint = "have Hugin generate the table, and save it in the file"
        raise unsupported(variable.id, "defined only by an expression", block.place, hint)
    return variable


def write(network: PlainNetwork) -> bytes:
    lines = ["net", "{", f"  node_size = ({WIDTH} {HEIGHT});"]
    lines += [f'  label = "{quotable(network.title)}";', "}"]
    places = positions(network.variables)
    lowest = max(y for _, y in places.values()) + HEIGHT
    sizes = {variable.id: len(variable.states) for variable in network.variables}
    for variable in network.variables:
        x, y = places[variable.id]
        states = " ".join(f'"{state}"' for state in variable.states)
        texts = {"label": variable.label, "HR_Desc": variable.description} | variable.properties
        lines += ["", f"node {variable.id}", "{", f"  states = ({states});"]
        lines.append(f"  position = ({x} {lowest - y});")  # Hugin's y runs upwards
        lines += [f'  {key} = "{quotable(text)}";' for key, text in texts.items() if text]
        lines.append("}")
    for variable in network.variables:
        given = f" | {' '.join(variable.parents)}" if variable.parents else ""
        groups = [f"({written(row)})" for row in variable.rows]
        for size in (sizes[id] for id in reversed(variable.parents)):
            starts = range(0, len(groups), size)
            groups = ["(" + "\n    ".join(groups[at : at + size]) + ")" for at in starts]
        lines += ["", f"potential ({variable.id}{given})", "{", f"  data = {groups[0]};", "}"]
    return "\n".join([*lines, ""]).encode()
