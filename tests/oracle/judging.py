"""Holding the product's JSON against the oracle."""

import copy
import math

from tests.oracle.answers import Oracle, level, log10
from tests.oracle.generator import random_case


def possible_case(seed, **options):
    """The first random case from this seed whose findings and suppositions can hold together."""
    cases = (random_case(f"{seed}.{attempt}", **options) for attempt in range(1000))
    return next(case for case in cases if Oracle(case).possible())


def oracles(case):
    """The case's oracle; without a prior, two with unlike priors. A figure must suit both."""
    first = Oracle(case)
    if first.has_prior:
        return [first]
    sides = first.proposition + first.alternative
    others = {s: 2 + n for n, s in enumerate(first.states[first.node]) if s not in sides}
    if others:
        case = copy.deepcopy(case)
        case["question"]["weights"] = case["question"].get("weights", {}) | others
    return [first, Oracle(case, masses=(2, 13, 5))]


def same(figure, exact, what):
    """Within 1e-9 of it; and 0, infinite or undefined only if it is."""
    if exact is None or isinstance(exact, str) or figure is None or isinstance(figure, str):
        assert figure == exact, f"{what}: {figure}, not {exact}"
    else:
        slack = 1e-9 if isinstance(exact, float) else 0
        close = math.isclose(figure, exact, rel_tol=1e-9, abs_tol=slack)
        assert close, f"{what}: {figure}, not {float(exact)}"


def same_probability(figure, exact, oracle, what):
    """Only a case without a prior may withhold a probability."""
    if figure is not None or oracle.has_prior:
        same(figure, exact, what)


def judge_evaluation(result, case):
    for oracle in oracles(case):
        judge_question(result["question"], oracle)
        _judge_nodes(result["nodes"], oracle)
        _judge_findings(result["findings"], oracle)


def judge_question(question, oracle):
    ratio = oracle.ratio()
    same(question["log10_lr"], log10(ratio), "the ratio")
    same_probability(question["prior"], oracle.prior(), oracle, "the prior")
    same_probability(question["posterior"], oracle.posterior(), oracle, "the posterior")
    if question["span"] is None:
        assert question["level"] == level(ratio)
    excluded = {0: "proposition", math.inf: "alternative"}.get(ratio)
    assert (question["exclusion"] or {}).get("side") == excluded
    if excluded:
        grounds = dict(ground.split("=") for ground in question["exclusion"]["grounds"])
        judge_clash(grounds, oracle, {oracle.node: getattr(oracle, excluded)})
    pairs = oracle.pairs() if len(oracle.proposition + oracle.alternative) > 2 else {}
    found = {(pair["proposition"], pair["alternative"]): pair for pair in question["pairs"]}
    assert found.keys() == pairs.keys()
    for states, exact in pairs.items():
        same(found[states]["log10_lr"], log10(exact), f"the ratio of {states}")
    assert question["depends_on_priors"] or not pairs


def judge_clash(named, oracle, *beside):
    """The named facts are the case's own, cannot hold together, and could if any were dropped."""
    facts = {node: [state] for node, state in named.items()}
    assert all((oracle.given | oracle.findings)[node] == facts[node] for node in facts)
    assert oracle.worlds.mass(facts, *beside) == 0
    for dropped in facts:
        rest = {node: states for node, states in facts.items() if node != dropped}
        assert oracle.worlds.mass(rest, *beside) > 0, f"{dropped} is not needed in {named}"


def _judge_nodes(nodes, oracle):
    assert oracle.states.keys() - oracle.weights <= nodes.keys() <= oracle.states.keys()
    for when, exact in (("prior", oracle.priors()), ("posterior", oracle.posteriors())):
        for name, node in nodes.items():
            if name in oracle.weights:
                assert node["prior"] is None, "a weight is never predicted"
                continue
            for state, p in exact[name].items():
                figure = (node[when] or {}).get(state)
                same_probability(figure, p, oracle, f"the {when} of {name}={state}")


def _judge_findings(findings, oracle):
    assert findings.keys() == oracle.findings.keys()
    for name, finding in findings.items():
        for key, exact in (("alone", oracle.alone(name)), ("given_rest", oracle.given_rest(name))):
            same(finding[f"log10_lr_{key}"], log10(exact), f"{name}, {key}")
            assert finding[f"level_{key}"] == level(exact)
        for side in ("proposition", "alternative"):
            on_side = {oracle.node: getattr(oracle, side)}
            exact = oracle.probability({name: oracle.findings[name]}, on_side)
            same(finding[f"if_{side}"], None if name in oracle.weights else exact, name)
