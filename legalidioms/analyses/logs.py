"""When two natural logs are the same, and how one is reported."""

from __future__ import annotations

from typing import Any

from legalidioms.arithmetic import LN10

SAME = 1e-9  # logs this near each other differ by rounding alone


def log10(log: Any) -> float | None:
    """A natural log as a log10; None for the NaN that 0/0 leaves."""
    return None if log != log else float(log) / LN10 + 0.0
