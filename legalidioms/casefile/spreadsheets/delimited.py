"""CSV files, with commas, semicolons, tabs or bars between their cells."""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections.abc import Iterator
from functools import partial

from legalidioms.casefile.spreadsheets.header import Record, RecordFault, SheetLayout, cleaned
from legalidioms.diagnostics import Place, Source, problem

ONE_COLUMN = "\0"  # the separator of a file that has none, whose commas are then decimal commas
_SEPARATOR_LINE = re.compile(r'"?sep=([,;\t|])"?[,;\t|]*(?=[\r\n])', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'^="([^"]*)"$')  # how exporters keep the zeros of 0001 from Excel
_PIECE = 2**16
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape")


def decoded(path: str, raw: bytes, encoding: str | None, how_to_name: str) -> Source:
    """`how_to_name` has {} where the name of an encoding goes."""
    name = encoding or "UTF-8"
    hint = (
        f"save it as CSV UTF-8, or name its encoding: {how_to_name.format('windows-1252')} for "
        "Excel's plain CSV in western Europe and America, or utf-16 for its Unicode text"
    )
    try:
        if codecs.lookup(name).name in _NOT_FOR_FILES:
            raise LookupError
        text = raw.decode(name).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        before = raw[: error.start]
        line, column = before.count(b"\n") + 1, len(before.rpartition(b"\n")[2]) + 1
        place = Place(Source(path, raw=raw), line, column)
        raise problem("encoding", f"the file's encoding is not {name}", place, hint) from None
    except (LookupError, ValueError):
        hint = "some encodings are utf-8, utf-16, windows-1252, iso-8859-1 and mac-roman"
        raise problem("encoding", f"'{name}' is no encoding", Place(Source(path)), hint) from None
    if "\0" in text:
        raise problem("encoding", f"the file's encoding is not {name}", Place(Source(path)), hint)
    return Source(path, text, raw)


def layouts(source: Source) -> list[SheetLayout]:
    stated = _SEPARATOR_LINE.match(source.text)
    separators = [stated[1]] if stated else [ONE_COLUMN, ",", ";", "\t", "|"]
    first = 2 if stated else 1
    return [SheetLayout(partial(_records, source.text, mark, first), mark) for mark in separators]


def _records(text: str, separator: str, first_line: int) -> Iterator[Record]:
    return (_quoted if '"' in text else _plain)(text, separator, first_line)


def _plain(text: str, separator: str, first_line: int) -> Iterator[Record]:
    """Without quotes a line is a row, and splitting it takes a third of the time."""
    for line, written in enumerate(_lines(text), 1):
        if line >= first_line:
            bare = written.rstrip("\r\n")
            cells = bare.split(separator)
            if not bare.isascii():
                cells = list(map(cleaned, cells))
            elif " " in bare or not bare.isprintable():
                cells = list(map(str.strip, cells))
            yield Record(line, cells, written)


def _lines(text: str) -> Iterator[str]:
    """With their endings. A `StringIO` takes four bytes for a character, so it gets a piece."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _PIECE) + 1 or len(text)
        yield from io.StringIO(text[start:end], newline="")
        start = end


def _quoted(text: str, separator: str, first_line: int) -> Iterator[Record]:
    written: list[str] = []  # the lines of the row being read

    def lines() -> Iterator[str]:
        for each in _lines(text):
            written.append(each)
            yield each

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        line = reader.line_num + 1
        written.clear()
        try:
            cells = next(reader, None)
        except csv.Error:
            yield Record(line, [], fault=_bad_quotes(line, reader.line_num))
            continue
        if cells is None:
            return
        is_plain = len(written) == 1 and written[0].isascii()
        cells = list(map(str.strip if is_plain else cleaned, cells))
        if '="' in "".join(written):
            cells = [_KEPT_AS_TEXT.sub(r"\1", cell) for cell in cells]
        if line >= first_line:
            yield Record(line, cells, written[0])


def _bad_quotes(first: int, last: int) -> RecordFault:
    message = "a quotation mark is not closed where its cell ends, or a cell is far too long"
    if last > first:
        message += f", so lines {first} to {last} cannot be read"
    return RecordFault(
        message, 'put quotes around the whole cell, and write a quote inside it as ""'
    )


def column_of(written: str, separator: str, position: int) -> int:
    """Where in its line a cell starts."""
    mark = re.escape(separator)
    before = re.match(rf'(?>(?: *"(?:[^"]|"")*")?[^{mark}]*{mark}){{0,{position}}} *', written)
    return before.end() + 1 if before else 1
