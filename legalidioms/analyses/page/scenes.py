"""One compiled model as a scene: its tables as formulas, and which numbers a reader can move."""

from __future__ import annotations

from fractions import Fraction

from msgspec.structs import replace

from legalidioms.analyses.outline import outline
from legalidioms.analyses.page.formulas import traced
from legalidioms.analyses.page.terms import Recorder, Term
from legalidioms.analyses.show import shown_numbers
from legalidioms.arithmetic import as_float, evaluate, names_in
from legalidioms.building.distributions import is_true_first
from legalidioms.compiler.model import Model
from legalidioms.network.distributions import (
    Bernoulli,
    Categorical,
    Distribution,
    ScaledLikelihood,
)
from legalidioms.network.graph import reach
from legalidioms.network.kinds import Conjunction, Measurement, MissingPrior, Prior, measured_name
from legalidioms.network.nodes import Node
from legalidioms.network.numbers import Number
from legalidioms.network.tables import Table
from legalidioms.records.page import Formulas, PageNumber, PageTable, Scene

_FIRST_PRIORS = 3  # of the numbers that a prior follows from


def measured_number(table: Table) -> str | None:
    if not isinstance(table.kind, Measurement):
        return None
    return table.kind.measured or measured_name(table.node.name)


def scene(model: Model, options: list[str], recorder: Recorder) -> Scene:
    return _SceneBuilder(model, recorder).build(options)


class _SceneBuilder:
    def __init__(self, model: Model, recorder: Recorder) -> None:
        self.model = model
        self.network = network = model.network
        self.recorder = recorder
        shown = shown_numbers(model, network.numbers)
        self.numbers = {name: self._number(number) for name, number in network.numbers.items()}
        for name, number in self.numbers.items():
            number.shown = shown[name]
        self.reads = {name: list(names_in(n.expression)) for name, n in network.numbers.items()}

    def build(self, options: list[str]) -> Scene:
        model, network = self.model, self.network
        tables = list(map(self._table, network.tables.values()))
        self._share_out_counts()
        self._fix([n.name for n in network.numbers.values() if n.is_stand_in or n.is_built_in])
        for name, number in reversed(self.numbers.items()):
            for inner in self.reads.get(name, ()):
                self.numbers[inner].node = number.node or self.numbers[inner].node
        question = model.question.node.name
        own_priors = {
            name: table.own_prior for name, table in zip(network.tables, tables, strict=True)
        }
        priors = own_priors.pop(question) or self._prior_numbers()
        first = _FIRST_PRIORS if network.parents[question] else len(priors)
        of_open = [name for names in own_priors.values() for name in names]
        kind = network.tables[question].kind
        is_whole = isinstance(kind, Conjunction) and kind.whole == model.question.proposition
        measured = {name: model.measured_value(name) for name in network.of_kind(Measurement)}
        return Scene(
            case=outline(model),
            options=options,
            known=model.suppositions | model.findings | model.set_aside,
            measured={name: value for name, value in measured.items() if value},
            scope=model.scope,
            numbers=self.numbers,
            tables=tables,
            priors=[*priors[:first], *of_open],
            further_priors=priors[first:],
            elements=list(kind.elements) if isinstance(kind, Conjunction) and is_whole else [],
        )

    def _fix(self, names: list[str]) -> None:
        """The page cannot follow these, and so cannot follow what they are worked out from."""
        for name in reach(self.reads, names):
            self.numbers[name].is_fixed = True

    def _traced(self, node: str, rows: list[Distribution]) -> Formulas:
        return traced(node, rows, self.recorder, self.network.values)

    def _share_out_counts(self) -> None:
        """Where a reader moves some outcomes of an experiment, the others share the rest."""
        recorder = self.recorder
        experiments: dict[str, list[Number]] = {}
        for number in self.network.numbers.values():
            if number.member_of:
                experiments.setdefault(number.member_of, []).append(number)
        for members in experiments.values():
            names = [number.name for number in members]
            # The variant's own new values would be held too, and their old proportions are gone.
            if any(n.is_varied and not n.counted for n in members):
                self._fix(names)
            own = {number.name: self._value(number) for number in members}
            rest = 1 - sum(map(recorder.typed, names))
            mass = sum(own[name] * (1 - recorder.moved(name)) for name in names)
            for name in names:
                self.numbers[name].term = (own[name] * rest / mass).position
                self.numbers[name].shares_with = []

    def _value(self, number: Number) -> Term:
        return self.recorder.exact(evaluate(number.expression, self.recorder.number))

    def _prior_numbers(self) -> list[str]:
        """Those that make the question's prior: parameters first, and then the nearest to it."""
        network = self.network
        nodes = [self.model.question.node.name]
        seen: set[str] = set()
        for node in nodes:
            nodes += [parent for parent in network.parents[node] if parent not in seen]
            seen.update(network.parents[node])
        tables = (network.tables[node] for node in nodes if not network.tables[node].block)
        direct = [name for t in tables for row in t.rows for name in row.distribution.names]
        read = reach(self.reads, direct)
        names = dict.fromkeys([*direct, *filter(read.__contains__, network.numbers)])
        listed = [name for name in names if not self.numbers[name].is_alias]
        return sorted(listed, key=lambda name: not network.numbers[name].is_parameter)

    def _number(self, number: Number) -> PageNumber:
        recorder = self.recorder
        value = self._value(number)
        result = PageNumber(
            value.position, number.domain, is_whole=number.is_whole, is_datum=number.is_datum
        )
        if number.range and not number.is_varied and type(number.expression) is not Fraction:
            low, high = (recorder.exact(end).position for end in number.range)
            result.range = low, high
        if number.spread:
            result.spread = as_float(self.network.numbers[number.spread].value)
        return result

    def _table(self, table: Table) -> PageTable:
        name, rows = table.node.name, self._rows(table)
        for row in rows:
            for number in row.names:
                self.numbers[number].node = self.numbers[number].node or name
        if isinstance(table.kind, Prior) and rows:
            self._note_prior(table.node, rows[0])
        for row in rows:
            if isinstance(row, Categorical):
                self._note_shares(row.names)
        try:
            formulas = self._constants(table) if table.block else self._traced(name, rows)
        except TypeError:
            formulas = self._constants(table)
            self._fix([number for row in rows for number in row.names])
        choice = table.layout.choice.ravel().tolist()
        if not isinstance(table.kind, MissingPrior):
            return PageTable(choice, formulas, None, [])
        prior = self._own_prior(table.node)
        return PageTable(choice, formulas, self._traced(name, [prior]), [*prior.names])

    def _rows(self, table: Table) -> list[Distribution]:
        """A measurement's are those that it has once it is observed."""
        rows = [] if table.block else [row.distribution for row in table.rows]
        kind, measured = table.kind, measured_number(table)
        if not (isinstance(kind, Measurement) and measured and not kind.measured):
            return rows
        self._unheld(measured, PageNumber(0, "real", is_datum=True))
        rivals = tuple(replace(d, measured=measured) for d in kind.unmeasured)
        state = kind.found.states[0]
        return [ScaledLikelihood(rivals, n, state) for n in range(len(rivals))]

    def _constants(self, table: Table) -> Formulas:
        logs = table.logs(self.network.values)
        return Formulas([self.recorder.inexact(log).position for log in logs], [])

    def _unheld(self, name: str, number: PageNumber) -> None:
        self.numbers[name] = replace(number, term=self.recorder.exact(0).position)
        self.reads[name] = []

    def _own_prior(self, node: Node) -> Distribution:
        """With the names that `compiler/own_priors.py` reads."""
        names = [f"{node.name}.prior.{state}" for state in node.states]
        prior: Distribution = Categorical(tuple(names))
        if is_true_first(node):
            prior = Bernoulli(f"{node.name}.prior")
        elif len(names) == 2:
            is_asked = node is self.model.question.node
            (state,) = (self.model.question.proposition if is_asked else node.affirmed).states
            prior = Bernoulli(names[state], state)
        for name in prior.names:
            self._unheld(name, PageNumber(0, "probability", node=node.name))
        self._note_prior(node, prior)
        self._note_shares(prior.names)
        return prior

    def _note_prior(self, node: Node, prior: Distribution) -> None:
        shares: dict[int, str | None] = {}
        if isinstance(prior, Bernoulli):
            shares = {prior.state: prior.number}
        elif isinstance(prior, Categorical):
            shares = dict(enumerate(prior.shares))
        for state, name in shares.items():
            if name:
                self.numbers[name].prior_of = node.at(state)

    def _note_shares(self, names: tuple[str, ...]) -> None:
        """Where each is written out, so that moving one alone would break their sum."""
        if len(names) > 1 and not any(self.reads[name] for name in names):
            for name in names:
                self.numbers[name].shares_with = [other for other in names if other != name]
