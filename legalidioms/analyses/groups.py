"""The weight of each group of findings."""

from __future__ import annotations

import numpy as np

from legalidioms.analyses.logs import log10
from legalidioms.analyses.open_hypotheses import deciding
from legalidioms.analyses.sides import minus, supposed, weigh_sides
from legalidioms.compiler.model import Model
from legalidioms.inference.protocol import Engine
from legalidioms.records.evaluation import GroupResult


def groups(model: Model, engine: Engine) -> dict[str, GroupResult]:
    """The columns hold each group alone, then all but each group, then all, and then none."""
    members: dict[str, list[str]] = {}
    for name, finding in model.findings.items():
        if finding.node.chapter:
            members.setdefault(finding.node.chapter, []).append(name)
    if not members:
        return {}
    count = len(members)
    conditions = supposed(model, 2 * count + 2)
    for name, is_own in zip(members, np.eye(count, dtype=bool), strict=True):
        findings = map(model.findings.__getitem__, members[name])
        conditions.hold(findings, np.concatenate([is_own, ~is_own, [True, False]]))
    ungrouped = (finding for finding in model.findings.values() if not finding.node.chapter)
    conditions.hold(ungrouped, np.repeat([False, True, False], [count, count + 1, 1]))
    odds = weigh_sides(engine, model.network, model.question, conditions).log_odds
    alone, without, (whole, prior) = odds[:count], odds[count:-2], odds[-2:]
    is_open = bool(deciding(model, model.findings))
    results = {}
    for name, own, added in zip(members, minus(alone, prior), minus(whole, without), strict=True):
        ratio = None if is_open and deciding(model, members[name]) else log10(own)
        given_rest = None if is_open else log10(added)
        levels = map(model.scale.level, (ratio, given_rest))
        results[name] = GroupResult(members[name], ratio, given_rest, *levels)
    return results
