"""Findings given as a measured value, with its density in each state of a hypothesis."""

from __future__ import annotations

import math
import statistics
from fractions import Fraction

from msgspec.structs import replace

from legalidioms import limits
from legalidioms.building.data_keys import COLUMN, FAMILIES
from legalidioms.building.datafiles import LARGEST, read_data
from legalidioms.building.entry import Entry
from legalidioms.building.units import check_commas, check_fit
from legalidioms.building.weights import for_every_state, give_weight, weighed_report
from legalidioms.casefile.literals import has_decimal_point
from legalidioms.casefile.tree import Mapping, Value, as_items, as_mapping, as_scalar, pairs
from legalidioms.diagnostics import Source, problem, suggest, too_large
from legalidioms.network.densities import Density, Kernel, LogNormal, Normal, StudentT
from legalidioms.network.distributions import Ratio
from legalidioms.network.kinds import Measurement, measured_name

_SHAPES = {"normal": Normal, "lognormal": LogNormal, "student_t": StudentT}


def from_densities(entry: Entry) -> None:
    # What is observed is a value, so it is all one which state stands for it.
    report, builder = replace(weighed_report(entry), bare_name=None), entry.builder
    name = report.node.name
    states = for_every_state(entry, "densities")
    # Beside an sd of 0.0004, a mean of 1.518 has one reading.
    written = [entry["densities"], *filter(None, [builder.observed.get(name)])]
    spellings = (text for value in written for text in builder.quantities.spellings(value))
    is_decimal = any(map(has_decimal_point, spellings))
    densities = [
        _density(entry, value, f"{name}.{cause.state_names[0]}", is_decimal)
        for cause, value in states
    ]
    causes = [cause for cause, _ in states]
    files = tuple(d.file for d in densities if isinstance(d, Kernel) and d.file)
    if name not in builder.observed:
        unmeasured = Measurement(report.affirmed, (), None, tuple(densities), files=files)
        give_weight(report, causes, [Ratio()] * len(causes), unmeasured)
        return
    observed = builder.observed[name]
    measured = builder.quantities.number(observed, measured_name(name), "real", is_decimal)
    measured.is_datum = True
    densities = [replace(density, measured=measured.name) for density in densities]
    check_fit(densities, [value for _, value in states], measured, builder.quantities.numbers)
    kind = Measurement(report.affirmed, tuple(densities), measured.name, files=files)
    give_weight(report, causes, densities, kind)


def _density(entry: Entry, value: Value, name: str, is_decimal: bool) -> Density:
    problems, quantities = entry.builder.problems, entry.builder.quantities
    chosen = pairs(value, "a density")
    if len(chosen) != 1 or chosen[0][0].text not in FAMILIES:
        hint = suggest(chosen[0][0].text if chosen else "", FAMILIES, "kinds")
        message = "a density is one kind with its keys, such as {normal: {mean: 180, sd: 7}}"
        raise problem("bad-density", message, value, hint)
    ((kind, body),) = chosen
    keys = FAMILIES[kind.text]
    given = keys.read_complete(as_mapping(body, f"'{kind.text}'"), f"'{kind.text}'", problems)

    def width(key: str) -> str:
        number = quantities.number(given[key], f"{name}.{key}", "positive", is_decimal)
        if not number.value:
            raise problem("out-of-range", f"'{key}' must be above 0", given[key])
        return number.name

    if kind.text == "kernel":
        reference, file = _reference(entry, given["values"], is_decimal)
        if "bandwidth" in given:
            return Kernel("", reference, width("bandwidth"), file)
        rule = quantities.stand_in(f"{name}.bandwidth", _silverman(reference, body), body)
        rule.domain, rule.written = "positive", f"{float(rule.value):.6g}"
        rule.source = "Silverman's rule of thumb"
        return Kernel("", reference, rule.name, file)
    centre, *widths = keys.by_name
    location = quantities.number(given[centre], f"{name}.{centre}", "real", is_decimal)
    spreads = [width(key) for key in widths]
    quantities.behind(location).spread = spreads[0]
    density: Density = _SHAPES[kind.text]("", location.name, *spreads)
    return density


def _reference(
    entry: Entry, value: Value, is_decimal: bool
) -> tuple[tuple[float, ...], Source | None]:
    """A kernel's values, and the file that they are from."""
    builder = entry.builder
    if isinstance(value, Mapping):
        keys = COLUMN.read_complete(value, "'values'", builder.problems)
        data = read_data(keys, [as_scalar(keys["column"], "'column'")], builder.library)
        if len(data.values) > limits.KERNEL_VALUES:
            raise too_large("the file has too many reference values", limits.KERNEL_VALUES, value)
        return tuple(data.values[:, 0].tolist()), data.source
    items = as_items(value, "'values'")
    exact = [builder.quantities.constant(item, "a reference value", is_decimal) for item in items]
    check_commas(items, exact)
    if not exact or max(map(abs, exact)) > LARGEST:
        raise problem("bad-density", "a kernel needs reference values, within 1e100", value)
    return tuple(map(float, exact)), None


def _silverman(values: tuple[float, ...], place: Value) -> Fraction:
    """0.9 min(sd, IQR / 1.34) n^(-1/5), as R's `bw.nrd0`."""
    if len(set(values)) < 2:
        message = "a bandwidth cannot be estimated from fewer than two different values"
        raise problem("bad-density", message, place, "give 'bandwidth'")
    low, _, high = statistics.quantiles(values, n=4, method="inclusive")
    spread = min(statistics.stdev(values), (high - low) / 1.34 or math.inf)
    return Fraction(0.9 * spread * len(values) ** -0.2)
