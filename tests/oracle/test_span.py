"""The span over `level` findings, against trying every corner of their intervals."""

import copy
import itertools
import math
from fractions import Fraction

import pytest

from legalidioms.inference.logspace import LogSpace
from tests.oracle.answers import Oracle, level, log10
from tests.oracle.files import write_case
from tests.oracle.idioms import LIMITS
from tests.oracle.judging import judge_evaluation, possible_case, same
from tests.oracle.seeds import seeds
from tests.support import write

# The open end of level 4. No ratio that stays finite comes near its square root.
FAR = 10**100


def ends(number, inset=0):
    """Of a level's interval, with the end that belongs to the next level drawn in by `inset`."""
    limits = [Fraction(limit) for limit in (*LIMITS, FAR)]
    outer = limits[abs(number)] * (1 - inset)
    inner = limits[abs(number) - 1] if number else 1 / outer
    return (inner, outer) if number >= 0 else (1 / outer, 1 / inner)


def corners(case, inset=0):
    case = copy.deepcopy(case)
    entries = [keys for entry in case["idioms"] for keys in entry.values() if "level" in keys]
    for corner in itertools.product(*[ends(int(keys.pop("level")), inset) for keys in entries]):
        for keys, ratio in zip(entries, corner, strict=True):
            keys["lr"] = str(ratio)
        yield Oracle(case).ratio()


def limit_of(ratio):
    return log10(math.inf if ratio**2 > FAR else 0 if ratio**2 * FAR < 1 else ratio)


@seeds(18, pgmpy=2)
def test_the_span_and_its_weakest_level(lidiom, seed, engine):
    cases = (possible_case(f"span {seed}.{n}", levels=1 + seed % 3) for n in range(1000))
    case = next(case for case in cases if level(Oracle(case).ratio()) is not None)
    result = lidiom.json("evaluate", write_case(case), "--engine", engine)
    judge_evaluation(result, case)
    span, ratios = result["question"]["span"], list(corners(case))
    same(span["log10_low"], limit_of(min(ratios)), "the low end")
    same(span["log10_high"], limit_of(max(ratios)), "the high end")
    levels = [level(ratio) for ratio in corners(case, inset=Fraction(1, 10**6))]
    assert result["question"]["level"] == min(range(min(levels), max(levels) + 1), key=abs)


@seeds(18)
def test_the_same_with_each_part_weighed_along_its_paths(lidiom, seed, engine, monkeypatch):
    monkeypatch.setattr("legalidioms.analyses.span._MANY_PARTS", 0)
    test_the_span_and_its_weakest_level(lidiom, seed, engine)


def test_levels_on_many_hypotheses_take_no_weighing_each(lidiom, monkeypatch):
    """A ratio r on a hypothesis that has 0.8 or 0.2 is worth (0.8 r + 0.2) / (0.2 r + 0.8)."""
    count, lines = 40, []
    for n in range(count):
        lines.append(f"- evidence: {{hypothesis: H, report: H{n}, if_true: 0.8, if_false: 0.2}}")
        lines.append(f"- evidence: {{hypothesis: H{n}, report: E{n}, level: 1}}")
    hypotheses = ", ".join(f"H{n}: {{}}" for n in range(count))
    evidence = ", ".join(f"E{n}: {{observed: true}}" for n in range(count))
    head = f"question: H\nhypotheses: {{H: {{prior: 0.5}}, {hypotheses}}}\nevidence: {{{evidence}}}"
    write("\n".join([head, "idioms:", *lines]))
    weigh, calls = LogSpace.weigh, []
    monkeypatch.setattr(LogSpace, "weigh", lambda *a, **k: calls.append(1) or weigh(*a, **k))
    span = lidiom.json("evaluate")["question"]["span"]
    ends = [count * math.log10((0.8 * r + 0.2) / (0.2 * r + 0.8)) for r in (6, 100)]
    assert [span["log10_low"], span["log10_high"]] == pytest.approx(ends)
    assert len(calls) < 5
