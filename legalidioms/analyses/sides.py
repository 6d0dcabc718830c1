"""The weight of each side of the question under a batch of conditions."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from legalidioms.arithmetic import LN10
from legalidioms.compiler.model import Model, Question
from legalidioms.inference.protocol import ChangedLogs, Conditions, Engine
from legalidioms.network.network import Floats, Network
from legalidioms.network.nodes import Proposition
from legalidioms.progress import Progress, no_progress

CELLS_AT_ONCE = 2**22
MOST_REWEIGHED = 2048  # trials in one use of `reweigh_sides`, which holds them all at once


def batches(count: int, cells_each: int) -> Iterator[slice]:
    """Runs of columns, each few enough that their table values take bounded memory."""
    step = max(1, CELLS_AT_ONCE // cells_each)
    return (slice(first, min(first + step, count)) for first in range(0, count, step))


def findings_at_once(model: Model) -> int:
    """How many to give columns of their own in one weighing.

    Each weighing plans the whole network, and its arithmetic grows with the square of its findings.
    The sum of the two is least where they number a multiple of the network's square root.
    """
    return max(128, 6 * math.isqrt(len(model.network.tables)))


def minus(left: Floats, right: Floats) -> Floats:
    """The log of a quotient: NaN for 0/0."""
    with np.errstate(invalid="ignore"):
        return left - right


class Sides(NamedTuple):
    """ln P(side, condition), with a column for each condition."""

    proposition: Floats
    alternative: Floats
    not_proposition: Floats

    @property
    def log_odds(self) -> Floats:
        return minus(self.proposition, self.alternative)


def weigh_sides(
    engine: Engine,
    network: Network,
    question: Question,
    conditions: Conditions,
    logs: Floats | ChangedLogs | None = None,
    progress: Progress = no_progress,
) -> Sides:
    node = question.node
    joints = engine.weigh(network, conditions, [node.name], logs, progress=progress).joints
    joints[conditions.barred_of(node)] = -np.inf
    sides = (*question, ~question.proposition)
    return Sides(*(np.logaddexp.reduce(joints[list(side.states)]) for side in sides))


def reweigh_sides(
    engine: Engine, model: Model, findings: Iterable[Proposition]
) -> Callable[[ChangedLogs], Sides] | None:
    """As `weigh_sides`, for many changes of a few tables each; if the engine has a way to do so.

    Making it takes as long as a few weighings, and each use of it next to nothing.
    """
    sides = (*model.question, ~model.question.proposition)
    conditions = supposed(model, len(sides)).hold(findings)
    for column, side in enumerate(sides):
        conditions.hold_in([side], 1 << column)
    if (reweighing := engine.reweighing(model.network, conditions)) is None:
        return None
    return lambda changed: Sides(*reweighing.totals(changed))


def supposed(model: Model, width: int = 1) -> Conditions:
    return Conditions(width).hold(model.suppositions.values())


def log_odds_given(model: Model, engine: Engine, known: Iterable[Proposition]) -> float:
    sides = weigh_sides(engine, model.network, model.question, Conditions().hold(known))
    return float(sides.log_odds[0])


class Totals(NamedTuple):
    """The five log probabilities that give the ratio and the posterior, for each trial."""

    prior_proposition: Floats
    prior_alternative: Floats
    proposition: Floats
    alternative: Floats
    not_proposition: Floats

    @property
    def outcomes(self) -> Floats:
        """Two rows: the log10 ratio, and the posterior's log odds. NaN where there is none."""
        prior_odds = minus(self.prior_proposition, self.prior_alternative)
        log_lr = minus(minus(self.proposition, self.alternative), prior_odds)
        log10_lr = np.where(np.isinf(prior_odds), np.nan, log_lr / LN10)
        return np.array([log10_lr, minus(self.proposition, self.not_proposition)])


WITH_FINDINGS = (False, False, True, True, True)  # whether each of `Totals` holds them


def totals_conditions(question: Question, width: int = 1) -> Conditions:
    """Holding only the sides, with a run of `width` columns for each of `Totals`."""
    proposition, alternative = question
    sides = proposition, alternative, proposition, alternative, ~proposition
    kind = np.arange(len(sides)).repeat(width)
    conditions = Conditions(len(kind))
    for position, side in enumerate(sides):
        conditions.hold([side], kind == position)
    return conditions
