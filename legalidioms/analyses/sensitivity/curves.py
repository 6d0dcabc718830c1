"""One number's curve, traced finely enough to find its extremes and every crossing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from legalidioms.analyses.results import probability
from legalidioms.analyses.sensitivity.dials import Dial
from legalidioms.analyses.sensitivity.records import Influence, TippingPoint
from legalidioms.analyses.sensitivity.variation import Variation
from legalidioms.network.network import Floats
from legalidioms.scales.scale import AT_LIMIT, Scale

_ROUNDS = 3
_CUTS = np.linspace(0, 1, 33)[1:-1]
_MOST_STRETCHES = 60


class Gauge(NamedTuple):
    """The values of an outcome whose crossing is a tipping point, in rising order."""

    kind: str
    marks: Floats
    levels: Sequence[int | None]  # between the marks


def level_gauge(scale: Scale) -> Gauge:
    limits = [b.log10_limit + (-AT_LIMIT if b.owns_limit else AT_LIMIT) for b in scale.bands[1:]]
    return Gauge("level", np.array([-limit for limit in reversed(limits)] + limits), scale.levels)


def threshold_gauge(log_odds: float | None) -> Gauge:
    return Gauge(
        "threshold", np.array([] if log_odds is None else [log_odds - AT_LIMIT]), [None, None]
    )


def influence(
    variation: Variation, dial: Dial, gauges: tuple[Gauge, Gauge], has_posterior: bool
) -> Influence:
    changed = variation.reach([dial.number.name])
    positions = dial.grid()
    curves = np.array(variation.outcomes([dial], positions[None], changed))
    for _ in range(_ROUNDS):
        stretches = _unsettled(positions, curves[: 1 + has_posterior], gauges)
        if not len(stretches):
            break
        starts, ends = positions[stretches], positions[stretches + 1]
        more = (starts[:, None] + (ends - starts)[:, None] * _CUTS).ravel()
        positions, order = np.unique(np.concatenate([positions, more]), return_index=True)
        curves = np.hstack([curves, variation.outcomes([dial], more[None], changed)])[:, order]
    ratios, odds = curves[:, (dial.low <= positions) & (positions <= dial.high)]
    crossings = [
        c
        for curve, gauge in zip(curves, gauges, strict=True)
        for c in _crossings(positions, curve, gauge, dial.position)
    ]
    number = dial.number
    return Influence(
        number.text,
        dial.reading(dial.position),
        dial.reading(dial.low),
        dial.reading(dial.high),
        range_is_stated=number.range is not None,
        is_default=number.is_default,
        log10_lr_min=float(np.fmin.reduce(ratios)),
        log10_lr_max=float(np.fmax.reduce(ratios)),
        posterior_min=probability(np.fmin.reduce(odds)) if has_posterior else None,
        posterior_max=probability(np.fmax.reduce(odds)) if has_posterior else None,
        tipping_points=[
            TippingPoint(dial.reading(at), kind, below, above, rising, dial.low <= at <= dial.high)
            for at, kind, below, above, rising in sorted(crossings, key=lambda c: c[0])
        ],
    )


def _bands(curve: Floats, gauge: Gauge) -> Floats:
    return np.where(np.isnan(curve), -1, np.searchsorted(gauge.marks, curve))


def _unsettled(positions: Floats, curves: Floats, gauges: tuple[Gauge, Gauge]) -> NDArray[np.intp]:
    """The stretches in which a curve crosses a mark or ends, and those beside a peak or a dip."""
    wanted = np.zeros(len(positions) - 1, dtype=bool)
    for curve, gauge in zip(curves, gauges, strict=False):
        bands = _bands(curve, gauge)
        wanted |= bands[1:] != bands[:-1]
        with np.errstate(invalid="ignore"):
            steps = np.diff(curve)
            turns = (steps[1:] * steps[:-1] < 0) & (abs(steps[1:] - steps[:-1]) > AT_LIMIT)
        wanted[1:] |= turns
        wanted[:-1] |= turns
    is_finite = np.isfinite(positions)
    return np.flatnonzero(wanted & is_finite[1:] & is_finite[:-1])[:_MOST_STRETCHES]


def _crossings(
    positions: Floats, curve: Floats, gauge: Gauge, here: float
) -> list[tuple[float, str, int | None, int | None, bool]]:
    bands = _bands(curve, gauge)
    found = []
    for index in np.flatnonzero(bands[1:] != bands[:-1]).tolist():
        (start, end), (first, last) = positions[index : index + 2], curve[index : index + 2]
        if not np.isfinite([start, end, first, last]).all():
            continue
        rising = bool(last > first)
        for mark in range(*sorted(bands[index : index + 2].tolist())):
            # A curve that only creeps up to a limit does not cross it, unless it starts there.
            is_at_mark = ~(abs(curve - gauge.marks[mark]) > 3 * AT_LIMIT)
            if (end < here and is_at_mark[: index + 1].all()) or (
                start > here and is_at_mark[index + 1 :].all()
            ):
                continue
            at = start + (end - start) * (gauge.marks[mark] - first) / (last - first)
            below, above = gauge.levels[mark : mark + 2][:: 1 if rising else -1]
            found.append((float(at), gauge.kind, below, above, rising))
    return found
