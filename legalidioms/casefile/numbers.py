"""Numbers as people write them, read exactly."""

from __future__ import annotations

import math
import re
from collections.abc import Container
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from legalidioms import limits
from legalidioms.arithmetic import ZERO, Expression, evaluate, log10_of, names_in
from legalidioms.casefile.tree import Scalar
from legalidioms.diagnostics import CaseError, Place, problem, suggest

_LITERAL = re.compile(
    r"""(?P<digits> [0-9]{1,3} (?:[ _'’][0-9]{3}(?![0-9]))+ (?:[.,][0-9]+)?
                  | [0-9]+ (?:[.,][0-9]+)* \.? | [.,][0-9]+ )
        (?: (?:[eE] | \s*[x×*·]\s*10\s*\^\s*) (?P<exponent>[-+]?[0-9]+) (?![0-9.,]) )?
        (?: \s* (?P<word>thousand|million|billion|trillion)\b )?
        (?P<percent>\s*%)?""",
    re.VERBOSE,
)
_WORDS = {"thousand": 3, "million": 6, "billion": 9, "trillion": 12}
_A_MILLION = re.compile(rf"a +({'|'.join(_WORDS)})\b")
_THOUSANDS_POINT = re.compile(r"\s*([1-9]\d{0,2})\.(\d{3})(?![\d.,eE]|\s*[%a-z×*·])")
_TIMES_TEN = re.compile(r"[-+\s]*[\d.,]+\s*[x×*·]\s*10\s*\^")
_SIGNS = str.maketrans({"−": "-", "–": "-", "÷": "/"})
_WORD = re.compile(r"[^\W\d][\w.]*")
_WORD_END = re.compile(r"(?<=\S)(?!\w)")
_EXAMPLES = "write it like 0.8, 80%, 1/100, 1e-6 or 1 in 2 000 000"


class Reading(NamedTuple):
    """A number's text, understood. Parts without names in them are already worked out."""

    expression: Expression
    odds: bool = False
    last_digit: Fraction | None = None  # a plain decimal's unit in the last written place


class _Unreadable(Exception):
    def __init__(self, id: str, message: str, hint: str | None = _EXAMPLES) -> None:
        self.id, self.message, self.hint = id, message, hint


def read_number(scalar: Scalar, names: Container[str] = ()) -> Reading:
    """Read a number, in which `names` may stand for other numbers."""
    text = scalar.text.strip()
    if text in names:
        return Reading(text)
    try:
        return _constant(text) or _Parser(text, names).read()
    except _Unreadable as error:
        hint = error.hint
        if error.id == "unknown-parameter":
            known = [name for name in names if "." not in name] if isinstance(names, dict) else []
            hint = suggest(hint or "", known, "parameters") if known else _EXAMPLES
        raise problem(error.id, error.message, scalar, hint) from None
    except (ArithmeticError, ValueError) as error:
        raise uncomputable(scalar, error) from None


def uncomputable(scalar: Scalar, error: Exception) -> CaseError:
    if isinstance(error, OverflowError):
        limit = f"exponents go to {limits.EXPONENT:,} and exact values to {limits.DIGITS:,} digits"
        return problem("limit", f"'{scalar.text}' is too large or too fine: {limit}", scalar)
    reason = "it divides by zero" if isinstance(error, ZeroDivisionError) else error
    return problem("bad-number", f"'{scalar.text}' has no value: {reason}", scalar)


def reads_as_number(text: str, names: Container[str] = ()) -> bool:
    try:
        read = text in names or _constant(text) or _Parser(text, names).read()
    except (_Unreadable, ArithmeticError, ValueError):
        return False
    return bool(read)


@lru_cache(maxsize=4096)
def _constant(text: str) -> Reading | None:
    """The common case, text that needs no names, is read once."""
    if text[:1].isalpha():
        return None
    try:
        return _Parser(text, ()).read()
    except _Unreadable:
        return None


class _Parser:
    """Recursive descent. `1 in 100` and `1:99` bind as tightly as a single number."""

    def __init__(self, text: str, names: Container[str]) -> None:
        if len(text) > limits.NUMBER_LENGTH:
            message = f"this number is too long: the limit is {limits.NUMBER_LENGTH} characters"
            raise _Unreadable("limit", message, None)
        self.written = text
        self.text = text.translate(_SIGNS)
        self.names = names
        self.at = 0
        self.depth = 0
        self.odds = False
        self.last_digit: Fraction | None = None

    def read(self) -> Reading:
        if not self.text:
            raise _Unreadable("bad-number", "a number is missing here")
        expression = self._sum()
        if self.text[self.at :].strip():
            raise self._not_a_number()
        is_decimal = _LITERAL.fullmatch(self.text.lstrip("+-"))
        return Reading(expression, self.odds, self.last_digit if is_decimal else None)

    def _not_a_number(self) -> _Unreadable:
        return _Unreadable("bad-number", f"'{self.written}' cannot be read as a number")

    def _take(self, *signs: str) -> str | None:
        while self.text[self.at : self.at + 1].isspace():
            self.at += 1
        for sign in signs:
            if self.text.startswith(sign, self.at):
                self.at += len(sign)
                return sign
        return None

    def _sum(self) -> Expression:
        left = self._product()
        while sign := self._take("+", "-"):
            left = _combine(sign, left, self._product())
        return left

    def _product(self) -> Expression:
        left = self._chance()
        while sign := self._take("*", "×", "·", "/"):
            if sign == "/":
                self._check_divisor("00")
            left = _combine("/" if sign == "/" else "*", left, self._chance())
        return left

    def _chance(self) -> Expression:
        left = self._signed()
        if self._take("in "):
            self._check_divisor("", binds_tightly=True)
            return _combine("/", left, self._signed())
        if self._take(":"):
            self.odds = True
            self._check_divisor("00")
            return _combine("/", left, _combine("+", left, self._signed()))
        return left

    def _check_divisor(self, ending: str | None, binds_tightly: bool = False) -> None:
        """Refuse what could be read in two ways after a stroke, a colon, `in` or a power."""
        rest = self.text[self.at :]
        point = _THOUSANDS_POINT.match(rest)
        if point and ending is not None and point[2].endswith(ending):
            raise _two_readings(point[0].strip(), point[1], point[2])
        if not binds_tightly and _TIMES_TEN.match(rest):
            message = f"in '{self.written}' it is unclear what the power of ten multiplies"
            raise _Unreadable("ambiguous-number", message, "add brackets, or write it like 2e6")

    def _signed(self) -> Expression:
        self.depth += 1
        if self.depth > limits.NESTING:
            message = f"this number is nested too deeply: the limit is {limits.NESTING}"
            raise _Unreadable("limit", message, None)
        if sign := self._take("+", "-"):
            value = _combine(sign, ZERO, self._signed())
        else:
            value = self._atom()
            if self._take("^", "**"):
                self._check_divisor(None)
                value = _combine("^", value, self._signed())
        self.depth -= 1
        return value

    def _atom(self) -> Expression:
        if self._take("("):
            inner = self._sum()
            if not self._take(")"):
                raise self._not_a_number()
            return inner
        if name := self._longest_name():
            self.at += len(name)
            return name
        if one := _A_MILLION.match(self.text, self.at):
            self.at = one.end()
            return Fraction(10) ** _WORDS[one[1]]
        if literal := _LITERAL.match(self.text, self.at):
            self.at = literal.end()
            return self._literal(literal)
        if word := _WORD.match(self.text, self.at):
            message = f"'{word[0]}' is neither a number nor a parameter"
            raise _Unreadable("unknown-parameter", message, word[0])
        raise self._not_a_number()

    def _longest_name(self) -> str | None:
        """Names may hold spaces and hyphens, so the longest declared one wins."""
        if not self.names:
            return None
        ends = [end.start() for end in _WORD_END.finditer(self.written, self.at + 1)]
        candidates = (self.written[self.at : end] for end in reversed(ends))
        return next((name for name in candidates if name in self.names), None)

    def _literal(self, literal: re.Match[str]) -> Fraction:
        whole, decimals = _whole_and_decimals(literal["digits"])
        exponent = int(literal["exponent"] or 0)
        if abs(exponent) > limits.EXPONENT:
            raise OverflowError
        exponent += _WORDS.get(literal["word"], 0) - len(decimals) - 2 * bool(literal["percent"])
        self.last_digit = Fraction(10) ** exponent
        return int(whole + decimals) * self.last_digit


def _combine(sign: str, left: Expression, right: Expression) -> Expression:
    expression = (sign, left, right)
    if next(names_in(expression), None) is None:
        return Fraction(evaluate(expression, Fraction))
    return expression


def _whole_and_decimals(digits: str) -> tuple[str, str]:
    """Tell grouping from the decimal mark, where the spelling leaves no doubt."""
    spaced = re.sub("[ _'’]", "", digits)
    if spaced == digits and (both := re.fullmatch(r"([1-9]\d{0,2}),(\d{3})", digits)):
        raise _two_readings(digits, both[1], both[2])
    if plain := re.fullmatch(r"(\d*)(?:[.,](\d*))?", spaced):
        return plain[1], plain[2] or ""
    for group, mark in (",.", ".,"):
        if found := re.fullmatch(rf"([1-9]\d{{0,2}}(?:\{group}\d{{3}})+)(?:\{mark}(\d+))?", digits):
            return found[1].replace(group, ""), found[2] or ""
    raise _Unreadable("bad-number", f"the commas and points in '{digits}' fit no way of writing")


def _two_readings(written: str, whole: str, rest: str) -> _Unreadable:
    small = f"{whole}.{rest}".rstrip("0").rstrip(".")
    message = f"'{written}' could mean {whole}{rest} or {small}"
    return _Unreadable(
        "ambiguous-number", message, f"write {whole}{rest} or {small}" + "0" * (small == written)
    )


def read_ratio(scalar: Scalar) -> Fraction:
    """A ratio outside a case, where there are no parameters."""
    reading = read_number(scalar)
    if reading.odds:
        raise odds_misused(scalar)
    assert isinstance(reading.expression, Fraction)
    if reading.expression < 0:
        raise problem("out-of-range", f"a ratio cannot be negative: {scalar.text}", scalar)
    return reading.expression


def is_infinite(scalar: Scalar) -> bool:
    return scalar.text.strip().lower() in ("inf", ".inf", "infinity", "infinite", "∞")


def read_log10_ratio(scalar: Scalar) -> float:
    return math.inf if is_infinite(scalar) else log10_of(read_ratio(scalar))


def read_probability(scalar: Scalar) -> Fraction:
    """A probability outside a case, where there are no parameters."""
    value = read_number(scalar).expression
    assert isinstance(value, Fraction)
    if not 0 <= value <= 1:
        raise not_a_probability(scalar.text, value, scalar)
    return value


def odds_misused(scalar: Scalar) -> CaseError:
    message = "odds such as 1:99 stand for a probability, and this is not one"
    return problem("bad-number", message, scalar, "write a ratio with a stroke: 1/99")


def not_a_probability(written: str, value: Fraction, place: Place) -> CaseError:
    looks_like_percent = 1 < value <= 100 and re.fullmatch(r"[0-9.,]+", written)
    hint = f"did you mean {written}%?" if looks_like_percent else None
    side = "above 1" if value > 1 else "below 0"
    message = f"a probability lies between 0 and 1, but {written} is {side}"
    return problem("out-of-range", message, place, hint)
