"""The node whose table an entry makes, and the rows that the entry's keys give it."""

from __future__ import annotations

from fractions import Fraction

from msgspec import Struct

from legalidioms.building.builder import CoinToss
from legalidioms.building.distributions import is_true_first, read_distribution
from legalidioms.building.keyed import KeyedEntry, is_unstated
from legalidioms.casefile.tree import Scalar, Value, scalar_at
from legalidioms.diagnostics import CaseError, doubt, listing, problem
from legalidioms.network.distributions import Bernoulli, Certain, Distribution, Uniform
from legalidioms.network.kinds import CONDITIONAL, Kind
from legalidioms.network.nodes import Node, Proposition
from legalidioms.network.tables import Row

# In a case that gives no numbers, each pair of keys still has a direction. Its stand-ins lie
# nearer to 0 and 1 than any number can be written, so that it holds whatever the other key says.
ALMOST_NEVER = Fraction(1, 10**1100)
_DIRECTED = {
    "if_true": 1 - ALMOST_NEVER,
    "if_false": ALMOST_NEVER,
    "lies_if_knows": 1 - ALMOST_NEVER,
    "lies_otherwise": ALMOST_NEVER,
}


class Target(Struct, frozen=True):
    entry: KeyedEntry
    affirmed: Proposition
    bare_name: Scalar | None = None  # as written, where the entry names no state
    key: str | None = None  # under which that name stands

    @property
    def node(self) -> Node:
        return self.affirmed.node

    def state(self, holds: bool) -> int:
        """The one state that is true, or false."""
        if len(self.affirmed.node.states) == 2:
            return self.affirmed.states[0] if holds else 1 - self.affirmed.states[0]
        states = (self.affirmed if holds else ~self.affirmed).states
        if len(states) != 1:
            message = (
                f"'{self.entry.name}' makes '{self.node.name}' true or false, "
                f"but its states are {listing(self.node.states)}"
            )
            raise problem("state-needed", message, self.entry.place, "use 'table' for this node")
        return states[0]

    def certainly(self, holds: bool) -> Distribution:
        node, state = self.node, self.state(holds)
        if self.bare_name and not node.is_boolean:
            message = f"'{self.entry.name}' needs to know which state of '{node.name}' is true"
            raise problem("state-needed", message, self.entry.place, self._naming_hint())
        return Certain(state, len(node.states))

    def two_states(self) -> int:
        """The true state of a node that must have two."""
        self.state(False)
        if self.bare_name and not self.node.is_boolean:
            self._ask_for_state()
        return self.state(True)

    def _naming_hint(self) -> str:
        return f"write {self.node.at(0)} or {self.node.at(1)} in place of the bare name"

    def _ask_for_state(self, number: Value | None = None, number_key: str | None = None) -> None:
        """`number` is the lone number that raises the question, unless the idiom itself does."""
        node, entry = self.node, self.entry
        assert self.bare_name
        error = doubt(
            "state-needed",
            f"this entry does not say which state of '{node.name}' its numbers are for",
            self.bare_name,
            self._naming_hint(),
            node=node,
            owner=entry.place,
            name_key=self.key,
            number=number,
            number_key=number_key,
        )
        entry.builder.problems.note_doubt(error)

    def default(self, key: str) -> str:
        text = self.entry.keys.by_name[key].default
        assert text is not None
        default = scalar_at(self.entry.place, text)
        number = self.entry.builder.quantities.number(
            default, f"{self.node.name}.{key}", "probability"
        )
        number.is_default = not number.is_varied
        return number.name

    def probability(self, key: str) -> str:
        entry = self.entry
        if key in entry:
            return entry.probability(entry[key], f"{self.node.name}.{key}")
        return self.default(key)

    def row(self, key: str, *when: Proposition) -> Row:
        """The row that a key's distribution makes, where `when` holds."""
        entry, node = self.entry, self.node
        direction = "direction" if key in _DIRECTED else None
        family = direction if len(node.states) == 2 else None
        value = entry.values.get(key)
        try:
            if not entry.builder.needs_numbers and (value is None or is_unstated(value)):
                return Row(when, self._stand_in(key), family)
            if value is None and len(node.states) == 2 and entry.keys.by_name[key].default:
                return Row(when, Bernoulli(self.default(key), self.two_states()), family)
            return Row(when, self.distribution(entry[key], key), direction)
        except CaseError as error:
            entry.fail(error)
            return Row(when, Uniform(len(node.states)))

    def failing_row(self, key: str, source: Proposition, *when: Proposition) -> Row:
        """As `row`, for a source that fails and so, by default, tosses a coin."""
        builder = self.entry.builder
        if builder.needs_numbers and key not in self.entry and len(self.node.states) == 2:
            builder.coin_tosses.append(CoinToss(source.node, key, self.entry.place))
        return self.row(key, *when)

    def distribution(self, value: Value, key: str) -> Distribution:
        node = self.affirmed.node
        name, state = f"{node.name}.{key}", 0 if self.bare_name else self.affirmed.states[0]
        read, is_lone = read_distribution(self.entry.builder.quantities, value, node, name, state)
        if is_lone and self.bare_name and not is_true_first(node):
            self._ask_for_state(value, key)
        return read

    def _stand_in(self, key: str) -> Distribution:
        if len(self.node.states) > 2:
            return Uniform(len(self.node.states))
        value, name = _DIRECTED.get(key, Fraction(1, 2)), f"{self.node.name}.{key}"
        number = self.entry.builder.quantities.stand_in(name, value, self.entry.place)
        return Bernoulli(number.name, self.two_states())

    def give(self, *rows: Row, kind: Kind = CONDITIONAL) -> None:
        self.entry.give(self.node, list(rows), kind)
