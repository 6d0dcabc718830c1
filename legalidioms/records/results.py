"""What all results have in common: probabilities that keep their tails, and the way to JSON.

A field marked `ForViews` is no part of the JSON. A few fields of the JSON
hold words, such as `conclusion`. An analysis leaves those empty, and a view fills them.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from inspect import get_annotations
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, TypeVar

from msgspec import Struct

if TYPE_CHECKING:
    from legalidioms.records.outline import Outline

T = TypeVar("T")
ForViews: TypeAlias = Annotated[T, "for the views alone"]

EXCLUSION = "exclusion"  # stands among the levels where results are counted by level


class Probability(float):
    """A float that also has its natural log odds, so that 1 - 5e-18 is not taken for 1."""

    __slots__ = ("log_odds",)
    log_odds: float

    @property
    def ln(self) -> float:
        return min(self.log_odds, 0) - math.log1p(math.exp(-abs(self.log_odds)))


def probability(log_odds: float, value: float | None = None) -> Probability:
    if value is None:
        smaller = math.exp(-abs(log_odds))
        value = (1 if log_odds > 0 else smaller) / (1 + smaller)
    result = Probability(value)
    result.log_odds = float(log_odds)
    return result


def ln_sum(chances: Sequence[Probability]) -> float:
    """The log of their sum, however small they are."""
    return ln_of_sum([chance.ln for chance in chances])


def ln_of_sum(logs: Sequence[float]) -> float:
    if len(logs) == 1:
        return logs[0]
    largest = max(logs, default=-math.inf)
    if largest == -math.inf:
        return largest
    return largest + math.log(sum(math.exp(log - largest) for log in logs))


class Record(Struct):
    """Shows only what the JSON has."""

    def __repr__(self) -> str:
        shown = (f"{name}={getattr(self, name)!r}" for name in listed_fields(self.__class__))
        return f"{type(self).__name__}({', '.join(shown)})"


class Result(Record):
    """A record that an analysis returns."""

    @property
    def outline(self) -> Outline | None:
        """Of the case whose scale and threshold its figures are read against."""
        return None

    def to_dict(self) -> dict[str, Any]:
        """What `--format json` prints."""
        data: dict[str, Any] = as_data(self)
        return data


@cache
def listed_fields(record: type) -> tuple[str, ...]:
    """The fields that the JSON has; none for a type that is no record."""
    if issubclass(record, Struct):
        # Annotations are read as the text that they are, since working them out would take longer.
        hints = {n: hint for base in record.__mro__ for n, hint in get_annotations(base).items()}
        return tuple(n for n in record.__struct_fields__ if "ForViews[" not in hints[n])
    return getattr(record, "_fields", ())


def as_data(value: Any) -> Any:
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else str(float(value))
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, dict):
        return {key: as_data(item) for key, item in value.items()}
    if names := listed_fields(value.__class__):
        return {name: as_data(getattr(value, name)) for name in names}
    return [as_data(item) for item in value]
