"""The tree of a text, from libyaml's events. No constructor of PyYAML's ever runs."""

from __future__ import annotations

import copy
import re
from itertools import pairwise
from typing import Any

import yaml
from yaml import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
)

from legalidioms import limits
from legalidioms.casefile.tree import (
    Mapping,
    Scalar,
    Sequence,
    Value,
    long_dash,
    scalar_at,
    starts_with_long_dash,
)
from legalidioms.diagnostics import Place, Problems, Refusal, Source, problem, too_large

_HARMLESS_TAGS = {f"tag:yaml.org,2002:{n}" for n in ("str", "int", "float", "bool", "map", "seq")}
_LONG = 128  # characters of text that count as one more value


class Composer:
    """A recursive descent, which the limit on nesting keeps shallow."""

    def __init__(self, source: Source, problems: Problems) -> None:
        self.source = source
        self.problems = problems
        self.next_event: Any = yaml.CBaseLoader(source.text).get_event
        self.anchors: dict[str, tuple[Value, int]] = {}
        self.count = 0  # of the values so far, with what aliases stand for

    def compose(self) -> Value:
        starts = (e for e in iter(self.next_event, None) if type(e) is DocumentStartEvent)
        documents = [self._value(self.next_event(), 0) for _ in starts]
        filled = [d for d in documents if not isinstance(d, Scalar) or d.text]
        if len(filled) > 1:
            message = "a second YAML document starts here"
            raise problem("several-documents", message, filled[1], "give each case its own file")
        return filled[0] if filled else Scalar(self.source, 1, 1, "")

    def _value(self, event: Any, depth: int) -> Value:
        """The value that starts with this event, inside `depth` lists and mappings."""
        kind, before = type(event), self.count
        value: Value
        if kind is ScalarEvent:
            mark, text = event.start_mark, event.value
            value = Scalar(self.source, mark.line + 1, mark.column + 1, text)
            self.count = before + 1 + len(text) // _LONG
        elif kind is AliasEvent:
            return self._alias(event)
        elif depth >= limits.NESTING:
            raise too_large("nested too deeply", limits.NESTING, self._place(event))
        elif kind is MappingStartEvent:
            value = self._mapping(event, depth + 1)
        else:
            value = self._sequence(event, depth + 1)
        if event.anchor or event.tag:
            self._note_properties(event, value, self.count - before)
        if self.count > limits.VALUES:
            raise _too_many(value)
        return value

    def _items(self, first: Any, end: type, depth: int) -> list[Value]:
        items, event = [], first
        while type(event) is not end:
            items.append(self._value(event, depth))
            event = self.next_event()
        return items

    def _place(self, event: Any) -> Place:
        return Place(self.source, event.start_mark.line + 1, event.start_mark.column + 1)

    def _note_properties(self, event: Any, value: Value, size: int) -> None:
        if event.anchor:
            self.anchors[event.anchor] = (value, size)
        if event.tag and event.tag not in _HARMLESS_TAGS:
            hint = "put quotes around text that starts with '!'"
            raise problem("yaml-tag", "a case is plain data and takes no YAML tags", value, hint)

    def _alias(self, event: Any) -> Value:
        if event.anchor not in self.anchors:
            message = f"'*{event.anchor}' refers to no anchor that is complete above it"
            hint = "put quotes around text that starts with '*'"
            raise problem("yaml-syntax", message, self._place(event), hint)
        value, size = self.anchors[event.anchor]
        used = copy.copy(value)  # so that a problem with this use of it is shown here
        used.line, used.column = event.start_mark.line + 1, event.start_mark.column + 1
        self.count += size
        if self.count > limits.VALUES:
            raise _too_many(used)
        return used

    def _sequence(self, start: Any, depth: int) -> Sequence:
        self.count += 1
        items = self._items(self.next_event(), SequenceEndEvent, depth)
        if start.flow_style and len(items) > 2 and Scalar in map(type, items):
            # [1,2,3] is a list, but in [1,5, 2,5] the tight commas are decimal ones.
            tight = [pair for pair in pairwise(items) if _split_number(*pair)]
            if tight and len(tight) < len(items) - 1:
                self._comma_problem(*tight[0])
                items = _rejoined(items)
        return Sequence(self.source, start.start_mark.line + 1, start.start_mark.column + 1, items)

    def _mapping(self, start: Any, depth: int) -> Mapping:
        self.count += 1
        source, next_event = self.source, self.next_event
        mark: Any = start.start_mark
        keys: dict[str, Scalar] = {}
        values: dict[str, Value] = {}
        mapping = Mapping(source, mark.line + 1, mark.column + 1, keys, values)
        event: Any = next_event()
        # Nearly every key is a plain new name, with which none of the slips can begin.
        while (
            type(event) is ScalarEvent
            and (text := event.value).isidentifier()
            and not (text in keys or event.anchor or event.tag or len(text) >= _LONG)
        ):
            mark = event.start_mark
            keys[text] = Scalar(source, mark.line + 1, mark.column + 1, text)
            self.count += 1
            values[text] = self._value(next_event(), depth)
            event = next_event()
        if type(event) is not MappingEndEvent:
            self._add_with_care(mapping, self._items(event, MappingEndEvent, depth), start)
        return mapping

    def _add_with_care(self, mapping: Mapping, items: list[Value], start: Any) -> None:
        """Add further keys and values, which stand in turn."""
        keys, values = mapping.keys, mapping.values
        previous = next(reversed(values.values()), None)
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


def _too_many(place: Place) -> Refusal:
    return too_large("too many values, counting what aliases stand for", limits.VALUES, place)
