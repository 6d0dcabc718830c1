"""The grammar of a number: literals, names, signs, brackets and functions."""

from __future__ import annotations

import re
from collections.abc import Container
from fractions import Fraction
from functools import partial, reduce

from legalidioms import limits
from legalidioms.arithmetic import FUNCTIONS, FUNCTIONS_OF_ONE, ZERO, Expression, evaluate
from legalidioms.casefile import lookalikes
from legalidioms.casefile.functions import CALL, unknown_function, with_semicolons
from legalidioms.casefile.literals import (
    LITERAL,
    SOME_OF_ALL,
    WORDS,
    Reading,
    Unreadable,
    read_literal,
    thousands_point,
    with_carets,
    with_plain_signs,
)

_A_MILLION = re.compile(rf"a +({'|'.join(WORDS)})\b", re.IGNORECASE)
_TIMES_TEN = re.compile(r"[-+\s]*[\d.,]+\s*[x×*·]\s*10\s*\^")
_WHOLE_THOUSANDS = re.compile(r"\s*[0-9]{1,3},000(?![0-9])")
_MEMBER = re.compile(r"\.\w")  # after a name, it makes a longer one
_WORD = re.compile(r"[^\W\d][\w.]*")
_WORD_END = re.compile(r"(?<=\S)(?!\w)")


class Formula:
    """Recursive descent. `1 in 100` and `1:99` bind as tightly as a single number."""

    def __init__(self, text: str, names: Container[str]) -> None:
        if len(text) > limits.NUMBER_LENGTH:
            message = f"this number is too long: the limit is {limits.NUMBER_LENGTH} characters"
            raise Unreadable("limit", message, None)
        self.written = with_carets(text)
        self.text = with_plain_signs(self.written)
        self.names = names
        self.at = 0
        self.depth = 0
        self.odds = False
        self.comma_groups = False
        self.last_digit: Fraction | None = None
        self.thousands: Unreadable | None = None
        self.difference: Unreadable | None = None

    def read(self) -> Reading:
        if not self.text:
            raise Unreadable("bad-number", "a number is missing here")
        if lookalike := lookalikes.in_any_use(self.text):
            raise lookalike
        expression = self._sum()
        if self.text[self.at :].strip():
            raise self._not_a_number()
        if self.difference:
            raise self.difference
        if LITERAL.fullmatch(self.text.lstrip("+-")):
            last_digit = self.last_digit
        elif self.thousands:
            raise self.thousands
        else:
            last_digit = None
        as_probability = lookalikes.as_probability(self.text)
        return Reading(expression, self.odds, last_digit, self.thousands, as_probability)

    def _not_a_number(self) -> Unreadable:
        message = f"'{self.written}' cannot be read as a number"
        if SOME_OF_ALL.fullmatch(self.text):
            hint = f"write {{counts: {self.text}}} for what an experiment found"
            return Unreadable("bad-number", message, hint)
        return Unreadable("bad-number", message)

    def _take(self, *signs: str) -> str | None:
        while self.text[self.at : self.at + 1].isspace():
            self.at += 1
        if self.text.startswith(signs, self.at):
            sign = next(sign for sign in signs if self.text.startswith(sign, self.at))
            self.at += len(sign)
            return sign
        return None

    def _sum(self) -> Expression:
        left, is_first = self._product(), True
        while sign := self._take("+", "-"):
            at, right = self.at - 1, self._product()
            is_bare = is_first and not self.depth and "(" not in self.text[: self.at]
            if sign == "-" and is_bare and type(left) is Fraction and type(right) is Fraction:
                self.difference = lookalikes.as_difference(self.written, at, left, right)
            left, is_first = _combine(sign, left, right), False
        return left

    def _product(self) -> Expression:
        left = self._chance()
        while sign := self._take("*", "×", "·", "/"):
            if sign == "/":
                self._before_divisor()
            left = _combine("/" if sign == "/" else "*", left, self._chance())
        return left

    def _chance(self) -> Expression:
        left = self._signed()
        if self._take("in ", "In ", "IN ", "out of "):
            self.comma_groups = True  # the word is English, and so is the comma
            return _combine("/", left, self._signed())
        if self._take(":"):
            self.odds = True
            self._before_divisor()
            return _combine("/", left, _combine("+", left, self._signed()))
        return left

    def _before_divisor(self) -> None:
        # Nobody writes a tenth as 1/10,000.
        self.comma_groups = bool(_WHOLE_THOUSANDS.match(self.text, self.at))
        self._refuse_times_ten()

    def _refuse_times_ten(self) -> None:
        if _TIMES_TEN.match(self.text, self.at):
            message = f"in '{self.written}' it is unclear what the power of ten multiplies"
            raise Unreadable("ambiguous-number", message, "add brackets, or write it like 2e6")

    def _signed(self) -> Expression:
        self.depth += 1
        if self.depth > limits.NESTING:
            message = f"this number is nested too deeply: the limit is {limits.NESTING}"
            raise Unreadable("limit", message, None)
        if sign := self._take("+", "-"):
            value = _combine(sign, ZERO, self._signed())
        else:
            value = self._atom()
            if self._take("^", "**"):
                self._refuse_times_ten()
                value = _combine("^", value, self._signed())
        self.depth -= 1
        return value

    def _atom(self) -> Expression:
        comma_groups, self.comma_groups = self.comma_groups, False
        if self._take("("):
            inner = self._sum()
            if not self._take(")"):
                raise self._not_a_number()
            return inner
        name, call = self._longest_name(), CALL.match(self.text, self.at)
        if call and call[1].lower() in FUNCTIONS and len(name or "") < len(call[0]):
            self.at = call.end()
            return self._call(call[1].lower())
        if name and not _MEMBER.match(self.text, self.at + len(name)):
            self.at += len(name)
            return name
        if one := _A_MILLION.match(self.text, self.at):
            self.at = one.end()
            return Fraction(10) ** WORDS[one[1].lower()]
        if literal := LITERAL.match(self.text, self.at):
            self.at = literal.end()
            self.thousands = self.thousands or thousands_point(literal, self.written)
            value, self.last_digit = read_literal(literal, comma_groups and not literal["word"])
            return value
        if call:
            raise unknown_function(call[1])
        if word := _WORD.match(self.text, self.at):
            message = f"'{word[0]}' is neither a number nor a parameter"
            raise Unreadable("unknown-parameter", message, word[0])
        raise self._not_a_number()

    def _call(self, function: str) -> Expression:
        """From just after the opening bracket."""
        takes_one = function in FUNCTIONS_OF_ONE
        if not takes_one:
            self.text = with_semicolons(self.text, self.at)
        operands = [self._sum()]
        while self._take(";", ","):
            operands.append(self._sum())
        if not self._take(")"):
            raise self._not_a_number()
        if takes_one != (len(operands) == 1) or (function == "choose" and len(operands) > 2):
            wanted = "one number" if takes_one else "two numbers"
            message = f"'{function}' takes {wanted}, but has {len(operands)} in '{self.written}'"
            raise Unreadable("bad-number", message, None)
        if takes_one:
            return _combine(function, *operands)
        return reduce(partial(_combine, function), operands)

    def _longest_name(self) -> str | None:
        """Names may hold spaces and hyphens, so the longest declared one wins."""
        if not self.names:
            return None
        ends = [end.start() for end in _WORD_END.finditer(self.written, self.at + 1)]
        candidates = (self.written[self.at : end] for end in reversed(ends))
        return next((name for name in candidates if name in self.names), None)


def _combine(sign: str, *operands: Expression) -> Expression:
    expression: Expression = (sign, *operands)
    if all(type(operand) is Fraction for operand in operands):
        return Fraction(evaluate(expression, Fraction))
    return expression
