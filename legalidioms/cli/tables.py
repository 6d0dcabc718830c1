"""Commands over a table of findings. A bad row is told on stderr, and the others go on."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from legalidioms.cli.files import is_device_name, write_file
from legalidioms.cli.output import Output, print_problems, tell
from legalidioms.cli.progress import ProgressBar
from legalidioms.diagnostics import CaseError, problem

if TYPE_CHECKING:
    from legalidioms.api.case import Case
    from legalidioms.api.cases import Cases
    from legalidioms.records.cases import TableResult

T = TypeVar("T")
_UNSAFE_IN_A_NAME = re.compile(r"[^\w .()+,-]|^[. -]|[. ]$")
_LONGEST_NAME = 60  # letters, which may take four bytes each


class _BadRows:
    def __init__(self, bar: ProgressBar) -> None:
        self.count = 0
        self._bar = bar

    def tell(self, error: CaseError) -> None:
        self.count += 1
        with self._bar.hidden():
            print_problems(error)

    def good(self, outcomes: Iterable[tuple[str, T | CaseError]]) -> Iterator[tuple[str, T]]:
        for id, outcome in outcomes:
            if isinstance(outcome, CaseError):
                self.tell(outcome)
            else:
                yield id, outcome

    def finish(self) -> None:
        if self.count:
            rows = (
                "1 row is bad, and has"
                if self.count == 1
                else f"{self.count:,} rows are bad, and have"
            )
            raise problem("bad-rows", f"{rows} no result")


def evaluate_rows(cases: Cases, output: Output, as_csv: bool) -> None:
    # A bar would get among rows that go to the terminal, or down a pipe, as they are done.
    is_streamed = (as_csv or output.is_json) and not output.output
    is_in_the_way = is_streamed and (sys.stdout.isatty() or not sys.stdout.seekable())
    with ProgressBar("Weighing rows", is_wanted=not is_in_the_way) as bar:
        bad = _BadRows(bar)
        if output.is_json:
            evaluations = cases.each(lambda c: c.evaluate(output.language).to_dict(), progress=bar)
            _give_text(_json_pieces(bad.good(_to_the_end(evaluations, bar))), output)
        else:
            answers = ((row.id, row.error or row) for row in cases.answers(bar))
            result = cases.result(row for _, row in bad.good(_to_the_end(answers, bar)))
            if as_csv:
                _give_text(_csv_lines(result, output.language), output)
            else:
                output.give(result)
    bad.finish()


def _to_the_end(rows: Iterable[T], bar: ProgressBar) -> Iterator[T]:
    """The writer reads the rows itself, and then prints, by which time the bar must be gone."""
    yield from rows
    bar.close()


def _csv_lines(result: TableResult, language: str) -> Iterable[str]:
    from legalidioms.views.cases import CSV_FIGURES, csv_rows
    from legalidioms.views.registry import wording_of
    from legalidioms.writers.csv import lines

    return lines(csv_rows(result, wording_of(result, language)), set(CSV_FIGURES))


def _json_pieces(evaluations: Iterable[tuple[str, object]]) -> Iterator[str]:
    """One object, a case at a time."""
    import json

    before = '{"cases": {\n'
    for id, evaluation in evaluations:
        yield f"{before}{json.dumps(id)}: {json.dumps(evaluation, allow_nan=False)}"
        before = ",\n"
    yield "\n}}\n" if before == ",\n" else '{"cases": {}}\n'


def _give_text(pieces: Iterable[str], output: Output) -> None:
    if output.output:
        output.give_bytes("".join(pieces).encode())
    else:
        sys.stdout.writelines(pieces)
        sys.stdout.flush()


def file_stem(id: str) -> str:
    """A name that any system takes for one file, in the folder that it is put in."""
    stem = _UNSAFE_IN_A_NAME.sub("_", id[:_LONGEST_NAME])
    return f"_{stem}" if is_device_name(stem) else stem


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        message = f"the folder {folder} cannot be made: {error.strerror}"
        raise problem("unwritable", message, hint="name another with -o") from None


def report_rows(
    cases: Cases, write: Callable[[Case], bytes], folder: Path, ending: str, force: bool
) -> None:
    if os.path.islink(folder) or (folder.exists() and not folder.is_dir()):
        raise problem(
            "unwritable",
            f"{folder} is a file or a link, and not a folder",
            hint="name a folder with -o",
        )
    with ProgressBar("Writing") as bar:
        bad, written = _BadRows(bar), 0
        for id, content in bad.good(cases.each(write, lambda id: file_stem(id).casefold(), bar)):
            make_folder(folder)
            try:
                write_file(folder / f"{file_stem(id)}{ending}", content, force)
                written += 1
            except CaseError as error:
                bad.tell(error)
    tell(f"Wrote {written:,} {'file' if written == 1 else 'files'} in {folder}")
    bad.finish()
