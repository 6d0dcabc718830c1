"""One entry of `idioms`, as an idiom reads it."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from legalidioms.casefile.keys import Keys
from legalidioms.casefile.records import EntryRecord
from legalidioms.casefile.tree import Mapping, Scalar, Value, as_items, as_scalar, pairs, scalar_at
from legalidioms.diagnostics import CaseError, listing, problem
from legalidioms.drafting.distributions import read_distribution
from legalidioms.drafting.draft import Draft
from legalidioms.network.distributions import Certain, Chance, Distribution, Uniform
from legalidioms.network.nodes import Node, Proposition
from legalidioms.network.tables import Origin, Row

# A reliable source errs seldom, a guilty man's friend lies more often: the direction that each
# pair of keys is meant to have, for a case that gives no numbers.
_HIGHER = ("if_true", "lies_if_knows")
_LOWER = ("if_false", "lies_otherwise")


class Role(NamedTuple):
    """A key that takes a proposition, or a probability that makes the node `<report>.<key>`."""

    key: str
    text: str
    otherwise: str
    made_with: str | None = None  # a key whose presence makes the node without a probability


class Idiom(NamedTuple):
    name: str
    keys: Keys
    build: Callable[[Entry], None]
    manual: str
    example: str
    roles: tuple[Role, ...] = ()


class Entry:
    """Each reader notes its own problem and lets the idiom go on, so that all are found."""

    def __init__(self, record: EntryRecord, idiom: Idiom, draft: Draft) -> None:
        self.idiom = idiom
        self.draft = draft
        self.place = record.idiom
        self.origin = Origin(idiom.name, record.idiom, record.group)
        self.values = idiom.keys.read(record.body, f"'{idiom.name}'", draft.problems)
        self.is_sound = True
        self._roles: dict[str, Node] = {}

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def __getitem__(self, key: str) -> Value:
        if key in self.values:
            return self.values[key]
        spec = self.idiom.keys.by_name[key]
        if spec.required:
            raise CaseError  # reported with the entry's keys
        raise problem("missing-key", f"'{self.idiom.name}' needs '{key}'", self.place, spec.about)

    def fail(self, error: CaseError) -> None:
        self.is_sound = False
        self.draft.problems.note(error)

    def declare_roles(self) -> None:
        """Make the nodes that roles stand for. All entries do this before any is built."""
        for role in self.idiom.roles:
            value = self.values.get(role.key)
            if value is None and role.made_with not in self.values:
                continue
            if value is not None and not self._is_probability(value):
                continue
            report = as_scalar(self["report"], "'report'").text.partition("=")[0].strip()
            words = (text.replace("{report}", report) for text in (role.text, role.otherwise))
            node = self.draft.role_node(f"{report}.{role.key}", value or self.place, *words)
            node.group = self.origin.group
            self._roles[role.key] = node

    def _is_probability(self, value: Value) -> bool:
        if not isinstance(value, Scalar):
            return True
        is_number = self.draft.quantities.is_number(value)
        if value.text.partition("=")[0].strip() in self.draft.names.nodes:
            if is_number:
                message = f"'{value.text}' is both a node and a number"
                raise problem(
                    "ambiguous-name", message, value, f"write {value.text}=true, or rename"
                )
            return False
        return is_number or not value.text[:1].isalpha()

    def role(self, key: str) -> Proposition:
        if key not in self._roles:
            return self.proposition(key)
        node = self._roles[key]
        if key in self.values:
            prior = Chance(self.probability(self.values[key], node.name))
            self.draft.give(node, [Row((), prior)], self.origin._replace(idiom="prior"))
        return node.affirmed

    def proposition(self, key: str) -> Proposition:
        try:
            return self.draft.names.proposition(self[key])
        except CaseError as error:
            return self._unknown(error)

    def proposition_in(self, value: Value) -> Proposition:
        try:
            return self.draft.names.proposition(value)
        except CaseError as error:
            return self._unknown(error)

    def _unknown(self, error: CaseError) -> Proposition:
        self.fail(error)
        return Node("?", "hypothesis", self.place).affirmed

    def propositions(self, key: str) -> list[Proposition]:
        items = as_items(self[key], f"'{key}'")
        if not items:
            raise problem("missing-key", f"'{key}' needs at least one proposition", self[key])
        return [self.proposition_in(item) for item in items]

    def strengths(self, key: str, effect: Node) -> list[tuple[Proposition, str]]:
        """A mapping from proposition to probability; without numbers, a list will do."""
        value = self[key]
        if not self.draft.needs_numbers and not isinstance(value, Mapping):
            return [(p, self.draft.half(effect.name, value)) for p in self.propositions(key)]
        if not pairs(value, f"'{key}'"):
            raise problem("missing-key", f"'{key}' needs at least one proposition", value)
        return [
            (self.proposition_in(name), self.probability(p, f"{effect.name}.{key}.{name.text}"))
            for name, p in pairs(value, f"'{key}'")
        ]

    def node(self, key: str) -> Node:
        return self.draft.names.node(self[key])

    def target(self, key: str) -> Target:
        """The node whose table the entry makes. `Name=state` says which state counts as true."""
        return self.target_in(as_scalar(self[key], f"'{key}'"))

    def target_in(self, value: Scalar) -> Target:
        if "=" not in value.text:
            return Target(self, self.draft.names.node(value).affirmed, 0)
        affirmed = self.draft.names.proposition(value)
        if len(affirmed.states) == len(affirmed.node.states):
            raise problem("bad-states", f"'{value.text}' leaves no state for its negation", value)
        return Target(self, affirmed, affirmed.states[0])

    def probability(self, value: Value, name: str) -> str:
        try:
            if not self.draft.needs_numbers and _is_unstated(value):
                return self.draft.half(name, value)
            return self.draft.quantities.number(value, name, "probability").name
        except CaseError as error:
            self.fail(error)
            return "?"

    def give(self, node: Node, rows: list[Row]) -> None:
        self.draft.give(node, rows, self.origin)
        if not self.is_sound:
            self.draft.unsound.add(node.name)


def _is_unstated(value: Value) -> bool:
    return isinstance(value, Scalar) and value.text in ("", "?")


class Target(NamedTuple):
    """The node that an entry makes the table of."""

    entry: Entry
    affirmed: Proposition
    first: int  # the state whose probability a lone number gives

    @property
    def node(self) -> Node:
        return self.affirmed.node

    def state(self, holds: bool) -> int:
        """The one state that is true, or false."""
        states = (self.affirmed if holds else ~self.affirmed).states
        if len(states) != 1:
            message = (
                f"'{self.entry.idiom.name}' makes '{self.node.name}' true or false, "
                f"but its states are {listing(self.node.states)}"
            )
            raise problem("state-needed", message, self.entry.place, "use 'table' for this node")
        return states[0]

    def certainly(self, holds: bool) -> Distribution:
        return Certain(self.state(holds), len(self.node.states))

    def two_states(self) -> int:
        """The true state of a node that must have two."""
        self.state(False)
        return self.state(True)

    def default(self, key: str) -> str:
        text = self.entry.idiom.keys.by_name[key].default
        assert text is not None
        default = scalar_at(self.entry.place, text)
        number = self.entry.draft.quantities.number(
            default, f"{self.node.name}.{key}", "probability"
        )
        number.is_default = True
        return number.name

    def probability(self, key: str) -> str:
        entry = self.entry
        if key in entry:
            return entry.probability(entry[key], f"{self.node.name}.{key}")
        return self.default(key)

    def row(self, key: str, *when: Proposition) -> Row:
        """The row that a key's distribution makes, where `when` holds."""
        entry, node = self.entry, self.node
        is_paired = key in _HIGHER or key in _LOWER
        family = ("direction" if is_paired else None) if len(node.states) == 2 else None
        value = entry.values.get(key)
        try:
            if not entry.draft.needs_numbers and (value is None or _is_unstated(value)):
                return Row(when, self._stand_in(key), family)
            if value is None and len(node.states) == 2 and entry.idiom.keys.by_name[key].default:
                return Row(when, Chance(self.default(key), self.affirmed.states[0]), family)
            return Row(when, self.distribution(entry[key], key), "direction" if is_paired else None)
        except CaseError as error:
            entry.fail(error)
            return Row(when, Uniform(len(node.states)))

    def distribution(self, value: Value, key: str) -> Distribution:
        name = f"{self.node.name}.{key}"
        return read_distribution(self.entry.draft.quantities, value, self.node, name, self.first)

    def _stand_in(self, key: str) -> Distribution:
        if len(self.node.states) > 2:
            return Uniform(len(self.node.states))
        # So near the ends that the direction holds whatever the other of the pair is.
        slight = Fraction(1, 10**1100)
        value = 1 - slight if key in _HIGHER else slight if key in _LOWER else Fraction(1, 2)
        name = f"{self.node.name}.{key}"
        number = self.entry.draft.quantities.stand_in(name, value, self.entry.place)
        return Chance(number.name, self.affirmed.states[0])

    def give(self, *rows: Row) -> None:
        self.entry.give(self.node, list(rows))
