"""How a long analysis tells how far it has come."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

# Called with the work done and the work in all.
Progress: TypeAlias = Callable[[int, int], None]


def no_progress(done: int, total: int) -> None:
    """The default: nobody is watching."""
