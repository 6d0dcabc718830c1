"""Priors, posteriors, predictions and ratios."""

from __future__ import annotations

import numpy as np
from msgspec.structs import replace

from legalidioms.analyses import marginals as column
from legalidioms.analyses.clashes import clash
from legalidioms.analyses.groups import groups
from legalidioms.analyses.logs import log10
from legalidioms.analyses.marginals import Marginals, distributions
from legalidioms.analyses.numbers import numbers_read
from legalidioms.analyses.open_hypotheses import hangs_on_placeholder, swayed
from legalidioms.analyses.outline import counts_found, outline
from legalidioms.analyses.question import answer, meets
from legalidioms.analyses.sides import minus
from legalidioms.analyses.two_level import two_level_result
from legalidioms.compiler.model import Model
from legalidioms.inference.protocol import Conditions, Engine
from legalidioms.network.graph import Trails, independent_parts
from legalidioms.network.kinds import Conjunction, StatedLevel, TwoLevel
from legalidioms.records.evaluation import Evaluation, FindingResult, NodeResult
from legalidioms.records.question import Answer
from legalidioms.records.results import Probability, probability


def evaluate(model: Model, engine: Engine) -> Evaluation:
    marginals = Marginals(model, engine, model.nodes)
    priors = marginals.distributions(model.nodes, column.PRIOR)
    posteriors = marginals.distributions(model.nodes, column.POSTERIOR)
    states = {n: p.written_states for n, p in (model.suppositions | model.findings).items()}
    nodes = {
        node.name: NodeResult(
            node.role,
            node.text,
            states.get(node.name),
            priors.get(node.name),
            posteriors.get(node.name),
        )
        for node in model.nodes
    }
    question = answer(marginals, engine)
    return Evaluation(
        model.record.title,
        question,
        nodes,
        _findings(marginals, states),
        {name: states[name] for name in model.suppositions},
        _defaults(model),
        groups(model, engine),
        _elements(marginals, question),
        [
            replace(evaluate(model.supposing(each.states), engine), given=each.given)
            for each in question.conditional
            if each.log10_lr is not None
        ],
        case=outline(model),
        question_name=model.question_name,
    )


def _elements(marginals: Marginals, question: Answer) -> dict[str, Probability]:
    """The difficulty about conjunction, where the case shows it."""
    model = marginals.model
    kind = model.network.tables[model.question.node.name].kind
    if question.meets_threshold is not False or not isinstance(kind, Conjunction):
        return {}
    if kind.whole != model.question.proposition:
        return {}
    elements = {}
    for element in kind.elements:
        posterior = marginals.probability(element, column.POSTERIOR)
        if posterior is None or not meets(posterior, model.threshold):
            return {}
        elements[element.label] = posterior
    return elements


def _defaults(model: Model) -> dict[str, str]:
    """Those in the tables that can move the question, with judgements ahead of 0s and 1s."""
    network = model.network
    if not any(number.is_default for number in network.numbers.values()):
        return {}
    requisite = Trails(network, model.question.node.name, model.known).tables
    numbers = [network.numbers[name] for name in numbers_read(network, requisite)]
    supplied = sorted((n for n in numbers if n.is_default), key=lambda n: n.value in (0, 1))
    return {number.name: number.written for number in supplied}


def _findings(marginals: Marginals, states: dict[str, str]) -> dict[str, FindingResult]:
    model, level = marginals.model, marginals.model.scale.level
    logs, log_odds = marginals.chances(list(model.findings.values()))
    alone = minus(logs[:, column.IF_PROPOSITION], logs[:, column.IF_ALTERNATIVE])
    last = minus(logs[:, column.FOUND_IF_PROPOSITION], logs[:, column.FOUND_IF_ALTERNATIVE])
    if open_alone := swayed(model, model.open_nodes).intersection(model.findings):
        is_open = np.array([name in open_alone for name in model.findings])
        alone[is_open] = log_odds[is_open] = np.nan
        on_a_side = model.supposed.fixing(model.question.node.name)
        part_of = independent_parts(model.network, model.findings, on_a_side)
        open_parts = {part_of[name] for name in open_alone}
        # The states within a side link all the findings.
        last[[part_of[n] in open_parts or not model.question.is_simple for n in model.findings]] = (
            np.nan
        )
    sides = log_odds[:, [column.IF_PROPOSITION, column.IF_ALTERNATIVE]].tolist()
    findings, counts = {}, counts_found(model)
    for name, own, added, odds in zip(
        model.findings, map(log10, alone.tolist()), map(log10, last.tolist()), sides, strict=True
    ):
        is_weight = model.network.tables[name].is_weight
        chances = [None if is_weight or side != side else probability(side) for side in odds]
        kind = model.network.tables[name].kind
        state = model.measured_value(name) or states[name]
        findings[name] = FindingResult(
            state,
            own,
            added,
            level(own),
            level(added),
            chances[0],
            chances[1],
            kind.level if isinstance(kind, StatedLevel) else None,
            counts.get(name),
            two_level_result(kind) if isinstance(kind, TwoLevel) else None,
        )
    return findings


def posteriors(model: Model, engine: Engine) -> dict[str, dict[str, Probability]]:
    """Only the posteriors of what is not known, which take one condition in place of six."""
    known = model.suppositions | model.findings
    withheld = hangs_on_placeholder(model, model.known)
    nodes = [
        node
        for node in model.nodes
        if node.name not in known
        and node.name not in withheld
        and not model.network.tables[node.name].is_weight
    ]
    conditions = Conditions().hold(known.values())
    weights = engine.weigh(model.network, conditions, [node.name for node in nodes])
    if weights.total[0] == -np.inf:
        raise clash(model, engine)
    found = distributions(nodes, weights.joints[:, 0], weights.start)
    return {node.name: found[node.name] for node in nodes}
