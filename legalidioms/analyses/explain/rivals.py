"""How each finding bears on the question, and which explanations compete for it."""

from __future__ import annotations

import numpy as np

from legalidioms.analyses.logs import SAME, log10
from legalidioms.analyses.marginals import log_odds_of_states
from legalidioms.analyses.sides import findings_at_once, minus, supposed
from legalidioms.compiler.model import Model
from legalidioms.inference.protocol import Engine
from legalidioms.network.graph import Trails, shown_parents
from legalidioms.network.network import Floats
from legalidioms.network.nodes import Node
from legalidioms.progress import Progress
from legalidioms.records.evaluation import Evaluation
from legalidioms.records.explanation import FindingExplanation, Rival
from legalidioms.records.results import probability


def chain(trails: Trails, model: Model, name: str) -> list[str]:
    tables = model.network.tables
    trail = trails.to(name) if name in trails else []
    return [step for step in reversed(trail) if tables[step].node.role != "link"]


def explanations(
    model: Model, engine: Engine, evaluation: Evaluation, names: list[str], progress: Progress
) -> dict[str, FindingExplanation]:
    trails = Trails(model.network, model.question.node.name, model.known)
    found, at_once = {}, findings_at_once(model)
    for first in range(0, len(names), at_once):
        some = names[first : first + at_once]
        for name, rivals in zip(some, _rivals(model, engine, evaluation, some), strict=True):
            ratio = evaluation.findings[name].log10_lr_given_rest
            found[name] = FindingExplanation(chain(trails, model, name), ratio, rivals)
        progress(len(found), len(names))
    return found


def _rivals(
    model: Model, engine: Engine, evaluation: Evaluation, names: list[str]
) -> list[list[Rival]]:
    network, question = model.network, model.question
    known = model.suppositions | model.findings
    causes = {name: [p for p in shown_parents(network, name) if p not in known] for name in names}
    # Each column leaves one finding out, and the last leaves none.
    conditions = supposed(model, len(names) + 1)
    conditions.hold(finding for name, finding in model.findings.items() if name not in causes)
    for column, name in enumerate(names):
        conditions.hold([model.findings[name]], np.arange(len(names) + 1) != column)
    needs_side = evaluation.question.prior is None or evaluation.question.posterior is None
    if needs_side:
        conditions.hold([question.alternative])
    targets = list(dict.fromkeys(cause for some in causes.values() for cause in some))
    weights = engine.weigh(network, conditions, targets)
    result = []
    for column, name in enumerate(names):
        rivals = []
        for cause in causes[name]:
            node = network.tables[cause].node
            if needs_side and node is question.node:
                rivals += _side(model, evaluation.findings[name].log10_lr_given_rest)
            else:
                joints = weights.joints[weights.start[cause] :][: len(node.states), [column, -1]]
                rivals += _raised(node, log_odds_of_states(joints.T))
        result.append(
            sorted(rivals, key=lambda r: -2.0 if r.after is None else -round(r.after, 12))
        )
    return result


def _side(model: Model, log10_lr: float | None) -> list[Rival]:
    if log10_lr is None or abs(log10_lr) < SAME:
        return []
    side = model.question.alternative if log10_lr < 0 else model.question.proposition
    return [Rival(side.label, side.own_words, abs(log10_lr), None, None, side)]


def _raised(node: Node, log_odds: Floats) -> list[Rival]:
    before, after = log_odds
    return [
        Rival(
            node.at(state).label,
            node.at(state).own_words,
            log10(gain) or 0.0,
            probability(before[state]),
            probability(after[state]),
            node.at(state),
        )
        for state, gain in enumerate(minus(after, before).tolist())
        if gain > SAME
    ]
