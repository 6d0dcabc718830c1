"""The span of the whole ratio, where findings are given as levels.

The ratio is monotone in each finding's weight, so its extremes lie at corners of the intervals.
Findings in independent parts of the network multiply, and their corners are visited apart.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from itertools import product

import numpy as np
from msgspec.structs import replace

from legalidioms import limits
from legalidioms.analyses.sides import MOST_REWEIGHED, reweigh_sides, supposed, weigh_sides
from legalidioms.arithmetic import LN10, ln
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import too_large
from legalidioms.inference.protocol import ChangedLogs, Engine
from legalidioms.network.graph import independent_parts
from legalidioms.network.kinds import StatedLevel
from legalidioms.network.network import Floats
from legalidioms.network.nodes import Proposition
from legalidioms.records.question import Span
from legalidioms.scales.scale import AT_LIMIT, Scale

_INSIDE = 100 * AT_LIMIT  # enough to step off a limit that belongs to the next level
_FAR = 1e9  # stands for the open end of the top level, which is no exclusion
_MANY_PARTS = 4  # for fewer, a weighing of the whole network for each is as quick


def level_span(model: Model, engine: Engine, log_lr: float, log_odds: float) -> Span | None:
    """`log_odds` are the posterior's, with each level as it stands in."""
    # Levels on one proposition multiply, so together they make one interval.
    groups: dict[Proposition, dict[str, StatedLevel]] = {}
    for name, stated in model.network.of_kind(StatedLevel).items():
        if name in model.findings:
            groups.setdefault(stated.hypothesis, {})[name] = stated
    if not groups or not math.isfinite(log_lr):
        return None
    question = model.question.node.name
    known = model.supposed.fixing(question) if model.question.is_simple else model.supposed
    part_of = independent_parts(model.network, [*model.findings, question], known)
    parts: dict[int, list[dict[str, StatedLevel]]] = {}
    for group in groups.values():
        parts.setdefault(part_of[next(iter(group))], []).append(group)

    reweigh = None
    if len(parts) >= _MANY_PARTS:
        reweigh = reweigh_sides(engine, model, model.findings.values())

    def log_odds_at(corners: ChangedLogs) -> Floats:
        if reweigh and corners.logs.shape[1] <= MOST_REWEIGHED:
            return reweigh(corners).log_odds
        conditions = supposed(model, corners.logs.shape[1]).hold(model.findings.values())
        return weigh_sides(engine, model.network, model.question, conditions, corners).log_odds

    def extremes(interval: Callable[[Scale, int], tuple[float, float]]) -> list[float]:
        low = high = log_lr
        for part in parts.values():
            moved = log_odds_at(_corners(model, part, interval)) - log_odds
            low, high = low + np.fmin.reduce(moved), high + np.fmax.reduce(moved)
        return [float(low / LN10), float(high / LN10)]

    low, high = extremes(Scale.interval)
    inner_low, inner_high = extremes(owned_interval)
    return replace(span_of(inner_low, inner_high, model.scale), log10_low=low, log10_high=high)


def span_of(low: float, high: float, scale: Scale) -> Span:
    level_low, level_high = (scale.level(max(-_FAR, min(end, _FAR))) or 0 for end in (low, high))
    return Span(low, high, level_low, level_high)


def owned_interval(scale: Scale, level: int) -> tuple[float, float]:
    """A level's interval, drawn in at each end that belongs to the next level."""
    low, high = scale.interval(level)
    return (
        low if scale.level(low) == level else low + _INSIDE,
        high if scale.level(high) == level else high - _INSIDE,
    )


def _corners(
    model: Model,
    groups: list[dict[str, StatedLevel]],
    interval: Callable[[Scale, int], tuple[float, float]],
) -> ChangedLogs:
    """The tables with each group at either end of its interval, in all combinations.

    The first finding of a group carries the whole group's ratio, less what the others stand in as.
    """
    network = model.network
    if len(groups) > limits.LINKED_LEVELS:
        what = "too many linked hypotheses have findings given as levels"
        place = next(iter(groups[0].values())).found.node.place
        raise too_large(what, limits.LINKED_LEVELS, place, "give some of them as 'lr'")
    carriers, ends = [], []
    for group in groups:
        first, *others = group.values()
        whole = np.sum([interval(model.level_scale, s.level) for s in group.values()], axis=0)
        carriers.append(first.found)
        ends.append(whole * LN10 - sum(ln(network.values[other.number]) for other in others))
    corners = np.array(list(product(*ends))).T  # a row for each group
    # A carrier's table has a row for the hypothesis and one for its negation, each of two states.
    if_true = np.array([network.start[found.node.name] + found.states[0] for found in carriers])
    slots = np.concatenate([if_true, if_true + 2])
    logs = np.minimum(np.concatenate([corners, -corners]), 0) - math.log(2)
    return ChangedLogs(slots, logs)
