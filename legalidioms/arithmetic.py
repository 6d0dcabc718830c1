"""Expressions over named numbers, evaluated exactly or over many values at once."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator
from decimal import Context, Decimal
from fractions import Fraction
from typing import Any, TypeAlias

from legalidioms import limits

# A constant, the name of a number, or an operator or a function with its one or two operands.
Expression: TypeAlias = "Fraction | str | tuple[str, *tuple[Expression, ...]]"
# A Fraction, or a batch of values with the same operators, and `ln`, `floats` and `function`.
Quantity: TypeAlias = Any

ZERO, ONE = Fraction(0), Fraction(1)
LN10 = math.log(10)
_MOST_BITS = int(limits.DIGITS * math.log2(10))
_KEPT_DIGITS = 50
# Nearer to 1 than this, two terms of a series give a logarithm or its inverse to 80 digits.
# Further off, the working digits leave 80 after the leading nines or zeros.
_SERIES_SUFFICES = Fraction(1, 10**40)
_WORKING_DIGITS = 120
_FARTHEST = 10**150  # its square is still a float


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _decimal(value: Fraction, digits: int = _WORKING_DIGITS) -> Decimal:
    return Context(digits).divide(value.numerator, value.denominator)


def rounded(value: Fraction) -> Fraction:
    """To 50 significant digits of the value or, where that is less, of its distance from 1.

    So a probability keeps both its tails. Raises OverflowError where either is past the limit.
    """
    nearest = ONE if abs(value - 1) < abs(value) else ZERO
    tail = value - nearest
    if abs(tail.numerator.bit_length() - tail.denominator.bit_length()) > _MOST_BITS:
        raise OverflowError
    return nearest + Fraction(_decimal(tail, _KEPT_DIGITS))


def precise_ln(value: Fraction) -> Fraction:
    """Of a positive value, with digits to spare for `rounded` however near to 1 it lies."""
    gap = value - 1
    if abs(gap) < _SERIES_SUFFICES:
        return gap - gap**2 / 2
    return Fraction(Context(_WORKING_DIGITS).ln(_decimal(value)))


def precise_exp(log: Fraction) -> Fraction:
    """The inverse of `precise_ln`."""
    if abs(log) < _SERIES_SUFFICES:
        return 1 + log + log**2 / 2
    if abs(log) > limits.DIGITS * LN10:
        raise OverflowError
    return Fraction(Context(_WORKING_DIGITS).exp(_decimal(log)))


def _power(base: Quantity, exponent: Quantity) -> Quantity:
    if not (type(base) is type(exponent) is Fraction):
        return base**exponent
    is_whole = exponent.denominator == 1
    if is_whole and _bits(base) * abs(exponent) <= _MOST_BITS:
        return base**exponent
    if not base:
        return base ** (1 if exponent > 0 else -1)
    if base < 0 and not is_whole:
        raise ValueError("a negative number has no fractional power")
    size = rounded(precise_exp(precise_ln(abs(base)) * exponent))
    return -size if base < 0 and exponent % 2 else size


def _logarithm(value: Fraction) -> Fraction:
    if value <= 0:
        raise ValueError("only a number above 0 has a logarithm")
    return precise_ln(value)


def _square_root(value: Fraction) -> Fraction:
    if value < 0:
        raise ValueError("a negative number has no square root")
    root = Fraction(math.isqrt(value.numerator), math.isqrt(value.denominator))
    return root if root**2 == value else Fraction(_power(value, Fraction(1, 2)))


def _choose(among: Fraction, chosen: Fraction) -> Fraction:
    if among.denominator != 1 or chosen.denominator != 1 or min(among, chosen) < 0:
        raise ValueError("'choose' takes whole numbers")
    if chosen > among:
        raise ValueError("'choose' takes the number of things first, and then how many are chosen")
    fewer = int(min(chosen, among - chosen))
    if fewer and fewer * ln(among / fewer) > limits.DIGITS * LN10:  # the result is larger still
        raise OverflowError
    return Fraction(math.comb(int(among), fewer))


FUNCTIONS_OF_ONE: dict[str, Callable[..., Fraction]] = {
    "exp": lambda value: rounded(precise_exp(value)),
    "ln": lambda value: rounded(_logarithm(value)),
    "log10": lambda value: rounded(_logarithm(value) / precise_ln(Fraction(10))),
    "sqrt": _square_root,
}
FUNCTIONS: dict[str, Callable[..., Fraction]] = {
    **FUNCTIONS_OF_ONE,
    "min": min,
    "max": max,
    "choose": _choose,
}

_OPERATORS: dict[str, Callable[[Quantity, Quantity], Quantity]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": _power,
}


def evaluate(expression: Expression, value_of: Callable[[str], Quantity]) -> Quantity:
    """Exact within the limit on digits, and `rounded` past it."""
    if isinstance(expression, str):
        return value_of(expression)
    if not isinstance(expression, tuple):
        return expression
    sign, operands = expression[0], [evaluate(operand, value_of) for operand in expression[1:]]
    if sign in _OPERATORS:
        result = _OPERATORS[sign](*operands)
    elif batches := [operand for operand in operands if type(operand) is not Fraction]:
        result = batches[0].function(sign, *operands)
    else:
        result = FUNCTIONS[sign](*operands)
    if type(result) is Fraction and _bits(result) > _MOST_BITS:
        return rounded(result)
    return result


def names_in(expression: Expression) -> Iterator[str]:
    if isinstance(expression, str):
        yield expression
    elif isinstance(expression, tuple):
        for operand in expression[1:]:
            yield from names_in(operand)


def names_counted(expression: Expression) -> Iterator[str]:
    """Those that `choose` reads, and that are therefore whole numbers."""
    if isinstance(expression, tuple):
        for operand in expression[1:]:
            yield from (names_in if expression[0] == "choose" else names_counted)(operand)


def complement(value: Quantity) -> Quantity:
    """1 - value. A batch is asked directly, which spares a slow refusal by `Fraction`."""
    return ONE - value if type(value) is Fraction else value.__rsub__(ONE)


def as_float(value: Fraction) -> float:
    """To be shown. It is infinite beyond the range of floats."""
    try:
        return float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def as_floats(value: Quantity) -> Any:
    """A float, or a batch's array of them. A fraction beyond 1e150 stops there."""
    if type(value) is not Fraction:
        return value.floats
    above, below = value.as_integer_ratio()
    if abs(above) > _FARTHEST * below:
        return 1e150 if above > 0 else -1e150
    return above / below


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
