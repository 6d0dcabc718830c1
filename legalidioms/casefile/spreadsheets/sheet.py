"""A table under its header: its rows one at a time, or its columns as arrays."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from operator import eq
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from legalidioms import limits
from legalidioms.casefile.parser import read_bytes
from legalidioms.casefile.spreadsheets import delimited, figures
from legalidioms.casefile.spreadsheets.header import (
    Date,
    Header,
    Record,
    RecordFault,
    SheetLayout,
    Stored,
    Unusable,
    find_header,
    folded,
    spelling,
)
from legalidioms.casefile.tree import Scalar
from legalidioms.diagnostics import (
    CaseError,
    Place,
    Problems,
    Source,
    listing,
    problem,
    suggest,
    too_large,
)

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

CSV_ENDINGS = (".csv", ".tsv", ".txt")
ENDINGS = (*CSV_ENDINGS, ".xlsx")
_ERROR_VALUE = re.compile(r"#[A-ZÄÖ/.0_]{3,}[!?]|#N/?[ABV]|#{3,}|Err:\d{3}")
_SUMMARY = re.compile(
    r"(?:(?:grand |sub-?)?totals?|totalt|totaal|gesamt|sum|summ[ae]|mean|average|avg|median|medel"
    r"|medelvärde|gemiddelde|mittelwert|sd|st\.? ?dev|std|standard deviation) ?[:.]?",
    re.IGNORECASE,
)
_PLAIN_CHARACTERS = re.compile(r"[-+0-9.,eE\n]*")
_AS_TEXT = (
    "a spreadsheet makes dates of 3-5 and 1/100: format the column as text, and type it again"
)


def read_sheet(
    path: Path,
    expected: Collection[str],
    encoding: str | None = None,
    how_to_name: str = "--encoding {}",
) -> Sheet:
    """The table in a file. Its header is the row that has the most of the `expected` names.

    `how_to_name` tells the user how to name an encoding, which goes in place of the braces.
    """
    whole = Place(Source(str(path)))
    if path.suffix.lower() not in ENDINGS:
        hint = "save it as CSV UTF-8 or as an Excel workbook"
        raise problem("bad-path", f"a table's name ends in one of {listing(ENDINGS)}", whole, hint)
    raw = read_bytes(path)
    if path.suffix.lower() in CSV_ENDINGS:
        source = delimited.decoded(str(path), raw, encoding, how_to_name)
        layouts = delimited.layouts(source)
    else:
        from legalidioms.casefile.spreadsheets import workbook

        source = Source(str(path), raw=raw)
        layouts = workbook.layouts(source)
    return Sheet(source, _best_header(layouts, expected, whole), expected)


def _best_header(layouts: list[SheetLayout], expected: Collection[str], whole: Place) -> Header:
    headers = [header for layout in layouts if (header := find_header(layout, expected))]
    if not headers:
        raise problem("bad-table", "the table is empty", whole)
    best = max(headers, key=lambda header: header.fit)
    if not best.matches:
        message = (
            f"none of the first {limits.TITLE_ROWS} rows is a header with a column that is expected"
        )
        raise problem("bad-table", message, whole, f"those are {listing(expected)}")
    sheets = [h.layout.name for h in headers if h.layout.name and h.matches >= min(best.matches, 2)]
    if len(sheets) > 1:
        message = f"more than one sheet has such a table: {listing(sheets)}"
        raise problem("bad-table", message, whole, "hide all but one, or save each on its own")
    return best


class SheetRow(NamedTuple):
    """The cells of the columns that were asked for. With an `error` they are not to be used."""

    cells: list[str]
    error: CaseError | None
    record: Record

    @property
    def line(self) -> int:
        return self.record.line


class Sheet:
    """`header` has the named columns, spelt as expected where only case or spacing differs."""

    def __init__(self, source: Source, header: Header, expected: Collection[str]) -> None:
        self.source = source
        self._layout, self._top = header.layout, header.record
        self._positions: dict[str, int] = {}
        self.header: list[Scalar] = []
        named = [(n, cell) for n, cell in enumerate(self._top.cells) if cell]
        self._width = named[-1][0] + 1
        if self._width > limits.SHEET_COLUMNS:
            raise too_large("too many columns", limits.SHEET_COLUMNS, Place(source, self._top.line))
        for position, heading in named:
            name = self._scalar(self._top, position, spelling(str(heading), expected))
            if self._positions.setdefault(name.text, position) != position:
                message = f"two columns are headed '{name.text}'"
                raise problem("bad-table", message, name, "rename one, or delete it")
            self.header.append(name)
        self._unnamed = [n for n in range(self._width) if not self._top.cells[n]]
        for record in header.above:
            self._refuse_as_title(record)

    def _refuse_as_title(self, record: Record) -> None:
        """Sorting a table along with its header leaves rows above it, which must not be lost."""
        filled = [cell for cell in record.cells if cell]
        has_figures = any(map(figures.FIGURE.fullmatch, filled))
        if len(filled) >= len(self.header) and (len(filled) > 2 or has_figures):
            message = (
                f"this row is as full as the header, but stands above it (row {self._top.line})"
            )
            hint = "move it under the header if it is data, or else delete it"
            raise self._refusal(record, 0, RecordFault(message, hint))

    def position(self, column: str | Scalar) -> int:
        """A missing column is reported where it was asked for, if it was asked for in a file."""
        name = column.text if isinstance(column, Scalar) else column
        if name not in self._positions:
            place = column if isinstance(column, Scalar) else self.header[0]
            hint = suggest(name, self._positions, "columns")
            raise problem(
                "unknown-column", f"{self.source.path} has no column '{name}'", place, hint
            )
        return self._positions[name]

    def rows(
        self, columns: Sequence[str | Scalar], dates: Collection[str] = ()
    ) -> Iterator[SheetRow]:
        """Each row that is not empty. A workbook's date is an error outside the columns `dates`."""
        positions = [self.position(column) for column in columns]
        dated = {self._positions.get(name) for name in dates}
        for record in self._records():
            cells, error = record.cells, self._row_error(record, self._unnamed)
            # Most lines of a CSV file need no closer look. One with an open quote goes on below.
            line = record.written
            if not line or "#" in line or "Err:" in line or line.count('"') % 2:
                errors = (self._cell_error(record, n, n in dated) for n in positions)
                error = error or next(filter(None, errors), None)
            yield SheetRow([cells[n] for n in positions], error, record)

    def column(self, name: str) -> Iterator[tuple[int, str]]:
        """The line and the text of each cell, whether or not its row is sound."""
        position = self.position(name)
        return ((record.line, record.cells[position]) for record in self._records())

    def cell(self, row: SheetRow, column: str) -> Scalar:
        position = self._positions[column]
        return self._scalar(row.record, position, str(row.record.cells[position]))

    def number(self, row: SheetRow, column: str) -> Scalar:
        """A cell as text that `read_number` reads in only one way. `1/100` stays as it is."""
        position = self._positions[column]
        text = self._figure(row.record, position) or str(row.record.cells[position])
        if figures.TWO_READINGS.match(text) and not text.endswith("%"):
            text += "0"
        return self._scalar(row.record, position, text)

    def numbers(self, columns: Sequence[str | Scalar]) -> NDArray[np.float64]:
        """Measurements, as rows by columns. Every cell must hold a number."""
        import numpy as np

        positions = [self.position(column) for column in columns]
        values = np.empty((len(self._body), len(positions)))
        problems = Problems()
        for n, position in enumerate(positions):
            plain = self._plain_column(position)
            values[:, n] = plain or [self._float(r, position, problems) for r in self._body]
        problems.raise_any()
        if (
            len(values) > 4
            and values[-1].all()
            and np.allclose(values[:-1].sum(0), values[-1], 1e-9, 0)
        ):
            hint = "delete it; if it is a measurement, move it up"
            fault = RecordFault("the last row is the total of the others", hint)
            raise self._refusal(self._body[-1], positions[0], fault)
        return values

    def labels(self, column: str | Scalar) -> list[str]:
        """The text of a column, row for row as `numbers` gives them. No cell may be empty."""
        position = self.position(column)
        problems = Problems()
        for record in self._body:
            if error := self._cell_error(record, position) or self._if_empty(record, position):
                problems.note(error)
        problems.raise_any()
        return [str(record.cells[position]) for record in self._body]

    def _records(self) -> Iterator[Record]:
        """The rows under the header, each as wide as it. Tables put end to end repeat it."""
        top, width = self._top.line, self._width
        headings = [folded(cell) for cell in self._top.cells[:width]]
        # Folding is slow, and the last letter of its first cell shows most rows to be no header.
        last = self._top.cells[0][-1:]
        endings = {last, last.lower(), last.upper()}
        for record in self._layout.records():
            cells = record.cells
            if record.line <= top or not (any(cells) or record.fault):
                continue
            if len(cells) < width:
                if record.written:
                    message = f"the row has {len(cells)} of the header's {width} cells"
                    hint = "keep the separators of empty cells, and delete notes under the table"
                    record = record._replace(fault=RecordFault(message, hint))
                cells += [""] * (width - len(cells))
            if cells[0][-1:] not in endings or not all(map(eq, map(folded, cells), headings)):
                yield record

    @cached_property
    def _body(self) -> list[Record]:
        """All the rows, which must be sound. R and pandas number them in a column with no name."""
        records = list(self._records())
        if not records:
            raise problem("bad-table", "there are no rows under the header", self.header[0])
        unnamed = [position for position in self._unnamed if position > 0]
        problems = Problems()
        for record in records:
            if error := self._row_error(record, unnamed):
                problems.note(error)
        problems.raise_any()
        return records

    def _row_error(self, record: Record, unnamed: list[int]) -> CaseError | None:
        cells = record.cells
        filled = filter(None, cells)
        first = next(filled, "")
        if _SUMMARY.fullmatch(first) and all(map(figures.FIGURE.fullmatch, filled)):
            fault = RecordFault(f"the row '{first}' sums up the others", "delete it")
            return self._refusal(record, cells.index(first), fault)
        if record.fault:
            return self._refusal(record, 0, record.fault)
        if not unnamed and len(cells) == self._width:
            return None
        for position in (*unnamed, *range(self._width, len(cells))):
            if cells[position]:
                hint = "give the column a heading"
                if record.written and position >= self._width:
                    hint = "put quotes around a cell that has the separator in it, or " + hint
                fault = RecordFault(f"'{cells[position]}' stands in a column with no heading", hint)
                return self._refusal(record, position, fault)
        return None

    def _cell_error(self, record: Record, position: int, is_date: bool = False) -> CaseError | None:
        cell = record.cells[position]
        if isinstance(cell, Unusable):
            return self._bad_cell(record, position, *cell.fault)
        if isinstance(cell, Date) and not is_date:
            return self._bad_cell(record, position, f"is a date or a time, {cell}", _AS_TEXT)
        if _ERROR_VALUE.fullmatch(cell):
            hint = "correct it in the spreadsheet, and save the table again"
            return self._bad_cell(record, position, f"is the error {cell}", hint)
        return None

    def _if_empty(self, record: Record, position: int) -> CaseError | None:
        if record.cells[position]:
            return None
        return self._bad_cell(record, position, "is empty", "fill it in, or delete the row")

    @cached_property
    def _conventions(self) -> figures.Conventions:
        return figures.Conventions(self._records(), self._layout.separator)

    def _figure(self, record: Record, position: int) -> str | None:
        """A cell's number with a decimal point, if it is written in figures alone."""
        cell = record.cells[position]
        if error := self._cell_error(record, position):
            raise error
        if isinstance(cell, Stored):
            return str(cell)
        if figures.DATE.fullmatch(cell):
            raise self._bad_cell(record, position, f"is a date or a time, {cell}", _AS_TEXT)
        figure = figures.FIGURE.fullmatch(cell)
        if not figure or not (doubtful := figures.TWO_READINGS.match(cell)):
            return figure and figures.with_point(figure)
        is_decimal = self._conventions.is_decimal(doubtful[1], position)
        if is_decimal is None:
            large, small = figures.with_point(figure), figures.with_point(figure, True)
            small = re.sub(r"\.?0+(?=%?$)", "", small)
            message = f"is {cell}, which could mean {large} or {small}"
            hint = f"write {large}, or give it a fourth decimal: {figure['grouped']}0"
            raise self._bad_cell(record, position, message, hint, "ambiguous-number")
        return figures.with_point(figure, is_decimal)

    def _plain_column(self, position: int) -> list[float] | None:
        """A whole column at once, where `_float` would give the same for each cell."""
        text = "\n".join([record.cells[position] for record in self._body])
        if not self._top.written or not _PLAIN_CHARACTERS.fullmatch(text):
            return None
        if figures.TWO_READINGS.search(text):
            marks = [mark for mark in ".," if mark in text]
            shows_its_mark = re.search(r"[.,](?:\d\d?|\d{4,})$|^-?0[.,]\d", text, re.MULTILINE)
            if len(marks) > 1:
                return None
            if not (shows_its_mark or self._conventions.is_decimal(marks[0], position)):
                return None
        try:
            values = list(map(float, text.replace(",", ".").split("\n")))
        except ValueError:
            return None
        return values if len(values) == len(self._body) and math.isfinite(sum(values)) else None

    def _float(self, record: Record, position: int, problems: Problems) -> float:
        with problems:
            if error := self._cell_error(record, position) or self._if_empty(record, position):
                raise error
            text = self._figure(record, position) or "nan"
            if text.endswith("%"):
                hint = "write it without the sign, in the unit of the other measurements"
                raise self._bad_cell(record, position, f"is a percentage, {text}", hint)
            if math.isfinite(value := float(text)):
                return value
            message = f"is '{record.cells[position]}', which is not a measured number"
            hint = "write it like 0.25, 0,25 or 2.5e-1, or delete the row"
            raise self._bad_cell(record, position, message, hint, "bad-number")
        return math.nan

    def _scalar(self, record: Record, position: int, text: str) -> Scalar:
        column = position + 1
        if self._layout.separator:
            column = delimited.column_of(record.written, self._layout.separator, position)
        return Scalar(self.source, record.line, column, text)

    def _refusal(self, record: Record, position: int, fault: RecordFault) -> CaseError:
        return problem("bad-table", fault.message, self._scalar(record, position, ""), fault.hint)

    def _bad_cell(
        self, record: Record, position: int, what: str, hint: str, id: str = "bad-cell"
    ) -> CaseError:
        message = f"the cell under '{self._top.cells[position]}' {what}"
        return problem(id, message, self._scalar(record, position, ""), hint)
