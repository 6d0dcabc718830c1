"""The most probable overall account: the likeliest states of the hypotheses, taken together.

A greedy pass gives an account to beat. No part of a better one can be less probable than that, so
the search keeps few partial accounts, and its result is exact. An account of very many hypotheses
is too improbable to tell anything, so those that the findings move least are left open.
"""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import NDArray

from legalidioms.analyses.logs import SAME
from legalidioms.analyses.open_hypotheses import reached
from legalidioms.compiler.model import Model
from legalidioms.inference.protocol import Conditions, Engine
from legalidioms.network.network import Floats
from legalidioms.network.nodes import Node, Proposition
from legalidioms.records.evaluation import Evaluation
from legalidioms.records.explanation import Account
from legalidioms.records.results import probability

MOST_HYPOTHESES = 24
_OPEN = -1
_LEAST_PROBABLE = math.log(1 / 500)


def accounts(model: Model, engine: Engine, evaluation: Evaluation) -> list[Account]:
    question = model.question
    nodes = [n for n in model.nodes if n.role == "hypothesis" and n.name not in model.suppositions]
    known = model.known
    if evaluation.question.posterior is None:
        known = known.fixing(question.node.name)
    hanging = reached(model, model.open_nodes, known)
    nodes = [node for node in nodes if node.name not in hanging]
    if evaluation.question.posterior is not None:
        found = [_likeliest(model, engine, evaluation, nodes, None)]
    else:
        # On a side of one state, the question's node would only repeat what is given.
        others = [node for node in nodes if node is not question.node]
        found = [
            _likeliest(model, engine, evaluation, nodes if side.states[1:] else others, side)
            for side in question
        ]
    return [account for account in found if account]


def _likeliest(
    model: Model,
    engine: Engine,
    evaluation: Evaluation,
    nodes: list[Node],
    side: Proposition | None,
) -> Account | None:
    held = [*(model.suppositions | model.findings).values(), *([side] if side else [])]
    total = float(engine.weigh(model.network, Conditions().hold(held)).total[0])
    if total == -math.inf or not nodes:
        return None
    ranked = sorted(
        nodes,
        key=lambda n: (n is not model.question.node, -evaluation.nodes[n.name].movement),
    )
    chosen = ranked[:MOST_HYPOTHESES]
    targets = [node.name for node in chosen]

    def extended(partial: NDArray[np.intp]) -> Floats:
        """Each partial account with each state of the next node, as ln probabilities."""
        # Two spare columns hold none and all of the chosen nodes, so every call has the same plan.
        taken = np.full((len(partial) + 2, len(chosen)), _OPEN)
        taken[:-2, : partial.shape[1]], taken[-1] = partial, 0
        conditions = Conditions(len(taken)).hold(held)
        for node, states in zip(chosen, taken.T, strict=True):
            for state in range(len(node.states)):
                conditions.hold([node.at(state)], states == state)
        node = chosen[partial.shape[1]]
        found = engine.weigh(model.network, conditions, targets)
        joints = found.joints[found.start[node.name] :][: len(node.states)]
        return np.where(conditions.barred_of(node), -np.inf, joints).T[:-2] - total

    greedy, to_beat = np.zeros((1, 0), dtype=np.intp), 0.0
    while greedy.shape[1] < len(chosen):
        logs = extended(greedy)[0]
        if greedy.size and logs.max() < _LEAST_PROBABLE:
            break
        greedy, to_beat = np.append(greedy, [[logs.argmax()]], axis=1), float(logs.max())
    partial = greedy[:, :0]
    while partial.shape[1] < greedy.shape[1]:
        logs = extended(partial)
        rows, states = np.nonzero(logs >= to_beat - SAME)
        partial, logs = np.column_stack([partial[rows], states]), logs[rows, states]
    best = int(np.argmax(logs >= logs.max() - SAME))
    states_of = dict(zip(chosen, partial[best].tolist(), strict=False))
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
