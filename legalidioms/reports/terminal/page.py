"""The terminal. Every string reaches rich as harmless text, and no figure is ever cut."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from rich import box
from rich.cells import cell_len, chop_cells
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style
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
_STYLES = {"bar": Style(color="cyan"), "note": Style(dim=True)}


class Page:
    def __init__(self, everything: bool = False, stderr: bool = False) -> None:
        self.console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
        self.width = min(self.console.width, _WIDEST)
        self.everything = everything
        self._is_ascii = self.console.options.ascii_only
        self._is_blank = True
        self._segments: list[Segment] = []

    def print(self) -> None:
        """Nothing is printed before this, so a failure leaves no half result."""
        self.console.print(Segments(self._segments), crop=False)

    def line(self, text: str, style: str = "") -> None:
        self._segments += [Segment(harmless(text), Style.parse(style or "none")), _NEW_LINE]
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
        wrapped = [[_folded(text, width) for text in texts] for _, texts, width in kept]
        heights = [max(map(len, row)) for row in zip(*wrapped, strict=True)]
        bodies = []
        for (column, _, width), folded in zip(kept, wrapped, strict=True):
            is_figure = column.kind == "figure"
            table.add_column(
                Text(column.title), justify="right" if is_figure else "left", width=width
            )
            style, body = _STYLES.get(column.kind), []
            for lines, height in zip(folded, heights, strict=True):
                for line in lines + [""] * (height - len(lines)):
                    body += [Segment(line.rjust(width * is_figure), style), _NEW_LINE]
            bodies.append(Segments(body))
        # Each column goes in as one tall cell: rich takes a tenth of a millisecond for every cell.
        table.add_row(*bodies)
        options = self.console.options.update(width=sum(widths) + _GAP * len(kept))
        for segments in self.console.render_lines(table, options, pad=False):
            while segments and not segments[-1].text.strip():
                segments.pop()
            last = [segment._replace(text=segment.text.rstrip()) for segment in segments[-1:]]
            self._segments += [*segments[:-1], *last, _NEW_LINE]
        self._is_blank = False


_NEW_LINE = Segment.line()
_SPACE = re.compile("(?<= )")
_JOINT = re.compile(r"(?<=[_=|])|(?<=\.)(?=\D)")
_RULED = box.SIMPLE_HEAD
_ASCII = box.Box("    \n    \n -- \n    \n    \n    \n    \n    \n", ascii=True)


def _folded(text: str, width: int) -> list[str]:
    """Lines of a cell. Too long a name breaks at its own joints, if it has any."""
    if cell_len(text) <= width:
        return [text]
    lines = [""]
    for word in _SPACE.split(text):
        for piece in _JOINT.split(word) if cell_len(word.rstrip()) > width else [word]:
            if lines[-1] and cell_len((lines[-1] + piece).rstrip()) > width:
                lines.append("")
            lines[-1] += piece
    return [part for line in lines for part in chop_cells(line.rstrip(), width)]


def _widths(columns: Sequence[tuple[Column, Sequence[str]]], room: int) -> list[int]:
    """The columns give way in steps, each only as far as needed, and a figure never does."""
    room += _GAP
    content = [max(map(cell_len, texts)) for _, texts in columns]
    kinds = [column.kind for column, _ in columns]
    titles = [max(map(len, column.title.split()), default=0) for column, _ in columns]
    widths = [max(width, len(c.title)) for width, (c, _) in zip(content, columns, strict=True)]

    def shrink(kind: str | None, floor: Callable[[int], int]) -> None:
        floors = {n: floor(n) for n in range(len(widths)) if kind in (None, kinds[n])}
        while (excess := sum(width + _GAP for width in widths if width) - room) > 0:
            if not (roomy := [n for n in floors if widths[n] > floors[n]]):
                return
            widest = max(roomy, key=widths.__getitem__)
            step = max(1, excess // len(roomy)) if floors[widest] else widths[widest]
            widths[widest] = max(floors[widest], widths[widest] - step)

    def longest_word(n: int) -> int:
        return max(
            titles[n], *(cell_len(word) for text in columns[n][1] for word in text.split(" "))
        )

    shrink("note", lambda n: 28)
    wrapped = [
        min(w, max(width, title)) for w, width, title in zip(widths, content, titles, strict=True)
    ]
    shrink(None, wrapped.__getitem__)
    shrink("note", lambda n: 18)
    shrink("note", lambda n: 0)
    shrink("name", longest_word)
    shrink("name", lambda n: max(_NARROWEST, titles[n]))
    shrink("bar", lambda n: 0)
    return widths
