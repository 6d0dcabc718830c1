"""All ranges varied together, each independently and evenly along its dial."""

from __future__ import annotations

import math

import numpy as np

from legalidioms.analyses.results import Progress, probability
from legalidioms.analyses.sensitivity.curves import Gauge
from legalidioms.analyses.sensitivity.dials import Dial
from legalidioms.analyses.sensitivity.records import Draws
from legalidioms.analyses.sensitivity.variation import Variation
from legalidioms.analyses.sides import CELLS_AT_ONCE
from legalidioms.network.network import Floats
from legalidioms.scales.scale import signed

QUANTILES = (0.05, 0.25, 0.5, 0.75, 0.95)


def draw(
    variation: Variation,
    dials: list[Dial],
    count: int,
    seed: int,
    gauges: tuple[Gauge, Gauge],
    has_posterior: bool,
    progress: Progress,
) -> Draws | None:
    # A 0 or a 1 without a range is the logic of the case: giving way would swamp a rare match.
    dials = [dial for dial in dials if dial.number.range or math.isfinite(dial.position)]
    dials.sort(key=lambda dial: dial.number.name)  # the same draws in whatever order the file is
    if not (dials and count):
        return None
    changed = variation.reach([dial.number.name for dial in dials])
    generator = np.random.default_rng(seed)
    at_once = min(5000, max(100, CELLS_AT_ONCE // max(len(dials), len(changed.slots))))
    outcomes = np.empty((2, count))
    for first in range(0, count, at_once):
        shares = generator.random((min(at_once, count - first), len(dials))).T
        positions = np.array([dial.between(row) for dial, row in zip(dials, shares, strict=True)])
        outcomes[:, first : first + at_once] = variation.outcomes(dials, positions, changed)
        progress(first + shares.shape[1], count)
    ratios, odds = outcomes[:, ~np.isnan(outcomes[0])]
    levels, threshold = gauges
    at_level = np.searchsorted(levels.marks, ratios[np.isfinite(ratios)])
    counts = np.bincount(at_level, minlength=len(levels.levels)).tolist()
    tally = dict(zip(map(signed, variation.model.scale.levels), counts, strict=True))
    tally["exclusion"] = len(ratios) - len(at_level)
    return Draws(
        count,
        seed,
        len(dials),
        count - len(ratios),
        _quantiles(ratios),
        {key: probability(x) for key, x in _quantiles(odds).items()} if has_posterior else None,
        {level: times / len(ratios) for level, times in tally.items() if times},
        float((odds > threshold.marks[0]).mean()) if len(threshold.marks) and len(odds) else None,
    )


def _quantiles(values: Floats) -> dict[str, float]:
    ordered = np.sort(values).tolist()
    return {str(q): ordered[math.ceil(q * len(ordered)) - 1] for q in QUANTILES if ordered}
