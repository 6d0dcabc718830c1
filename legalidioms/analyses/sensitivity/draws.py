"""Numbers varied together, each range independently and evenly on its natural scale.

The outcomes of an experiment are drawn together from their Dirichlet distribution, once for each
draw however many tables read them.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from legalidioms.analyses.sensitivity.curves import Boundaries
from legalidioms.analyses.sensitivity.ranges import ROWS_IN_CACHE, ParameterRange, spread_over
from legalidioms.analyses.sensitivity.sampling import concentrations, dirichlet_log_odds
from legalidioms.analyses.sensitivity.variation import Variation
from legalidioms.arithmetic import LN10
from legalidioms.network.experiments import Experiment
from legalidioms.network.kinds import StatedLevel, StatedRatio
from legalidioms.network.logs import Floats, log_sum
from legalidioms.progress import Progress, between, no_progress
from legalidioms.records.results import EXCLUSION, probability
from legalidioms.records.sensitivity import Draws, Histogram, SamplingError
from legalidioms.scales.scale import AT_LIMIT, signed

QUANTILES = (0.05, 0.25, 0.5, 0.75, 0.95)
_CELLS_AT_ONCE = 2**23
_DRAWS_FOR_ALL_EXPERIMENTS = 60_000  # shared among them, when each is drawn alone
_FEWEST_FOR_AN_EXPERIMENT = 200
_BINS = 40


class Drawn(NamedTuple):
    """The draws that make valid tables and a ratio."""

    ratios: Floats  # log10
    odds: Floats  # the posterior's log odds
    log10_integrated: float | None


def draw(
    variation: Variation,
    ranges: list[ParameterRange],
    count: int,
    seed: int,
    boundaries: tuple[Boundaries, Boundaries],
    has_posterior: bool,
    progress: Progress,
) -> Draws | None:
    if not (ranges and count):
        return None
    ratios, odds, integrated = _drawn(variation, ranges, count, seed, progress)
    levels, threshold = boundaries
    at_level = np.searchsorted(levels.marks, ratios[np.isfinite(ratios)])
    counts = np.bincount(at_level, minlength=len(levels.levels)).tolist()
    tally = dict(zip(map(signed, variation.model.scale.levels), counts, strict=False))
    tally[EXCLUSION] = len(ratios) - len(at_level)
    return Draws(
        count,
        seed,
        len(ranges),
        count - len(ratios),
        _quantiles(ratios),
        {key: probability(x) for key, x in _quantiles(odds).items()} if has_posterior else None,
        {level: times / len(ratios) for level, times in tally.items() if times},
        float((odds > threshold.marks[0]).mean()) if len(threshold.marks) and len(odds) else None,
        integrated,
        _histogram(ratios),
    )


def sampling_errors(
    variation: Variation, ranges: list[ParameterRange], count: int, seed: int
) -> dict[str, SamplingError]:
    """Each experiment drawn alone, the one that spreads the ratio most first."""
    members = _by_experiment(ranges)
    if not (members and count):
        return {}
    count = min(count, max(_DRAWS_FOR_ALL_EXPERIMENTS // len(members), _FEWEST_FOR_AN_EXPERIMENT))
    errors = {}
    for experiment, own in members.items():
        as_it_is, tripled = (
            _quantiles(_drawn(variation, own, count, seed, no_progress, times).ratios)
            for times in (1, 3)
        )
        errors[experiment.name] = SamplingError(
            experiment.text, experiment.source, experiment.size, count, as_it_is, tripled
        )
    return dict(sorted(errors.items(), key=lambda item: -round(item[1].spread, 9)))


def _by_experiment(ranges: list[ParameterRange]) -> dict[Experiment, list[ParameterRange]]:
    members: dict[Experiment, list[ParameterRange]] = {}
    for each in ranges:
        if counted := each.number.counted:
            members.setdefault(counted.experiment, []).append(each)
    return members


def _positions(
    ranges: list[ParameterRange], generator: np.random.Generator, count: int, times: int
) -> Floats:
    """A row for each range, and a column for each draw."""
    positions = np.empty((len(ranges), count))
    ranged = [row for row, each in enumerate(ranges) if not each.number.counted]
    shares = generator.random((count, len(ranged)))
    for first in range(0, len(ranged), ROWS_IN_CACHE):
        rows, own = ranged[first : first + ROWS_IN_CACHE], shares[:, first : first + ROWS_IN_CACHE]
        positions[rows] = spread_over([ranges[row] for row in rows], own.T)
    log_odds = {
        experiment: dirichlet_log_odds(generator, concentrations(experiment, times), count)
        for experiment in _by_experiment(ranges)
    }
    for row, each in enumerate(ranges):
        if counted := each.number.counted:
            positions[row] = log_odds[counted.experiment][counted.outcome]
    return positions


def _drawn(
    variation: Variation,
    ranges: list[ParameterRange],
    count: int,
    seed: int,
    progress: Progress,
    times: int = 1,
) -> Drawn:
    ranges = sorted(ranges, key=lambda each: each.name)  # the same draws in any order of the file
    affected = variation.affected([each.name for each in ranges])
    generator = np.random.default_rng(seed)
    # Each batch visits every row in Python, so a large case's batches must not shrink as it grows.
    fitting = _CELLS_AT_ONCE // max(len(ranges), len(affected.slots))
    at_once = min(5000, max(fitting, min(500, 4 * fitting), 100))
    found = np.empty((4, count))
    for first in range(0, count, at_once):
        last = min(first + at_once, count)
        positions = _positions(ranges, generator, last - first, times)
        of_batch = between(progress, first / count, last / count)
        totals, log_scale = variation.totals(ranges, positions, affected, of_batch)
        found[:2, first:last] = totals.outcomes
        with np.errstate(invalid="ignore"):
            found[2, first:last] = totals.proposition - totals.prior_proposition + log_scale
            found[3, first:last] = totals.alternative - totals.prior_alternative + log_scale
        of_batch(1, 1)
    ratios, odds, *likelihoods = found[:, ~np.isnan(found[0])]
    # A stated ratio does not say how probable its finding is, so there is no mean to take.
    kinds = (variation.model.network.tables[name].kind for name in affected.tables)
    if not len(ratios) or any(isinstance(kind, StatedRatio | StatedLevel) for kind in kinds):
        return Drawn(ratios, odds, None)
    above, below = log_sum(np.array(likelihoods), (1,))[:, 0].tolist()
    return Drawn(ratios, odds, (above - below) / LN10)


def _quantiles(values: Floats) -> dict[str, float]:
    ordered = np.sort(values)
    return {
        str(q): float(ordered[math.ceil(q * len(values)) - 1]) for q in QUANTILES if len(values)
    }


def _histogram(ratios: Floats) -> Histogram | None:
    """Of the middle 99% of the finite ratios, if they differ."""
    finite = np.sort(ratios[np.isfinite(ratios)])
    cut = len(finite) // 200
    if not len(finite) or finite[-1 - cut] - finite[cut] < 1000 * AT_LIMIT:
        return None
    counts, edges = np.histogram(finite, _BINS, (finite[cut], finite[-1 - cut]))
    return Histogram(edges.tolist(), (counts / len(ratios)).tolist())
