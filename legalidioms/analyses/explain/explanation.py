"""The parts of an explanation, put together."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from legalidioms.analyses.evaluate import Evaluation, evaluate
from legalidioms.analyses.explain.accounts import Account, accounts
from legalidioms.analyses.explain.alibis import AlibiSplit, alibi_splits
from legalidioms.analyses.explain.bearings import Bearing, bearings
from legalidioms.analyses.explain.pairs import Interplay, interplay
from legalidioms.analyses.explain.waterfall import Step, waterfall
from legalidioms.analyses.question import Answer, no_ratio
from legalidioms.analyses.results import Progress, Result, no_progress
from legalidioms.casefile.tree import Scalar
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import problem, suggest
from legalidioms.inference.protocol import Engine

MOST_DETAILED = 30  # findings


@dataclass(slots=True)
class Explanation(Result):
    title: str | None
    question: Answer
    waterfall: list[Step]
    findings: dict[str, Bearing]
    """The strongest findings, or all if all are asked for."""
    alibis: dict[str, AlibiSplit]
    pairs: list[Interplay]
    """Among the 30 strongest findings; those that depart most from independence first."""
    accounts: list[Account]
    """The most probable overall account; without a prior, that on each side."""
    cautions: list[str]


def explain(
    model: Model,
    engine: Engine,
    first: Sequence[Scalar] = (),
    everything: bool = False,
    progress: Progress = no_progress,
) -> Explanation:
    order = _order(model, first)
    evaluation = evaluate(model, engine)
    if evaluation.question.log10_lr is None:
        raise no_ratio(evaluation.question, "no ratio to explain")
    strongest = _strongest(evaluation, order)
    return Explanation(
        model.record.title,
        evaluation.question,
        waterfall(model, engine, order, evaluation.question, progress),
        bearings(model, engine, evaluation, order if everything else strongest, progress),
        alibi_splits(model, engine),
        interplay(model, engine, strongest),
        accounts(model, engine, evaluation),
        evaluation.cautions,
    )


def _order(model: Model, first: Sequence[Scalar]) -> list[str]:
    order: dict[str, None] = {}
    for written in first:
        name = written.text.strip()
        if name not in model.findings:
            hint = suggest(name, model.findings, "findings")
            raise problem("unknown-node", f"no finding is called '{name}'", written, hint)
        if name in order:
            raise problem("usage", f"'{name}' is in the order twice", written)
        order[name] = None
    return list(order | dict.fromkeys(model.findings))


def _strongest(evaluation: Evaluation, order: list[str]) -> list[str]:
    ranked = sorted(order, key=lambda name: evaluation.findings[name].strength, reverse=True)
    kept = set(ranked[:MOST_DETAILED])
    return [name for name in order if name in kept]
