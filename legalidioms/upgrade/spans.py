"""Where each value of a YAML file starts and ends in its text."""

from __future__ import annotations

from bisect import bisect_right
from typing import Any, Literal

import yaml
from msgspec import Struct

from legalidioms.casefile.slips import LINE_BREAK
from legalidioms.casefile.tree import Scalar, normalised
from legalidioms.diagnostics import Place


class TextSpan(Struct, eq=False):
    kind: Literal["scalar", "alias", "mapping", "sequence"]
    start: int  # with its anchor, if it has one
    end: int
    parent: TextSpan | None
    is_flow: bool = False  # a collection in brackets
    text: str = ""
    anchor: str | None = None
    original: TextSpan | None = None  # of an alias
    children: list[TextSpan] = []  # of a mapping: keys and values in turn

    @property
    def is_block(self) -> bool:
        return self.kind in ("mapping", "sequence") and not self.is_flow

    @property
    def is_in_brackets(self) -> bool:
        return self.parent is not None and self.parent.is_flow

    @property
    def value(self) -> TextSpan:
        """Of a key."""
        assert self.parent
        return self.parent.children[self.parent.children.index(self) + 1]

    def key(self, name: str) -> TextSpan | None:
        """A mapping's own key, and not one that it merges in."""
        keys = self.children[::2] if self.kind == "mapping" else []
        return next((key for key in keys if key.text == name), None)

    def get(self, name: str) -> TextSpan | None:
        key = self.key(name)
        return key.value if key else None


class Spans:
    """Offsets are into the text as it was saved, and places are in that text once normalised."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.line_starts = [0, *(end.end() for end in LINE_BREAK.finditer(text)), len(text)]
        self._at: dict[tuple[int, int], list[TextSpan]] = {}
        self.aliases: list[TextSpan] = []
        self._scalars: list[TextSpan] = []
        self._anchors: dict[str, TextSpan] = {}
        parent = None
        for event in yaml.parse(normalised(text), yaml.CBaseLoader):
            if isinstance(event, yaml.NodeEvent):
                span = self._open(event, parent)
                parent = span if isinstance(event, yaml.CollectionStartEvent) else parent
            elif isinstance(event, yaml.CollectionEndEvent) and parent:
                parent.end = (
                    self._offset(event.end_mark) if parent.is_flow else parent.children[-1].end
                )
                parent = parent.parent

    def _open(self, event: Any, parent: TextSpan | None) -> TextSpan:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            span = TextSpan("alias", start, end, parent, original=self._anchors[event.anchor or ""])
            self.aliases.append(span)
        elif isinstance(event, yaml.ScalarEvent):
            # A block of text ends after its last line break, and any blank lines.
            end = start + len(self.text[start:end].rstrip())
            span = TextSpan("scalar", start, end, parent, text=event.value, anchor=event.anchor)
            self._scalars.append(span)
        else:
            kind: Any = "mapping" if isinstance(event, yaml.MappingStartEvent) else "sequence"
            span = TextSpan(kind, start, end, parent, bool(event.flow_style), anchor=event.anchor)
        if span.anchor:
            self._anchors[span.anchor] = span
        if parent:
            parent.children.append(span)
        self._at.setdefault((event.start_mark.line + 1, event.start_mark.column + 1), []).append(
            span
        )
        return span

    def _offset(self, mark: Any) -> int:
        return self.offset(mark.line + 1, mark.column + 1)

    def offset(self, line: int, column: int) -> int:
        start, end = (
            self.line_starts[line - 1],
            self.line_starts[min(line, len(self.line_starts) - 1)],
        )
        saved = self.text[start:end]
        if len(normalised(saved)) == len(saved):
            return start + column - 1
        # Accents that were saved apart from their letters take no column of their own.
        lengths = range(len(saved) + 1)
        return (
            start + bisect_right(lengths, column - 1, key=lambda n: len(normalised(saved[:n]))) - 1
        )

    def at(self, place: Place) -> TextSpan:
        """A block mapping starts where its first key does."""
        spans = self._at[place.line, place.column]
        return spans[-1] if isinstance(place, Scalar) else spans[0]

    def line_start(self, offset: int) -> int:
        line = bisect_right(self.line_starts, offset, hi=len(self.line_starts) - 1)
        return self.line_starts[line - 1]

    def line_end(self, offset: int) -> int:
        end = LINE_BREAK.search(self.text, offset)
        return end.start() if end else len(self.text)

    def column(self, offset: int) -> int:
        return offset - self.line_start(offset)

    def place_for_comment(self, offset: int) -> int:
        """The start of this line, or of the nearest above that does not start within a text."""
        start = self.line_start(offset)
        before = bisect_right(self._scalars, start - 1, key=lambda scalar: scalar.start)
        if before and self._scalars[before - 1].end > start:
            return self.place_for_comment(self._scalars[before - 1].start)
        return start
