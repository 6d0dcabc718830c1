"""What views make and writers write. All text here is plain: each writer does its own escaping."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct


class Heading(Struct, frozen=True):
    text: str


class Paragraph(Struct, frozen=True):
    text: str
    style: Literal["plain", "lead", "note", "caution"] = "plain"


class Bullets(Struct, frozen=True):
    items: Sequence[str]
    commands: Sequence[str] = ()  # if any, one for each item; a command is never wrapped


class Label(Struct, frozen=True):
    """A name or a figure, with smaller words of explanation."""

    text: str
    note: str | None = None
    mark: str | None = None  # such as "default"


class Facts(Struct, frozen=True):
    items: Sequence[tuple[str, Label]]


class Conclusion(Struct, frozen=True):
    headline: str
    sentences: Sequence[str]


class Bar(Struct, frozen=True):
    """A stretch of a line that runs from 0 to 1. A `chance` has its prior for an axis."""

    start: float
    end: float
    axis: float | None = None
    style: Literal["plain", "against", "assumed", "chance"] = "plain"


Cell: TypeAlias = str | Label | Bar


class Column(Struct, frozen=True):
    title: str
    kind: Literal["figure", "name", "text", "code", "bar"] = "figure"


BAR = Column("", "bar")


class Grid(Struct, frozen=True):
    """A table on the page."""

    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    marked: int | None = None  # the row that is this case's own
    caption: Label | None = None


def grid(
    columns: Sequence[Column],
    rows: Iterable[Sequence[Cell]],
    marked: int | None = None,
    caption: Label | None = None,
) -> Grid:
    """Without the columns that are empty, such as the posterior's in a case with no prior."""
    rows = list(rows)
    kept = [n for n in range(len(columns)) if any(row[n] for row in rows)]
    if len(kept) < len(columns):
        columns, rows = [columns[n] for n in kept], [[row[n] for n in kept] for row in rows]
    return Grid(columns, rows, marked, caption)


class StateBar(Struct, frozen=True):
    state: str
    figure: str
    posterior: float
    prior: float | None


CardKind = Literal["group", "question", "hypothesis", "supposed", "observed", "unobserved"]


class Card(Struct, frozen=True):
    """What a picture says of one node."""

    kind: CardKind
    name: str
    text: str | None
    remarks: Sequence[str]
    bars: Sequence[StateBar]


class Frame(Struct, frozen=True):
    label: str
    members: Sequence[int]


class Diagram(Struct, frozen=True):
    """Nodes go by their position among the cards, so no name from a case is ever an identifier."""

    title: str
    cards: Sequence[Card]  # parents first
    arrows: Sequence[tuple[int, int]]
    frames: Sequence[Frame]
    key: dict[str, str]  # the words for each kind of card, for `frame` and for `bar`
    notes: Sequence[str]
    is_star: bool = False  # the first card in the middle, with the others above and below it


class Picture(Struct, frozen=True):
    """A network, of which a writer draws as much as it has room for."""

    size: int
    part: Callable[[int], Diagram]  # with at most so many nodes
    otherwise: str  # what a writer without pictures says
    is_slide: bool = False  # laid out to be wider than it is tall


class Series(Struct, frozen=True):
    label: str
    points: Sequence[tuple[float, float]]
    style: Literal["solid", "dashed", "dots", "marks", "rings"]


class Axis(Struct, frozen=True):
    title: str
    ticks: Sequence[tuple[float, str]]


class Plot(Struct, frozen=True):
    """Positions run from 0 to 1, rightwards and upwards. Its figures stand in a table too."""

    title: str
    x: Axis
    y: Axis
    series: Sequence[Series]


class Signatures(Struct, frozen=True):
    """Each role with its holder's name, and under it room to sign."""

    items: Sequence[tuple[str, Label]]
    line: str  # what the line to sign on is for


class Status(Struct, frozen=True):
    """A line for a log, which is never wrapped."""

    text: str
    has_failed: bool = False


Block: TypeAlias = (
    Heading | Paragraph | Bullets | Facts | Conclusion | Grid | Picture | Plot | Signatures
)


class Section(Struct, frozen=True):
    id: str
    title: str | None
    blocks: Sequence[Block]
    starts_page: bool = False


class Document(Struct, frozen=True):
    title: str | None
    kind: str  # what it is, such as a report
    language: str
    cautions: Sequence[Paragraph]
    sections: Sequence[Section]
    reference: str | None = None  # of the case, for the foot of each page
