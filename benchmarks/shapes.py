"""Seeded cases of several shapes, each written twice: as a case file, and as plain tables.

The tables are worked out here from the manual, so the peers never see the product's output.
"""

import json
import random
from itertools import product


class Shape:
    """Every node is true or false. A table is P(true) by parent states, the last parent fastest."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.tables = {}
        self.findings = []
        self.numbers = []  # the node, the cells of its table that hold the number, and its value
        self.hypotheses, self.idioms, self.checks = [], [], []

    def number(self, low, high):
        return round(self.random.uniform(low, high), 3)

    def root(self, name, low, high):
        prior = self.number(low, high)
        self.hypotheses.append(f"  {name}: {{prior: {prior}}}")
        self._table(name, [], [prior], lambda: 0)
        return name

    def _table(self, name, parents, values, which):
        rows = [which(*states) for states in product((True, False), repeat=len(parents))]
        self.tables[name] = (parents, [values[row] for row in rows])
        for position, value in enumerate(values):
            self.numbers.append((name, [n for n, row in enumerate(rows) if row == position], value))

    def link(self, cause, name, is_finding=False):
        high, low = self.number(0.6, 0.95), self.number(0.05, 0.4)
        self.idioms.append(
            f"  - evidence: {{hypothesis: {cause}, report: {name}, "
            f"if_true: {high}, if_false: {low}}}"
        )
        self._table(name, [cause], [high, low], lambda holds: 0 if holds else 1)
        self.findings.append(name) if is_finding else self.hypotheses.append(f"  {name}:")
        return name

    def witness(self, cause, name, honest, sensitive):
        """Testimony whose table has no zeros, so that pyAgrum's division shortcut is valid."""
        values = [self.number(*ends) for ends in ((0.9, 0.99), (0.01, 0.1), (0.3, 0.7), (0.3, 0.7))]
        rows = [
            f"{{when: {{{honest}: false}}, p: {values[2]}}}",
            f"{{when: {{{sensitive}: false}}, p: {values[3]}}}",
            f"{{when: {{{cause}: true}}, p: {values[0]}}}",
            f"{{p: {values[1]}}}",
        ]
        self.idioms.append(f"  - table: {{node: {name}, rows: [{', '.join(rows)}]}}")
        self._table(
            name,
            [cause, honest, sensitive],
            values,
            lambda holds, h, s: 2 if not h else 3 if not s else 0 if holds else 1,
        )
        self.findings.append(name)

    def report(self, cause, name, reliable):
        high, low = self.number(0.8, 0.99), self.number(0.01, 0.2)
        self.idioms.append(
            f"  - reliability: {{hypothesis: {cause}, report: {name}, reliable: {reliable}, "
            f"if_true: {high}, if_false: {low}}}"
        )
        self._table(
            name, [cause, reliable], [high, low, 0.5], lambda h, r: (0 if h else 1) if r else 2
        )
        self.findings.append(name)

    def observed(self):
        """Findings drawn from the tables: any less probable, and 1,000 underflow in the peers."""
        generator, states = random.Random(0), {}
        for name, (parents, cells) in self.tables.items():
            row = sum((not states[parent]) << n for n, parent in enumerate(reversed(parents)))
            states[name] = generator.random() < cells[row]
        return {name: states[name] for name in self.findings}

    def case_file(self):
        evidence = [f"  {n}: {{observed: {str(o).lower()}}}" for n, o in self.observed().items()]
        lines = ["question: Guilty", "hypotheses:", *self.hypotheses, "evidence:", *evidence]
        checks = ["checks:", *self.checks] if self.checks else []
        return "\n".join([*lines, "idioms:", *self.idioms, *checks, ""])

    def spec(self):
        return {"tables": self.tables, "observed": self.observed(), "numbers": self.numbers}

    def write(self, folder, name):
        (folder / f"{name}.json").write_text(json.dumps(self.spec()))
        (folder / f"{name}.yaml").write_text(self.case_file())
        return folder / f"{name}.yaml", folder / f"{name}.json"


def witnesses(findings, seed=1):
    """Witnesses on sub-hypotheses, a third of them through one of three shared sources of error."""
    shape = Shape(seed)
    shape.root("Guilty", 0.01, 0.2)
    facts = [shape.link("Guilty", f"Fact{n}") for n in range(max(2, findings // 10))]
    shared = [shape.root(f"Laboratory{n}", 0.8, 0.99) for n in range(3)]
    for n in range(findings):
        honest = shape.root(f"Honest{n}", 0.7, 0.99)
        is_shared = n % 3 == 0
        sensitive = shape.random.choice(shared) if is_shared else shape.root(f"Saw{n}", 0.6, 0.95)
        shape.witness(shape.random.choice(facts), f"Report{n}", honest, sensitive)
    return shape


def hub(findings, seed=2):
    """Every finding bears straight on the question, each with its own reliability."""
    shape = Shape(seed)
    shape.root("Guilty", 0.01, 0.2)
    for n in range(findings):
        shape.report("Guilty", f"Report{n}", shape.root(f"Reliable{n}", 0.3, 0.9))
    return shape


def chain(findings, seed=3):
    """A long chain of events, with a finding on every second one."""
    shape = Shape(seed)
    last = shape.root("Guilty", 0.01, 0.2)
    for n in range(findings):
        shape.link(last, f"Report{n}", is_finding=True)
        last = shape.link(shape.link(last, f"Event{n}"), f"Sequel{n}")
    return shape


SHAPES = {"witnesses": witnesses, "hub": hub, "chain": chain}
