"""Numbers as people write them, read exactly."""

from __future__ import annotations

import math
import re
from collections.abc import Container
from fractions import Fraction
from functools import lru_cache

from legalidioms import limits
from legalidioms.arithmetic import log10_of
from legalidioms.casefile.literals import (
    EXAMPLES,
    Reading,
    Unreadable,
    times_ten_to,
)
from legalidioms.casefile.tree import Scalar
from legalidioms.diagnostics import CaseError, Place, closest, doubt, problem

# Most numbers have one of these forms, about which there is no doubt.
_SIMPLE = re.compile(
    r"""(?: 0 | [1-9][0-9]{0,30} ) (?: \.[0-9]{1,2} | \.[0-9]{4,30} )? %?
      | [1-9] (?: \.[0-9]{1,30} )? e [-+]?[0-9]{1,2}
      | 0\.[0-9]{3} %? | 1/(?P<one_in>[1-9][0-9]{0,30})""",
    re.VERBOSE,
)
_PLAIN_DECIMAL = re.compile(r"0\.[0-9]{1,30}")


def read_number(scalar: Scalar, names: Container[str] = ()) -> Reading:
    """Read a number, in which `names` may stand for other numbers."""
    text = scalar.text.strip()
    if text in names:
        return Reading(text)
    try:
        return _constant(text) or _formula(text, names)
    except Unreadable as error:
        if error.id == "unknown-parameter":
            known = list(names) if isinstance(names, dict) else []
            if "." not in (error.hint or ""):
                known = [name for name in known if "." not in name]
            # No list of the parameters: an included file may hold some that are for other cases.
            near = closest(error.hint or "", known)
            hint = f"did you mean '{near}'?" if near else f"{EXAMPLES}, or name a parameter"
            raise problem(error.id, error.message, scalar, hint) from None
        raise refusal(error, scalar) from None
    except (ArithmeticError, ValueError) as error:
        raise uncomputable(scalar, error) from None


@lru_cache(maxsize=4096)
def plain_decimal(text: str) -> Fraction | None:
    """The value of a decimal such as 0.25, which has one reading wherever it stands."""
    return _decimal(text)[0] if _PLAIN_DECIMAL.fullmatch(text) else None


def refusal(error: Unreadable, scalar: Scalar) -> CaseError:
    if error.plain is None:
        return problem(error.id, error.message, scalar, error.hint)
    return doubt(error.id, error.message, scalar, error.hint or "", plain=error.plain)


def uncomputable(scalar: Scalar, error: Exception) -> CaseError:
    if isinstance(error, OverflowError):
        limit = f"written exponents go to {limits.EXPONENT:,}, and results to 1e±{limits.DIGITS}"
        return problem("limit", f"'{scalar.text}' is too large or too fine: {limit}", scalar)
    reason = "it divides by zero" if isinstance(error, ZeroDivisionError) else error
    return problem("bad-number", f"'{scalar.text}' has no value: {reason}", scalar)


def reads_as_number(text: str, names: Container[str] = ()) -> bool:
    """Whether it is a number, even one with two readings."""
    try:
        return bool(text in names or _constant(text) or _formula(text, names))
    except Unreadable as error:
        return error.id == "ambiguous-number"
    except (ArithmeticError, ValueError):
        return False


@lru_cache(maxsize=4096)
def _constant(text: str) -> Reading | None:
    """The common case, text that needs no names, is read once."""
    if simple := _SIMPLE.fullmatch(text):
        if simple["one_in"]:
            return Reading(Fraction(1, int(simple["one_in"])))
        value, unit = _decimal(text)
        return Reading(value, False, unit)
    if text[:1].isalpha():
        return None
    try:
        return _formula(text, ())
    except Unreadable:
        return None


def _decimal(text: str) -> tuple[Fraction, Fraction]:
    digits, _, exponent = text.replace("%", "e-2").partition("e")
    whole, _, decimals = digits.partition(".")
    return times_ten_to(int(whole + decimals), int(exponent or 0) - len(decimals))


def _formula(text: str, names: Container[str]) -> Reading:
    from legalidioms.casefile.formulas import Formula

    return Formula(text, names).read()


def read_ratio(scalar: Scalar, is_expected: bool = False) -> Fraction:
    """A ratio outside a case, where there are no parameters.

    One that a check expects may be written like 4.650: misread, it only makes the check fail.
    """
    reading = read_number(scalar)
    if reading.thousands and not is_expected:
        raise refusal(reading.thousands, scalar)
    if reading.odds:
        raise odds_misused(scalar)
    assert isinstance(reading.expression, Fraction)
    if reading.expression.numerator < 0:
        raise problem("out-of-range", f"a ratio cannot be negative: {scalar.text}", scalar)
    return reading.expression


def is_infinite(scalar: Scalar) -> bool:
    return scalar.text.strip().lower() in ("inf", ".inf", "infinity", "infinite", "∞")


def read_log10_ratio(scalar: Scalar) -> float:
    return math.inf if is_infinite(scalar) else log10_of(read_ratio(scalar))


def read_probability(scalar: Scalar) -> Fraction:
    """A probability outside a case, where there are no parameters."""
    reading = read_number(scalar)
    if reading.as_probability:
        raise refusal(reading.as_probability, scalar)
    value = reading.expression
    assert isinstance(value, Fraction)
    if not 0 <= value.numerator <= value.denominator:
        raise not_a_probability(scalar.text, value, scalar)
    return value


def odds_misused(scalar: Scalar) -> CaseError:
    message = "odds such as 1:99 stand for a probability, and this is not one"
    return problem("bad-number", message, scalar, "write a ratio with a stroke: 1/99")


def factor_misused(written: str, place: Place) -> CaseError:
    message = f"'{written}' is a probability, but 'suspects' multiplies a weight by it"
    hint = "give a number of people, or how many times likelier the motive makes the candidate: 5"
    return problem("bad-number", message, place, hint)


def not_a_probability(written: str, value: Fraction, place: Place) -> CaseError:
    looks_like_percent = 1 < value <= 100 and re.fullmatch(r"[0-9.,]+", written)
    hint = f"did you mean {written}%?" if looks_like_percent else None
    side = "above 1" if value > 1 else "below 0"
    message = f"a probability lies between 0 and 1, but {written} is {side}"
    return problem("out-of-range", message, place, hint)
