"""The rows of a file as they stand, and which of them is the header."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from legalidioms import limits
from legalidioms.casefile.tree import normalised


class RecordFault(NamedTuple):
    message: str
    hint: str


class Record(NamedTuple):
    """One row of a file, with its cells trimmed."""

    line: int
    cells: list[str]
    written: str = ""  # the line of a CSV file
    fault: RecordFault | None = None


class Stored(str):
    """A number that a workbook holds as one, so that its point is a decimal point."""


class Date(str):
    """A date or a time that a workbook holds as one."""


class Unusable(str):
    """A workbook's cell that cannot be taken at face value."""

    fault: RecordFault


class SheetLayout(NamedTuple):
    """One way to read a file: with one separator, or from one sheet."""

    records: Callable[[], Iterator[Record]]
    separator: str | None = None  # None in a workbook
    name: str = ""


class Header(NamedTuple):
    layout: SheetLayout
    record: Record
    above: list[Record]
    matches: int  # how many of the expected names it has

    @property
    def fit(self) -> tuple[int, int, int]:
        return self.matches, sum(map(bool, self.record.cells)), len(self.record.cells)


def cleaned(text: str) -> str:
    return normalised(text).replace("\r\n", "\n").strip()


def folded(name: str) -> str:
    """`Requested by` and `requested_by` are one heading."""
    return re.sub(r"[\s_]+", " ", name).casefold()


def find_header(layout: SheetLayout, expected: Collection[str]) -> Header | None:
    """The first of the top rows that has the most expected names; None if all are empty."""
    wanted = {folded(name) for name in expected}
    best = None
    above: list[Record] = []
    for record in layout.records():
        if len(above) > limits.TITLE_ROWS:
            break
        if any(record.cells):
            matches = len(wanted.intersection(map(folded, record.cells[: limits.SHEET_COLUMNS])))
            header = Header(layout, record, list(above), matches)
            if best is None or header.fit[:2] > best.fit[:2]:
                best = header
            above.append(record)
    return best


def spelling(heading: str, expected: Collection[str]) -> str:
    """The expected name that a heading stands for, or else the heading."""
    if heading in expected:
        return heading
    alike = {name for name in expected if folded(name) == folded(heading)}
    return alike.pop() if len(alike) == 1 else heading
