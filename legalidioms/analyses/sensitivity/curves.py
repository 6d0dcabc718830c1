"""Each number's curve, traced finely enough to find its extremes and every crossing.

Many curves are traced together. Their points lie end to end in flat arrays, sorted by number and
then by position. Every stretch between two points in which a curve crosses a boundary, turns round
or stops being valid is cut into 32, three times over. A crossing is then read off a straight line.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from legalidioms.analyses.sensitivity.one_at_a_time import OneAtATime
from legalidioms.analyses.sensitivity.ranges import ParameterRange
from legalidioms.analyses.sensitivity.variation import Variation
from legalidioms.casefile.threshold import Threshold
from legalidioms.network.logs import Floats
from legalidioms.records.results import probability
from legalidioms.records.sensitivity import Influence, TippingPoint, ordinal
from legalidioms.scales.scale import AT_LIMIT, Scale

_ROUNDS = 3
_CUTS = np.linspace(0, 1, 33)[1:-1]
_MOST_STRETCHES = 60  # of one curve in one round
_CREEP = 3 * AT_LIMIT
_INVALID = -1

Indices = NDArray[np.intp]


class Boundaries(Struct, frozen=True):
    """The values of an outcome whose crossing is a tipping point, in rising order."""

    kind: str
    marks: Floats
    levels: Sequence[int | None]  # between the marks

    def bands(self, curve: Floats) -> Indices:
        return np.where(np.isnan(curve), _INVALID, np.searchsorted(self.marks, curve))


def level_boundaries(scale: Scale) -> Boundaries:
    limits = [b.log10_limit + (-AT_LIMIT if b.owns_limit else AT_LIMIT) for b in scale.bands[1:]]
    return Boundaries(
        "level", np.array([-x for x in reversed(limits)] + limits), scale.levels or [None]
    )


def threshold_boundaries(threshold: Threshold | None) -> Boundaries:
    marks = [threshold.boundary] if threshold else []
    return Boundaries("threshold", np.array(marks), [None, None])


class Points(NamedTuple):
    owners: Indices  # the place of each point's number among the ranges
    positions: Floats
    curves: Floats  # two rows: the log10 ratio, and the posterior's log odds

    @property
    def stretches(self) -> NDArray[np.bool_]:
        """Whether each point and the next lie on one curve, at finite positions."""
        is_finite = np.isfinite(self.positions)
        return np.asarray((np.diff(self.owners) == 0) & is_finite[1:] & is_finite[:-1])


def influences(
    variation: Variation,
    ranges: list[ParameterRange],
    boundaries: tuple[Boundaries, Boundaries],
    has_posterior: bool,
) -> Iterator[Influence]:
    points = _traced(OneAtATime(variation, ranges), boundaries if has_posterior else boundaries[:1])
    firsts = np.searchsorted(points.owners, np.arange(len(ranges)))
    low, high = np.array([(each.low, each.high) for each in ranges])[points.owners].T
    in_range = (low <= points.positions) & (points.positions <= high)
    is_valid = ~np.isnan(points.curves).all(axis=0)
    rows = np.vstack([points.positions, points.curves])
    kept = np.where(in_range & is_valid, rows, np.nan)
    least, most = (f.reduceat(kept, firsts, axis=1).T.tolist() for f in (np.fmin, np.fmax))
    is_cut = np.logical_or.reduceat(in_range & ~is_valid & np.isfinite(points.positions), firsts)
    tipping: list[list[TippingPoint]] = [[] for _ in ranges]
    for curve, marks in zip(points.curves, boundaries, strict=True):
        for owner, point in _crossings(points, curve, marks, ranges):
            tipping[owner].append(point)
    for owner, each in enumerate(ranges):
        (first, lowest_ratio, lowest_odds), (last, highest_ratio, highest_odds) = (
            least[owner],
            most[owner],
        )
        yield Influence(
            text=each.number.text,
            value=each.value_at(each.position),
            low=each.value_at(first if is_cut[owner] else each.low),
            high=each.value_at(last if is_cut[owner] else each.high),
            range_is_stated=each.number.has_own_range,
            range_is_cut=bool(is_cut[owner]) and (first, last) != (each.low, each.high),
            is_default=each.number.is_default,
            log10_lr_min=lowest_ratio,
            log10_lr_max=highest_ratio,
            posterior_min=probability(lowest_odds) if has_posterior else None,
            posterior_max=probability(highest_odds) if has_posterior else None,
            tipping_points=sorted(tipping[owner], key=lambda point: ordinal(point.value)),
            experiment=counted.experiment.name if (counted := each.number.counted) else None,
        )


def _traced(curves: OneAtATime, boundaries: Sequence[Boundaries]) -> Points:
    # A monotone curve that is in one band at both p = 0 and p = 1 crosses nothing between them.
    # It needs only the two ends of its range.
    stays_in_band = np.ones(len(curves.ranges), dtype=bool)
    for ends, marks in zip(curves.monotone_ends(), boundaries, strict=False):
        first, last = marks.bands(ends)
        stays_in_band &= (first == last) & (first != _INVALID)
    grids = [
        np.array([each.low, each.high]) if stays else each.grid()
        for each, stays in zip(curves.ranges, stays_in_band.tolist(), strict=True)
    ]
    owners = np.repeat(np.arange(len(grids)), list(map(len, grids)))
    positions = np.concatenate(grids)
    points = Points(owners, positions, curves.at(owners, positions))
    for _ in range(_ROUNDS):
        before = _unsettled(points, boundaries)
        if not len(before):
            break
        starts, ends = points.positions[before, None], points.positions[before + 1, None]
        positions = (starts + (ends - starts) * _CUTS).ravel()
        owners = points.owners[before].repeat(len(_CUTS))
        points = _merged(points, Points(owners, positions, curves.at(owners, positions)), before)
    return points


def _merged(old: Points, added: Points, before: Indices) -> Points:
    """With the points of each cut stretch after its first point, which `before` gives."""
    follows = np.concatenate([np.arange(len(old.owners)), before.repeat(len(_CUTS))])
    order = follows.argsort(kind="stable")  # which merges the two sorted runs in one pass
    return Points(*(np.hstack(both).take(order, axis=-1) for both in zip(old, added, strict=True)))


def _unsettled(points: Points, boundaries: Sequence[Boundaries]) -> Indices:
    """The first point of each stretch that has to be cut."""
    stretches = points.stretches
    wanted = np.zeros_like(stretches)
    for curve, marks in zip(points.curves, boundaries, strict=False):
        wanted |= np.diff(marks.bands(curve)) != 0
        with np.errstate(invalid="ignore"):
            steps = np.where(stretches, np.diff(curve), 0)
            turns = (steps[1:] * steps[:-1] < 0) & (abs(np.diff(steps)) > AT_LIMIT)
        wanted[1:] |= turns
        wanted[:-1] |= turns
    found = np.flatnonzero(wanted & stretches)
    owners = points.owners[found]
    rank_in_curve = np.arange(len(found)) - np.searchsorted(owners, owners)
    return found[rank_in_curve < _MOST_STRETCHES]


def _crossings(
    points: Points, curve: Floats, boundaries: Boundaries, ranges: list[ParameterRange]
) -> Iterator[tuple[int, TippingPoint]]:
    bands, is_finite = boundaries.bands(curve), np.isfinite(curve)
    crossed = points.stretches & (np.diff(bands) != 0) & is_finite[1:] & is_finite[:-1]
    bounds = np.searchsorted(points.owners, np.arange(len(ranges) + 1)).tolist()
    for index in np.flatnonzero(crossed).tolist():
        owner = int(points.owners[index])
        each = ranges[owner]
        start, end = points.positions[index : index + 2].tolist()
        first, last = curve[index : index + 2].tolist()
        is_below, is_above = end < each.position, start > each.position
        beyond = (
            slice(bounds[owner], index + 1) if is_below else slice(index + 1, bounds[owner + 1])
        )
        for band in range(*sorted(bands[index : index + 2].tolist())):
            mark = float(boundaries.marks[band])
            # A curve that only creeps up to a limit does not cross it, unless it starts there.
            is_near = (is_below or is_above) and abs((first if is_below else last) - mark) <= _CREEP
            if is_near and not (abs(curve[beyond] - mark) > _CREEP).any():
                continue
            at = start + (end - start) * (mark - first) / (last - first)
            lower, upper = boundaries.levels[band : band + 2]
            below, above = (lower, upper) if last > first else (upper, lower)
            in_range = each.low <= at <= each.high
            yield (
                owner,
                TippingPoint(
                    each.value_at(at), boundaries.kind, below, above, last > first, in_range
                ),
            )
