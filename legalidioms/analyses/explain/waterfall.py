"""The findings one after another, with the running odds."""

from __future__ import annotations

import numpy as np

from legalidioms.analyses.logs import log10
from legalidioms.analyses.sides import findings_at_once, minus, supposed, weigh_sides
from legalidioms.compiler.model import Model
from legalidioms.inference.protocol import Engine
from legalidioms.network.network import Floats
from legalidioms.progress import Progress
from legalidioms.records.explanation import Step
from legalidioms.records.question import Answer
from legalidioms.records.results import probability


def waterfall(
    model: Model, engine: Engine, order: list[str], answer: Answer, progress: Progress
) -> list[Step]:
    totals = _running_totals(model, engine, order, progress)
    odds = minus(totals[0], totals[1])
    so_far, added = minus(odds[1:], odds[:1]), minus(odds[1:], odds[:-1])
    posteriors = minus(totals[0], totals[2])[1:].tolist()
    has_prior = answer.prior is not None and answer.posterior is not None
    return [
        Step(
            name,
            log10(added[step]),
            log10(so_far[step]),
            log10(odds[step + 1]) if has_prior else None,
            probability(posteriors[step]) if has_prior else None,
        )
        for step, name in enumerate(order)
    ]


def _running_totals(model: Model, engine: Engine, order: list[str], progress: Progress) -> Floats:
    """ln P(side, the first n findings) for n from 0, with the rows of `Sides`."""
    network, question = model.network, model.question
    totals, at_once = np.empty((3, len(order) + 1)), 2 * findings_at_once(model)
    for first in range(0, len(order) + 1, at_once):
        counts = np.arange(first, min(first + at_once, len(order) + 1))
        conditions = supposed(model, len(counts)).hold(
            model.findings[name] for name in order[:first]
        )
        for position in range(first, counts[-1]):
            conditions.hold([model.findings[order[position]]], counts > position)
        sides = weigh_sides(engine, network, question, conditions)
        totals[:, counts] = sides
        progress(int(counts[-1]), len(order))
    return totals
