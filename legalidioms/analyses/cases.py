"""The answers for every row of a table of findings.

The rows of a batch are the columns of one weighing: each holds its own findings, and has its own
numbers in the slots that those reach. Rows go together if they give the same numbers, and if the
same open hypotheses bear on their findings. A row whose answer needs more than a division, such as
an exclusion with its grounds, is weighed by itself.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from legalidioms.analyses.logs import SAME
from legalidioms.analyses.marginals import Marginals
from legalidioms.analyses.open_hypotheses import as_given, combinations_of, deciding, reached
from legalidioms.analyses.question import answer, bears_on_causes, meets
from legalidioms.analyses.sides import Sides, minus, supposed, weigh_sides
from legalidioms.analyses.span import span_of
from legalidioms.arithmetic import LN10
from legalidioms.casefile.tree import Scalar
from legalidioms.compiler.cases import CaseRow, CaseTable, Mask, RowBatch
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import CaseError, diagnose
from legalidioms.inference.protocol import ChangedLogs, Engine
from legalidioms.network.kinds import StatedLevel, measured_name
from legalidioms.network.logs import Floats
from legalidioms.network.nodes import Node, Proposition
from legalidioms.records.cases import RowResult
from legalidioms.records.question import Answer, ConditionalRatio
from legalidioms.records.results import probability

_ANSWERS_KEPT = 2048

Answers = dict[int, Answer]  # by the row's position in its batch


class _Rows(NamedTuple):
    """Some rows of a batch, with a column for each."""

    positions: list[int]
    findings: dict[Proposition, Mask]
    logs: ChangedLogs | None = None

    def where(self, mask: Mask) -> _Rows:
        return _Rows(
            np.array(self.positions)[mask].tolist(),
            {finding: held[mask] for finding, held in self.findings.items()},
            self.logs and self.logs._replace(logs=self.logs.logs[:, mask]),
        )

    def holding_any(self, findings: list[Proposition]) -> Mask:
        none = np.zeros(len(self.positions), dtype=bool)
        return np.asarray(np.any([none, *(self.findings[f] for f in findings)], axis=0))


def _some_of(batch: RowBatch, positions: list[int], logs: ChangedLogs | None = None) -> _Rows:
    chosen = np.array(positions, dtype=np.intp)
    return _Rows(positions, {f: held[chosen] for f, held in batch.findings.items()}, logs)


def weigh_rows(table: CaseTable, engine: Engine) -> Iterator[RowResult]:
    questions = [_Question(model, engine) for model in table.models]
    names = [model.question_name for model in table.models]
    for batch in table.batches():
        found: list[Answers] = [{} for _ in questions]
        for asked, rows in _groups(table, batch, questions, engine):
            for answers, question in zip(found, asked, strict=True):
                answers.update(question.answers(rows))
        named = list(zip(names, found, strict=True))
        for position, row in enumerate(batch.rows):
            own = {}
            for name, answers in named:
                if position in answers:
                    own[name] = answers[position]
            if len(own) == len(named):
                yield RowResult(row.cells[0], own)
            else:
                yield _by_itself(table, table.row(batch, position), own, questions)


def _by_itself(
    table: CaseTable, row: CaseRow, found: dict[str | None, Answer], questions: list[_Question]
) -> RowResult:
    """`found` has the answers that the row got with the others."""
    if row.error:
        return RowResult(row.id, {}, row.error)
    try:
        answers = {
            model.question_name: found.get(model.question_name) or question.alone(model)
            for model, question in zip(table.models_of(row), questions, strict=True)
        }
        return RowResult(row.id, answers)
    except CaseError as error:
        return RowResult(row.id, {}, in_row(error, row))


def in_row(error: CaseError, row: CaseRow) -> CaseError:
    """A problem that lies in the model's own lines is told at the row that brings it about."""
    path = row.place.source.path
    return CaseError(
        *(
            found
            if found.path == path
            else diagnose(
                found.id, f"in the case '{row.id}', {found.message}", row.place, found.hint
            )
            for found in error.diagnostics
        )
    )


def _groups(
    table: CaseTable, batch: RowBatch, questions: list[_Question], engine: Engine
) -> Iterator[tuple[list[_Question], _Rows]]:
    """The good rows, by the numbers that they give, with the questions that have those numbers."""
    good = [position for position in range(len(batch.rows)) if position not in batch.errors]
    by_columns: dict[tuple[str, ...], dict[int, dict[str, Scalar]]] = defaultdict(dict)
    for position in good if table.has_numbers else ():
        with suppress(CaseError):
            numbers = table.numbers_of(batch.rows[position])
            by_columns[tuple(numbers)][position] = numbers
    plain = list(by_columns.pop((), ())) if table.has_numbers else good
    yield questions, _some_of(batch, plain)
    for cells in by_columns.values():
        if len(cells) > 1 and (group := _with_numbers(table, batch, cells, engine)):
            yield group


def _with_numbers(
    table: CaseTable, batch: RowBatch, cells: dict[int, dict[str, Scalar]], engine: Engine
) -> tuple[list[_Question], _Rows] | None:
    """The first row that compiles stands for all, and the others only change its values."""
    from legalidioms.compiler.renumbering import Renumbering

    for first in cells.values():
        with suppress(CaseError):
            questions = [_Question(model, engine) for model in table.models_with(first)]
            break
    else:
        return None
    network = questions[0].model.network
    if any(list(q.model.network.start.items()) != list(network.start.items()) for q in questions):
        return None
    names = [measured_name(name) if name in network.tables else name for name in first]
    renumbering = Renumbering(network, names)
    logs = {
        position: own
        for position, numbers in cells.items()
        if (own := renumbering.logs(dict(zip(names, numbers.values(), strict=True))))
    }
    changed = ChangedLogs(renumbering.slots, np.array(list(logs.values())).T)
    return questions, _some_of(batch, list(logs), changed)


class _Question:
    """One question of a model, which has only the findings that all its rows share."""

    def __init__(self, model: Model, engine: Engine) -> None:
        self.model, self.engine = model, engine
        self.before = replace(answer(Marginals(model, engine, []), engine), pairs=[])
        self._known: dict[tuple[Proposition, ...], Answer] = {}

    def alone(self, model: Model) -> Answer:
        """Of one row's model. Rows on the model's own numbers often have the same findings."""
        key = tuple(model.findings.values())
        is_reusable = model.network is self.model.network
        if is_reusable and key in self._known:
            return self._known[key]
        found = answer(Marginals(model, self.engine, []), self.engine)
        if is_reusable and len(self._known) < _ANSWERS_KEPT:
            self._known[key] = found
        return found

    def answers(self, rows: _Rows) -> Answers:
        """Of those rows that can be weighed together."""
        model = self.model
        if not rows.positions or not self.before.has_weight or self.before.has_levels:
            return {}
        tables = model.network.tables
        weighed = {
            model.own(finding): held
            for finding, held in rows.findings.items()
            if model.weighs(finding.node.name)
        }
        rows = rows._replace(findings=weighed)
        levels = [f for f in weighed if isinstance(tables[f.node.name].kind, StatedLevel)]
        if levels:
            rows = rows.where(~rows.holding_any(levels))
        answers: Answers = {}
        for open_nodes, some in self._by_open_nodes(rows):
            answers.update(self._spans(some, open_nodes) if open_nodes else self._ratios(some))
        return answers

    def _by_open_nodes(self, rows: _Rows) -> Iterator[tuple[list[Node], _Rows]]:
        model = self.model
        if not (model.open_nodes and rows.positions):
            yield [], rows
            return
        always = deciding(model, model.findings)
        through = {f: deciding(model, [f.node.name]) for f in rows.findings}
        decides = np.array(
            [
                rows.holding_any([f for f in through if node in through[f]]) | (node in always)
                for node in model.open_nodes
            ]
        )
        for pattern in np.unique(decides, axis=1).T:
            nodes = [node for node, does in zip(model.open_nodes, pattern, strict=True) if does]
            yield nodes, rows.where((pattern == decides.T).all(axis=1))

    def _weigh(self, model: Model, rows: _Rows) -> tuple[Sides, Sides]:
        """Before the findings, and with them."""
        width = len(rows.positions)
        conditions = supposed(model, width).hold(model.findings.values())
        for finding, held in rows.findings.items():
            conditions.hold([finding], held)
        before, after = (
            weigh_sides(self.engine, model.network, model.question, each, rows.logs)
            for each in (supposed(model, width if rows.logs else 1), conditions)
        )
        return before, after

    def _traits(self, rows: _Rows) -> tuple[list[bool], list[bool]]:
        """Whether each row has any finding, and any that bears on what leads to the question."""
        model, findings = self.model, list(rows.findings)
        upstream = [
            f for f in findings if bears_on_causes(model._replace(findings={f.node.name: f}))
        ]
        return (
            (rows.holding_any(findings) | self.before.has_findings).tolist(),
            (rows.holding_any(upstream) | self.before.bears_on_causes).tolist(),
        )

    def _ratios(self, rows: _Rows) -> Iterator[tuple[int, Answer]]:
        if not rows.positions:
            return
        model, has_prior = self.model, self.before.prior is not None
        if not has_prior and model.has_prior:  # the findings may yet screen off what is open
            return
        before, after = self._weigh(model, rows)
        ratios = minus(after.log_odds, before.log_odds) / LN10
        figures = np.broadcast_arrays(
            ratios,
            minus(before.proposition, before.not_proposition),
            before.log_odds / LN10,
            minus(after.proposition, after.not_proposition),
            after.log_odds / LN10,
        )
        level, threshold, is_simple = model.scale.level, model.threshold, model.question.is_simple
        for position, is_finite, has_findings, is_upstream, ratio, *odds in zip(
            rows.positions,
            np.isfinite(ratios).tolist(),
            *self._traits(rows),
            *(each.tolist() for each in figures),
            strict=True,
        ):
            if not is_finite:
                continue
            found = replace(self.before)
            found.log10_lr, found.level = ratio, level(ratio)
            found.has_findings, found.bears_on_causes = has_findings, is_upstream
            found.depends_on_priors = is_upstream or not is_simple
            if has_prior:
                if rows.logs:
                    found.prior, found.log10_prior_odds = probability(odds[0]), odds[1]
                found.posterior, found.log10_posterior_odds = probability(odds[2]), odds[3]
                found.meets_threshold = meets(found.posterior, threshold)
            yield position, found

    def _spans(self, rows: _Rows, open_nodes: list[Node]) -> Iterator[tuple[int, Answer]]:
        """Where the open hypotheses are independent of the question, as in `answer`."""
        model, scale = self.model, self.model.scale
        is_linked = model.question.node.name in reached(model, open_nodes, model.supposed)
        if is_linked or (rows.logs and self.before.prior is not None):
            return
        try:
            combinations = combinations_of(model, open_nodes)
        except CaseError:  # which each row tells for itself
            return
        sides = (self._weigh(model.supposing(states), rows) for states in combinations)
        ratios: Floats = np.array([minus(a.log_odds, b.log_odds) for b, a in sides]).T / LN10
        ratios[~np.isfinite(ratios)] = np.nan
        given = list(map(as_given, combinations))
        for position, is_finite, own, is_upstream in zip(
            rows.positions,
            np.isfinite(ratios.sum(axis=1)).tolist(),
            ratios.tolist(),
            self._traits(rows)[1],
            strict=True,
        ):
            if is_finite and max(own) - min(own) >= SAME:
                span = span_of(min(own), max(own), scale)
                conditional = map(ConditionalRatio, given, own, map(scale.level, own), combinations)
                found = replace(self.before)
                found.log10_lr = found.posterior = found.log10_posterior_odds = None
                found.level = span.weakest_level if scale.bands else None
                found.span, found.conditional, found.meets_threshold = span, list(conditional), None
                found.has_findings, found.bears_on_causes = True, is_upstream
                found.depends_on_priors = is_upstream or not model.question.is_simple
                yield position, found
