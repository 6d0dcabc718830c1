"""Nodes, and propositions about them."""

from __future__ import annotations

from typing import Literal, NamedTuple

from msgspec import Struct

from legalidioms.diagnostics import Place

TRUE_FALSE = ("true", "false")


class Node(Struct, eq=False):
    """A variable of the network. A `link` is an inner node of a wide gate, and is never shown."""

    name: str
    role: Literal["hypothesis", "evidence", "link"]
    place: Place
    states: tuple[str, ...] = TRUE_FALSE
    text: str | None = None
    otherwise: str | None = None
    source: str | None = None
    state_texts: dict[str, str] = {}
    group: str | None = None  # the use of a template that made it
    chapter: str | None = None  # the `group` that the case gives it
    quality_of: tuple[str, str] | None = None  # the role and the report, if a role's number made it

    @property
    def is_boolean(self) -> bool:
        return self.states == TRUE_FALSE or set(self.states) in ({"true", "false"}, {"yes", "no"})

    @property
    def affirmed(self) -> Proposition:
        """That the node is true: its state `true` or `yes`, or else its first."""
        return Proposition(
            self, (1,) if self.states[0] in ("false", "no") and self.is_boolean else (0,)
        )

    def at(self, state: int) -> Proposition:
        return Proposition(self, (state,))

    def named(self, states: str) -> Proposition:
        """The proposition whose `written_states` these are."""
        return Proposition(self, tuple(map(self.states.index, states.split("|"))))


class Proposition(Struct, frozen=True):
    """That a node is in one of some states, held by position in ascending order."""

    node: Node
    states: tuple[int, ...]

    def __invert__(self) -> Proposition:
        rest = [state for state in range(len(self.node.states)) if state not in self.states]
        return Proposition(self.node, tuple(rest))

    @property
    def state_names(self) -> list[str]:
        return [self.node.states[state] for state in self.states]

    @property
    def written_states(self) -> str:
        return "|".join(self.state_names)

    def __str__(self) -> str:
        return f"{self.node.name}={self.written_states}"

    @property
    def label(self) -> str:
        """The shortest way to write it in a case file."""
        return self.node.name if self.node.is_boolean and self == self.node.affirmed else str(self)

    @property
    def own_words(self) -> str | None:
        """What the case file calls it, if it has words for just this."""
        node = self.node
        if len(self.states) > 1:
            return None
        if words := node.state_texts.get(self.state_names[0]):
            return words
        if not node.is_boolean:
            return None
        return node.text if self == node.affirmed else node.otherwise


class CountRange(NamedTuple):
    """The counts that one state stands for. An open one has no last."""

    first: int
    last: int | None

    def holds(self, count: int) -> bool:
        return self.first <= count and (self.last is None or count <= self.last)
