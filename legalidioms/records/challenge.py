"""The result of `lidiom challenge`."""

from __future__ import annotations

from msgspec import Struct

from legalidioms.records.analysis import CaseAnalysis
from legalidioms.records.results import Probability


class MoveSet(Struct):
    unset: list[str]
    """The findings that are left out."""
    set: dict[str, str]
    """The sources that are supposed to fail, each with that state."""
    posterior: Probability | None
    log10_lr: float | None
    level: int | None
    command: str
    """The `whatif` that gives these figures."""


class Challenge(CaseAnalysis):
    aim: str
    """`below` or `above` the threshold, or without one a `weaker` level."""
    moves: int
    """How many moves the case has."""
    up_to: int
    """Every set of at most this many was searched."""
    sets: list[MoveSet]
    """All that change the outcome and contain no other: the smallest first, then the furthest."""
