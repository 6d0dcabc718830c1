"""From a file to its tree, within the limits on size, nesting and aliases."""

from __future__ import annotations

import copy
import re
import stat
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml
from yaml import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from legalidioms import limits
from legalidioms.casefile.inputs import note_input
from legalidioms.casefile.slips import slips
from legalidioms.casefile.tree import (
    Mapping,
    Scalar,
    Sequence,
    Value,
    long_dash,
    normalised,
    scalar_at,
    starts_with_long_dash,
)
from legalidioms.diagnostics import CaseError, Place, Problems, Source, problem, too_large

_HARMLESS_TAGS = {f"tag:yaml.org,2002:{n}" for n in ("str", "int", "float", "bool", "map", "seq")}


def read_bytes(path: Path) -> bytes:
    """A regular file's bytes, within the limit on size."""
    try:
        status = path.stat()  # not `is_file`, which from Python 3.14 hides why it fails
        if not stat.S_ISREG(status.st_mode):
            raise problem("unreadable", f"{path} is not a file")
        if status.st_size > limits.FILE_BYTES:
            raise too_large("the file has too many bytes", limits.FILE_BYTES, _whole(path))
        note_input(path)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, ValueError):  # the last for a NUL in the name
        raise problem("unreadable", f"there is no file {path}") from None
    except OSError as error:
        message = f"the file cannot be read: {error.strerror}"
        raise problem("unreadable", message, _whole(path)) from None


def _whole(path: Path) -> Place:
    return Place(Source(str(path)))


def read_source(path: Path) -> Source:
    raw = read_bytes(path)
    try:
        text = yaml.reader.Reader(raw).buffer
    except yaml.reader.ReaderError as error:
        raise _not_text(Source(str(path), raw=raw), raw, error) from None
    return Source(str(path), normalised(text.removeprefix("\ufeff").removesuffix("\0")), raw)


def _not_text(source: Source, raw: bytes, error: Any) -> CaseError:
    before = raw[: error.position]
    place = Place(source, before.count(b"\n") + 1, len(before.rpartition(b"\n")[2]) + 1)
    if error.encoding == "unicode" and error.character != 0:
        message = f"the file has the control character U+{error.character:04X}"
        return problem("encoding", message, place, "delete it")
    message = "the file's encoding is not UTF-8, nor UTF-16 with a byte-order mark"
    return problem("encoding", message, place, "save it again as UTF-8")


def parse(source: Source, problems: Problems) -> Value:
    """The file's tree. Faults that leave the rest readable go to `problems`."""
    try:
        tree = _Composer(source, problems).compose()
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(source, error) from None
    for slip in slips(source, tree):
        problems.note_doubt(slip)
    return tree


class _Composer:
    """Builds the tree from libyaml's events, without recursion and without constructors."""

    def __init__(self, source: Source, problems: Problems) -> None:
        self.source = source
        self.problems = problems
        self.anchors: dict[str, tuple[Value, int]] = {}

    def compose(self) -> Value:
        source = self.source
        next_event: Any = yaml.CBaseLoader(source.text).get_event
        unfinished: list[tuple[Any, list[Value], int]] = []
        items: list[Value] = []
        count = 0
        value: Value
        event: Any
        for event in iter(next_event, None):
            kind: Any = type(event)
            if kind is ScalarEvent:
                mark, text = event.start_mark, event.value
                value = Scalar(source, mark.line + 1, mark.column + 1, text)
                size = 1 + (len(text) >> 7)
                count += size
            elif kind is MappingStartEvent or kind is SequenceStartEvent:
                unfinished.append((event, items, count))
                if len(unfinished) > limits.NESTING:
                    raise too_large("nested too deeply", limits.NESTING, self._place(event))
                items = []
                count += 1
                continue
            elif kind is MappingEndEvent or kind is SequenceEndEvent:
                event, outer, count_before = unfinished.pop()
                close = self._mapping if kind is MappingEndEvent else self._sequence
                value, items, size = close(event, items), outer, count - count_before
            elif kind is AliasEvent:
                value, size = self._alias(event)
                count += size
                event.anchor = event.tag = None
            else:
                continue
            if event.anchor or event.tag:
                self._note_properties(event, value, size)
            if count > limits.VALUES:
                what = "too many values, counting what aliases stand for"
                raise too_large(what, limits.VALUES, self._place(event))
            items.append(value)
        return self._only_document(items)

    def _place(self, event: Any) -> Place:
        return Place(self.source, event.start_mark.line + 1, event.start_mark.column + 1)

    def _note_properties(self, event: Any, value: Value, size: int) -> None:
        if event.anchor:
            self.anchors[event.anchor] = (value, size)
        if event.tag and event.tag not in _HARMLESS_TAGS:
            hint = "put quotes around text that starts with '!'"
            raise problem("yaml-tag", "a case is plain data and takes no YAML tags", value, hint)

    def _alias(self, event: Any) -> tuple[Value, int]:
        if event.anchor not in self.anchors:
            message = f"'*{event.anchor}' refers to no anchor that is complete above it"
            hint = "put quotes around text that starts with '*'"
            raise problem("yaml-syntax", message, self._place(event), hint)
        value, size = self.anchors[event.anchor]
        used = copy.copy(value)  # so that a problem with this use of it is shown here
        used.line, used.column = event.start_mark.line + 1, event.start_mark.column + 1
        return used, size

    def _only_document(self, documents: list[Value]) -> Value:
        filled = [d for d in documents if not isinstance(d, Scalar) or d.text]
        if len(filled) > 1:
            message = "a second YAML document starts here"
            raise problem("several-documents", message, filled[1], "give each case its own file")
        return filled[0] if filled else Scalar(self.source, 1, 1, "")

    def _sequence(self, start: Any, items: list[Value]) -> Sequence:
        sequence = Sequence(self.source, start.start_mark.line + 1, start.start_mark.column + 1)
        sequence.items = items
        if start.flow_style and len(items) > 2:
            # [1,2,3] is a list, but in [1,5, 2,5] the tight commas are decimal ones.
            tight = [pair for pair in pairwise(items) if _split_number(*pair)]
            if tight and len(tight) < len(items) - 1:
                self._comma_problem(*tight[0])
                sequence.items = _rejoined(items)
        return sequence

    def _mapping(self, start: Any, items: list[Value]) -> Mapping:
        keys: dict[str, Scalar] = {}
        values: dict[str, Value] = {}
        mark, count = start.start_mark, len(items)
        mapping = Mapping(self.source, mark.line + 1, mark.column + 1, keys, values)
        at = 0
        while at < count:
            key = items[at]
            # Nearly every key is a plain new name, with which none of the slips can begin.
            if type(key) is not Scalar or not (text := key.text).isidentifier() or text in keys:
                self._add_with_care(mapping, items[at:], start, items[at - 1] if at else None)
                break
            keys[text] = key
            values[text] = items[at + 1]
            at += 2
        return mapping

    def _add_with_care(
        self, mapping: Mapping, items: list[Value], start: Any, previous: Value | None
    ) -> None:
        """Add keys and values that follow the value `previous`."""
        keys, values = mapping.keys, mapping.values
        merged: list[Value] = []
        for key, value in zip(items[::2], items[1::2], strict=True):
            if type(key) is not Scalar:
                hint = "put quotes around a name that starts with a bracket"
                self.problems.add("wrong-shape", "a key should be a single value", key, hint)
            elif not key.text.isascii() and starts_with_long_dash(key.text):
                raise long_dash(key)
            elif key.text == "<<":
                if merged:
                    hint = "list them in one: <<: [*first, *second]"
                    self.problems.add("duplicate-key", "'<<' is given twice", key, hint)
                merged += value.items if isinstance(value, Sequence) else [value]
            elif (
                type(value) is Scalar
                and not value.text
                and start.flow_style
                and _split_number(previous, key)
            ):
                self._comma_problem(previous, key)
                previous = key
                continue
            elif key.text in keys:
                message = f"'{key.text}' is given twice; the first is on line {keys[key.text].line}"
                hint = "remove or rename one of them"
                if not isinstance(value, Scalar):
                    hint = "move what is under this one up to the first, or rename one of them"
                self.problems.add("duplicate-key", message, key, hint)
            else:
                keys[key.text] = key
                values[key.text] = value
            previous = value
        for other in merged:
            if not isinstance(other, Mapping):
                raise problem("wrong-shape", "'<<' merges sets of keys only", other)
            for name, value in other.values.items():
                if name not in keys:
                    mapping.put(other.keys[name], value)

    def _comma_problem(self, left: Any, right: Any) -> None:
        whole = f"{left.text},{right.text}"
        is_grouped = re.match(r"\d{3}(?!\d)", right.text)
        hint = "write a decimal point"
        if is_grouped:
            hint += ", or group thousands with a space"
        message = f"inside brackets, the comma splits {whole} into two values"
        self.problems.add("split-number", message, scalar_at(left, whole), hint)


def _rejoined(items: list[Value]) -> list[Value]:
    """The list as it was probably meant, so that the one slip is reported once."""
    joined = items[:1]
    for left, right in pairwise(items):
        if (
            isinstance(last := joined[-1], Scalar)
            and isinstance(right, Scalar)
            and _split_number(left, right)
        ):
            joined[-1] = last.part(f"{last.text}.{right.text}")
        else:
            joined.append(right)
    return joined


def _split_number(left: Value | None, right: Value) -> bool:
    """Whether a lone comma stands between the digits that end one scalar and start the next."""
    return (
        isinstance(left, Scalar)
        and isinstance(right, Scalar)
        and left.text[-1:].isdigit()
        and right.text[:1].isdigit()
        and (right.line, right.column) == (left.line, left.column + len(left.text) + 1)
    )


_SYNTAX_CAUSES = (
    (
        "mapping values are not allowed",
        "a colon stands where no key can start",
        "put quotes around text that has ': ' in it, or line this key up with its neighbours",
    ),
    (
        "could not find expected ':'",
        "this line has no key",
        "write 'key: value', with a space after the colon",
    ),
    (
        "expected ',' or",
        "this bracket is not closed, or a comma is missing inside it",
        "put quotes around text that has brackets, a colon or a # in it",
    ),
    (
        "did not find expected",
        "this does not line up with the lines above it, or follows a closing quote or bracket",
        "indent the entries of one block alike, and put quotes around the whole of a text",
    ),
    ("unexpected end of stream", "this quote is never closed", "add the closing quote"),
    ("cannot start any token", "a value cannot start with this character", "put it in quotes"),
)


def _not_yaml(source: Source, error: Any) -> CaseError:
    said = error.problem or ""
    if "nesting depth" in said:  # libyaml looks ahead, and so may meet its own limit first
        return too_large(
            "nested too deeply", limits.NESTING, Place(source, error.problem_mark.line + 1)
        )
    at_opening = re.search("expected ':'|expected ','|end of stream", said)
    mark = (error.context_mark if at_opening else None) or error.problem_mark
    place = Place(source, mark.line + 1, mark.column + 1)
    line = "".join(source.lines[error.problem_mark.line : error.problem_mark.line + 1])
    if tab := re.match(r"[ -]*\t", line):
        place = Place(source, error.problem_mark.line + 1, tab.end())
        return problem("tab", "this line is indented with a tab", place, "indent with spaces")
    for number in (error.problem_mark.line, mark.line, mark.line - 1):
        near = "".join(source.lines[number : number + 1])
        if starts_with_long_dash(near.lstrip()):
            return long_dash(Place(source, number + 1, len(near) - len(near.lstrip()) + 1))
    if line.startswith("```"):
        message = "this line is a Markdown fence, and no part of the case"
        return problem(
            "yaml-syntax", message, Place(source, error.problem_mark.line + 1), "delete it"
        )
    for phrase, message, hint in _SYNTAX_CAUSES:
        if phrase in said:
            return problem("yaml-syntax", message, place, hint)
    return problem("yaml-syntax", f"this is not valid YAML: {said}", place)
