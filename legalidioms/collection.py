"""Python's collector of cyclic garbage, which by default takes half the time of a large case."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# A case is hundreds of thousands of small objects that all stay alive, so a search finds nothing.
SELDOM = (2_000_000, 50, 50)
_LEFT_OVER = 200_000  # objects


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """For one call of the API. The program around it gets its own setting back."""
    before = gc.get_threshold()
    if before == SELDOM or not before[0]:  # an outer call has set it, or it is off
        yield
        return
    gc.set_threshold(*SELDOM)
    try:
        yield
    finally:
        gc.set_threshold(*before)


def between_cases() -> None:
    """A loop over many cases calls this, so that their garbage does not pile up."""
    if gc.isenabled() and gc.get_count()[0] > _LEFT_OVER:
        gc.collect(0)
