"""Which random cases a test runs on. ORACLE_TIMES=50 runs fifty times as many."""

import os

import pytest

TIMES = int(os.environ.get("ORACLE_TIMES", "1"))


def seeds(logspace, pgmpy=0):
    """Parameters `seed` and `engine`: so many seeds on each engine."""
    counts = {"logspace": logspace, "pgmpy": pgmpy}
    runs = [(seed, engine) for engine, count in counts.items() for seed in range(count * TIMES)]
    return pytest.mark.parametrize(("seed", "engine"), runs)
