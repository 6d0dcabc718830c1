"""What a check expects, with the tolerance that its spelling implies."""

from __future__ import annotations

import math
from fractions import Fraction
from typing import NamedTuple

from legalidioms.arithmetic import LN10, ln
from legalidioms.casefile.numbers import is_infinite, read_number, read_probability, read_ratio
from legalidioms.casefile.records import CaseRecord, CheckRecord, VariantRecord
from legalidioms.casefile.tree import Mapping, Scalar, Value, as_scalar, is_empty, pairs
from legalidioms.compiler.settings import named_variant
from legalidioms.diagnostics import Problems
from legalidioms.drafting.names import Names
from legalidioms.scales.files import read_level

COMPARISONS = ("above", "below", "same_as")
_ASSERTIONS = ("expect", "lr", "level", *COMPARISONS)
_FRACTION_TOLERANCE = Fraction(1, 10**9)


class Interval(NamedTuple):
    """The natural logs between which a ratio, or a probability's odds, must lie."""

    written: Scalar
    low: float
    high: float

    def holds(self, log: float) -> bool:
        rounding = 1e-12 * max(1.0, abs(log)) if math.isfinite(log) else 0.0
        return self.low - rounding <= log <= self.high + rounding


class Expectations(NamedTuple):
    changes: list[VariantRecord]
    posteriors: list[tuple[Scalar, Interval]]
    ratio: Interval | None
    level: tuple[Scalar, int] | None
    comparisons: list[tuple[str, Scalar, VariantRecord]]


def read_expectations(
    check: CheckRecord, record: CaseRecord, names: Names, problems: Problems
) -> Expectations:
    values = check.values
    changes, posteriors, ratio, level, comparisons = [check.variant], [], None, None, []

    def scalar(key: str) -> Scalar:
        return as_scalar(values[key], f"'{key}'")

    if "variant" in values:
        with problems:
            changes.insert(0, named_variant(record, values["variant"]))
    with problems:
        within = read_probability(scalar("within")) if "within" in values else Fraction(0)
        for name, value in pairs(values.get("expect"), "'expect'"):
            with problems:
                names.proposition(name)
                posteriors.append((name, _probability(as_scalar(value, "a probability"), within)))
    if "lr" in values:
        with problems:
            share = read_ratio(scalar("lr_within")) if "lr_within" in values else Fraction(0)
            ratio = _ratio(scalar("lr"), share)
    if "level" in values:
        with problems:
            level = scalar("level"), read_level(values["level"])
    for key in filter(values.__contains__, COMPARISONS):
        with problems:
            comparisons.append((key, scalar(key), named_variant(record, values[key])))
    for loosener, key in (("within", "expect"), ("lr_within", "lr")):
        if loosener in values and key not in values:
            message = f"'{loosener}' has no effect without '{key}'"
            hint = "'within' loosens 'expect', and 'lr_within' loosens 'lr'"
            problems.add("conflicting-keys", message, values[loosener], hint)
    if not any(key in values and not _is_hollow(values[key]) for key in _ASSERTIONS):
        hint = f"add one of {', '.join(_ASSERTIONS)}"
        problems.add("missing-key", "this check expects nothing", check.place, hint)
    return Expectations(changes, posteriors, ratio, level, comparisons)


def _is_hollow(value: Value) -> bool:
    return is_empty(value) or (isinstance(value, Mapping) and not value.keys)


def _tolerance(written: Scalar, value: Fraction) -> Fraction:
    last_digit = read_number(written).last_digit
    if last_digit is None or not value:
        return value * _FRACTION_TOLERANCE
    decade = Fraction(10) ** round(ln(value) / LN10)
    third_digit = decade / (100 if decade <= value else 1000)
    return min(last_digit, third_digit) / 2


def _probability(written: Scalar, within: Fraction) -> Interval:
    value = read_probability(written)
    tolerance = max(within, _tolerance(written, value) if value != 1 else 0)
    low, high = max(value - tolerance, Fraction(0)), min(value + tolerance, Fraction(1))
    return Interval(written, ln(low) - ln(1 - low), ln(high) - ln(1 - high))


def _ratio(written: Scalar, share: Fraction) -> Interval:
    if is_infinite(written):
        return Interval(written, math.inf, math.inf)
    value = read_ratio(written)
    tolerance = max(share * value, _tolerance(written, value))
    return Interval(written, ln(max(value - tolerance, Fraction(0))), ln(value + tolerance))
