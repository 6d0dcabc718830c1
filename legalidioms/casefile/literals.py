"""One number as it is spelt in print: its digits, their grouping, and its power of ten."""

from __future__ import annotations

import re
from fractions import Fraction

from msgspec import Struct

from legalidioms import limits
from legalidioms.arithmetic import Expression

LITERAL = re.compile(
    r"""(?P<digits> [0-9]{1,3} (?:[ _'’][0-9]{3}(?![0-9]))+ (?:[.,][0-9]+)?
                  | [0-9]+ [.,][0-9]{3} (?:[ _][0-9]{3}(?![0-9]))* [ _][0-9]{1,3} (?![0-9.,])
                  | 0·[0-9]+ (?![0-9.,]) | [0-9]+·[0-9]+ (?=\s*[%‰])
                  | [0-9]+ (?:[.,][0-9]+)* \.? | [.,][0-9]+ )
        (?: (?:e | \s*[x×*·]\s*10\s*\^\s*) (?P<exponent>[-+]?[0-9]+) (?![0-9.,]) )?
        (?: \s* (?P<word>thousand|million|billion|trillion)\b )?
        (?: \s* (?P<part>%|‰|per\ ?cent\b) )?""",
    re.VERBOSE | re.IGNORECASE,
)
WORDS = {"thousand": 3, "million": 6, "billion": 9, "trillion": 12}
SOME_OF_ALL = re.compile(r"[0-9]+ of [0-9]+")
EXAMPLES = "write it like 0.8, 80%, 1/100, 1e-6 or 1 in 2 000 000"

# One mark before three digits is a decimal mark in some countries, and groups thousands in others.
_ONE_MARK = re.compile(r"([1-9][0-9]{0,2})([.,])([0-9]{3})")
_SIGNS = str.maketrans({"−": "-", "–": "-", "÷": "/"})
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_RAISED_POWER = "[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+"
_POWER_OF_TEN = rf"(?<![\w.,])10({_RAISED_POWER})"


class Unreadable(Exception):
    """`plain` is the whole text, respelt so that it has only its arithmetical reading."""

    def __init__(
        self, id: str, message: str, hint: str | None = EXAMPLES, plain: str | None = None
    ) -> None:
        self.id, self.message, self.hint, self.plain = id, message, hint, plain


class Reading(Struct, frozen=True):
    """A number's text, understood. Parts without names in them are already worked out."""

    expression: Expression
    odds: bool = False
    last_digit: Fraction | None = None  # a plain decimal's unit in the last written place
    # Doubts that the number's use settles or confirms:
    thousands: Unreadable | None = None  # it is like 6.000, which as a probability is plain
    as_probability: Unreadable | None = None  # it is like 30/70, which as a ratio is plain


def with_carets(text: str) -> str:
    """10⁻⁶ as 10^-6. After any other number, a raised digit may be a footnote's mark."""
    if text.isascii():
        return text
    return re.sub(_POWER_OF_TEN, lambda power: "10^" + power[1].translate(_RAISED), text)


def with_plain_signs(text: str) -> str:
    return text if text.isascii() else text.translate(_SIGNS)


def read_literal(literal: re.Match[str], comma_groups: bool) -> tuple[Fraction, Fraction]:
    """Its value, and the unit in its last written place.

    `comma_groups` says that in this position 10,000 can only be ten thousand.
    """
    whole, decimals = _whole_and_decimals(literal["digits"], comma_groups)
    exponent = int(literal["exponent"] or 0)
    if abs(exponent) > limits.EXPONENT:
        raise OverflowError
    exponent += WORDS[literal["word"].lower()] if literal["word"] else 0
    exponent -= len(decimals) + {None: 0, "‰": 3}.get(literal["part"], 2)
    return times_ten_to(int(whole + decimals), exponent)


def times_ten_to(digits: int, exponent: int) -> tuple[Fraction, Fraction]:
    """The value, and the unit in its last place."""
    power = 10 ** abs(exponent)
    if exponent < 0:
        return Fraction(digits, power), Fraction(1, power)
    return Fraction(digits * power), Fraction(power)


def _whole_and_decimals(digits: str, comma_groups: bool) -> tuple[str, str]:
    """Tell grouping from the decimal mark, where the spelling leaves no doubt."""
    if digits.isdigit():
        return digits, ""
    if (one_mark := _ONE_MARK.fullmatch(digits)) and one_mark[2] == ",":
        if comma_groups:
            return one_mark[1] + one_mark[3], ""
        raise _two_readings(one_mark)
    if re.match("0[0-9]*[ _'’]", digits):
        hint = "if a decimal mark is meant, write a point"
        raise Unreadable("bad-number", f"no group of thousands starts with 0: '{digits}'", hint)
    if plain := re.fullmatch(r"(\d*)(?:[.,·](\d*))?", re.sub("[ _'’]", "", digits)):
        return plain[1], plain[2] or ""
    for group, mark in (",.", ".,"):
        if found := re.fullmatch(rf"([1-9]\d{{0,2}}(?:\{group}\d{{3}})+)(?:\{mark}(\d+))?", digits):
            return found[1].replace(group, ""), found[2] or ""
    raise Unreadable("bad-number", f"the commas and points in '{digits}' fit no way of writing")


def thousands_point(literal: re.Match[str], written: str) -> Unreadable | None:
    """The doubt about a literal such as 6.000, which stands in the text `written`."""
    one_mark = _ONE_MARK.fullmatch(literal["digits"])
    if not one_mark or one_mark[2] == "," or literal["exponent"] or literal["part"]:
        return None
    error = _two_readings(one_mark)
    start, end = literal.span("digits")
    error.plain = written[:start] + _as_decimal(one_mark) + written[end:]
    return error


def _as_decimal(one_mark: re.Match[str]) -> str:
    """With more or fewer than three decimals, so that it has one reading."""
    whole, _, rest = one_mark.groups()
    return f"{whole}.{rest}".rstrip("0").rstrip(".") if rest.endswith("0") else f"{whole}.{rest}0"


def _two_readings(one_mark: re.Match[str]) -> Unreadable:
    whole, _, rest = one_mark.groups()
    small = f"{whole}.{rest}".rstrip("0").rstrip(".")
    message = f"'{one_mark[0]}' could mean {whole}{rest} or {small}"
    return Unreadable(
        "ambiguous-number", message, f"write {whole}{rest} or {_as_decimal(one_mark)}"
    )


def has_decimal_point(text: str) -> bool:
    """Whether a number's text has a point that cannot be there to group thousands."""
    if "." not in text or text.startswith("0."):
        return "." in text
    found = (literal["digits"] for literal in LITERAL.finditer(text))
    return any(d.count(".") == 1 and "," not in d and not _ONE_MARK.fullmatch(d) for d in found)
