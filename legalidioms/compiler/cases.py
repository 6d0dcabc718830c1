"""A table of findings, each row of which is a case that applies one model."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from pathlib import Path

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from legalidioms.casefile.details import DETAILS, Details, read_details
from legalidioms.casefile.records import Application, CaseRecord
from legalidioms.casefile.spreadsheets.sheet import SheetRow, read_sheet
from legalidioms.casefile.tree import Scalar, Value, typed
from legalidioms.collection import between_cases
from legalidioms.compiler.compile import each_question, recompiled
from legalidioms.compiler.model import Model
from legalidioms.compiler.settings import is_examined
from legalidioms.compiler.spellings import UNREADABLE, Spellings, in_english
from legalidioms.diagnostics import CaseError, Place, Problems, closest, listing, problem, suggest
from legalidioms.network.kinds import Measurement
from legalidioms.network.nodes import Proposition

_CASE_KEYS = ("title", "background")
_ROWS_AT_ONCE = 1024
_MOST_TOLD = 5  # of the lines that share an id

Mask = NDArray[np.bool_]  # with an entry for each row of a batch


class CaseRow(Struct, frozen=True):
    id: str
    place: Place
    cells: SheetRow
    error: CaseError | None


class RowBatch(Struct, frozen=True):
    """Some rows, with their findings by column so that they can be weighed at once."""

    rows: list[SheetRow]
    errors: dict[int, CaseError]  # by the bad row's position
    findings: dict[Proposition, Mask]  # but for measurements, which change a table


def _without_findings(model: Model) -> CaseRecord:
    """Of its variants, which may make findings, only those are kept that an option applies."""
    record = model.record
    variants = {
        name: v for name, v in record.variants.items() if any(v is c for c in model.changes)
    }
    record = replace(record, variants=variants, checks=[])
    applies = (
        replace(record.applies, findings=[]) if record.applies else Application(record.home, [])
    )
    return replace(record, applies=applies, details=record.details.inherited())


class CaseTable:
    """Raises CaseError for what is wrong with the table as a whole."""

    def __init__(
        self,
        model: Model,
        path: Path,
        id_column: str | None,
        ignored: Collection[str],
        encoding: str | None,
    ) -> None:
        self.row_count = 0  # known once the first row has been read
        self._model = model
        self._evidence = {node.name for node in model.nodes if node.role == "evidence"}
        self._numbers = model.network.numbers.keys() - self._evidence
        self._keys = {*DETAILS.by_name, *_CASE_KEYS}
        known = [*self._evidence, *self._numbers, *self._keys]
        self._sheet = read_sheet(path, [*known, *ignored, *filter(None, [id_column])], encoding)
        self._id, self._columns = self._chosen_columns(id_column, ignored, known)
        # The statement keys that can be wrong, and so make a row bad whatever is asked of it.
        self._checked_keys = [name for name in self._columns if name in ("level", "digits", "cap")]
        # An option stands over a cell, as it does over a case's own findings.
        self._overridden = {name.text.strip() for change in model.changes for name in change.named}
        self._measured = model.network.of_kind(Measurement).keys() - self._overridden
        self._spellings = {
            name: Spellings(model.network.tables[name])
            for name in self._columns
            if name in self._evidence - self._overridden - self._measured
        }
        given = {name.text for change in model.changes for name, _ in change.parameters}
        self._numeric = {
            name: position
            for position, name in enumerate(self._columns)
            if name in self._measured or name in self._numbers - given
        }
        # The model once for each of its questions, with none of its own findings.
        self.models = each_question(
            recompiled(model._replace(record=_without_findings(model)), model.changes)
        )

    def _chosen_columns(
        self, id_column: str | None, ignored: Collection[str], known: list[str]
    ) -> tuple[str, list[str]]:
        header = {name.text: name for name in self._sheet.header}
        problems = Problems()
        for option, name in [("--id", id_column), *(("--ignore", name) for name in ignored)]:
            if name is not None and name not in header:
                hint = suggest(name, header, "columns")
                problems.add(
                    "unknown-column", f"the table has no column '{name}'", typed(option, name), hint
                )
        # A date or an examiner names no case, unless it is asked to.
        others = self._evidence | self._numbers
        others |= set() if id_column else self._keys - {"reference", "title"}
        id_column = id_column or next(iter(header))
        if id_column in others:
            message = f"the column '{id_column}' would name the cases, but has another meaning"
            problems.add(
                "unknown-column", message, header.get(id_column), "name the column of ids with --id"
            )
        columns = [name for name in header if name not in ignored and name in known]
        for name in (name for name in header if name not in (*columns, *ignored, id_column)):
            message = f"the column '{name}' is no evidence, number or statement key of the model"
            near = closest(name, known)
            hint = f"did you mean '{near}'? If not, " if near else ""
            problems.add(
                "unknown-column", message, header[name], f"{hint}leave it out with --ignore"
            )
        for name in (name for name in columns if known.count(name) > 1):
            message = f"the column '{name}' could be a statement key, or the model's own '{name}'"
            problems.add("ambiguous-name", message, header[name], "rename it in the model")
        problems.raise_any()
        return id_column, list(dict.fromkeys([id_column, *columns]))

    def rows(self, key: Callable[[str], str] = str) -> Iterator[CaseRow]:
        for batch in self.batches(key):
            yield from (self.row(batch, position) for position in range(len(batch.rows)))

    def row(self, batch: RowBatch, position: int) -> CaseRow:
        row = batch.rows[position]
        place = Place(self._sheet.source, row.line)
        return CaseRow(row.cells[0], place, row, batch.errors.get(position))

    def batches(self, key: Callable[[str], str] = str) -> Iterator[RowBatch]:
        """Two rows whose ids have the same `key` are both bad: neither is known to be right."""
        repeated = self._repeated_ids(key)
        rows = self._sheet.rows(self._columns, dates=["date"])
        while some := list(islice(rows, _ROWS_AT_ONCE)):
            errors = {}
            for position, row in enumerate(some):
                if row.error or not row.cells[0] or row.line in repeated:
                    errors[position] = row.error or self._bad_id(row, repeated.get(row.line, {}))
            batch = RowBatch(some, errors, {})
            self._add_findings(batch)
            if self._checked_keys:
                self._check_keys(batch)
            yield batch

    def _repeated_ids(self, key: Callable[[str], str]) -> dict[int, dict[int, str]]:
        """For each line whose id is not its own, all the lines that share it, with their ids."""
        # Their hashes take a tenth of the room of the ids, and show which need a closer look.
        hashes = np.fromiter((hash(key(id)) for _, id in self._sheet.column(self._id)), np.int64)
        if not hashes.size:
            message = "the table has no row under its header"
            raise problem("empty-file", message, self._sheet.header[0])
        self.row_count = hashes.size
        hashes.sort()
        suspect = set(hashes[1:][hashes[1:] == hashes[:-1]].tolist())
        sharing: dict[str, dict[int, str]] = defaultdict(dict)
        for line, id in self._sheet.column(self._id) if suspect else ():
            if id and hash(key(id)) in suspect:
                sharing[key(id)][line] = id
        return {line: ids for ids in sharing.values() if len(ids) > 1 for line in ids}

    def _bad_id(self, row: SheetRow, ids: dict[int, str]) -> CaseError:
        cell = self._sheet.cell(row, self._id)
        if not cell.text:
            return problem("missing-key", "this row has no id", cell)
        some = dict(islice(ids.items(), _MOST_TOLD))
        lines = ", ".join(map(str, some)) + (" and others" if len(ids) > len(some) else "")
        if len(set(some.values())) == 1:
            message = f"the id '{cell.text}' names several rows, on lines {lines}"
        else:
            message = f"the ids on lines {lines} would name one file: {listing(some.values())}"
        return problem("duplicate-key", message, cell, "give each row its own")

    def _add_findings(self, batch: RowBatch) -> None:
        columns = zip(*(row.cells for row in batch.rows), strict=True)
        for name, texts in zip(self._columns, columns, strict=True):
            if (spellings := self._spellings.get(name)) is None:
                continue
            for text in sorted(set(texts) - spellings.positions.keys()):
                spellings.learn(self._sheet.cell(batch.rows[texts.index(text)], name))
            found = np.fromiter(map(spellings.positions.get, texts), np.int32, len(texts))
            for position, finding in enumerate(spellings.findings):
                batch.findings[finding] = found == position
            for position in np.flatnonzero(found == UNREADABLE).tolist():
                try:  # again, so that the message has this row's place
                    spellings.read(self._sheet.cell(batch.rows[position], name))
                except CaseError as error:
                    batch.errors.setdefault(position, error)

    def _check_keys(self, batch: RowBatch) -> None:
        for position, row in enumerate(batch.rows):
            problems = Problems()
            keys: dict[str, Value] = {n: self._sheet.cell(row, n) for n in self._checked_keys}
            read_details(keys, problems, Details())
            try:
                problems.raise_any()
            except CaseError as error:
                batch.errors.setdefault(position, error)

    @property
    def has_numbers(self) -> bool:
        """Whether any column holds measurements, or numbers of the model."""
        return bool(self._numeric)

    def numbers_of(self, row: SheetRow) -> dict[str, Scalar]:
        """The row's measurements and numbers, by column. Raises CaseError for a bad cell."""
        return {
            name: self._sheet.number(row, name)
            for name, position in self._numeric.items()
            if row.cells[position] and (name in self._numbers or self._is_examined(row, name))
        }

    def _is_examined(self, row: SheetRow, name: str) -> bool:
        node = self._model.network.tables[name].node
        return is_examined(node, in_english(node, self._sheet.cell(row, name)))

    def models_of(self, row: CaseRow) -> list[Model]:
        """The row's case, once for each question. Raises CaseError if a number in it is bad."""
        between_cases()
        numbers = self.numbers_of(row.cells)
        record = self._record(row, numbers)
        if numbers:
            return self._compiled(record)
        findings = {}
        for name, text in zip(self._columns, row.cells.cells, strict=True):
            if (spellings := self._spellings.get(name)) and spellings.positions[text] >= 0:
                findings[name] = spellings.findings[spellings.positions[text]]
        return [
            model._replace(record=record).knowing(
                model.findings
                | model.set_aside
                | model.suppositions
                | {name: model.own(finding) for name, finding in findings.items()}
            )
            for model in self.models
        ]

    def models_with(self, numbers: dict[str, Scalar]) -> list[Model]:
        """As `models`, but with a row's measurements and numbers."""
        return self._compiled(self._with_numbers(self.models[0].record, numbers))

    def _compiled(self, record: CaseRecord) -> list[Model]:
        return each_question(recompiled(self._model._replace(record=record), self._model.changes))

    def _with_numbers(self, record: CaseRecord, numbers: dict[str, Scalar]) -> CaseRecord:
        applies = record.applies
        assert applies is not None
        findings = list(applies.findings)
        parameters = [pair for pair in applies.changes.parameters if pair[0].text not in numbers]
        for name, cell in numbers.items():
            (findings if name in self._measured else parameters).append((cell.part(name), cell))
        changes = replace(applies.changes, parameters=tuple(parameters))
        return replace(record, applies=replace(applies, findings=findings, changes=changes))

    def _record(self, row: CaseRow, numbers: dict[str, Scalar]) -> CaseRecord:
        base = self.models[0].record
        assert base.applies is not None
        findings: list[tuple[Scalar, Value]] = []
        texts = {key: getattr(base, key) for key in _CASE_KEYS}
        keys: dict[str, Value] = {}
        for name, text in zip(self._columns, row.cells.cells, strict=True):
            if not text:
                continue
            if name in self._spellings:
                cell = in_english(self._spellings[name].node, self._sheet.cell(row.cells, name))
                findings.append((cell.part(name), cell))
            elif name in texts:
                texts[name] = text
            elif name in self._keys:
                keys[name] = self._sheet.cell(row.cells, name)
        problems = Problems()
        details = read_details(keys, problems, replace(base.details, reference=row.id))
        problems.raise_any()
        applies = replace(base.applies, findings=findings, row=row.place)
        return self._with_numbers(replace(base, applies=applies, details=details, **texts), numbers)
