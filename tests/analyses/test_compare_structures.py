"""Cases whose nodes have other parents, against every mix of their tables in fractions."""

import json
import math
import random
from fractions import Fraction
from itertools import permutations, product

import pytest

from legalidioms import limits
from legalidioms.analyses.compare import hybrids
from tests.support import write

NODES = ["H", "A", "B", "C", "E", "F"]
FINDINGS = {"E": True, "F": False}
SPELT = {True: "true", False: "false"}


def random_table(rng, name):
    """The parents, and the probability of `true` for each combination of their states."""
    earlier = NODES[: NODES.index(name)]
    parents = rng.sample(earlier, rng.randint(1, min(3, len(earlier))))
    worlds = product((True, False), repeat=len(parents))
    return parents, {world: Fraction(rng.randint(1, 999), 1000) for world in worlds}


def as_block(name, parents, chances):
    lines = [f"{', '.join(map(SPELT.get, w))}: {p} {1 - p}\n" for w, p in chances.items()]
    return {"node": name, "parents": parents, "columns": [True, False], "block": "".join(lines)}


def as_rows(name, parents, chances):
    rows = [{"when": dict(zip(parents, w, strict=True)), "p": str(p)} for w, p in chances.items()]
    return {"node": name, "rows": rows}


def written(tables, spell, name):
    case = {
        "question": "H",
        "hypotheses": {"H": {"prior": 0.2}, "A": {}, "B": {}, "C": {}},
        "evidence": {finding: {"observed": state} for finding, state in FINDINGS.items()},
        "idioms": [{"table": spell(node, *table)} for node, table in tables.items()],
    }
    return write(json.dumps(case), name)


def log10_odds(tables):
    sides = {True: 0, False: 0}
    for states in product((True, False), repeat=4):
        world = dict(zip(NODES, states, strict=False)) | FINDINGS
        chance = Fraction(1 if world["H"] else 4, 5)
        for name, (parents, chances) in tables.items():
            p = chances[tuple(world[parent] for parent in parents)]
            chance *= p if world[name] else 1 - p
        sides[world["H"]] += chance
    return math.log10(sides[True] / sides[False])


def two_cases(seed):
    rng = random.Random(seed)
    first = {name: random_table(rng, name) for name in NODES[1:]}
    return first, {name: random_table(rng, name) for name in rng.sample(NODES[1:], 3)}


def shares(lidiom, first, changes, spell):
    paths = written(first, spell, "a.yaml"), written(first | changes, spell, "b.yaml")
    return {d["name"]: d["log10_odds_share"] for d in lidiom.json("compare", *paths)["differences"]}


@pytest.mark.parametrize("seed", range(15))
def test_each_table_has_its_mean_effect_over_every_order(lidiom, seed):
    first, changes = two_cases(seed)
    expected = dict.fromkeys(changes, 0.0)
    for order in permutations(changes):
        tables = dict(first)
        for name in order:
            before = log10_odds(tables)
            tables[name] = changes[name]
            expected[name] += (log10_odds(tables) - before) / 6
    assert shares(lidiom, first, changes, as_block) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("seed", range(10))
def test_named_numbers_get_the_same_shares_from_a_network_for_each_shape(lidiom, seed, monkeypatch):
    together = shares(lidiom, *two_cases(seed), as_rows)
    monkeypatch.setattr(hybrids, "blended_tables", lambda *_: {})
    assert together == pytest.approx(shares(lidiom, *two_cases(seed), as_rows), abs=1e-9)


def test_cases_too_dense_together_are_weighed_apart(lidiom, monkeypatch):
    rng = random.Random(0)
    first = {name: (["H"], random_table(rng, "A")[1]) for name in NODES[1:]}
    changes = {"C": (["A"], random_table(rng, "A")[1])}
    first["F"] = (["C"], first["F"][1])
    gap = log10_odds(first | changes) - log10_odds(first)
    monkeypatch.setattr(limits, "FACTOR_CELLS", 4)  # of a table with one parent
    assert shares(lidiom, first, changes, as_block) == pytest.approx({"C": gap})


def test_a_node_that_only_one_shape_reads_cannot_spoil_the_other(lidiom):
    """With the first case's `a`, X would have 1.2. The ratios are 6, and (0.36 + 0.18) / 0.3."""
    first = """
        question: H
        parameters: {a: 0.6}
        hypotheses: {H: {prior: 0.3}}
        evidence: {E: {observed: true}}
        idioms: [{evidence: {hypothesis: H, report: E, if_true: a, if_false: 0.1}}]
    """
    second = """
        question: H
        parameters: {a: 0.2}
        hypotheses: {H: {prior: 0.3}, X: {prior: 2 * a}}
        evidence: {E: {observed: true}}
        idioms: [{table: {node: E, rows: [{when: {H: true, X: true}, p: 0.9}, {p: 0.3}]}}]
    """
    result = lidiom.json("compare", write(first, "a.yaml"), write(second, "b.yaml"))
    (difference,) = result["differences"]
    assert difference["name"] == "a and E"
    assert difference["log10_odds_share"] == pytest.approx(math.log10(1.8 / 6))
