"""What a check expects, with the tolerance that its spelling implies."""

from __future__ import annotations

import math
from fractions import Fraction

from msgspec import Struct

from legalidioms.arithmetic import ZERO, ln_ratio
from legalidioms.building.names import Names
from legalidioms.casefile.numbers import is_infinite, read_number, read_probability, read_ratio
from legalidioms.casefile.records import CaseRecord, CheckRecord, VariantRecord
from legalidioms.casefile.tree import Mapping, Scalar, Value, as_scalar, is_empty, pairs, plain
from legalidioms.compiler.settings import named_variant
from legalidioms.diagnostics import Problems, doubt
from legalidioms.scales.files import read_level

COMPARISONS = ("above", "below", "same_as")
ASSERTIONS = ("expect", "lr", "level", *COMPARISONS)
_WITHIN = "it is a distance in probability: write 1% or 0.01"
_FRACTION_PARTS = 10**9  # a fraction is expected to within one in so many


class Interval(Struct, frozen=True):
    """The natural logs between which a ratio, or a probability's odds, must lie."""

    written: Scalar
    low: float
    high: float

    def holds(self, log: float) -> bool:
        rounding = 1e-12 * max(1.0, abs(log)) if math.isfinite(log) else 0.0
        return self.low - rounding <= log <= self.high + rounding


class Expectations(Struct, frozen=True):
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

    def cannot_fail(key: str, place: Value, why: str, hint: str) -> None:
        message = f"this check cannot fail as it should: {why}"
        error = doubt("empty-check", message, place, hint, check=check, key=key)
        problems.note_doubt(error)

    if "variant" in values:
        with problems:
            changes.insert(0, named_variant(record, values["variant"]))
    with problems:
        within = read_probability(scalar("within")) if "within" in values else ZERO
        for name, value in pairs(values.get("expect"), "'expect'"):
            with problems:
                asked = names.proposition(name)
                interval = _probability(as_scalar(value, "a probability"), within)
                posteriors.append((name, interval))
                if (interval.low, interval.high) == (-math.inf, math.inf):
                    cannot_fail("expect", name, "'within' allows every probability", _WITHIN)
                elif len(asked.states) == len(asked.node.states):
                    cannot_fail("expect", name, f"{name.text} names every state", "name fewer")
    if "lr" in values:
        with problems:
            share = read_ratio(scalar("lr_within")) if "lr_within" in values else ZERO
            ratio = _ratio(scalar("lr"), share)
            if share >= 1:
                why = "'lr_within' allows every ratio down to 0"
                cannot_fail("lr", values["lr_within"], why, "it is a share of the ratio: write 5%")
    if "level" in values:
        with problems:
            level = scalar("level"), read_level(values["level"])
    for key in filter(values.__contains__, COMPARISONS):
        with problems:
            other = named_variant(record, values[key])
            comparisons.append((key, scalar(key), other))
            if key == "same_as" and _as_written(changes) == _as_written([other]):
                why = "it compares a variant with itself"
                cannot_fail(key, values[key], why, "name another variant")
    for loosener, key in (("within", "expect"), ("lr_within", "lr")):
        if loosener in values and key not in values:
            message = f"'{loosener}' has no effect without '{key}'"
            hint = "'within' loosens 'expect', and 'lr_within' loosens 'lr'"
            problems.add("conflicting-keys", message, values[loosener], hint)
    if not any(key in values and not _is_hollow(values[key]) for key in ASSERTIONS):
        hint = f"add one of {', '.join(ASSERTIONS)}"
        problems.add("missing-key", "this check expects nothing", check.place, hint)
    return Expectations(changes, posteriors, ratio, level, comparisons)


def _as_written(changes: list[VariantRecord]) -> dict[object, object]:
    """What some changes come to, in a form that is equal for two that say the same."""
    result: dict[object, object] = {}
    for change in changes:
        result |= {("node", name.text): plain(value) for name, value in change.set}
        result |= {("node", name.text): None for name in change.unset}
        result |= {("number", name.text): plain(value) for name, value in change.parameters}
        if change.question:
            result["question"] = plain(change.question)
    return result


def _is_hollow(value: Value) -> bool:
    return is_empty(value) or (isinstance(value, Mapping) and not value.keys)


def _ends(written: Scalar, value: Fraction, allowed: Fraction) -> tuple[int, int, int]:
    """The value less and plus its tolerance, as two numerators and their denominator.

    The tolerance is what the spelling implies, or what is `allowed` if that is more.
    """
    above, below = value.as_integer_ratio()
    part, whole = above, below * _FRACTION_PARTS
    if above and (last_digit := read_number(written).last_digit):
        part, whole = last_digit.as_integer_ratio()
        digits = len(str(min(above * whole // (below * part), 100)))
        whole *= 2 * 10 ** max(3 - digits, 0)
    if allowed.numerator * whole > part * allowed.denominator:
        part, whole = allowed.as_integer_ratio()
    return above * whole - part * below, above * whole + part * below, below * whole


def _log_odds(above: int, below: int) -> float:
    return (
        -math.inf if above <= 0 else math.inf if above >= below else ln_ratio(above, below - above)
    )


def _probability(written: Scalar, within: Fraction) -> Interval:
    value = read_probability(written)
    if value == 1:  # certainty is not rounded
        return Interval(written, _log_odds(*(1 - within).as_integer_ratio()), math.inf)
    low, high, whole = _ends(written, value, within)
    return Interval(written, _log_odds(low, whole), _log_odds(high, whole))


def _ratio(written: Scalar, share: Fraction) -> Interval:
    if is_infinite(written):
        return Interval(written, math.inf, math.inf)
    value = read_ratio(written, is_expected=True)
    low, high, whole = _ends(written, value, share * value)
    return Interval(written, ln_ratio(max(low, 0), whole), ln_ratio(high, whole))
