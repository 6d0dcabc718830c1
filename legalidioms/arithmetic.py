"""Expressions over named numbers, evaluated exactly or over many values at once."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, TypeAlias

from legalidioms import limits

# A constant, the name of a number, or (operator, left, right).
Expression: TypeAlias = "Fraction | str | tuple[str, Expression, Expression]"
# A Fraction, or a batch of values with the same operators and an `ln` method.
Quantity: TypeAlias = Any

ZERO, ONE = Fraction(0), Fraction(1)
LN10 = math.log(10)
_MOST_BITS = int(limits.DIGITS * math.log2(10))


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _power(base: Quantity, exponent: Quantity) -> Quantity:
    if not (type(base) is type(exponent) is Fraction):
        return base**exponent
    if abs(exponent) > limits.EXPONENT or _bits(base) * abs(exponent) > 2 * _MOST_BITS:
        raise OverflowError
    if exponent.denominator == 1:
        return base**exponent
    if base < 0:
        raise ValueError("a negative number has no fractional power")
    return exp(ln(base) * exponent) if base else base ** math.floor(math.copysign(1, exponent))


_OPERATORS: dict[str, Callable[[Quantity, Quantity], Quantity]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": _power,
}


def evaluate(expression: Expression, value_of: Callable[[str], Quantity]) -> Quantity:
    """Raises OverflowError where an exact result would pass the limit on digits."""
    if isinstance(expression, str):
        return value_of(expression)
    if not isinstance(expression, tuple):
        return expression
    sign, left, right = expression
    result = _OPERATORS[sign](evaluate(left, value_of), evaluate(right, value_of))
    if type(result) is Fraction and _bits(result) > _MOST_BITS:
        raise OverflowError
    return result


def names_in(expression: Expression) -> Iterator[str]:
    if isinstance(expression, str):
        yield expression
    elif isinstance(expression, tuple):
        yield from names_in(expression[1])
        yield from names_in(expression[2])


def ln_ratio(numerator: int, denominator: int) -> float:
    if numerator <= 0:
        return -math.inf if numerator == 0 else math.nan
    if abs(numerator.bit_length() - denominator.bit_length()) < 1000:
        return math.log(numerator / denominator)
    return math.log(numerator) - math.log(denominator)


def ln(value: Quantity) -> Any:
    """The natural log at any magnitude: -inf for 0, and NaN for a negative value."""
    if type(value) is Fraction:
        return ln_ratio(value.numerator, value.denominator)
    return value.ln()


def log10_of(value: Fraction) -> float:
    """As `ln`, but a power of ten comes out whole."""
    above, below = value.as_integer_ratio()
    return math.log10(above) - math.log10(below) if above else -math.inf


def exp(log: float) -> Fraction:
    """The inverse of `ln`, for values that a float cannot hold."""
    if log == -math.inf:
        return ZERO
    decades = math.floor(log / LN10)
    return Fraction(math.exp(log - decades * LN10)) * Fraction(10) ** decades
