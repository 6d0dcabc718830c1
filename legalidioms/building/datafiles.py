"""Tables of measurements that a case names under `file`."""

from __future__ import annotations

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from msgspec import Struct

from legalidioms.casefile.includes import referenced_path
from legalidioms.casefile.library import Library
from legalidioms.casefile.tree import Scalar, Value, as_scalar, text_of
from legalidioms.diagnostics import Place, Source, problem
from legalidioms.network.logs import Floats

LARGEST = 1e100


class Data(Struct, frozen=True):
    source: Source
    values: Floats  # rows by columns
    labels: list[str]


# A case is compiled again for each variant and each row of findings, but reads a file once.
_READ: WeakKeyDictionary[Library, dict[object, Data]] = WeakKeyDictionary()


def read_data(
    keys: dict[str, Value], columns: Sequence[Scalar], library: Library, label: Scalar | None = None
) -> Data:
    """The numbers in some columns, and the text in the column `label`."""
    from legalidioms.casefile.spreadsheets import ENDINGS, read_sheet

    reference = as_scalar(keys["file"], "'file'")
    encoding = text_of(keys.get("encoding"), "'encoding'")
    names = tuple(column.text for column in (*columns, label) if column)
    known = _READ.setdefault(library, {})
    identity = reference.source.path, reference.text, encoding, names, label is None
    if identity not in known:
        path = referenced_path(reference, "a table of data", library, ENDINGS)
        sheet = read_sheet(path, names, encoding, "'encoding: {}' beside 'file'")
        values = sheet.numbers(columns)
        if abs(values).max() > LARGEST:
            raise problem("out-of-range", "a measurement lies within 1e100", Place(sheet.source))
        known[identity] = Data(sheet.source, values, sheet.labels(label) if label else [])
    return known[identity]
