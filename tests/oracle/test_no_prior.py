"""Without a prior, nothing that is printed may reveal the placeholder that stands in for one."""

from fractions import Fraction

import pytest

from legalidioms.compiler import question
from tests.oracle.files import write_case
from tests.oracle.generator import random_change
from tests.oracle.judging import possible_case
from tests.oracle.options import options
from tests.oracle.seeds import seeds

COMMANDS = ("evaluate", "whatif", "preassess", "show", "explain", "sensitivity")
OTHER_MASSES = (Fraction(1), Fraction(37), Fraction(5))


def assert_alike(one, other, where="the result"):
    if isinstance(one, dict):
        assert one.keys() == other.keys(), where
        for key in one:
            assert_alike(one[key], other[key], f"{where}.{key}")
    elif isinstance(one, list):
        for index, pair in enumerate(zip(one, other, strict=True)):
            assert_alike(*pair, f"{where}[{index}]")
    elif isinstance(one, float):
        assert one == pytest.approx(other, rel=1e-9, abs=1e-9), where
    else:
        assert one == other, where


@pytest.mark.parametrize("command", COMMANDS)
@seeds(8)
def test_no_figure_moves_with_the_placeholder(lidiom, monkeypatch, command, seed, engine):
    # A random change may be impossible, or a case may leave a command nothing to work on.
    for attempt in range(20):
        name = f"no prior {command} {seed}.{attempt}"
        case = possible_case(name, prior=False, levels=int(seed % 4 == 3))
        changes = options(random_change(case, name)) if command == "whatif" else []
        arguments = (command, write_case(case), *changes, "--engine", engine)
        if lidiom(*arguments).status == 0:
            break
    text, figures = lidiom.ok(*arguments).out, lidiom.json(*arguments)
    monkeypatch.setattr(question, "PLACEHOLDER_MASSES", OTHER_MASSES)
    assert_alike(figures, lidiom.json(*arguments))
    assert text.splitlines() == lidiom.ok(*arguments).out.splitlines()
