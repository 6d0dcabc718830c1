from pathlib import Path

import pytest

from legalidioms.analyses.cautions import RULES
from tests.support import MINICAB, changed, write


def more(evidence="", hypotheses="", idioms=""):
    return changed(
        MINICAB,
        ("evidence:\n", f"{hypotheses}\nevidence:\n{evidence}\n"),
        ("idioms:\n", f"idioms:\n{idioms}\n"),
        ("expect: {Guilty: 8.33%}", "expect: {Guilty: 0.2}\n    within: 0.45"),
    )


WARNED = {
    "no-bearing": more("  Rain: {prior: 0.3, observed: true}"),
    "duplicate-finding": more(
        "  Again: {observed: true}",
        idioms="  - reliability: {hypothesis: Guilty, report: Again, reliable: Reliable, "
        "if_unreliable: 0.5}",
    ).replace("      reliable: Reliable\n", "      reliable: Reliable\n      if_unreliable: 0.5\n"),
    "certain-prior": more().replace("0.8", "0"),
    "unused-parameter": MINICAB + "parameters: {spare: 1}",
    "unobserved-weight": more(
        "  Paint:", idioms="  - evidence: {hypothesis: Guilty, report: Paint, level: +1}"
    ),
    "unlisted-outcome": more(
        "  DNA: {states: [none, low, high], observed: low|high}",
        idioms="  - evidence: {hypothesis: Guilty, report: DNA, if_false: {low: 0.5, high: 0.5}, "
        "if_true: {counts: {none: 9, low: 1}}}",
    ),
    "reversed-doubt": more(
        "  Faltered: {observed: true}",
        idioms="  - impeachment: {report: Faltered, doubts: {Reliable=false: 0.6}, leak: 0.1}",
    ),
    "lowering-motive": more(
        hypotheses="  Driver: {states: [Ann, other]}",
        idioms="  - suspects: {node: Driver, candidates: {Ann: {motives: {Guilty: 0.8}}, other: }}",
    ),
    "unused-node": more(hypotheses="  Spare: {prior: 0.5}"),
    "no-checks": MINICAB.partition("checks:")[0],
}


@pytest.mark.parametrize("rule", RULES)
def test_a_modelling_warning_has_a_remedy_and_fails_only_when_strict(lidiom, rule):
    write(WARNED[rule])
    (file,) = lidiom.json("check", "--no-verify")["files"]
    assert [(w["id"], bool(w["hint"] and w["line"])) for w in file["warnings"]] == [(rule, True)]
    assert lidiom("check", "--no-verify", "--strict").status == 1


@pytest.mark.parametrize("rule", [id for id, rule in RULES.items() if not rule.is_for_libraries])
def test_the_same_rule_opens_every_result(lidiom, rule):
    write(WARNED[rule])
    (warning,) = lidiom.json("check", "--no-verify")["files"][0]["warnings"]
    assert lidiom.json("evaluate")["cautions"] == [warning["message"]]
    for command in ("evaluate", "explain", "sensitivity", "preassess"):
        assert lidiom.ok(command).prose.startswith(f"Caution: {warning['message']}")
    for options in ([], ["--statement-only"]):
        lidiom.ok("report", "-o", "report.txt", "--force", *options)
        assert " ".join(Path("report.txt").read_text("utf-8").split()).startswith("Caution: ")


def test_a_case_without_checks_opens_with_no_caution(lidiom):
    write(WARNED["no-checks"])
    assert lidiom.json("evaluate")["cautions"] == []


def test_a_prior_that_no_evidence_can_move_is_named(lidiom):
    write(changed(MINICAB, ("prior: 0.8", "prior: 1"), ("8.33%", "100%")))
    (warning,) = lidiom.json("check", "--no-verify")["files"][0]["warnings"]
    assert (warning["id"], warning["line"]) == ("certain-prior", 9)
    assert "Reliable" in warning["message"]
