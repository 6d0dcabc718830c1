"""Printed figures. They gain digits rather than round across a limit, or to 0% or 100%."""

from __future__ import annotations

import math
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from typing import TYPE_CHECKING

from legalidioms.arithmetic import LN10
from legalidioms.scales.scale import AT_LIMIT, Scale, signed

if TYPE_CHECKING:
    from legalidioms.analyses.results import Probability

NOT_GIVEN = "-"
_ANY_SIZE = Context(Emin=MIN_EMIN, Emax=MAX_EMAX)


def _rounded(log10: float, digits: int) -> Decimal:
    """Ten to a power of any size, to some significant digits."""
    exponent = math.floor(log10)
    # The nudge makes a half round up, as 0.125 would by hand, whatever noise its log carries.
    mantissa = Decimal(f"{10 ** (log10 - exponent) * (1 + 1e-11):.{digits - 1}f}")
    return Decimal(f"{mantissa:f}e{exponent}").normalize(_ANY_SIZE)


def _log10(value: Decimal) -> float:
    digits = value.as_tuple().digits
    return value.adjusted() + math.log10(Decimal((0, digits, 1 - len(digits))))


def _written(value: Decimal) -> str:
    exponent = value.adjusted()
    if -5 < exponent < 9:
        return f"{value:,f}"
    return f"{value:e}".replace("e+", "e")


def magnitude(log10: float, digits: int = 3) -> str:
    if math.isinf(log10):
        return "infinite" if log10 > 0 else "0"
    return _written(_rounded(log10, digits))


def number(value: float, digits: int = 3) -> str:
    if not value:
        return "0"
    return "-" * (value < 0) + magnitude(math.log10(abs(value)), digits)


def percent(chance: Probability | None, digits: int = 3) -> str:
    """8.33%, 99.983%, 5.28e-18, 1 - 5.28e-18."""
    if chance is None:
        return NOT_GIVEN
    return odds_as_percent(chance.log_odds, digits)


def odds_as_percent(log_odds: float, digits: int = 3) -> str:
    if math.isinf(log_odds):
        return "100%" if log_odds > 0 else "0%"
    smaller = (-abs(log_odds) - math.log1p(math.exp(-abs(log_odds)))) / LN10
    if smaller < -7 - AT_LIMIT:
        return "1 - " * (log_odds > 0) + magnitude(smaller, digits)
    if log_odds <= 0:
        return f"{_rounded(smaller + 2, digits):f}%"
    if smaller >= -2:
        return f"{_rounded(math.log10(1 - 10**smaller) + 2, digits):f}%"
    return f"{100 - _rounded(smaller + 2, digits - 1):f}%"


def share(fraction: float) -> str:
    """A plain share, such as that of the draws at one level."""
    if fraction in (0, 1):
        return f"{fraction:.0%}"
    return odds_as_percent(math.log(fraction / (1 - fraction)))


def ratio(log10: float | None, scale: Scale | None = None, digits: int = 3) -> str:
    """A ratio that reads back at its own level. One far below 1, or at a limit, is 1/x."""
    if log10 is None:
        return "undefined"
    if math.isinf(log10):
        return magnitude(log10)
    limits = [band.log10_limit for band in scale.bands[1:]] if scale else []
    is_at_limit = any(limit and abs(log10 + limit) <= AT_LIMIT for limit in limits)
    sign = -1 if log10 < -2 or is_at_limit else 1
    for shown in range(digits, max(digits, 11) + 1):
        value = _rounded(sign * log10, shown)
        back = sign * _log10(value)
        if scale is None or scale.level(back) == scale.level(log10):
            break
    return "1/" * (sign < 0) + _written(value)


def factor(log10: float | None) -> str:
    """What something does to the odds: x 9, or x 1/2.5."""
    if log10 is None:
        return "undefined"
    if math.isinf(log10):
        return "excludes"
    size = magnitude(abs(log10))
    return f"x {'1/' * (log10 < 0 and size != '1')}{size}"


def level(value: int | None) -> str:
    return NOT_GIVEN if value is None else signed(value)


def odds(log10: float | None, digits: int = 3) -> str:
    """1:99, or 20:1."""
    if log10 is None or math.isinf(log10):
        return NOT_GIVEN if log10 is None else "1:0" if log10 > 0 else "0:1"
    size = magnitude(abs(log10), digits)
    return f"{size}:1" if log10 > 0 else f"1:{size}"
