"""The syntax that Hugin's and Netica's files share: `head { key = value; inner { ... } }`.

A value stays one piece of text until it is asked for, which keeps large tables quick.
"""

from __future__ import annotations

import operator
import re
from itertools import accumulate

from msgspec import Struct

from legalidioms import limits
from legalidioms.diagnostics import Place, Source, too_large
from legalidioms.exchange.formats.text import STRING, Places, without_comments
from legalidioms.exchange.names import unquoted
from legalidioms.exchange.numbers import in_rows
from legalidioms.exchange.records import Variable, malformed
from legalidioms.exchange.tables import Variables

_STATEMENT = re.compile(rf'\s*+((?:[^;"{{}}]++|{STRING})*+)([;{{}}]?)')
_WORD = re.compile(rf'{STRING}|[^\s(),"]+')
_KEY = re.compile(r'[^\s"]+')
_ESCAPE = re.compile(r'\\(["\\n]|\r?\n\t*)')
_ESCAPED = {'"': '"', "\\": "\\", "n": "\n"}  # at a line's end, it joins the lines
_SAID_ONCE = ("data", "states", "probs", "parents", "functable", "evidence")


class BracedSection(Struct):
    head: str
    place: Place
    values: dict[str, str] = {}
    inner: list[BracedSection] = []

    def words(self, key: str) -> list[str]:
        """A value's words and strings, without its brackets and commas."""
        return list(map(unescaped, _WORD.findall(self.values.get(key, ""))))

    def text(self, key: str) -> str:
        return " ".join(self.words(key))


def unescaped(word: str) -> str:
    return _ESCAPE.sub(lambda found: _ESCAPED.get(found[1], ""), unquoted(word))


def read_sections(source: Source, comment: str, format: str) -> list[BracedSection]:
    """The file's outermost sections."""
    places, file = Places(source, format), BracedSection("", Place(source))
    unclosed = [file]
    instance = ""
    for found in _STATEMENT.finditer(without_comments(source.text, comment)):
        text, end, section = found[1], found[2], unclosed[-1]
        if end == "{" and text:
            if len(unclosed) > limits.NESTING:
                raise too_large("nested too deeply", limits.NESTING, places.at(found.start(1)))
            section.inner.append(BracedSection(instance or text.strip(), places.at(found.start(1))))
            unclosed.append(section.inner[-1])
            instance = ""
        elif end == ";" and text.startswith("instance "):  # its head has a semicolon in it
            instance = text
        elif end == ";" and text:
            key, equals, value = text.partition("=")
            if not (equals and _KEY.fullmatch(key := key.strip())) or section is file:
                raise places.unreadable(found.start(1))
            if key in section.values and key in _SAID_ONCE:
                raise malformed(f"'{key}' is given twice", places.at(found.start(1)))
            section.values[key] = value
        elif end == "}" and not text and section is not file:
            unclosed.pop()
        elif text or end not in (";", "") or (not end and found.end() < len(source.text)):
            raise places.unreadable(found.start(2))
    if len(unclosed) > 1:
        raise places.unfinished()
    return file.inner


def table_rows(data: str, variable: Variable, variables: Variables) -> list[str]:
    """Brackets are optional, but those that contradict the parents' order are not ignored."""
    size, place = len(variable.states), variable.place
    sizes = [len(variables.named(id, place).states) for id in variable.parents]
    groups = set(accumulate([size, *reversed(sizes)], operator.mul))
    numbers: list[str] = []
    opened: list[int] = []
    for piece in re.findall(r"[()]|[^()\s][^()]*", data.replace(",", " ")):
        if piece not in "()":
            numbers += piece.split()
        elif len(numbers) % size:
            message = f"a row of '{variable.id}' does not have one number for each of its states"
            raise malformed(message, place)
        elif piece == "(":
            opened.append(len(numbers))
        elif opened and len(numbers) - opened.pop() not in groups and opened:
            message = f"the brackets in the table of '{variable.id}' do not fit its parents"
            raise malformed(message, place, "the last parent's states change fastest")
    return in_rows(numbers, size)
