"""Each number varied alone, and then all together."""

from __future__ import annotations

import math

from legalidioms import limits
from legalidioms.analyses.marginals import Marginals
from legalidioms.analyses.numbers import block_sizes
from legalidioms.analyses.outline import outline
from legalidioms.analyses.question import answer, no_ratio
from legalidioms.analyses.sensitivity.curve import curve
from legalidioms.analyses.sensitivity.curves import (
    influences,
    level_boundaries,
    threshold_boundaries,
)
from legalidioms.analyses.sensitivity.draws import draw, sampling_errors
from legalidioms.analyses.sensitivity.ranges import parameter_ranges
from legalidioms.analyses.sensitivity.variation import Variation
from legalidioms.casefile.tree import Scalar
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import too_large
from legalidioms.inference.protocol import Engine
from legalidioms.network.kinds import StatedLevel
from legalidioms.progress import Progress, between, no_progress
from legalidioms.records.evaluation import Evaluation
from legalidioms.records.sensitivity import Influence, Sensitivity

DRAWS = 2000
_CURVES_AT_ONCE = 128
_SHARE_ALONE = 0.3  # of the work, roughly, that goes to the numbers one at a time


def sensitivity(
    model: Model,
    engine: Engine,
    draws: int = DRAWS,
    seed: int = 0,
    stated_only: bool = False,
    curve_of: Scalar | None = None,
    progress: Progress = no_progress,
    evaluation: Evaluation | None = None,
) -> Sensitivity:
    """`evaluation` is the model's, if that is at hand."""
    if draws > limits.DRAWS:
        raise too_large("too many draws", limits.DRAWS, None)
    question = evaluation.question if evaluation else answer(Marginals(model, engine, []), engine)
    if question.log10_lr is None:
        raise no_ratio(question, "no ratio to vary")
    has_posterior = question.posterior is not None
    threshold = model.threshold if has_posterior else None
    boundaries = level_boundaries(model.scale), threshold_boundaries(threshold)

    traced_curve = curve(model, engine, curve_of, has_posterior) if curve_of else None
    variation = Variation(model, engine)
    ranges = [
        r for r in parameter_ranges(model.network) if r.number.has_own_range or not stated_only
    ]
    found: dict[str, Influence] = {}
    for first in range(0, len(ranges), _CURVES_AT_ONCE):
        between(progress, 0, _SHARE_ALONE)(first, len(ranges))
        some = ranges[first : first + _CURVES_AT_ONCE]
        traced = influences(variation, some, boundaries, has_posterior)
        found.update(zip([each.name for each in some], traced, strict=True))

    for finding, stated in model.network.of_kind(StatedLevel).items():
        if stated.number in found:
            found[stated.number].level_of = finding

    swings = {name: _swings(influence) for name, influence in found.items()}
    by_ratio = sorted(found, key=swings.__getitem__, reverse=True)
    by_posterior = sorted(found, key=lambda name: swings[name][::-1], reverse=True)
    return Sensitivity(
        model.record.title,
        question,
        question.threshold if threshold else None,
        {name: found[name] for name in by_ratio},
        by_posterior if has_posterior else [],
        draw(
            variation,
            ranges,
            draws,
            seed,
            boundaries,
            has_posterior,
            between(progress, _SHARE_ALONE, 1),
        ),
        block_sizes(model.network, model.network.tables),
        sampling_errors(variation, ranges, draws, seed),
        traced_curve,
        case=evaluation.case if evaluation else outline(model),
    )


def _swings(found: Influence) -> tuple[float, float]:
    """How far the log ratio and the posterior's log odds move, without their rounding noise."""
    odds = [
        p.log_odds if p is not None else 0.0 for p in (found.posterior_min, found.posterior_max)
    ]
    swings = found.log10_lr_max - found.log10_lr_min, odds[1] - odds[0]
    ratio, posterior = (0.0 if math.isnan(swing) else round(swing, 9) for swing in swings)
    return ratio, posterior
