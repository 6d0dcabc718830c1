"""The second opinion: the other engine weighs again all that a case's checks weighed."""

from __future__ import annotations

import numpy as np

from legalidioms import limits
from legalidioms.analyses import marginals as column
from legalidioms.analyses.logs import SAME
from legalidioms.analyses.marginals import Marginals, rule_out
from legalidioms.analyses.sides import supposed
from legalidioms.diagnostics import CaseError, diagnose
from legalidioms.inference.protocol import Engine
from legalidioms.inference.registry import DEFAULT_ENGINE, find_engine
from legalidioms.records.checking import FileResult


def confirm(result: FileResult, runs: list[Marginals], engine: Engine) -> None:
    other = find_engine("pgmpy" if engine.name == DEFAULT_ENGINE else DEFAULT_ENGINE)
    result.confirmation = "not confirmed"
    if any(len(each.model.network.tables) > limits.CONFIRMED_NODES for each in runs):
        result.not_confirmed_because = f"it has more than {limits.CONFIRMED_NODES} nodes"
        return
    for marginals in runs:
        try:
            agrees = _agrees(marginals, other)
        except CaseError:
            result.not_confirmed_because = "it has probabilities too small for pgmpy's floats"
            continue
        if not agrees:
            message = f"the engines '{engine.name}' and '{other.name}' disagree on this case"
            hint = "rely on neither figure, and report this as a bug with the case file"
            place = marginals.model.question.node.place
            result.errors.append(diagnose("engines-disagree", message, place, hint))
            result.confirmation = "disagrees"
            return
    if not runs:
        result.not_confirmed_because = "it has no figures"
    if not result.not_confirmed_because:
        result.confirmation = "confirmed"


def _agrees(marginals: Marginals, engine: Engine) -> bool:
    """Whether the engine gives the same totals, and the same joints for the nodes asked about."""
    model = marginals.model
    conditions = supposed(model, 2).hold(model.findings.values(), [False, True])
    theirs = engine.weigh(model.network, conditions, list(marginals.start))
    rule_out(theirs.joints, marginals.start, model.suppositions.values())
    rule_out(theirs.joints[:, 1:], marginals.start, model.findings.values())
    question = model.question
    totals = [theirs.total, theirs.joint(question.proposition), theirs.joint(question.alternative)]
    pairs = [
        (marginals.total, np.stack(totals, axis=1).ravel()),
        (marginals.found[:, [column.PRIOR, column.POSTERIOR]], theirs.joints),
    ]
    return all(np.allclose(ours, other, rtol=0, atol=SAME) for ours, other in pairs)
