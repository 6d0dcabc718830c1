"""The result against one named number, so that readers can look up their own value of it."""

from __future__ import annotations

import math

import numpy as np

from legalidioms.analyses.logs import SAME
from legalidioms.analyses.sensitivity.ranges import ParameterRange, named_range
from legalidioms.analyses.sensitivity.variation import Variation
from legalidioms.arithmetic import LN10
from legalidioms.casefile.tree import Scalar
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import problem, suggest
from legalidioms.inference.protocol import Engine
from legalidioms.network.logs import Floats
from legalidioms.records.results import probability
from legalidioms.records.sensitivity import Curve, CurvePoint

_PROBABILITIES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99)
_MOST_DECADES = 8
_LINE_POINTS = 121


def curve(model: Model, engine: Engine, name: Scalar, has_posterior: bool) -> Curve:
    network = model.network
    if name.text not in network.numbers:
        hint = suggest(name.text, network.numbers, "numbers")
        raise problem("unknown-parameter", f"there is no number '{name.text}'", name, hint)
    if network.numbers[name.text].is_built_in:
        message = f"'{name.text}' is part of a count, a bound or a list of values, and has no curve"
        raise problem("unknown-parameter", message, name, "try single values with --param")
    number = named_range(network, name.text)
    variation = Variation(model, engine)
    affected = variation.affected([number.name])
    rounds = [x for x in _round_positions(number) if abs(x - number.position) > SAME * number.unit]
    listed = np.array(sorted([*rounds, number.position]))
    finite = listed[np.isfinite(listed)]
    low, high = finite[0], finite[-1]

    def points(positions: Floats) -> list[CurvePoint]:
        ratios, odds = variation.outcomes([number], positions[None], affected).tolist()
        return [
            CurvePoint(
                number.value_at(position),
                None if math.isnan(ratio) else ratio,
                None if math.isnan(ratio) else model.scale.level(ratio),
                probability(log_odds) if has_posterior else None,
                position == number.position,
                float(np.clip((position - low) / (high - low), 0, 1)),
            )
            for position, ratio, log_odds in zip(positions.tolist(), ratios, odds, strict=True)
            if not math.isnan(log_odds)
        ]

    line = points(np.linspace(low, high, _LINE_POINTS))
    return Curve(number.name, number.number.text, points(listed), line)


def _round_positions(number: ParameterRange) -> list[float]:
    """Of round values that reach a good way beyond the number's range."""
    ends = [x for x in (number.low, number.position, number.high) if math.isfinite(x)] or [0.0]
    if number.domain == "real":
        reach = max(max(ends) - min(ends), 4 * number.unit)
        step = 10.0 ** math.floor(math.log10(reach / 2))
        step *= math.ceil(reach / 4 / step)
        first, last = round((min(ends) - reach) / step), round((max(ends) + reach) / step)
        return [count * step for count in range(first, last + 1)]
    low, high = math.floor(min(ends) / LN10) - 1, math.ceil(max(ends) / LN10) + 1
    if number.domain == "positive":
        multiples = (1, 2, 5) if high - low <= _MOST_DECADES // 2 else (1,)
        return [
            d * LN10 + math.log(m)
            for d in _decades(low, high)
            for m in multiples
            if d < high or m == 1
        ]
    tails = [10.0**decade for decade in _decades(max(min(low, -3), -300), -3)]
    rare = [math.log(p) - math.log1p(-p) for p in tails]
    sure = [
        -(math.log(p) - math.log1p(-p)) for p in (10.0**-d for d in _decades(3, min(high, 300)))
    ]
    return [*rare, *(math.log(p / (1 - p)) for p in _PROBABILITIES), *sure]


def _decades(first: int, last: int) -> range:
    return range(first, last + 1, max(1, math.ceil((last - first) / _MOST_DECADES)))
