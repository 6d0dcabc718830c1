"""How a long piece of work tells how far it has come."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

# Called with the work done and the work in all.
Progress: TypeAlias = Callable[[int, int], None]

_WHOLE = 1000


def no_progress(done: int, total: int) -> None:
    """The default: nobody is watching."""


def between(progress: Progress, start: float, end: float) -> Progress:
    """For a part of the work, which lies between two shares of the whole."""

    def of_part(done: int, total: int) -> None:
        progress(round(_WHOLE * (start + (end - start) * done / (total or 1))), _WHOLE)

    return of_part
