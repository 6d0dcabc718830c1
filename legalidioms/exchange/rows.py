"""Rows that sum to exactly 1, from rows that floats or rounding have left a little off."""

from __future__ import annotations

import struct
from collections.abc import Callable
from fractions import Fraction
from typing import Literal, NamedTuple

from legalidioms.arithmetic import ONE
from legalidioms.exchange.records import Shares

FLOAT_ERROR = Fraction(1, 10**14)
SLIGHT_ERROR = Fraction(1, 1000)  # passes however many decimals the row has
LARGEST_ERROR = Fraction(1, 50)  # passes only if the row has so few that rounding explains it

_SHORT = 10**8  # a denominator past this is seldom one that somebody typed


class Mended(NamedTuple):
    shares: Shares
    total: Fraction = ONE  # what the file's numbers were divided by
    fault: Literal["single", "rounding", "counts"] | None = None


def mend(row: Shares, may_be_counts: bool = False) -> Mended | None:
    """None where the row is too far off to say what was meant."""
    total = sum(row, Fraction(0))
    error = abs(total - 1)
    if error <= SLIGHT_ERROR and any(share.denominator > _SHORT for share in row):
        if (typed := _as_typed(row, _before_single)) and typed != row:
            return Mended(typed, fault="single")
        if error <= FLOAT_ERROR:
            return Mended(_as_typed(row, _before_double) or _complete(row, total))
    if not error:
        return Mended(row)
    if not total:
        return None
    shares = tuple(share / total for share in row)
    if error <= SLIGHT_ERROR or error < min(LARGEST_ERROR, _rounding(row)):
        return Mended(shares, total, "rounding")
    if may_be_counts and (total == 100 or all(share.denominator == 1 for share in row)):
        return Mended(shares, total, "counts")
    return None


def _rounding(row: Shares) -> Fraction:
    """How far the sum can be moved by rounding every number to the row's last decimal."""
    places = next((n for n in range(9) if all(10**n % s.denominator == 0 for s in row)), 9)
    return Fraction(sum(map(bool, row)), 2 * 10**places)


def _complete(row: Shares, total: Fraction) -> Shares:
    """The largest takes up the slack: of 1.0 and 6.6e-22, it is the first that a float rounded."""
    largest = row.index(max(row))
    return (*row[:largest], row[largest] + 1 - total, *row[largest + 1 :])


def _as_typed(row: Shares, undo: Callable[[Fraction], Fraction]) -> Shares | None:
    """A sum of exactly 1 confirms a guess at the numbers behind the floats."""
    typed = tuple(map(undo, row))
    return typed if sum(typed) == 1 else None


def _before_double(share: Fraction) -> Fraction:
    """0.691 for 0.6909999999999999, and 1/3 for 0.3333333333333333."""
    for simple in (Fraction(f"{float(share):.8e}"), share.limit_denominator(1000)):
        if abs(simple - share) <= share * FLOAT_ERROR:
            return simple
    return share


def _before_single(share: Fraction) -> Fraction:
    """0.6 for 0.6000000238418579, which is what single precision makes of it."""
    short = f"{float(share):.5e}"
    (single,) = struct.unpack("f", struct.pack("f", float(short)))
    return Fraction(short) if single and single == float(share) else share
