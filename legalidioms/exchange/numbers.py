"""The numbers in other programs' tables: read exactly, and written so that no digit is lost."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from legalidioms import limits
from legalidioms.diagnostics import Place
from legalidioms.exchange.records import malformed

_DECIMAL = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?([0-9]+))?")
_LAST_BITS = 4e-16


@lru_cache(maxsize=4096)
def _exact(word: str) -> Fraction | None:
    found = _DECIMAL.fullmatch(word) if len(word) <= limits.NUMBER_LENGTH else None
    return Fraction(word) if found and int(found[1] or 0) <= limits.EXPONENT else None


def read_cells(words: Iterable[str], name: str, place: Place) -> list[Fraction]:
    cells = []
    for word in words:
        cell = _exact(word)
        if cell is None or cell.numerator < 0:
            message = f"the table of '{name}' has '{word[:40]}', which is not a probability"
            raise malformed(message, place)
        cells.append(cell)
    return cells


def written(cells: Iterable[Fraction], separator: str = " ") -> str:
    return separator.join([repr(float(cell)) for cell in cells])


def still_hold(text: str, cells: list[Fraction]) -> bool:
    """Whether the cells are those once written, allowing for a program that saves six digits."""
    earlier = list(map(_exact, text.split()))
    return len(earlier) == len(cells) and all(
        old is not None and abs(new - old) * 100_000 <= old
        for old, new in zip(earlier, cells, strict=True)
    )


@lru_cache(maxsize=4096)
def from_log(log: float) -> Fraction:
    """The shortest decimal with this logarithm, since exp(ln 0.1) is 0.10000000000000002."""
    value = math.exp(log)
    for digits in range(15) if value else ():
        short = f"{value:.{digits}e}"
        if abs(math.log(float(short)) - log) <= _LAST_BITS * max(1, -log):
            return Fraction(short)
    return Fraction(repr(value))


def decimal(value: Fraction) -> str | None:
    """The value's exact decimal, if it has one."""
    places = value.denominator.bit_length()
    digits, rest = divmod(value.numerator * 10**places, value.denominator)
    if rest:
        return None
    if not digits:
        return "0"
    figures = Decimal(digits).as_tuple().digits  # str() refuses a very long integer
    kept = len("".join(map(str, figures)).rstrip("0"))
    number = Decimal((0, figures[:kept], len(figures) - kept - places))
    return format(number, "f" if -6 < number.adjusted() < 10 else "e").replace("+", "")


@lru_cache(maxsize=4096)
def spelt(value: Fraction, total: Fraction = Fraction(1)) -> str:
    """An exact number for a case. In a row that was divided by `total`, the file's own shows."""
    plain = decimal(value)
    if plain is not None:
        nearly_one = value < 1 and plain.startswith("0.999999")
        return f"1 - {decimal(1 - value)}" if nearly_one else plain
    if value.denominator > 1000 and (above := decimal(value * total)) and (below := decimal(total)):
        return f"{above}/{below}"
    return f"{Decimal(value.numerator)}/{Decimal(value.denominator)}"
