from __future__ import annotations

from decimal import Context
from fractions import Fraction

import numpy as np
from msgspec import Struct

from legalidioms import limits
from legalidioms.arithmetic import exp, ln
from legalidioms.building.data_keys import FILE
from legalidioms.building.datafiles import LARGEST, read_data
from legalidioms.building.entry import Entry, Idiom
from legalidioms.building.units import check_commas
from legalidioms.building.weights import give_weight, weighed_report
from legalidioms.casefile.keys import (
    NODE,
    PROPOSITION,
    TEXT,
    Key,
    Keys,
    Kind,
    either,
    list_of,
    one_or_more,
)
from legalidioms.casefile.literals import has_decimal_point
from legalidioms.casefile.tree import Mapping, Scalar, Sequence, as_items, as_scalar
from legalidioms.diagnostics import Source, problem, suggest, too_large
from legalidioms.network.distributions import Ratio
from legalidioms.network.kinds import TwoLevel
from legalidioms.network.logs import Floats

MANUAL = """
Whether a control sample and a recovered one have the same source, from replicate measurements of
both and of a reference population (Aitken and Lucy 2004). It is a weight, and so its report is
`observed: true`. The ratio is held within `bounds`, which are what the laboratory's validation
supports. [Numbers from data](data.md#comparing-measurements) has the formula and the files.
"""

EXAMPLE = """
question: SameSource
hypotheses:
  SameSource:
evidence:
  Glass: {observed: true}
idioms:
  - two_level:
      hypothesis: SameSource
      report: Glass
      population: {file: cases/data/panes.csv, source: pane}
      features: [RI]
      control: [1.51842, 1.51845, 1.51840]
      recovered: [1.51846, 1.51841]
      between: normal
      bounds: [1/1000, 1000]
"""

POPULATION = Keys(
    *FILE,
    Key("source", TEXT, "The column that groups the replicates of one source.", required=True),
)
_SAMPLE = either("`file`, or values", FILE.kind(""), one_or_more("", one_or_more("", TEXT)))
_BETWEEN = ("normal", "kernel")

KEYS = Keys(
    Key("hypothesis", PROPOSITION, "That the two samples have one source.", required=True),
    Key("report", NODE, "The comparison.", required=True),
    Key("population", POPULATION.kind("`file` and `source`"), "The reference data.", required=True),
    Key("features", one_or_more("columns", TEXT), "What was measured.", required=True),
    Key("control", _SAMPLE, "The measurements of the known source.", required=True),
    Key("recovered", _SAMPLE, "Those of the trace, which has one source.", required=True),
    Key(
        "between",
        Kind("`normal` or `kernel`", {"enum": list(_BETWEEN)}),
        "How the sources' means are distributed.",
        required=True,
    ),
    Key(
        "bounds",
        list_of("two numbers", TEXT),
        "The lowest and highest ratio that the method's validation supports.",
        required=True,
    ),
)


class Sample(Struct, frozen=True):
    values: Floats  # replicates by features
    file: Source | None


def _features(entry: Entry) -> list[Scalar]:
    features = [as_scalar(item, "a feature") for item in as_items(entry["features"], "'features'")]
    if len(features) > limits.FEATURES:
        raise too_large("too many features", limits.FEATURES, entry["features"])
    if not features or len({feature.text for feature in features}) < len(features):
        message = "'features' should name one or more columns, each once"
        raise problem("wrong-shape", message, entry["features"])
    return features


def _bounds(entry: Entry) -> tuple[Fraction, Fraction]:
    written, hint = entry["bounds"], "write them like [1/1000, 1000]"
    if not isinstance(written, Sequence) or len(written.items) != 2:
        raise problem("bad-range", "'bounds' are two ratios", written, hint)
    low, high = (entry.builder.quantities.constant(end, "a bound", False) for end in written.items)
    if not 0 < low <= 1 <= high or low == high:
        message = "'bounds' are ratios: the first between 0 and 1, and the second above 1"
        raise problem("bad-range", message, written, hint)
    return low, high


def _sample(entry: Entry, key: str, features: list[Scalar]) -> Sample:
    written, builder = entry[key], entry.builder
    if isinstance(written, Mapping):
        keys = FILE.read_complete(written, f"'{key}'", builder.problems)
        data = read_data(keys, features, builder.library)
        return Sample(data.values, data.source)
    rows = [as_items(row, "a measurement") for row in as_items(written, f"'{key}'")]
    if not rows or any(len(row) != len(features) for row in rows):
        message = f"'{key}' needs measurements, each with one value for every feature"
        hint = "name a table with {file: ...}, or write a list for each measurement"
        raise problem("wrong-shape", message, written, hint)
    is_decimal = any(map(has_decimal_point, builder.quantities.spellings(written)))
    items = [item for row in rows for item in row]
    exact = [builder.quantities.constant(item, "a measurement", is_decimal) for item in items]
    check_commas(items, exact)
    if max(map(abs, exact)) > LARGEST:
        raise problem("out-of-range", "a measurement lies within 1e100", written)
    return Sample(np.array(list(map(float, exact))).reshape(len(rows), -1), None)


def build(entry: Entry) -> None:
    from legalidioms.building.populations import check_near, fitted

    hypothesis, report = entry.proposition("hypothesis"), weighed_report(entry)
    builder, features, bounds = entry.builder, _features(entry), _bounds(entry)
    between = as_scalar(entry["between"], "'between'")
    if between.text not in _BETWEEN:
        hint = suggest(between.text, _BETWEEN, "choices")
        raise problem("bad-density", f"'between' cannot be '{between.text}'", between, hint)
    keys = POPULATION.read_complete(entry["population"], "'population'", builder.problems)
    data = read_data(keys, features, builder.library, as_scalar(keys["source"], "'source'"))
    names = [feature.text for feature in features]
    population = fitted(data.values, data.labels, names, entry["population"])
    samples = {key: _sample(entry, key, features) for key in ("control", "recovered")}
    for key, sample in samples.items():
        check_near(population, sample.values, names, key, entry[key])
    control, recovered = samples.values()

    log_ratio = population.log_ratio(control.values, recovered.values, between.text == "kernel")
    low, high = bounds
    bounded = low if log_ratio <= ln(low) else high if log_ratio >= ln(high) else exp(log_ratio)
    number = builder.quantities.stand_in(f"{report.node.name}.lr", bounded, entry.place)
    number.domain, number.is_default, number.is_datum = "positive", False, True
    number.written = (
        str(bounded) if bounded in bounds else f"{Context(6).divide(*bounded.as_integer_ratio()):g}"
    )
    kind = TwoLevel(
        report.affirmed,
        hypothesis,
        number.name,
        names,
        population,
        control.values,
        recovered.values,
        between.text,
        log_ratio,
        bounds,
        files=tuple(filter(None, (data.source, control.file, recovered.file))),
    )
    give_weight(report, [hypothesis, ~hypothesis], [Ratio(number.name), Ratio()], kind)


IDIOM = Idiom("two_level", KEYS, build, MANUAL, EXAMPLE)
