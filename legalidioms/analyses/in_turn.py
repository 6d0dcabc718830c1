"""One analysis, made of each of a case's questions in turn."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from legalidioms.analyses.clashes import Clash
from legalidioms.analyses.marginals import Marginals
from legalidioms.analyses.open_hypotheses import as_given, combinations_of, deciding
from legalidioms.analyses.outline import outline
from legalidioms.analyses.question import NoRatio, answer, no_ratio
from legalidioms.compiler.compile import each_question
from legalidioms.compiler.model import Model
from legalidioms.inference.protocol import Engine
from legalidioms.network.nodes import Node, Proposition
from legalidioms.records.analysis import Analysis, CaseAnalysis

A = TypeVar("A", bound=Analysis)
C = TypeVar("C", bound=CaseAnalysis)


def joined(parts: list[A]) -> A:
    first, *further = parts
    first.further = list(further)
    return first


def paired_questions(*models: Model) -> list[tuple[Model, ...]]:
    """The models under each question that they all name; failing that, each under its own first."""
    by_name = [{asked.question_name: asked for asked in each_question(model)} for model in models]
    shared = [name for name in by_name[0] if name and all(name in other for other in by_name)]
    return [tuple(each[name] for each in by_name) for name in shared] or [models]


def of_each_question(
    model: Model,
    engine: Engine,
    analyse: Callable[[Model], C],
    evidence: Callable[[Model], Collection[str]] | None = None,
) -> C:
    """With `evidence`, the analysis needs one ratio for that evidence.

    Where that depends on open hypotheses, the analysis is made in each of their states.
    """
    parts, questions = [], {}
    for asked in each_question(model):
        open_nodes = deciding(asked, evidence(asked)) if evidence else []
        own = _in_each_state(asked, engine, analyse, open_nodes) if open_nodes else [analyse(asked)]
        for part in own:
            part.question_name = asked.question_name
        if asked.question_name:
            questions[asked.question_name] = own[0].question
        parts += own
    parts[0].questions = questions
    return joined(parts)


def open_states(model: Model, engine: Engine, open_nodes: list[Node]) -> list[list[Proposition]]:
    """Those in which the findings can occur and there is a ratio."""

    def has_ratio(states: list[Proposition]) -> bool:
        try:
            return not math.isnan(Marginals(model.supposing(states), engine, []).log_lr)
        except Clash:
            return False

    return list(filter(has_ratio, combinations_of(model, open_nodes)))


def _in_each_state(
    model: Model, engine: Engine, analyse: Callable[[Model], C], open_nodes: list[Node]
) -> list[C]:
    """After a first part that has the question's own answer and nothing else."""
    question, parts = answer(Marginals(model, engine, []), engine), []
    for states in open_states(model, engine, open_nodes):
        with suppress(NoRatio):
            parts.append(replace(analyse(model.supposing(states)), given=as_given(states)))
    if not parts:
        raise no_ratio(question, "no ratio to analyse")
    emptied: dict[str, Any] = {}
    for name, value in asdict(parts[0]).items():
        if isinstance(value, list | dict | Struct):
            emptied[name] = type(value)() if isinstance(value, list | dict) else None
    emptied |= {"question": question, "case": outline(model), "is_deferred": True}
    return [replace(parts[0], **emptied), *parts]
