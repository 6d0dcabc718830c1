"""What a report is made of. All text here is plain: each format does its own escaping."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias


class Heading(NamedTuple):
    text: str


class Paragraph(NamedTuple):
    text: str
    style: str = ""  # note or caution


class Bullets(NamedTuple):
    items: Sequence[str]


class Facts(NamedTuple):
    items: Sequence[tuple[str, Entry]]


class Conclusion(NamedTuple):
    headline: str
    sentences: Sequence[str]


class Entry(NamedTuple):
    """Text with smaller words of explanation under it."""

    text: str
    note: str | None = None
    mark: str | None = None  # such as "default"


class Bar(NamedTuple):
    """A stretch of a line that runs from 0 to 1."""

    start: float
    end: float
    axis: float | None = None
    style: str = ""  # against, assumed, or chance with its prior for an axis


Cell: TypeAlias = str | Entry | Bar


class Column(NamedTuple):
    title: str
    kind: str = "figure"  # or text, name, code or bar


class Table(NamedTuple):
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]  # a row of one entry heads the rows under it
    marked: int | None = None  # the row that is this report's own


class Picture(NamedTuple):
    svg: str


class Curve(NamedTuple):
    """The posterior against the prior. Positions run from 0 to 1, rightwards and upwards."""

    title: str
    points: Sequence[tuple[float, float]]
    unmoved: Sequence[tuple[float, float]]
    ticks: Sequence[tuple[float, str]]
    own: tuple[float, float] | None


Block: TypeAlias = Heading | Paragraph | Bullets | Facts | Conclusion | Table | Picture | Curve


class Section(NamedTuple):
    id: str
    title: str
    blocks: Sequence[Block]
    language: str = "en"


class Document(NamedTuple):
    title: str
    kind: str
    language: str
    cautions: Sequence[Paragraph]
    sections: Sequence[Section]


def table(
    columns: Sequence[Column], rows: Iterable[Sequence[Cell]], marked: int | None = None
) -> Table:
    """Without the columns that are empty, such as the posterior's in a case with no prior."""
    rows = list(rows)
    kept = [n for n in range(len(columns)) if any(row[n] for row in rows)]
    return Table([columns[n] for n in kept], [[row[n] for n in kept] for row in rows], marked)
