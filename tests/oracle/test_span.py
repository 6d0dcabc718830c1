"""The span over `level` findings, against trying every corner of their intervals."""

import copy
import itertools
import math
from fractions import Fraction

from tests.oracle.answers import Oracle, level, log10
from tests.oracle.files import write_case
from tests.oracle.idioms import LIMITS
from tests.oracle.judging import judge_evaluation, possible_case, same
from tests.oracle.seeds import seeds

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
