import math
from itertools import combinations, product
from pathlib import Path

import pytest

from legalidioms import load
from tests.oracle.answers import Oracle, divide, level, log10
from tests.oracle.files import write_case
from tests.oracle.judging import possible_case, same
from tests.oracle.seeds import seeds
from tests.support import CASES, weights, write

ALIBI = """
question: Guilty
hypotheses: {AtScene: {prior: 0.5}, Guilty: }
evidence: {Alibi: {observed: true}, Camera: }
idioms:
  - opportunity: {hypothesis: Guilty, requires: AtScene, if_present: 0.2}
  - evidence: {hypothesis: AtScene, report: Camera, if_true: 0.5, if_false: 0}
  - alibi: {opportunity: AtScene, report: Alibi, sensitivity: 0.9, %s}
"""
KNOWS = "knows: Guilty, lies_if_knows: 0.6, lies_otherwise: 0.3"


def weighable(seed, **options):
    cases = (possible_case(f"{seed}/{n}", **options) for n in range(1000))
    return next(case for case in cases if level(Oracle(case).ratio()) is not None)


@seeds(40, 3)
def test_a_random_case_against_enumeration(lidiom, seed, engine):
    case = weighable(seed, prior=True, data=seed % 2)
    oracle, result = Oracle(case), lidiom.json("explain", write_case(case), "--engine", engine)
    findings, so_far = oracle.findings, {}
    for step in result["waterfall"]:
        before = oracle.ratio(so_far)
        so_far[step["finding"]] = findings[step["finding"]]
        same(step["log10_lr"], log10(divide(oracle.ratio(so_far), before)), "the step")
        same(step["posterior"], oracle.probability({oracle.node: oracle.proposition}, so_far), "p")
    assert so_far == findings

    for name, bearing in result["findings"].items():
        rest = {other: state for other, state in findings.items() if other != name}
        assert bearing["chain"] or oracle.given_rest(name) == 1
        for rival in bearing["explanations"]:
            node, _, state = rival["proposition"].partition("=")
            event = {node: [state or ("yes" if "yes" in oracle.states[node] else "true")]}
            same(rival["before"], oracle.probability(event, rest), "without the finding")
            same(rival["after"], oracle.probability(event, findings), "with it")

    for pair in result["pairs"]:
        both = {name: findings[name] for name in (pair["first"], pair["second"])}
        same(pair["log10_lr_together"], log10(oracle.ratio(both)), "the pair")
    listed = {frozenset((p["first"], p["second"])): p["relation"] for p in result["pairs"]}
    for one, other in combinations(findings, 2):
        if log10(oracle.alone(one)) * log10(oracle.alone(other)) < -1e-9:
            assert listed[frozenset((one, other))] == "conflict"

    for account in result["accounts"]:
        names = list(account["states"])
        chances = [
            oracle.probability({n: [s] for n, s in zip(names, states, strict=True)}, findings)
            for states in product(*(oracle.states[name] for name in names))
        ]
        own = oracle.probability({n: [s] for n, s in account["states"].items()}, findings)
        same(account["probability"], own, "the account")
        assert float(own) == pytest.approx(float(max(chances)), 1e-8)


def test_the_likeliest_account_need_not_hold_each_likeliest_state(lidiom):
    write("""
        question: A
        hypotheses: {A: {prior: 0.6}, B: }
        idioms: [{evidence: {hypothesis: A, report: B, if_true: 0.5, if_false: 0.1}}]
    """)
    (account,) = lidiom.json("explain")["accounts"]
    assert account["states"] == {"A": "false", "B": "false"}
    assert account["probability"] == pytest.approx(0.4 * 0.9)


def split(lidiom, witness, *settings):
    write(ALIBI % witness)
    return lidiom.json("explain", *(x for s in settings for x in ("--set", s)))["alibis"]["Alibi"]


def test_a_lie_counts_beyond_the_lost_alibi_only_if_the_witness_knows(lidiom):
    # The alibi comes if he was absent, or she lies or is mistaken.
    if_guilty = 1 - 0.4 * 0.9
    if_innocent = (0.5 + 0.4 * (1 - 0.7 * 0.9)) / 0.9
    face = math.log10(if_guilty / if_innocent)
    lie = split(lidiom, KNOWS, "Alibi.veracity=false")
    assert (lie["log10_face_value"], lie["log10_lost_alibi"]) == pytest.approx((face, -face))
    assert lie["log10_lie"] == pytest.approx(math.log10(0.6 / 0.3))
    mistake = split(lidiom, KNOWS, "Alibi.sensitivity=false")
    assert (mistake["log10_lost_alibi"], mistake["log10_lie"]) == pytest.approx((-face, 0))
    assert split(lidiom, "veracity: 0.7", "Alibi.veracity=false")["log10_lie"] == 0


def test_an_alibi_contradicted_by_a_camera(lidiom):
    found = split(lidiom, KNOWS, "Camera=true")
    assert found["discredited_by"] == ["Camera=true"]
    assert found["log10_lie"] == pytest.approx(math.log10((1 - 0.4 * 0.9) / (1 - 0.7 * 0.9)))


def test_a_copy_is_redundant(lidiom):
    write("""
        question: H
        hypotheses: {H: {prior: 0.1}}
        evidence: {A: {observed: true}, B: {observed: true}, C: {observed: true}}
        idioms:
          - evidence: {hypothesis: H, report: A, if_true: 0.9, if_false: 0.1}
          - dependent:
              {hypothesis: H, report: B, copies: A, dependent: 0.9, if_true: 0.9, if_false: 0.1}
          - evidence: {hypothesis: H, report: C, lr: 5}
    """)
    relations = {p["first"] + p["second"]: p["relation"] for p in lidiom.json("explain")["pairs"]}
    assert relations == {"AB": "redundant", "AC": "agree", "BC": "agree"}


def test_the_order_can_be_chosen_and_the_end_is_the_same(lidiom):
    path = CASES / "sally-clark/appeal.yaml"
    result = lidiom.json("explain", path, "--order", "DiseaseA,BruisingB")
    steps = result["waterfall"]
    assert [step["finding"] for step in steps] == ["DiseaseA", "BruisingB", "BruisingA", "DiseaseB"]
    assert steps[-1]["posterior"] == pytest.approx(0.04587482, abs=1e-7)
    assert result["findings"]["DiseaseA"]["chain"] == ["DiseaseA", "MurderA", "Guilty"]
    assert "did you mean 'DiseaseA'?" in lidiom.refuses("explain", path, "--order", "DiseseA")


def test_a_finding_with_its_own_bearing_on_guilt_is_not_counted_as_the_lie(lidiom):
    rows = "[{when: {Guilty: true, Alibi.veracity: false}, p: 0.9}, {p: 0.01}]"
    text = (ALIBI % "veracity: 0.7").replace("Camera: }", "Camera: , Boast: {observed: true}}")
    write(text + f"  - table: {{node: Boast, rows: {rows}}}")
    result = lidiom.json("explain")
    lie = result["alibis"]["Alibi"]["log10_lie"]
    assert lie == pytest.approx(result["findings"]["Alibi"]["log10_lr_given_rest"])


def test_what_bears_an_alibi_out_is_not_said_to_discredit_it(lidiom):
    both = split(lidiom, KNOWS, "Camera=false", "Alibi.veracity=false")
    assert both["discredited_by"] == ["Alibi.veracity=false"]
    assert lidiom.json("explain", "--set", "Camera=false")["alibis"] == {}


def test_a_chain_names_each_link_once(lidiom):
    write("""
        question: H
        hypotheses: {H: {prior: 0.1}, Mower: {prior: 0.2}, Petrol: }
        evidence: {Report: {observed: true}, Lawn: {observed: true}}
        idioms:
          - causes: {effect: Petrol, causes: {H: 0.5, Mower: 0.3}, leak: 0.01}
          - evidence: {hypothesis: Petrol, report: Report, if_true: 0.9, if_false: 0.01}
          - evidence: {hypothesis: Mower, report: Lawn, if_true: 0.9, if_false: 0.3}
    """)
    assert "Chain: Lawn - Mower - Petrol - H\n" in lidiom.ok("explain").out


def test_only_the_thirty_strongest_are_explained_unless_all_are_asked_for(lidiom):
    case = load(write(weights(*[f"lr: {ratio}" for ratio in range(2, 34)])))
    assert list(case.explain().findings) == [f"E{n}" for n in range(2, 32)]
    assert list(case.explain(everything=True).findings) == [f"E{n}" for n in range(32)]


def test_the_findings_without_a_step_end_at_the_posterior(lidiom):
    """Forty ratios of 1.1 take even odds to 45.3, which is 97.8%."""
    lidiom.ok("report", write(weights(*["lr: 1.1"] * 40)), "-o", "report.md")
    lines = Path("report.md").read_text(encoding="utf-8").splitlines()
    (others,) = [line for line in lines if line.startswith("| The other ")]
    assert "97.8%" in others
