"""Rows that sum to exactly 1, from rows that floats or rounding have left a little off.

A row is judged in decimals, which is quick. Only named numbers need fractions.
"""

from __future__ import annotations

from array import array
from decimal import Context, Decimal
from fractions import Fraction
from functools import cached_property, reduce
from typing import Literal, TypeAlias

from msgspec import Struct

from legalidioms.arithmetic import ONE
from legalidioms.exchange.records import Shares

FLOAT_ERROR = Decimal("1e-14")
SLIGHT_ERROR = Decimal("0.001")  # passes however many decimals the row has
LARGEST_ERROR = Decimal("0.02")  # passes only if the row has so few that rounding explains it

_SHORT = 10**8  # a denominator past this is seldom one that somebody typed
_FINE, _DOUBLE = Context(prec=34), Context(prec=15)

# Why a row's numbers are not taken as they stand. Nothing explains one that is `far` from 1.
Fault: TypeAlias = Literal["single", "rounding", "counts", "far", "zeros"]


class Mended(Struct, frozen=True):
    shares: Shares
    total: Fraction = ONE  # what the file's numbers were divided by


class FileRow:
    """One row of a file's table. A row of zeros gives each state the same share."""

    def __init__(self, numbers: tuple[Decimal, ...], may_be_counts: bool) -> None:
        self.numbers = numbers
        self.total = reduce(_FINE.add, numbers)
        self.error = abs(self.total - 1)
        self.fault: Fault | None = None
        if self.error <= SLIGHT_ERROR and (typed := _before_single(numbers)):
            self.numbers, self.total, self.fault = typed, Decimal(1), "single"
        elif not self.total:
            self.numbers, self.fault = (Decimal(1),) * len(numbers), "zeros"
            self.total = Decimal(len(numbers))
        elif self.error > FLOAT_ERROR:
            self.fault = self._cause(may_be_counts)

    def _cause(self, may_be_counts: bool) -> Fault:
        numbers = self.numbers
        if self.error <= SLIGHT_ERROR:
            return "rounding"
        places = max(-int(_FINE.normalize(number).as_tuple().exponent) for number in numbers)
        last_decimal = Decimal(10) ** -max(places, 0)
        rounding = sum(map(bool, numbers)) * last_decimal / 2
        if self.error < min(LARGEST_ERROR, rounding) or (places > 1 and _is_cut(numbers, places)):
            return "rounding"
        return "counts" if may_be_counts and (self.total == 100 or places <= 0) else "far"

    @cached_property
    def mended(self) -> Mended:
        row = tuple(map(Fraction, self.numbers))
        total = sum(row, Fraction(0))
        if self.fault:
            return Mended(tuple(share / total for share in row), total)
        if any(share.denominator > _SHORT for share in row):
            # A sum of exactly 1 confirms a guess at the numbers behind the floats.
            typed = tuple(map(_before_double, row))
            return Mended(typed if sum(typed) == 1 else _complete(row, total))
        return Mended(row)

    @cached_property
    def plain(self) -> str:
        """As a line of a block has it."""
        numbers = self.numbers
        if self.fault or (self.error and max(numbers) > 1):
            numbers = tuple([_DOUBLE.divide(number, self.total) for number in numbers])
        return " ".join([str(_FINE.normalize(n)) if n else "0" for n in numbers]).lower()


def _is_cut(numbers: tuple[Decimal, ...], places: int) -> bool:
    """Whether they are thirds, sixths or the like with the decimals cut off, as 0.33 and 0.66."""
    unit = 10**places
    cut = [int(number * unit) for number in numbers]
    for parts in range(6, 10):
        counts = [round(number * parts) for number in numbers]
        if sum(counts) == parts and [count * unit // parts for count in counts] == cut:
            return True
    return False


def _complete(row: Shares, total: Fraction) -> Shares:
    """The largest takes up the slack: of 1.0 and 6.6e-22, it is the first that a float rounded."""
    largest = row.index(max(row))
    return (*row[:largest], row[largest] + 1 - total, *row[largest + 1 :])


def _before_double(share: Fraction) -> Fraction:
    """0.691 for 0.6909999999999999, and 1/3 for 0.3333333333333333."""
    for simple in (Fraction(f"{float(share):.8e}"), share.limit_denominator(1000)):
        if abs(simple - share) <= share * Fraction(FLOAT_ERROR):
            return simple
    return share


def _before_single(numbers: tuple[Decimal, ...]) -> tuple[Decimal, ...] | None:
    """0.6 for 0.6000000238418579, which is what single precision makes of it.

    None unless all the numbers are such, and those behind them sum to exactly 1.
    """
    typed = []
    for number in numbers:
        if number:
            value = float(number)
            if not value or array("f", [value])[0] != value:
                return None
            number = Decimal(f"{value:.5e}")
            if array("f", [float(number)])[0] != value:
                return None
        typed.append(number)
    is_confirmed = tuple(typed) != numbers and reduce(_FINE.add, typed) == 1
    return tuple(typed) if is_confirmed else None
