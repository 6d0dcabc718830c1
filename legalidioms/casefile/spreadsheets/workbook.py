"""Excel workbooks. A cell gives the value that was stored for it; no formula is worked out."""

from __future__ import annotations

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import chain
from typing import IO, Any
from zipfile import ZipFile

from lxml import etree
from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet.cell_range import CellRange

from legalidioms import limits
from legalidioms.casefile.archives import open_archive, refusing_damage
from legalidioms.casefile.spreadsheets.header import (
    Date,
    Record,
    RecordFault,
    SheetLayout,
    Stored,
    Unusable,
    cleaned,
)
from legalidioms.diagnostics import Place, Source, too_large

_HIDDEN_ROW = RecordFault(
    "the row is hidden or filtered out", "show it to use it, or else delete it"
)
_HIDDEN_COLUMN = RecordFault(
    "is in a hidden column", "show the column to use it, or else delete it"
)
_MERGED = RecordFault("is merged with another cell", "unmerge the cells, and fill in each")
_NOT_WORKED_OUT = RecordFault(
    "is a formula whose value was not saved", "open the file in a spreadsheet, and save it again"
)
_DRESSED = RecordFault(
    "has a format that shows other digits than it holds", "format it as text, and type it again"
)
_YES = ("1", "true")
_CELLS_KEPT = 500_000


def layouts(source: Source) -> list[SheetLayout]:
    """One for each sheet that its user can see."""
    assert source.raw is not None
    with refusing_damage(source.path, ".xlsx"), warnings.catch_warnings(action="ignore"):
        archive = open_archive(source.path, source.raw)
        book = load_workbook(io.BytesIO(source.raw), True, data_only=True, keep_links=False)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        return [SheetLayout(_Worksheet(source, archive, s).records, name=s.title) for s in shown]


class _Concealed:
    """What openpyxl does not tell of a sheet that it streams."""

    def __init__(self, xml: IO[bytes]) -> None:
        self.rows: set[int] = set()
        self.columns: list[range] = []
        self.merged: list[CellRange] = []
        self.not_worked_out: dict[int, list[int]] = {}
        line = 0
        tags = ("{*}row", "{*}col", "{*}mergeCell")
        element: Any
        for _, element in etree.iterparse(xml, tag=tags, resolve_entities=False):
            is_hidden = element.get("hidden") in _YES
            if element.tag.endswith("row"):
                line = int(element.get("r", line + 1))
                if is_hidden:
                    self.rows.add(line)
                self._note_formulas(element, line)
            elif element.tag.endswith("mergeCell"):
                self.merged.append(CellRange(element.get("ref")))
            elif is_hidden:
                self.columns.append(range(int(element.get("min")) - 1, int(element.get("max"))))
            element.getparent().remove(element)
        self.merged.sort(key=lambda area: area.min_row, reverse=True)

    def _note_formulas(self, row: Any, line: int) -> None:
        for formula in row.iter("{*}f"):
            cell = formula.getparent()
            value = cell.findtext("{*}v")
            if value is None or (not value and cell.get("t") != "str"):
                name = cell.get("r")
                position = coordinate_to_tuple(name)[1] - 1 if name else row.index(cell)
                self.not_worked_out.setdefault(line, []).append(position)


class _Worksheet:
    def __init__(self, source: Source, archive: ZipFile, sheet: Any) -> None:
        self.path = source.path
        self.archive = archive
        self.sheet = sheet
        self._kept: list[Record] = []
        sheet.reset_dimensions()  # some exporters state too small a size, which would drop rows

    @cached_property
    def concealed(self) -> _Concealed:
        with self.archive.open(self.sheet._worksheet_path) as xml:
            return _Concealed(xml)

    def records(self) -> Iterator[Record]:
        """The XML is slow to read, so the rows of a sheet that is not huge are kept."""
        if self._kept:
            yield from self._kept
            return
        kept, cells = [], 0
        for record in self._read():
            cells += len(record.cells) + 1
            if cells <= _CELLS_KEPT:
                kept.append(record)
            yield record
        if cells <= _CELLS_KEPT:
            self._kept = kept

    def _read(self) -> Iterator[Record]:
        with refusing_damage(self.path, ".xlsx"):
            concealed, count = self.concealed, 0
            waiting, merged = list(concealed.merged), list[CellRange]()
            for line, row in enumerate(self._rows(), 1):
                while waiting and waiting[-1].min_row <= line:
                    merged.append(waiting.pop())
                merged = [area for area in merged if area.max_row >= line]
                cells = [_text(cell) for cell in row]
                count += 1 + len(cells) + sum(area.max_col for area in merged)
                if count > limits.SHEET_CELLS:
                    whole = Place(Source(self.path))
                    raise too_large("the sheet has too many cells", limits.SHEET_CELLS, whole)
                for position in concealed.not_worked_out.get(line, ()):
                    cells[position] = _unusable("=", _NOT_WORKED_OUT)
                if any(cells):
                    self._mark(cells, line, merged)
                    yield Record(line, cells, fault=_HIDDEN_ROW if line in concealed.rows else None)

    def _rows(self) -> Iterator[Any]:
        """Without openpyxl's warnings, which are of the features that it would lose on saving."""
        rows = self.sheet.iter_rows()
        while True:
            with warnings.catch_warnings(action="ignore"):
                row = next(rows, None)
            if row is None:
                return
            yield row

    def _mark(self, cells: list[str], line: int, merged: list[CellRange]) -> None:
        for area in merged:
            cells += [""] * (area.max_col - len(cells))
            first = area.min_col if line == area.min_row else area.min_col - 1
            for position in range(first, area.max_col):
                cells[position] = _unusable("", _MERGED)
        hidden = (range(span.start, min(span.stop, len(cells))) for span in self.concealed.columns)
        for position in chain.from_iterable(hidden):
            if cells[position]:
                cells[position] = _unusable(cells[position], _HIDDEN_COLUMN)


def _unusable(text: str, fault: RecordFault) -> Unusable:
    cell = Unusable(text)
    cell.fault = fault
    return cell


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        return _unusable(value, RecordFault(f"is the error {value}", "correct the cell's formula"))
    if isinstance(value, str):
        return cleaned(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime.datetime | datetime.date | datetime.time | datetime.timedelta):
        return Date(str(value).removesuffix(" 00:00:00"))
    return _number(value, cell.number_format)


@lru_cache(maxsize=1024)
def _number(value: float, shown_as: str) -> str:
    """With the 15 digits that Excel keeps, and the zeros or the percent sign that it shows."""
    text = f"{value:.15g}"
    if re.fullmatch("0+", shown_as) and text.isdigit():
        return Stored(text.zfill(len(shown_as)))
    literals = "".join(re.findall(r'"[^"]*"|\\.', shown_as))
    if re.search(r"\d", literals) or re.search(r'0["\\]*[-/]"?0', shown_as.replace("E-", "")):
        return _unusable(text, _DRESSED)
    if "%" in shown_as and "%" not in literals:
        return Stored(f"{Decimal(text).scaleb(2):f}%")
    return Stored(text)
