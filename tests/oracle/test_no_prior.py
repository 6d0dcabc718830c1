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
    else:
        assert one == (pytest.approx(other, abs=1e-9) if isinstance(one, float) else other), where


@pytest.mark.parametrize("command", COMMANDS)
@seeds(12)
def test_no_figure_moves_with_the_placeholder(lidiom, monkeypatch, command, seed, engine):
    case = possible_case(f"no prior {command} {seed}", prior=False, levels=int(seed % 4 == 3))
    changes = options(random_change(case, seed)) if command == "whatif" else []
    arguments = (command, write_case(case), *changes, "--engine", engine)

    def run():
        text = lidiom(*arguments)
        # A change may be impossible, or there may be nothing to assess.
        assert text.status == 0 or (command != "evaluate" and text.status == 2), text.err
        return text, None if text.status else lidiom.json(*arguments)

    text, figures = run()
    monkeypatch.setattr(question, "PLACEHOLDER_MASSES", OTHER_MASSES)
    other_text, other_figures = run()
    assert_alike(figures, other_figures)
    assert text.out.splitlines() == other_text.out.splitlines()
    assert text.err == other_text.err
