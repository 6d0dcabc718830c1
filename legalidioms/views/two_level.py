"""Measurements compared by the two-level model."""

from __future__ import annotations

import math
from collections.abc import Iterator

from msgspec.structs import replace

from legalidioms.blocks import Axis, Block, Column, Heading, Paragraph, Plot, Series, grid
from legalidioms.records.evaluation import Evaluation
from legalidioms.records.two_level import Feature, TwoLevelResult
from legalidioms.views.axis import round_values
from legalidioms.views.common import figure_columns
from legalidioms.views.wording import Wording

_MOST_PLOTS = 4
# The samples have no density. They stand in two lines near the foot of the plot.
_CONTROL_HEIGHT, _RECOVERED_HEIGHT = 0.16, 0.07


def two_level_notes(result: Evaluation, say: Wording) -> Iterator[Block]:
    """Both ratios of each such finding, and the data behind them."""
    for name, finding in result.findings.items():
        if found := finding.two_level:
            yield Paragraph(" ".join(_sentences(name, found, say)), "note")


def _sentences(name: str, found: TwoLevelResult, say: Wording) -> Iterator[str]:
    yield say(
        "two_level.data",
        name=name,
        features=say.listing(found.features),
        control=found.control_rows,
        recovered=found.recovered_rows,
        rows=found.rows,
        sources=found.sources,
        between=say(f"two_level.{found.between}"),
    )
    low, high = map(replace(say, digits=None, cap=None).ratio, found.log10_bounds)
    ratio = {"raw": say.ratio(found.log10_lr_raw), "side": say.clause(found.hypothesis)}
    if found.is_bounded:
        bound = high if found.log10_lr_raw > 0 else low
        yield say("two_level.bounded", **ratio, low=low, high=high, bound=bound)
    else:
        yield say("two_level.within", **ratio, low=low, high=high)


def feature_blocks(name: str, features: list[Feature], say: Wording) -> Iterator[Block]:
    yield Heading(name)
    shown = say.first(features, _MOST_PLOTS)
    yield from (_plot(feature, say) for feature in shown)
    yield from say.left_out("plots", shown, features)
    rows = []
    for feature in features:
        means = _mean(feature.control), _mean(feature.recovered), feature.mean
        spreads = map(say.number, (feature.sd_between, feature.sd_within))
        rows.append(
            (feature.name, *(_to_unit(x, feature.sd_within / 10, say) for x in means), *spreads)
        )
    titles = figure_columns(say, "control", "recovered", "population", "sd_between", "sd_within")
    yield grid([Column(say("column.feature"), "name"), *titles], rows)
    yield Paragraph(say("two_level.reading"), "note")


def _mean(values: list[float]) -> float:
    return math.fsum(values) / len(values)


def _to_unit(value: float, unit: float, say: Wording) -> str:
    """With the digits that a difference of one unit needs, as between 1.5184 and 1.5185."""
    orders = math.floor(math.log10(abs(value) or unit)) - math.floor(math.log10(unit))
    return say.number(value, min(max(orders + 1, 3), 11))


def _plot(feature: Feature, say: Wording) -> Plot:
    (low, _), *_, (high, _) = feature.density
    peak = max(height for _, height in feature.density) or 1

    def along(value: float) -> float:
        return (value - low) / (high - low)

    curve = [(along(value), height / peak) for value, height in feature.density]
    series = [
        Series(say("column.population"), curve, "solid"),
        Series(
            say("column.control"), [(along(x), _CONTROL_HEIGHT) for x in feature.control], "marks"
        ),
        Series(
            say("column.recovered"),
            [(along(x), _RECOVERED_HEIGHT) for x in feature.recovered],
            "rings",
        ),
    ]
    ticks = [(along(x), _to_unit(x, (high - low) / 100, say)) for x in round_values(low, high)]
    title = say("two_level.plot", feature=feature.name)
    return Plot(title, Axis(feature.name, ticks), Axis(say("two_level.density"), [(0, "")]), series)
