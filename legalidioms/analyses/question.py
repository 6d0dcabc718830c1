"""The answer to the question: the ratio, its level and its conclusion."""

from __future__ import annotations

import math

import numpy as np
from msgspec.structs import replace

from legalidioms.analyses import marginals as column
from legalidioms.analyses.clashes import Clash, clashing_set
from legalidioms.analyses.logs import SAME, log10
from legalidioms.analyses.marginals import Marginals
from legalidioms.analyses.open_hypotheses import as_given, combinations_of, deciding, reached
from legalidioms.analyses.span import level_span, span_of
from legalidioms.arithmetic import LN10
from legalidioms.casefile.threshold import Threshold
from legalidioms.compiler.model import Model, Question
from legalidioms.diagnostics import CaseError, diagnose
from legalidioms.inference.protocol import Engine
from legalidioms.network.graph import Trails
from legalidioms.network.kinds import Measurement
from legalidioms.network.nodes import Node
from legalidioms.records.question import Answer, ConditionalRatio, Exclusion, Pair, Span, Undefined
from legalidioms.records.results import Probability, probability


def bears_on_causes(model: Model) -> bool:
    """Whether the findings also bear on what leads to the question's node."""
    name = model.question.node.name
    if not model.network.parents[name]:
        return False
    trails = Trails(model.network, name, model.supposed.fixing(name), from_above=True)
    return any(finding in trails for finding in model.findings)


def answer(marginals: Marginals, engine: Engine) -> Answer:
    found = _under_placeholders(marginals, engine)
    open_nodes = deciding(marginals.model, marginals.model.findings) if found.has_weight else []
    return _conditional(found, marginals.model, engine, open_nodes) if open_nodes else found


def _conditional(found: Answer, model: Model, engine: Engine, open_nodes: list[Node]) -> Answer:
    """The ratio in each state of the open hypotheses, and a span that holds it under any priors.

    Where they are independent of the question beforehand, both sides mix the same states in the
    same proportions, so the ratio lies between its values in those states. Where they are not, each
    side mixes them differently, and the ratio can lie outside those values (Simpson's paradox). It
    is then bounded by the lowest likelihood on one side over the highest on the other.
    """
    conditional, ends, likelihoods, slack = [], [], [], [0.0]
    for states in combinations_of(model, open_nodes):
        try:
            marginals = Marginals(model.supposing(states), engine, [])
        except Clash:
            conditional.append(ConditionalRatio(as_given(states), None, None, states))
            likelihoods.append((-math.inf, -math.inf))
            continue
        own = _under_placeholders(marginals, engine)
        conditional.append(ConditionalRatio(as_given(states), own.log10_lr, own.level, states))
        likelihoods.append(marginals.log_likelihoods)
        if own.log10_lr is not None:
            ends.append(own.span or span_of(own.log10_lr, own.log10_lr, model.scale))
            if own.span:
                slack += [own.span.log10_low - own.log10_lr, own.span.log10_high - own.log10_lr]
    if model.question.node.name in reached(model, open_nodes, model.supposed):
        if_proposition, if_alternative = np.array(likelihoods).T / LN10
        low = np.fmin.reduce(if_proposition) - np.fmax.reduce(if_alternative) + min(slack)
        high = np.fmax.reduce(if_proposition) - np.fmin.reduce(if_alternative) + max(slack)
        ends.append(span_of(float(low), float(high), model.scale))
    span = Span(
        min(end.log10_low for end in ends),
        max(end.log10_high for end in ends),
        min(end.level_low for end in ends),
        max(end.level_high for end in ends),
    )
    if span.log10_high - span.log10_low < SAME:
        return replace(found, pairs=[])
    level = span.weakest_level if model.scale.bands else None
    return replace(found, log10_lr=None, level=level, span=span, pairs=[], conditional=conditional)


def _under_placeholders(marginals: Marginals, engine: Engine) -> Answer:
    model, threshold = marginals.model, marginals.model.threshold
    proposition, alternative = model.question
    prior = marginals.probability(proposition, column.PRIOR)
    posterior = marginals.probability(proposition, column.POSTERIOR)
    prior_odds, posterior_odds = map(marginals.log_odds, (column.PRIOR, column.POSTERIOR))
    log10_lr = log10(marginals.log_lr)
    span = level_span(model, engine, marginals.log_lr, posterior_odds)
    is_upstream = bears_on_causes(model)
    ends = _posterior_ends(model, engine, posterior) if span and threshold else None
    verdicts = {meets(each, threshold) for each in ends or [posterior]}
    return Answer(
        proposition=str(proposition),
        alternative=str(alternative),
        prior=prior,
        posterior=posterior,
        log10_prior_odds=None if prior is None else log10(prior_odds),
        log10_posterior_odds=None if posterior is None else log10(posterior_odds),
        log10_lr=log10_lr,
        level=span.weakest_level if span and model.scale.bands else model.scale.level(log10_lr),
        scale=model.scale.name,
        depends_on_priors=is_upstream or not model.question.is_simple,
        span=span,
        pairs=_pairs(marginals),
        exclusion=_exclusion(model, engine, log10_lr),
        threshold=threshold and probability(threshold.log_odds, float(threshold.value)),
        meets_threshold=verdicts.pop() if len(verdicts) == 1 else None,
        posterior_ends=ends,
        has_levels=span is not None,
        sides=(proposition, alternative),
        undefined=_why_undefined(marginals, engine) if log10_lr is None else None,
        bears_on_causes=is_upstream,
        has_findings=bool(model.findings),
        has_density=any(kind.measured for kind in model.network.of_kind(Measurement).values()),
    )


def _posterior_ends(
    model: Model, engine: Engine, posterior: Probability | None
) -> tuple[Probability, Probability] | None:
    """The levels move the posterior odds as they move the ratio against all other states."""
    if posterior is None:
        return None
    proposition = model.question.proposition
    against_rest = model._replace(question=Question(proposition, ~proposition))
    odds = level_span(against_rest, engine, posterior.log_odds, posterior.log_odds)
    if odds is None:
        return None
    return probability(odds.log10_low * LN10), probability(odds.log10_high * LN10)


def meets(posterior: Probability | None, threshold: Threshold | None) -> bool | None:
    return None if posterior is None or threshold is None else threshold.is_met(posterior.log_odds)


def _exclusion(model: Model, engine: Engine, log10_lr: float | None) -> Exclusion | None:
    if log10_lr is None or math.isfinite(log10_lr):
        return None
    proposition, alternative = model.question
    name, side = ("alternative", alternative) if log10_lr > 0 else ("proposition", proposition)
    items = clashing_set(model, engine, [side])
    return Exclusion(name, list(map(model.written, items)), items)


def _why_undefined(marginals: Marginals, engine: Engine) -> Undefined:
    model = marginals.model
    columns = column.IF_PROPOSITION, column.IF_ALTERNATIVE
    for side, own_column in zip(model.question, columns, strict=True):
        if marginals.total[own_column] == -math.inf:
            blamed = clashing_set(model._replace(findings={}), engine, [side])
            return Undefined("supposed" if blamed else "impossible", side)
    return Undefined("neither")


def _pairs(marginals: Marginals) -> list[Pair]:
    model = marginals.model
    proposition, alternative = model.question
    if model.question.is_simple:
        return []
    node = model.question.node
    joints = marginals.found[marginals.start[node.name] :][: len(node.states)].tolist()
    likelihoods = [row[column.POSTERIOR] - row[column.PRIOR] for row in joints]
    pairs = []
    for ours in proposition.states:
        for theirs in alternative.states:
            ratio = log10(likelihoods[ours] - likelihoods[theirs])
            pairs.append(
                Pair(node.states[ours], node.states[theirs], ratio, model.scale.level(ratio))
            )
    return pairs


class NoRatio(CaseError):
    pass


def no_ratio(question: Answer, lack: str) -> CaseError:
    """The refusal of an analysis that needs a ratio, with the reason that there is none."""
    match question.undefined:
        case Undefined("supposed", side):
            reason = f"what is supposed rules out {side}, so the ratio is not defined"
        case Undefined("impossible", side):
            reason = f"the case's own tables rule out {side}, so the ratio is not defined"
        case Undefined():
            reason = "the findings cannot occur on either side, so the ratio is not defined"
        case None if question.has_weight:
            reason = "no state of the open hypotheses leaves one that is defined and finite"
        case None:
            excluded = (
                question.alternative if question.log10_lr == math.inf else question.proposition
            )
            reason = f"the findings cannot occur if {excluded}, so that side is excluded"
    hint = "--unset leaves a finding or a supposition out"
    return NoRatio(diagnose("no-ratio", f"there is {lack}: {reason}", hint=hint))
