"""The parts of an explanation, put together."""

from __future__ import annotations

from collections.abc import Sequence

from legalidioms.analyses.evaluate import evaluate
from legalidioms.analyses.explain.accounts import accounts
from legalidioms.analyses.explain.alibis import alibi_splits
from legalidioms.analyses.explain.pairs import finding_pairs
from legalidioms.analyses.explain.rivals import explanations
from legalidioms.analyses.explain.waterfall import waterfall
from legalidioms.analyses.question import no_ratio
from legalidioms.casefile.tree import Scalar
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import problem, suggest
from legalidioms.inference.protocol import Engine
from legalidioms.network.kinds import Alibi
from legalidioms.progress import Progress, between, no_progress
from legalidioms.records.evaluation import Evaluation
from legalidioms.records.explanation import Explanation
from legalidioms.records.selection import sides_in_turn

MOST_DETAILED = 30  # findings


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
    detailed = order if everything else strongest
    alibis = list(filter(model.network.of_kind(Alibi).__contains__, order))
    return Explanation(
        model.record.title,
        evaluation.question,
        waterfall(model, engine, order, evaluation.question, between(progress, 0, 0.25)),
        evaluation.groups,
        explanations(model, engine, evaluation, detailed, between(progress, 0.25, 0.5)),
        alibi_splits(model, engine, alibis if everything else _strongest(evaluation, alibis)),
        finding_pairs(model, engine, strongest),
        accounts(model, engine, evaluation, between(progress, 0.5, 1)),
        case=evaluation.case,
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
    ranked = sides_in_turn(order, lambda name: evaluation.findings[name].strongest)
    kept = set(ranked[:MOST_DETAILED])
    return [name for name in order if name in kept]
