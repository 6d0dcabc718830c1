"""The most probable overall account: the likeliest states of the hypotheses, taken together.

An account of very many hypotheses is too improbable to tell anything, so those that the findings
move least are left open.
"""

from __future__ import annotations

import numpy as np

from legalidioms.analyses.explain.likeliest import likeliest_states
from legalidioms.analyses.open_hypotheses import reached
from legalidioms.compiler.model import Model
from legalidioms.inference.protocol import Conditions, Engine
from legalidioms.network.nodes import Node, Proposition
from legalidioms.progress import Progress, between
from legalidioms.records.evaluation import Evaluation
from legalidioms.records.explanation import Account
from legalidioms.records.results import probability

MOST_HYPOTHESES = 24


def accounts(
    model: Model, engine: Engine, evaluation: Evaluation, progress: Progress
) -> list[Account]:
    question = model.question
    nodes = [n for n in model.nodes if n.role == "hypothesis" and n.name not in model.suppositions]
    known = model.known
    if evaluation.question.posterior is None:
        known = known.fixing(question.node.name)
    hanging = reached(model, model.open_nodes, known)
    nodes = [node for node in nodes if node.name not in hanging]
    if evaluation.question.posterior is not None:
        found = [_likeliest(model, engine, evaluation, nodes, None, progress)]
    else:
        # On a side of one state, the question's node would only repeat what is given.
        others = [node for node in nodes if node is not question.node]
        halves = between(progress, 0, 0.5), between(progress, 0.5, 1)
        found = [
            _likeliest(model, engine, evaluation, nodes if side.states[1:] else others, side, half)
            for side, half in zip(question, halves, strict=True)
        ]
    return [account for account in found if account]


def _likeliest(
    model: Model,
    engine: Engine,
    evaluation: Evaluation,
    nodes: list[Node],
    side: Proposition | None,
    progress: Progress,
) -> Account | None:
    held = [*(model.suppositions | model.findings).values(), *([side] if side else [])]
    ranked = sorted(
        nodes,
        key=lambda n: (n is not model.question.node, -evaluation.nodes[n.name].movement),
    )
    states_of = likeliest_states(engine, model.network, held, ranked[:MOST_HYPOTHESES], progress)
    if not states_of:
        return None
    return Account(
        None if side is None else str(side),
        {node.name: node.states[states_of[node]] for node in nodes if node in states_of},
        probability(_log_odds(model, engine, held, states_of)),
        len(nodes) - len(states_of),
    )


def _log_odds(
    model: Model, engine: Engine, held: list[Proposition], account: dict[Node, int]
) -> float:
    """The account against the ways in which it can first go wrong, which keeps a small tail."""
    columns = np.arange(len(account) + 1)
    conditions = Conditions(len(columns)).hold(held)
    for position, (node, state) in enumerate(account.items()):
        conditions.hold([node.at(state)], columns > position).hold(
            [~node.at(state)], columns == position
        )
    total = engine.weigh(model.network, conditions).total
    return float(total[-1] - np.logaddexp.reduce(total[:-1]))
