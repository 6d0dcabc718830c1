"""One case under many sets of changes, with as few weighings as will do."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import reduce

from legalidioms.analyses.marginals import Marginals, weigh_together
from legalidioms.analyses.question import answer
from legalidioms.casefile.records import VariantRecord
from legalidioms.compiler.compile import needs_compiling, vary
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import CaseError
from legalidioms.inference.protocol import Engine, LogProbabilities
from legalidioms.records.question import Answer

NO_CHANGE = VariantRecord()
_AT_ONCE = 32


Changes = tuple[VariantRecord, ...]


class Variants:
    """The case under each set of changes, weighed once however often it is asked for."""

    def __init__(self, model: Model, engine: Engine, asked: list[str]) -> None:
        """`asked` are the nodes whose probabilities are wanted, besides the question's."""
        self.model = model
        self.engine = engine
        self.asked = asked
        self.done: dict[Changes, tuple[Marginals, Answer]] = {}
        self._ahead: dict[Changes, tuple[Model, LogProbabilities]] = {}

    def weigh_ahead(self, wanted: Iterable[Changes]) -> None:
        """Those that leave the tables as they are take one weighing between them.

        A fault is passed over here. `under` meets it again, for whatever it belongs to.
        """
        models = {}
        for changes in dict.fromkeys(map(_effective, wanted)):
            if not any(needs_compiling(self.model, change) for change in changes):
                with suppress(CaseError):
                    models[changes] = reduce(vary, changes, self.model)
        waiting = list(models)
        for first in range(0, len(waiting), _AT_ONCE):
            some = waiting[first : first + _AT_ONCE]
            varied = [models[changes] for changes in some]
            with suppress(CaseError):
                weighed = weigh_together(varied, self.engine, self.asked)
                self._ahead.update(zip(some, zip(varied, weighed, strict=True), strict=True))

    def under(self, *changes: VariantRecord) -> tuple[Marginals, Answer]:
        key = _effective(changes)
        if key not in self.done:
            model, weighed = self._ahead.get(key) or (reduce(vary, key, self.model), None)
            nodes = [model.network.tables[name].node for name in self.asked]
            marginals = Marginals(model, self.engine, nodes, weighed)
            self.done[key] = marginals, answer(marginals, self.engine)
        return self.done[key]


def _effective(changes: Changes) -> Changes:
    return tuple([change for change in changes if change != NO_CHANGE])
