"""One entry of `idioms`, as an idiom reads it."""

from __future__ import annotations

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from legalidioms.building.builder import Builder
from legalidioms.building.keyed import KeyedEntry
from legalidioms.building.names import node_name
from legalidioms.building.target import Target
from legalidioms.casefile.keys import Keys
from legalidioms.casefile.records import EntryRecord
from legalidioms.casefile.tree import Mapping, Scalar, Value, as_items, as_scalar, pairs
from legalidioms.diagnostics import CaseError, doubt, problem
from legalidioms.network.distributions import Bernoulli
from legalidioms.network.kinds import Prior
from legalidioms.network.nodes import Node, Proposition
from legalidioms.network.tables import Row


class Role(Struct, frozen=True):
    """A key that takes a proposition, or a probability that makes the node `<report>.<key>`."""

    key: str
    text: str
    otherwise: str
    made_with: str | None = None  # a key whose presence makes the node without a probability


class Idiom(Struct, frozen=True):
    name: str
    keys: Keys
    build: Callable[[Entry], None]
    manual: str
    example: str
    roles: tuple[Role, ...] = ()


class Entry(KeyedEntry):
    """An entry whose keys can be read as nodes, propositions and roles."""

    def __init__(self, record: EntryRecord, idiom: Idiom, builder: Builder) -> None:
        super().__init__(record, idiom.keys, builder)
        self.idiom = idiom
        self._roles: dict[str, Node] = {}
        self._sources: set[Node] = set()

    def declare_roles(self) -> None:
        """Make the nodes that roles stand for. All entries do this before any is built."""
        for role in self.idiom.roles:
            value = self.values.get(role.key)
            if value is None and role.made_with not in self.values:
                continue
            if value is not None and not self._is_probability(value):
                continue
            report = node_name(as_scalar(self["report"], "'report'"))
            words = (text.replace("{report}", report) for text in (role.text, role.otherwise))
            node = self.builder.role_node(f"{report}.{role.key}", value or self.place, *words)
            node.group, node.quality_of = self.origin.group, (role.key, report)
            self._roles[role.key] = node

    def _is_probability(self, value: Value) -> bool:
        if not isinstance(value, Scalar):
            return True
        is_name = value.text[:1].isalpha() or node_name(value) in self.builder.names.nodes
        return not is_name or self.builder.quantities.is_number(value)

    def role(self, key: str) -> Proposition:
        if key not in self._roles:
            return self.proposition(key)
        node = self._roles[key]
        value = self.values.get(key)
        if isinstance(value, Scalar) and value.text in self.builder.names.nodes:
            message = f"'{value.text}' is both a node and a number"
            raise problem("ambiguous-name", message, value, f"write {value.text}=true, or rename")
        if key in self.values:
            prior = Bernoulli(self.probability(self.values[key], node.name))
            self.builder.give(node, [Row((), prior)], replace(self.origin, idiom="prior"), Prior())
        return node.affirmed

    def source(self, key: str) -> Proposition:
        """A role that is a quality of the source of the entry's report."""
        quality = self.role(key)
        if quality.node not in self._sources:
            self._sources.add(quality.node)
            self.builder.reports_of[quality.node] += 1
        self.builder.sources[quality] = None
        return quality

    def proposition(self, key: str) -> Proposition:
        try:
            return self.builder.names.proposition(self[key])
        except CaseError as error:
            return self._unknown(error)

    def proposition_in(self, value: Value) -> Proposition:
        try:
            return self.builder.names.proposition(value)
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
        if not self.builder.needs_numbers and not isinstance(value, Mapping):
            return [(p, self.builder.half(effect.name, value)) for p in self.propositions(key)]
        if not pairs(value, f"'{key}'"):
            raise problem("missing-key", f"'{key}' needs at least one proposition", value)
        strengths = []
        seen: dict[Proposition, Scalar] = {}
        for name, strength in pairs(value, f"'{key}'"):
            cause = self.proposition_in(name)
            if (first := seen.setdefault(cause, name)) is not name:
                hint = "keep one, with the strength of the two together"
                message = f"{cause} is listed twice"
                twice = doubt("duplicate-cause", message, name, hint, first=first)
                self.builder.problems.note_doubt(twice)
            strengths.append(
                (cause, self.probability(strength, f"{effect.name}.{key}.{name.text}"))
            )
        return strengths

    def node(self, key: str) -> Node:
        return self.builder.names.node(self[key])

    def target(self, key: str) -> Target:
        """The node whose table the entry makes. `Name=state` says which state counts as true."""
        return self.target_in(as_scalar(self[key], f"'{key}'"), key)

    def target_in(self, value: Scalar, key: str | None = None) -> Target:
        if "=" not in value.text:
            return Target(self, self.builder.names.node(value).affirmed, value, key)
        affirmed = self.builder.names.proposition(value)
        if len(affirmed.states) == len(affirmed.node.states):
            raise problem("bad-states", f"'{value.text}' leaves no state for its negation", value)
        return Target(self, affirmed)
