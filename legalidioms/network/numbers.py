"""The numbers of a case, each with its name and origin, and the values that they take."""

from __future__ import annotations

from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from legalidioms.arithmetic import Expression, Quantity
from legalidioms.diagnostics import Place
from legalidioms.network.experiments import Counted

# What values a number can take: 0 to 1, above 0, or any.
Domain: TypeAlias = Literal["probability", "positive", "real"]


class Number(Struct, eq=False):
    """A parameter under its own name, or a number in an entry, named like `Alibi.if_lying`."""

    name: str
    expression: Expression
    value: Fraction
    written: str
    place: Place
    domain: Domain | None = None  # None until a use says
    range: tuple[Fraction, Fraction] | None = None
    source: str | None = None
    text: str | None = None
    basis: str | None = None
    counted: Counted | None = None  # the outcome whose probability it estimates
    member_of: str | None = None  # `secondary` for `secondary.low`
    is_parameter: bool = False
    is_read: bool = False  # by another number
    is_default: bool = False
    is_varied: bool = False  # by a variant, which may take it outside its range
    is_odds: bool = False
    is_datum: bool = False  # a measured value rather than a judgement
    is_whole: bool = False  # it counts things, and has no value between two whole numbers
    is_stand_in: bool = False  # the case does not write it, and it takes no new value
    is_built_in: bool = False  # worked into what is no number, such as a count or a bound
    is_unlisted: bool = False  # the 0 of a state that an experiment's counts leave out
    spread: str | None = None  # of a location: the number that says how far is far
    overrides: Place | None = None

    @property
    def has_own_range(self) -> bool:
        """Whether the case says how uncertain it is, by a range or by a sample size."""
        return bool(self.range or self.counted)


def names_read(numbers: dict[str, Number]) -> set[str]:
    """Of the numbers that others read, and of the counts that have such a member."""
    read = [number for number in numbers.values() if number.is_read]
    return {name for number in read for name in (number.name, number.member_of) if name}


class Valuation(dict[str, Quantity]):
    """Every number's value by name."""

    varied: frozenset[str] = frozenset()  # those moved from the case's own values
    stated: frozenset[str] = frozenset()  # those of them that move within a stated range

    @property
    def own(self) -> Valuation:
        """The case's own values."""
        return self

    @cached_property
    def scaled(self) -> dict[int, tuple[object, list[tuple[Quantity, Quantity]], Any]]:
        """Each row of a weight needs the others' likelihoods, so all are worked out at once.

        For each weight: its likelihoods, its rows' logs, and the log that they were scaled by.
        """
        return {}
