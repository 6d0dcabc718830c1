"""What all results have in common: probabilities that keep their tails, and the way to JSON."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, TypeAlias

from legalidioms.arithmetic import LN10

SAME = 1e-9  # logs this near each other differ by rounding alone

# Called with the work done and the work in all.
Progress: TypeAlias = Callable[[int, int], None]


def no_progress(done: int, total: int) -> None:
    """The default: nobody is watching."""


class Probability(float):
    """A float that also has its natural log odds, so that 1 - 5e-18 is not taken for 1."""

    __slots__ = ("log_odds",)
    log_odds: float


def probability(log_odds: float, value: float | None = None) -> Probability:
    if value is None:
        smaller = math.exp(-abs(log_odds))
        value = (1 if log_odds > 0 else smaller) / (1 + smaller)
    result = Probability(value)
    result.log_odds = float(log_odds)
    return result


def log10(log: Any) -> float | None:
    """A natural log as a log10; None for the NaN that 0/0 leaves."""
    return None if log != log else float(log) / LN10 + 0.0


class Result:
    """A record that an analysis returns."""

    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        """What `--format json` prints."""
        data: dict[str, Any] = as_data(self)
        return data


def as_data(value: Any) -> Any:
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else str(float(value))
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, dict):
        return {key: as_data(item) for key, item in value.items()}
    if fields := getattr(value, "__dataclass_fields__", None) or getattr(value, "_fields", None):
        return {name: as_data(getattr(value, name)) for name in fields}
    return [as_data(item) for item in value]
