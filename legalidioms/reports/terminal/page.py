"""The terminal. Every string reaches rich as harmless text, and no figure is ever cut."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from legalidioms.diagnostics import Diagnostic
from legalidioms.reports.diagnostics import diagnostic_lines
from legalidioms.reports.text import harmless

MOST_ROWS = 20
_WIDEST = 110
_GAP = 2
_NARROWEST = 12

T = TypeVar("T")


class Column(NamedTuple):
    """A `figure` or a `bar` never wraps; a `name` folds if it must; a `note` gets what is left."""

    title: str
    kind: str = "figure"


def name(title: str) -> Column:
    return Column(title, "name")


def note(title: str = "") -> Column:
    return Column(title, "note")


BAR = Column("", "bar")
_STYLES = {"bar": "cyan", "note": "dim"}


class Page:
    def __init__(self, everything: bool = False, stderr: bool = False) -> None:
        self.console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
        self.width = min(self.console.width, _WIDEST)
        self.everything = everything
        self._is_ascii = self.console.options.ascii_only
        self._is_blank = True

    def line(self, text: str, style: str = "") -> None:
        self.console.print(Text(harmless(text), style), soft_wrap=True)
        self._is_blank = not text

    def gap(self) -> None:
        if not self._is_blank:
            self.line("")

    def say(self, text: str | None, style: str = "", label: str = "") -> None:
        """A paragraph, which hangs from its label. Words and figures are never broken."""
        line = label
        for word in harmless(text).replace("1 - ", "1\0-\0").split(" ") if text else ():
            if line[len(label) :] and cell_len(line + word) > self.width:
                self.line(line.rstrip(), style)
                line = " " * len(label)
            line += word.replace("\0", " ") + " " * bool(word)
        if text:
            self.line(line.rstrip(), style)

    def heading(self, text: str | None) -> None:
        self.gap()
        self.say(text, "bold")

    def problem(self, problem: Diagnostic) -> None:
        for text, style in diagnostic_lines(problem, self.width):
            self.line(text, style)

    def foremost(
        self, items: Sequence[T], weight: Callable[[T], float] | None = None, most: int = MOST_ROWS
    ) -> list[T]:
        """All the items if they are few or all are asked for; else those that matter most."""
        if self.everything or len(items) <= most + 4:
            return list(items)
        return list(sorted(items, key=weight, reverse=True) if weight else items)[:most]

    def left_out(self, shown: Sequence[object], items: Sequence[object], why: str) -> None:
        if len(shown) < len(items):
            count = len(items) - len(shown)
            self.say(f"{count:,} more, {why}, are left out; --all shows them.", "dim")

    def bar(self, fraction: float | None, width: int = 10) -> str:
        if fraction is None:
            return ""
        full, empty = "#." if self._is_ascii else "█░"
        return (full * round(round(fraction, 9) * width)).ljust(width, empty)

    def stretch(self, start: float, end: float, axis: float, width: int) -> str:
        """A bar between two points of a line from 0 to 1, with a mark at `axis`."""
        full, mark = "#|" if self._is_ascii else "█│"
        start, end, axis = round(start, 9), round(end, 9), round(axis, 9)
        first, last = sorted(round(min(max(x, 0), 1) * (width - 1)) for x in (start, end))
        cells = [full if first <= i <= last and start != end else " " for i in range(width)]
        at = round(axis * (width - 1))
        cells[at] = mark if cells[at] == " " or first < at < last else cells[at]
        return "".join(cells)

    def table(self, columns: Sequence[Column], rows: Iterable[Sequence[str]]) -> None:
        cells = list(zip(*([harmless(cell) for cell in row] for row in rows), strict=True))
        filled = [(c, texts) for c, texts in zip(columns, cells, strict=False) if any(texts)]
        widths = _widths(filled, self.width)
        kept = [
            (c, texts, width) for (c, texts), width in zip(filled, widths, strict=True) if width
        ]
        if not kept:
            return
        table = Table(
            box=_ASCII if self._is_ascii else _RULED,
            padding=(0, 1, 0, 0),
            pad_edge=False,
            show_edge=False,
        )
        for column, _, width in kept:
            table.add_column(
                Text(column.title),
                justify="right" if column.kind == "figure" else "left",
                width=width,
                overflow="fold",
                style=_STYLES.get(column.kind, ""),
            )
        folded = ([_folded(text, width) for text in texts] for _, texts, width in kept)
        for row in zip(*folded, strict=True):
            table.add_row(*map(Text, row))
        options = self.console.options.update(width=sum(widths) + _GAP * len(kept))
        for segments in self.console.render_lines(table, options, pad=False):
            text = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            text.rstrip()
            self.console.print(text, soft_wrap=True)
        self._is_blank = False


_JOINT = re.compile(r"(?<=[ _=|])|(?<=\.)(?=\D)")
_RULED = box.SIMPLE_HEAD
_ASCII = box.Box("    \n    \n -- \n    \n    \n    \n    \n    \n", ascii=True)


def _folded(text: str, width: int) -> str:
    """Too long a name breaks at its own joints, and not in the middle of a word."""
    if len(text) <= width:
        return text
    lines = [""]
    for piece in _JOINT.split(text):
        if lines[-1] and len((lines[-1] + piece).rstrip()) > width:
            lines.append("")
        lines[-1] += piece
    return "\n".join(line.rstrip() for line in lines)


def _widths(columns: Sequence[tuple[Column, Sequence[str]]], room: int) -> list[int]:
    """Titles wrap first, then notes, then names. Notes and bars give way to figures."""
    content = [max(map(cell_len, texts)) for _, texts in columns]
    titles = [column.title for column, _ in columns]
    roomy = [max(width, len(title)) for width, title in zip(content, titles, strict=True)]
    widths = [
        max([width, *map(len, title.split())]) for width, title in zip(content, titles, strict=True)
    ]
    room -= _GAP * (len(columns) - 1)
    if sum(roomy) <= room:
        return roomy
    for index, (column, _) in enumerate(columns):
        if column.kind == "note":
            left = room - sum(widths) + widths[index]
            widths[index] = min(widths[index], left) if left >= min(widths[index], 18) else 0
            room += _GAP * (not widths[index])
    names = [index for index, (column, _) in enumerate(columns) if column.kind == "name"]
    while names and sum(widths) > room:
        widest = max(names, key=widths.__getitem__)
        if widths[widest] <= _NARROWEST:
            break
        widths[widest] -= max(1, (widths[widest] - room) // 2)
    if sum(widths) > room:
        widths = [
            0 if column.kind == "bar" else w for (column, _), w in zip(columns, widths, strict=True)
        ]
    for index in reversed(range(len(widths))):
        if widths[index] and sum(widths) - widths[index] + roomy[index] <= room:
            widths[index] = roomy[index]
    return widths
