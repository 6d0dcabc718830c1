"""The figures of a case, straight from their definitions.

A ratio is a fraction, `inf`, or None where it is not defined.
"""

import copy
import math
from fractions import Fraction

from tests.oracle.idioms import LIMITS, Tables
from tests.oracle.numbers import word
from tests.oracle.worlds import Worlds


def divide(top, bottom):
    if top is None or bottom is None or top == bottom == 0 or top == bottom == math.inf:
        return None
    return math.inf if bottom == 0 else top / bottom


def log10(ratio):
    """A ratio as the JSON output gives it."""
    if ratio is None or ratio in (0, math.inf):
        return {None: None, 0: "-inf", math.inf: "inf"}[ratio]
    return math.log10(ratio.numerator) - math.log10(ratio.denominator)


def level(ratio):
    """On the default scale. An exclusion has none."""
    if ratio in (None, 0, math.inf):
        return None
    # A ratio within 1e-9 of a limit, in log10, is at that limit.
    reached = sum(abs(log10(ratio)) >= math.log10(limit) - 1e-9 for limit in LIMITS)
    return reached if ratio > 1 else -reached


def varied(case, set=(), unset=(), parameters=(), question=None):
    """A copy of the case with the changes of a variant."""
    case = copy.deepcopy(case)
    evidence, given = case.get("evidence", {}), case.setdefault("given", {})
    for name in [unset] if isinstance(unset, str) else unset:
        given.pop(name, None)
        evidence.get(name, {}).pop("observed", None)
    for name, state in dict(set).items():
        if name in evidence:
            evidence[name]["observed"] = state
        else:
            given[name] = state
    case.setdefault("parameters", {}).update(parameters)
    case["question"] = question or case["question"]
    return case


class Oracle:
    """A case, as the plain data of its YAML, solved by enumeration.

    `table` replaces the table of the question's node. Where the case has no prior, `masses` are
    the relative priors of the proposition, the alternative and any other states.
    """

    def __init__(self, case, masses=(1, 1, 1), table=None):
        read = Tables(case)
        self.states, self.weights, self.tables = read.states, read.weights, read.tables
        question = case["question"]
        keys = question if isinstance(question, dict) else {"proposition": question}
        self.node, self.proposition = read.sides(keys["proposition"])
        rest = [state for state in self.states[self.node] if state not in self.proposition]
        self.alternative = read.sides(keys["alternative"])[1] if "alternative" in keys else rest
        self.has_prior, self.masses = self.node in self.tables, masses
        if table is not None:
            self.tables[self.node] = table
        elif not self.has_prior:
            others = [state for state in rest if state not in self.alternative]
            weights = {word(s): read.number(w) for s, w in keys.get("weights", {}).items()}
            prior = _spread((self.proposition, self.alternative, others), masses, weights)
            self.tables[self.node] = lambda world: prior
        self.worlds = Worlds(self.tables)
        self.given = {name: [word(state)] for name, state in case.get("given", {}).items()}
        self.findings = {name: [word(state)] for name, state in read.observed.items()}

    def possible(self):
        return self.worlds.mass(self.given, self.findings) > 0

    def priors(self):
        return self.worlds.marginals(self.states, self.given)

    def posteriors(self):
        return self.worlds.marginals(self.states, self.given, self.findings)

    def probability(self, event, *conditions):
        """P(event | the conditions, the suppositions)."""
        mass = self.worlds.mass
        return divide(mass(self.given, event, *conditions), mass(self.given, *conditions))

    def prior(self):
        return self.probability({self.node: self.proposition})

    def posterior(self):
        return self.probability({self.node: self.proposition}, self.findings)

    def ratio(self, findings=None, sides=None):
        """Of the case's findings and for its question, unless others are given."""
        findings = self.findings if findings is None else findings
        sides = sides or (self.proposition, self.alternative)
        return divide(*(self.probability(findings, {self.node: side}) for side in sides))

    def alone(self, name):
        return self.ratio({name: self.findings[name]})

    def given_rest(self, name):
        rest = {other: state for other, state in self.findings.items() if other != name}
        return divide(self.ratio(), self.ratio(rest))

    def pairs(self):
        return {
            (one, other): self.ratio(sides=([one], [other]))
            for one in self.proposition
            for other in self.alternative
        }


def _spread(groups, masses, weights):
    shares = {
        state: Fraction(mass) * weights.get(state, 1) / sum(weights.get(s, 1) for s in group)
        for group, mass in zip(groups, masses, strict=True)
        for state in group
    }
    return {state: share / sum(shares.values()) for state, share in shares.items()}
