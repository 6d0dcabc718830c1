import json
import math
from fractions import Fraction

import pytest

import legalidioms
from legalidioms.analyses.sensitivity import variation
from legalidioms.inference.logspace import LogSpace
from tests.oracle.answers import Oracle, level, log10, varied
from tests.oracle.files import read_case, write_case
from tests.oracle.judging import possible_case
from tests.oracle.seeds import seeds
from tests.support import CASES, weights, write

MATCH = """
question: Source
parameters:
  lab_error: {value: 0.001, range: [0.0001, 0.02], text: the laboratory's error rate}
hypotheses: {Source: {prior: 1/100}}
evidence: {Match: {observed: true}}
idioms:
  - evidence: {hypothesis: Source, report: Match, if_true: 0.8, if_false: lab_error}
"""

# The ratio is 100 x (1 - x) / 3: it rises to 8.33 at one half, and falls again.
HUMP = """
question: H
parameters: {x: 0.4}
hypotheses: {H: {prior: 0.5}}
evidence: {A: {observed: true}, B: {observed: true}}
idioms:
  - evidence: {hypothesis: H, report: A, if_true: x, if_false: 0.1}
  - evidence: {hypothesis: H, report: B, if_true: 1 - x, if_false: %s}
"""


def tips(result, name, kind="level"):
    return [p["value"] for p in result["parameters"][name]["tipping_points"] if p["kind"] == kind]


@pytest.mark.parametrize("engine", ["logspace", "pgmpy"])
def test_tipping_points_are_where_the_closed_form_meets_each_limit(lidiom, engine):
    write(MATCH)
    result = lidiom.json("sensitivity", "--threshold", "1/2", "--draws", 0, "--engine", engine)
    assert tips(result, "lab_error") == pytest.approx([0.8 / x for x in (1e6, 6000, 100, 6)], 1e-7)
    assert tips(result, "lab_error", "threshold") == pytest.approx([0.8 / 99], 1e-7)
    assert tips(result, "Source.prior") == []
    assert tips(result, "Source.prior", "threshold") == pytest.approx([1 / 801], 1e-7)
    found = result["parameters"]["lab_error"]
    assert (found["log10_lr_min"], found["log10_lr_max"]) == pytest.approx(
        [math.log10(40), math.log10(8000)]
    )
    assert list(result["parameters"]) == ["lab_error", "Match.if_true", "Source.prior"]


def test_a_tipping_point_is_said_in_a_sentence(lidiom):
    write(MATCH)
    said = (
        "The case takes the laboratory's error rate (lab_error) to be 0.1%. If it fell below "
        "0.0133%, which is within its range, the conclusion would change from level +2 to level "
        "+3. If it rose above 0.8%, which is within its range, the conclusion would change from "
        "level +2 to level +1."
    )
    assert said in lidiom.ok("sensitivity").prose


@pytest.mark.parametrize("false_rate", [0.3, 0.416666])
def test_both_crossings_of_a_shared_parameter_however_close(lidiom, false_rate):
    write(HUMP % false_rate)
    roots = [
        0.5 + sign * math.sqrt(0.25 - limit * 0.1 * false_rate)
        for limit in (1e-6, 1 / 6000, 1 / 100, 1 / 6, 6)
        for sign in (-1, 1)
    ]
    result = lidiom.json("sensitivity", "--draws", 0)
    assert tips(result, "x") == pytest.approx(sorted(roots), 1e-5)
    peak = math.log10(0.25 / (0.1 * false_rate))
    assert result["parameters"]["x"]["log10_lr_max"] == pytest.approx(peak, abs=1e-9)


def test_idiom_defaults_are_varied_and_marked(lidiom):
    numbers = lidiom.json("sensitivity", CASES / "minicab/case.yaml")["parameters"]
    guess = numbers["Identification.if_unreliable"]
    assert guess["is_default"]
    assert (guess["low"], guess["high"]) == pytest.approx((1 / 3, 2 / 3))
    assert guess["log10_lr_min"] == pytest.approx(math.log10(1 + 0.8 / (0.2 * 2 / 3)))


def test_the_other_states_take_up_the_slack(lidiom):
    write("""
        question: H
        hypotheses: {H: {prior: 0.5}}
        evidence: {E: {states: [a, b, c], observed: b}}
        idioms:
          - evidence:
              hypothesis: H
              report: E
              if_true: {a: {value: 0.5, range: [0.2, 0.9]}, b: 0.3, c: 0.2}
              if_false: {a: 0.1, b: 0.1, c: 0.8}
    """)
    found = lidiom.json("sensitivity")["parameters"]["E.if_true.a"]
    ends = [math.log10(0.6 * (1 - a) / 0.1) for a in (0.9, 0.2)]
    assert [found["log10_lr_min"], found["log10_lr_max"]] == pytest.approx(ends)


def test_draws_follow_the_closed_form_and_their_seed(lidiom):
    write(MATCH)
    draws = lidiom.json("sensitivity", "--stated-only", "--draws", 20000)["draws"]
    # The error rate's log odds are uniform over its range, and the ratio falls with them.
    low, high = (math.log(p / (1 - p)) for p in (0.0001, 0.02))
    for quantile, found in draws["log10_lr"].items():
        odds = math.exp(high - float(quantile) * (high - low))
        assert found == pytest.approx(math.log10(0.8 * (1 + odds) / odds), abs=0.03)
    weak = (high - math.log(0.008 / 0.992)) / (high - low)
    assert draws["levels"]["+1"] == pytest.approx(weak, abs=0.01)
    assert sum(draws["levels"].values()) == pytest.approx(1)
    again, other = (
        lidiom.json("sensitivity", "--stated-only", "--draws", 20000, "--seed", s) for s in (0, 1)
    )
    assert again["draws"] == draws != other["draws"]


def test_numbers_beyond_floats_and_next_to_one(lidiom):
    write("""
        question: H
        parameters: {sure: 1 - 1e-30}
        hypotheses: {H: }
        evidence: {Big: {observed: true}, Fine: {observed: true}}
        idioms:
          - evidence: {hypothesis: H, report: Big, lr: 1e600}
          - evidence: {hypothesis: H, report: Fine, if_true: 1, if_false: 1 - sure}
    """)
    result = lidiom.json("sensitivity", "--draws", 50)
    for name in ("sure", "Big.lr"):
        found = result["parameters"][name]
        ends = [630 - math.log10(2), 630 + math.log10(2)]
        assert [found["log10_lr_min"], found["log10_lr_max"]] == pytest.approx(ends, abs=1e-9)
        assert found["posterior_min"] is None
    assert 629.3 < result["draws"]["log10_lr"]["0.5"] < 630.7


def test_a_mean_tips_where_the_two_densities_have_that_ratio(lidiom):
    write("""
        question: Man
        hypotheses: {Man: }
        evidence: {Height: {observed: 177}}
        idioms:
          - evidence:
              hypothesis: Man
              report: Height
              densities:
                true: {normal: {mean: 180, sd: 7}}
                false: {normal: {mean: 166, sd: 7}}
    """)
    reach = math.sqrt(2 * 49 * math.log(6) + 9)
    found = tips(lidiom.json("sensitivity"), "Height.false.mean")
    assert min(abs(mean - (177 - reach)) for mean in found) < 1e-6
    assert min(abs(mean - (177 + reach)) for mean in found) < 1e-6


def test_a_threshold_needs_a_prior(lidiom):
    write(MATCH.replace("{prior: 1/100}", ""))
    assert "needs a posterior" in lidiom.refuses("sensitivity", "--threshold", "0.9")


def judge(case, path):
    """Each parameter's extremes hold its exact curve, and the level does change where it tips."""
    result = legalidioms.load(path).sensitivity(draws=0)
    for name in case.get("parameters", {}).keys() & result.parameters.keys():
        found = result.parameters[name]

        def exact(value, name=name):
            return Oracle(varied(case, parameters={name: str(Fraction(value))})).ratio()

        curve = [
            float(log10(exact(found.low + (found.high - found.low) * n / 4))) for n in range(5)
        ]
        assert found.log10_lr_min <= min(curve) + 1e-9
        assert found.log10_lr_max >= max(curve) - 1e-9
        if curve in (sorted(curve), sorted(curve, reverse=True)):
            assert (found.log10_lr_min, found.log10_lr_max) == pytest.approx(
                (min(curve), max(curve)), abs=1e-3
            )
        for point in found.tipping_points[:3]:
            step = min(point.value, 1 - point.value) * 1e-4
            if step > 1e-13:
                sides = level(exact(point.value - step)), level(exact(point.value + step))
                assert sides == (point.level_below, point.level_above)
    return result


@seeds(40)
def test_random_cases_against_enumeration(lidiom, seed, engine):
    cases = (possible_case(f"{seed}/{n}", data=seed % 2) for n in range(1000))
    case = next(c for c in cases if c["parameters"] and level(Oracle(c).ratio()) is not None)
    judge(case, write_case(case))


@seeds(30)
def test_random_cases_weighed_along_paths(lidiom, seed, engine, monkeypatch):
    """As in a large case, where a number's tables are a small part of the whole."""
    monkeypatch.setattr(variation, "_FEW_IN", 0)
    test_random_cases_against_enumeration(lidiom, seed, engine)


def test_numbers_that_each_feed_two_tables_take_no_weighing_of_their_own(lidiom, monkeypatch):
    """Two reports with one rate r have the ratio (r / 0.5)^2, and the other pairs' are 1."""
    pairs = range(40)
    reports = [(f"{letter}{n}", f"rate{n}") for n in pairs for letter in "AB"]
    case = {
        "question": "H",
        "hypotheses": {"H": {"prior": 0.5}},
        "parameters": {rate: {"value": 0.5, "range": [0.25, 0.75]} for _, rate in reports},
        "evidence": {name: {"observed": True} for name, _ in reports},
        "idioms": [
            {"evidence": {"hypothesis": "H", "report": name, "if_true": rate, "if_false": 0.5}}
            for name, rate in reports
        ],
    }
    write(json.dumps(case))
    weigh, calls = LogSpace.weigh, []
    monkeypatch.setattr(LogSpace, "weigh", lambda *a, **k: calls.append(1) or weigh(*a, **k))
    found = lidiom.json("sensitivity", "--stated-only", "--draws", 0)["parameters"]
    assert len(found) == len(pairs) > 10 * len(calls)
    for each in found.values():
        ends = each["log10_lr_min"], each["log10_lr_max"]
        assert ends == pytest.approx((math.log10(0.25), math.log10(2.25)))
        assert each["tipping_points"][-1]["value"] == pytest.approx(0.5 / math.sqrt(6))


def test_sally_clark_against_enumeration():
    path = CASES / "sally-clark/trial.yaml"
    assert judge(read_case(path), path).parameters["bruising_if_natural"].tipping_points


def test_a_draw_keeps_a_share_within_its_stated_range(lidiom):
    rare = "{x: {value: 0.009, range: [0.0085, 0.0095]}, y: 0.491, z: 0.5}"
    text = weights(f"if_true: x, if_false: {rare}")
    write(text.replace("observed: true", "states: [x, y, z], observed: x"))
    draws = lidiom.json("sensitivity")["draws"]
    assert draws["levels"] == {"+2": 1}
    assert (
        1 / 0.0095 < 10 ** draws["log10_lr"]["0.05"] < 10 ** draws["log10_lr"]["0.95"] < 1 / 0.0085
    )


@pytest.mark.parametrize("written", ["1", "100%", "{true: 1}", "{false: 0}"])
def test_a_logical_certainty_is_not_varied_however_it_is_written(lidiom, written):
    write(weights(f"if_true: {written}, if_false: 0.01"))
    assert set(lidiom.json("sensitivity")["parameters"]) == {"E0.if_false", "H.prior"}


def test_a_certainty_with_a_range_is_a_judgement(lidiom):
    write(weights("if_true: 0.5, if_false: {value: 0, range: [0, 0.01]}"))
    found = lidiom.json("sensitivity")["parameters"]["E0.if_false"]
    assert (found["log10_lr_min"], found["log10_lr_max"]) == (pytest.approx(math.log10(50)), "inf")
    assert "At any other value there is no exclusion" in lidiom.ok("sensitivity").prose


def test_a_literal_in_a_formula_is_not_varied_and_an_exponent_is_no_probability(lidiom):
    write(weights("if_true: 0.9, if_false: 2.7183^(-rate)") + "parameters: {rate: 0.5}")
    result = lidiom.json("sensitivity")
    assert set(result["parameters"]) == {"rate", "E0.if_true", "H.prior"}
    assert tips(result, "rate")[0] == pytest.approx(math.log(6 / 0.9) / math.log(2.7183))
    assert "rate 0.25 to 1*" in lidiom.ok("sensitivity").prose


def test_a_range_ends_where_its_table_stops_being_valid(lidiom):
    text = weights("if_true: {a: a, b: 0.3, c: 0.7 - a}, if_false: {a: 0.1, b: 0.1, c: 0.8}")
    text += "parameters: {a: {value: 0.5, range: [0.2, 0.9]}}"
    write(text.replace("observed: true", "states: [a, b, c], observed: a"))
    found = lidiom.json("sensitivity")["parameters"]["a"]
    assert (found["high"], 10 ** found["log10_lr_max"]) == pytest.approx((0.7, 7), 1e-5)
    assert "a 20% to 70%† 2" in lidiom.ok("sensitivity").prose


def test_rounding_does_not_carry_a_posterior_onto_the_threshold(lidiom):
    write(weights("lr: 1880", prior="1/100"))  # 1880 / 1979 is 94.997%
    assert "posterior 95%" in lidiom.ok("sensitivity").prose
    assert "posterior 94.997%" in lidiom.ok("sensitivity", "--threshold", "95%").prose


def test_a_curve_that_only_nears_a_limit_does_not_tip(lidiom):
    write(weights("if_true: 0.6, if_false: 0.1 + x") + "parameters: {x: 0.1}")
    assert tips(lidiom.json("sensitivity"), "x") == []


COMMON_CAUSE = """
question: H
hypotheses: {C: {prior: 0.5}, H: }
evidence: {E: {observed: true}}
idioms:
  - evidence: {hypothesis: C, report: H, if_true: 0.99, if_false: 0.01}
  - evidence: {hypothesis: C, report: E, if_true: 0.99, if_false: 0.01}
"""


def test_a_curve_whose_ends_are_alike_still_tips_between_them(lidiom):
    """Where the common cause is certain either way the ratio is 1, and at one half it is 49.5."""

    def ratio(p):
        if_true = (p * 0.99 * 0.99 + (1 - p) * 0.01 * 0.01) / (p * 0.99 + (1 - p) * 0.01)
        return if_true / (0.99 * 0.01 / (p * 0.01 + (1 - p) * 0.99))

    found = legalidioms.load(write(COMMON_CAUSE)).sensitivity(draws=0).parameters["C.prior"]
    assert [ratio(point.value) for point in found.tipping_points] == pytest.approx([6, 6])
    assert found.log10_lr_max == pytest.approx(math.log10(ratio(1 / 3)))  # half the odds


MEASURED = """
question: H
hypotheses: {H: {prior: 0.5}}
evidence: {M: {observed: %s}}
idioms:
  - evidence:
      hypothesis: H
      report: M
      densities: {true: {normal: {mean: %s, sd: %s}}, false: {normal: {mean: %s, sd: %s}}}
"""


@pytest.mark.parametrize(
    ("zero", "unit"),
    [
        (0, ""),
        (1_700_000_000_000_000_000, ""),
        (1_700_000_000_000_000, "e-6"),
        (0, "e200"),
        (0, "e-400"),
    ],
)
def test_a_measurement_is_as_sensitive_in_any_unit_and_from_any_zero(lidiom, zero, unit):
    def sensitivity(zero, unit):
        numbers = zero + 1100, zero + 1000, 50, zero + 1400, 100
        text = MEASURED % tuple(f"{number}{unit}" for number in numbers)
        return legalidioms.load(write(text)).sensitivity(draws=100)

    def ratio(mean=1000, sd=50, other_mean=1400, other_sd=100):
        gap = ((1100 - other_mean) / other_sd) ** 2 - ((1100 - mean) / sd) ** 2
        return (gap / 2 + math.log(other_sd / sd)) / math.log(10)

    found, plain = sensitivity(zero, unit), sensitivity(0, "")
    for name, ends in {
        "M.true.mean": (ratio(mean=975), ratio(mean=1025)),
        "M.true.sd": (ratio(sd=25), ratio(sd=100)),
        "M.false.mean": (ratio(other_mean=1350), ratio(other_mean=1450)),
        "M.false.sd": (ratio(other_sd=200), ratio(other_sd=50)),
    }.items():
        own = found.parameters[name]
        assert (own.log10_lr_min, own.log10_lr_max) == pytest.approx(ends, abs=1e-8), name
        assert len(own.tipping_points) == len(plain.parameters[name].tipping_points), name
    assert found.draws.log10_lr == pytest.approx(plain.draws.log10_lr, abs=1e-8)
