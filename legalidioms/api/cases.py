"""The cases that apply one model to the rows of a table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, TypeVar

from legalidioms import arguments
from legalidioms.analyses.outline import outline
from legalidioms.api.case import Case
from legalidioms.diagnostics import CaseError
from legalidioms.inference.protocol import Engine
from legalidioms.progress import Progress

if TYPE_CHECKING:
    from legalidioms.compiler.cases import CaseTable
    from legalidioms.records.cases import RowResult, TableResult

T = TypeVar("T")


class Cases:
    """A table of findings. Each pass over it reads the rows afresh, and keeps none."""

    def __init__(self, table: CaseTable, engine: Engine) -> None:
        self._table = table
        self._engine = engine

    def answers(self, progress: Progress | None = None) -> Iterator[RowResult]:
        """Each row's `id`, with its `questions` or its `error`. Quicker than a `Case` each."""
        from legalidioms.analyses.cases import weigh_rows

        return self._watched(weigh_rows(self._table, self._engine), arguments.watcher(progress))

    def each(
        self,
        work: Callable[[Case], T],
        key: Callable[[str], str] = str,
        progress: Progress | None = None,
    ) -> Iterator[tuple[str, T | CaseError]]:
        """Each row's id, with what `work` gives for its case, or with what is wrong with it."""
        from legalidioms.analyses.cases import in_row

        for row in self._watched(self._table.rows(key), arguments.watcher(progress)):
            outcome: T | CaseError
            try:
                outcome = row.error or work(Case(self._table.models_of(row)[0], self._engine.name))
            except CaseError as error:
                outcome = in_row(error, row)
            yield row.id, outcome

    def _watched(self, rows: Iterable[T], progress: Progress) -> Iterator[T]:
        for done, row in enumerate(rows, 1):
            yield row
            progress(done, self._table.row_count)

    def result(self, rows: Iterable[RowResult]) -> TableResult:
        """Some of the answers, as a result that `render` takes."""
        from legalidioms.records.cases import TableResult

        models = self._table.models
        return TableResult(
            outline(models[0]), {m.question_name: m.suppositions for m in models}, rows
        )
