"""Networks that other people made, against their own program's results or a peer's."""

import json
import random

import pytest

from tests.exchange.support import (
    NETWORKS,
    agrum_posteriors,
    assert_posteriors,
    imported,
    needs_networks,
    pgmpy_posteriors,
)

pytestmark = needs_networks

REFUSED = {
    "Pinball.xdsl": ["'BusinessDecision' is a decision node of an influence diagram", "Revenue'"],
    "carpo.bif": ["'N5' lacks 1 of its 4 rows, the first where N143=1 and N187=1"],
    "Biased_Coin_Flip_Experiment.cmpx": ["'p_heads' is a continuous", "'heads' is a continuous"],
}
FILES = sorted(path for path in NETWORKS.glob("*/*") if path.suffix != ".txt")
WITH_A_PEER = [p for p in FILES if p.name not in (*REFUSED, "Asia.cmpx", "test1.net")]


def lowered(posteriors):
    return {n: {s.lower(): p for s, p in states.items()} for n, states in posteriors.items()}


@pytest.mark.parametrize("path", [p for p in FILES if p.name in REFUSED], ids=lambda p: p.name)
def test_what_cannot_be_represented_is_refused_by_name(lidiom, path):
    message = " ".join(lidiom.refuses("import", path).split())
    for words in REFUSED[path.name]:
        assert words in message


@pytest.mark.parametrize("path", WITH_A_PEER, ids=lambda p: p.name)
def test_posteriors_agree_with_a_peer(path):
    # pgmpy cannot read most NET files, nor XMLBIF without a name, and it takes seconds on any
    # BIF file. pyAgrum misreads XDSL, and reads the others in single precision.
    use_pgmpy = path.name in ("benefits.xdsl", "child.bif")
    case, observed = imported(path), {}
    leaves = [node for node in case.model.nodes if node.role == "evidence"]
    for node in random.Random(1).sample(leaves, min(3, len(leaves))):
        predicted = case.posteriors()[node.name]
        state = max(predicted, key=predicted.get)
        case, observed[node.name] = case.vary(set={node.name: state}), state
    found = case.posteriors()
    peer = pgmpy_posteriors if use_pgmpy else agrum_posteriors
    # A case writes the states Yes and TRUE in lower case.
    labels = peer(path, {}, observed)
    spelt = {n: next(s for s in labels[n] if s.lower() == observed[n].lower()) for n in observed}
    expected = peer(path, spelt, found)
    assert_posteriors(lowered(found), lowered(expected), rel=1e-9 if use_pgmpy else 2e-5, abs=1e-15)


def test_both_of_agenas_scenarios_give_its_stored_results():
    path = NETWORKS / "agena" / "Asia.cmpx"
    case, (first, second) = imported(path), json.loads(path.read_bytes())["model"]["dataSets"]
    for stored, variant in ((first, None), (second, second["id"])):
        observed = {observation["node"] for observation in stored["observations"]}
        expected = {
            result["node"]: {value["label"]: value["value"] for value in result["resultValues"]}
            for result in stored["results"]
            if result["node"] not in observed
        }
        assert_posteriors(case.vary(variant=variant).posteriors(), expected, rel=1e-6)


def test_the_dna_on_the_foil_gives_its_known_ratio():
    case = imported(NETWORKS / "bnrep" / "crimescene.bif")
    result = case.vary(set={"DNAFoundOnFoil": "Suspect_DNA_On_Foil"}).evaluate()
    assert 10**result.question.log10_lr == pytest.approx(7.4732, abs=5e-5)


def test_hugins_counts_are_taken_as_relative_weights():
    prior = imported(NETWORKS / "agrum" / "test1.net").posteriors()["C2"]["State 1"]
    given = [6 / 14 * a + 8 / 14 * b for a, b in ((2 / 10, 2 / 11), (7 / 12, 29 / 36))]
    assert prior == pytest.approx(0.1 * given[0] + 0.9 * given[1], rel=1e-12)
