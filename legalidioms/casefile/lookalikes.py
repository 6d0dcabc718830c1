"""Text that is valid arithmetic, but that people write to mean something else.

Each rule takes a number's text, and gives the doubt about it if there is one.
"""

from __future__ import annotations

import re
from decimal import Decimal
from fractions import Fraction

from legalidioms.casefile.literals import Unreadable

_RANGE = "for a range, write {value: ..., range: [low, high]}"
# Between whole numbers, apart from 0·01 and 1·5%, where the dot can only be a decimal point.
_RAISED_POINT = r"""(?x) (?<![\w.,^'’]) (?<![0-9]\ ) (?! 0·[0-9] | [0-9]+·[0-9]+\s*[%‰] )
        ([0-9]+ (?:[ ,_'’][0-9]{3})*) \ *·\ * ([0-9]+) (?![0-9.,]|\ *\^)"""
_LOST_CARET = r"[0-9] *[x×*·] *10(?: *([-+]) *|(?=[1-9]))([0-9]{1,3})(?![\w.,%]| *\^)"
_TWO_SIGNS = re.compile(r"[0-9%] *(\+ */? *-|- *[-+]|±)")
_ZERO_COUNT = re.compile(r"(?<![\w.,·^)'’])(?<![0-9] )(?<!e[-+])0 *(?:/|:|in |out of ) *[1-9]")
_SHARES = re.compile(r"([0-9]*\.?[0-9]+) *(%?) *(/|in |out of ) *([0-9]*\.?[0-9]+) *(%?)")


def _doubt(message: str, hint: str, plain: str | None = None) -> Unreadable:
    return Unreadable("ambiguous-number", message, hint, plain)


def in_any_use(text: str) -> Unreadable | None:
    if "10" in text and (power := re.search(_LOST_CARET, text)):
        meant = f"10^{power[1] or ''}{power[2]}"
        message = f"'{text}' may have lost the raising of its exponent"
        hint = f"write {meant}, or put what follows the times sign in brackets"
        is_product = "*" in power[0] and not power[1]  # as 2 * 105 may well be
        start, end = power.start(2) - len("10"), power.end()
        plain = f"{text[:start]}({text[start:end]}){text[end:]}"
        return _doubt(message, hint, plain if is_product else None)
    if power := re.fullmatch(r"10\+([0-9]{1,3})", text):
        message = f"'{text}' may have lost the raising of its exponent"
        return _doubt(message, f"write 10^{power[1]}, or put a sum in brackets")
    if "·" in text and (point := re.search(_RAISED_POINT, text)):
        whole, rest = point.groups()
        message = f"the dot in '{point[0]}' could be a decimal point or a times sign"
        return _doubt(message, f"write {whole}.{rest} or {whole} * {rest}")
    if signs := _TWO_SIGNS.search(text):
        message = f"the '{signs[1]}' in '{text}' looks like a margin or a range"
        return _doubt(message, f"{_RANGE}; a negative term goes in brackets")
    if count := _ZERO_COUNT.search(text):
        message = f"'{text}' is a count of none, which does not show that the thing is impossible"
        hint = "write {counts: 0 of n} for the estimate (0 + 1) / (n + 2); or 0 if it is impossible"
        bracketed = f"{text[: count.start()]}(0){text[count.start() + 1 :]}"
        return _doubt(message, hint, "0" if _SHARES.fullmatch(text) else bracketed)
    return None


def as_difference(text: str, at: int, left: Fraction, right: Fraction) -> Unreadable | None:
    """Of two plain numbers with a minus sign between them at `at`, outside any brackets."""
    first, second = text[:at].strip(), text[at + 1 :].strip()
    is_spaced = text[at - 1 : at + 2] in (" - ", " − ")
    if left == 1 and right <= 1 and (is_spaced or "%" in first or "%" not in second):
        return None  # a complement
    if re.search(r"(?<![0-9.,])10$", first) and second.isdigit():
        message = f"'{text}' may have lost the raising of its exponent"
        return _doubt(message, f"write {first}^-{second}, or put a difference in brackets")
    if left == right:
        message = f"'{text}' is 0 as a difference, but may mean even chances"
        return _doubt(message, "write 50% for even chances, or 0")
    is_split = left + right == 100
    if is_spaced and left > right and not is_split and "%" not in second:
        return None
    message = f"'{text}' could be a difference, or a range"
    hint = f"{_RANGE}; a difference goes in brackets"
    if is_split:
        message, hint = f"'{text}' could be a difference, or odds", f"write {first}% or ({text})"
    return _doubt(message, hint, f"({text})")


def as_probability(text: str) -> Unreadable | None:
    """Of a spelling that would be plain enough for a ratio."""
    if re.fullmatch("0+1", text) and text != "1":
        return _doubt(f"'{text}' may have lost its decimal point", f"write 0.{text[1:]} or 1")
    if not (shares := _SHARES.fullmatch(text)):
        return None
    first, _, sign, second, _ = shares.groups()
    part, whole = Decimal(first), Decimal(second)
    if sign == "/" and part + whole in (1, 100) and part not in (0, 1):
        message = f"'{text}' could be a fraction, or the odds {first} to {second}"
        hint = f"write {first}:{second} for the odds, or ({text}) for the fraction"
        return _doubt(message, hint, None if part == whole else f"({text})")
    if part == whole > 1:
        message = f"'{text}' is a count of all, which does not show that the thing is certain"
        hint = "write {counts: n of n} for the estimate (n + 1) / (n + 2); or 1 if it is certain"
        return _doubt(message, hint, "1")
    return None
