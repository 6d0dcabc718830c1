"""A table within the width of a terminal. No name and no figure is ever broken.

Where room is short, things give way in this order. The notes go from a last column to lines of
their own, under their rows. Titles and then cells wrap between words. The bars go. Last, a name
that is still too long takes a line of its own above its row.
"""

from __future__ import annotations

import re
from itertools import islice

from msgspec import Struct
from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style
from rich.table import Table
from rich.text import Text

from legalidioms.blocks import Bar, Cell, Grid, Label
from legalidioms.text import harmless
from legalidioms.writers.bars import bar_text

_GAP = 2
_CHANCE_WIDTH, _BAR_WIDTH = 10, 13
_NARROWEST_NOTES = 26
_NARROWEST_NAMES = 12
_INDENT = "  "
_DIM, _CYAN = Style(dim=True), Style(color="cyan")
_BETWEEN_WORDS = re.compile(r"(?<!\b1)(?<!\b1 -)(?<![×÷]) +|(?<=\b1) +(?!- )")

Line = list[Segment]


def wrapped(text: str, width: int) -> list[str]:
    """Broken between words only, and never inside a figure such as `1 - 5e-18`."""
    if cell_len(text) <= width:
        return [text]
    lines: list[str] = []
    for word in _BETWEEN_WORDS.split(text):
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def with_mark(label: Label) -> str:
    return f"{label.text} ({label.mark})" if label.mark else label.text


class _Filled(Struct):
    """A column with its texts."""

    title: str
    kind: str
    texts: list[str]
    width: int = 0

    def __post_init__(self) -> None:
        self.width = max(map(cell_len, [self.title, *self.texts]))

    def narrowest(self, wraps_cells: bool) -> int:
        words = _BETWEEN_WORDS.split(self.title)
        if wraps_cells and self.kind in ("name", "text"):
            words += [word for text in self.texts for word in _BETWEEN_WORDS.split(text)]
        else:
            words += self.texts
        return max(map(cell_len, words))


def _text(cell: Cell) -> str:
    if isinstance(cell, Bar):
        return bar_text(cell, _CHANCE_WIDTH if cell.style == "chance" else _BAR_WIDTH, " ")
    return harmless(with_mark(cell) if isinstance(cell, Label) else cell)


def _excess(columns: list[_Filled], room: int) -> int:
    return sum(column.width + _GAP for column in columns) - _GAP - room


def _narrow(columns: list[_Filled], room: int, wraps_cells: bool) -> None:
    """The widest first, and each only as far as is needed."""
    floors = (
        [column.narrowest(wraps_cells) for column in columns] if _excess(columns, room) > 0 else []
    )
    while (excess := _excess(columns, room)) > 0:
        roomy = [pair for pair in zip(columns, floors, strict=True) if pair[0].width > pair[1]]
        if not roomy:
            return
        column, floor = max(roomy, key=lambda pair: pair[0].width)
        column.width = max(floor, column.width - max(1, excess // len(roomy)))


def table_lines(table: Grid, console: Console, room: int) -> list[Line]:
    columns = [
        _Filled(harmless(column.title), column.kind, list(map(_text, cells)))
        for column, cells in zip(table.columns, zip(*table.rows, strict=True), strict=True)
    ]
    notes = [
        harmless("; ".join(cell.note for cell in row if isinstance(cell, Label) and cell.note))
        for row in table.rows
    ]
    wanted = min(_NARROWEST_NOTES, max(map(cell_len, notes)))
    if wanted and sum(c.narrowest(False) + _GAP for c in columns) + wanted <= room:
        _narrow(columns, room - _GAP - wanted, wraps_cells=False)
        columns.append(_Filled("", "note", notes))
        columns[-1].width -= max(_excess(columns, room), 0)
        notes = [""] * len(notes)
    for wraps_cells in (False, True):
        _narrow(columns, room, wraps_cells)
    if _excess(columns, room) > 0:
        columns = [column for column in columns if column.kind != "bar"]
    above = [""] * len(notes)
    if (excess := _excess(columns, room)) > 0:
        first = columns[0]
        first.width = max(first.width - excess, min(first.width, _NARROWEST_NAMES))
        above = [text if cell_len(text) > first.width else "" for text in first.texts]
        first.texts = [
            "" if moved else text for text, moved in zip(first.texts, above, strict=True)
        ]

    cells = [
        [[text] if c.kind in ("figure", "bar") else wrapped(text, c.width) for text in c.texts]
        for c in columns
    ]
    heights = [max(map(len, row)) for row in zip(*cells, strict=True)]
    rendered = _rendered(columns, cells, heights, console)
    lines, body = rendered[: -sum(heights)], iter(rendered[-sum(heights) :])
    for height, name, note in zip(heights, above, notes, strict=True):
        lines += [[Segment(line)] for line in wrapped(name, room) if name]
        lines += islice(body, height)
        lines += [
            [Segment(_INDENT + line, _DIM)] for line in wrapped(note, room - len(_INDENT)) if note
        ]
    return lines


def _rendered(
    columns: list[_Filled], cells: list[list[list[str]]], heights: list[int], console: Console
) -> list[Line]:
    """Each column goes in as one tall cell, since rich takes a tenth of a millisecond a cell."""
    table = Table(box=box.SIMPLE_HEAD, padding=0, show_edge=False, safe_box=False)
    bodies = []
    for column, texts in zip(columns, cells, strict=True):
        is_figure = column.kind == "figure"
        width = max(column.width, *(cell_len(line) for lines in texts for line in lines))
        # The gap is part of the column, as rich's own padding would double the time.
        titles = [_aligned(line, width, is_figure) for line in wrapped(column.title, width)]
        table.add_column(Text("\n".join(titles)), width=width + (column is not columns[-1]))
        style, body = {"bar": _CYAN, "note": _DIM}.get(column.kind), []
        for lines, height in zip(texts, heights, strict=True):
            for line in lines + [""] * (height - len(lines)):
                body += [Segment(_aligned(line, width, is_figure), style), Segment.line()]
        bodies.append(Segments(body))
    table.add_row(*bodies)
    options = console.options.update(width=sum((c.width or 0) + _GAP for c in table.columns))
    options.encoding = "utf-8"  # the page makes every line plain at the end, if it must
    return [_trimmed(line) for line in console.render_lines(table, options, pad=False)]


def _aligned(line: str, width: int, to_the_right: bool) -> str:
    return " " * (width - cell_len(line)) + line if to_the_right else line


def _trimmed(line: Line) -> Line:
    while line and not line[-1].text.strip():
        line.pop()
    return [*line[:-1], *(last._replace(text=last.text.rstrip()) for last in line[-1:])]
