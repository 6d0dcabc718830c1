"""The nodes of a case, and how names, states and propositions are looked up."""

from __future__ import annotations

from legalidioms import limits
from legalidioms.casefile.records import NodeRecord
from legalidioms.casefile.tree import Mapping, Scalar, Value, as_items, as_scalar, pairs, text_of
from legalidioms.casefile.twins import twins
from legalidioms.diagnostics import (
    AlreadyReported,
    CaseError,
    Problems,
    doubt,
    listing,
    problem,
    suggest,
    too_large,
)
from legalidioms.network.nodes import Node, Proposition

_SYNONYMS = {"true": "yes", "yes": "true", "false": "no", "no": "false"}
_WORDS = frozenset({"text", "otherwise", "source", "group"})


class Names:
    def __init__(self, problems: Problems) -> None:
        self.nodes: dict[str, Node] = {}
        self._problems = problems
        self._unusable: set[str] = set()

    @classmethod
    def of(cls, nodes: list[Node], problems: Problems) -> Names:
        names = cls(problems)
        names.nodes = {node.name: node for node in nodes}
        return names

    def add(self, node: Node) -> Node:
        if node.name in self.nodes:
            message = (
                f"'{node.name}' is declared twice; the other is at {self.nodes[node.name].place}"
            )
            raise problem("duplicate-node", message, node.place, "rename one of them")
        if len(self.nodes) >= limits.NODES:
            raise too_large("too many nodes", limits.NODES, node.place)
        self.nodes[node.name] = node
        return node

    def declare(self, record: NodeRecord) -> Node | None:
        name, values = record.name, record.values
        node = Node(name.text, "evidence" if record.is_evidence else "hypothesis", name)
        node.group = record.group
        if not _WORDS.isdisjoint(values):
            with self._problems:
                node.text = text_of(values.get("text"), "'text'")
                node.otherwise = text_of(values.get("otherwise"), "'otherwise'")
                node.source = text_of(values.get("source"), "'source'")
                node.chapter = text_of(values.get("group"), "'group'")
        try:
            check_name(name, "a node's name", "=|")
            if "states" in values:
                _read_states(node, values["states"])
                self._check_words(node, values)
            return self.add(node)
        except CaseError as error:
            self._problems.note(error)
            self._unusable.add(name.text)
            return None

    def _check_words(self, node: Node, values: dict[str, Value]) -> None:
        lacks_words = len(node.states) == 2 and len(node.state_texts) < 2
        if node.otherwise and lacks_words and not node.is_boolean:
            first, second = node.states
            message = f"'text' and 'otherwise' do not say which state of '{node.name}' each is for"
            hint = f"give each state its words: states: {{{first}: ..., {second}: ...}}"
            error = doubt("words-unassigned", message, values["states"], hint, node=node)
            self._problems.note_doubt(error)

    def node(self, value: Value) -> Node:
        name = as_scalar(value, "a node's name").text.strip()
        if (node := self.nodes.get(name)) and node.role != "link":
            return node
        if name in self._unusable:
            raise AlreadyReported
        if not name:
            raise problem("unknown-node", "a node's name is missing here", value)
        shown = (node.name for node in self.nodes.values() if node.role != "link")
        message = f"no hypothesis or evidence is called '{name}'"
        raise problem("unknown-node", message, value, suggest(name, shown, "nodes"))

    def proposition(self, value: Value) -> Proposition:
        scalar = as_scalar(value, "a proposition")
        name, equals, states = scalar.text.partition("=")
        if equals:
            return states_of(self.node(scalar.part(name)), scalar.part(states, len(name) + 1))
        node = self.node(scalar)
        if not node.is_boolean:
            message = f"'{node.name}' is not true or false: its states are {listing(node.states)}"
            hint = f"say which is meant: {node.name}={node.states[0]}"
            raise problem("state-needed", message, value, hint)
        return node.affirmed


def node_name(proposition: Scalar) -> str:
    return proposition.text.partition("=")[0].strip()


def check_name(name: Scalar, what: str, reserved: str) -> None:
    text = name.text
    if len(text) > limits.NAME_LENGTH:
        raise too_large(f"{what} has too many characters", limits.NAME_LENGTH, name)
    if text.isidentifier():
        return
    if not text or text != text.strip():
        raise problem("bad-name", f"{what} cannot be empty, or start or end with a space", name)
    for character in reserved:
        if character in text:
            raise problem("bad-name", f"{what} cannot have '{character}' in it", name)


def _read_states(node: Node, value: Value) -> None:
    if isinstance(value, Mapping):
        names = list(value.keys.values())
        words = [text_of(text, "a state's words") for _, text in pairs(value, "'states'")]
    else:
        names = [as_scalar(item, "a state") for item in as_items(value, "'states'")]
        words = [None] * len(names)
    if len(names) < 2:
        message = f"'{node.name}' needs at least two states"
        raise problem("bad-states", message, value, "write them in brackets: [red, blue]")
    if len(names) > limits.STATES:
        raise too_large(f"'{node.name}' has too many states", limits.STATES, value)
    seen = set()
    for name in names:
        check_name(name, "a state's name", "|")
        if name.text in seen:
            raise problem("bad-states", f"the state '{name.text}' is listed twice", name)
        seen.add(name.text)
    if alike := twins({name.text: name for name in names}, "the state"):
        raise alike[0]
    node.states = tuple(name.text.lower() for name in names)
    if len(names) > 2 or not node.is_boolean:
        node.states = tuple(name.text for name in names)
    node.state_texts = {state: text for state, text in zip(node.states, words, strict=True) if text}


def find_state(node: Node, text: str) -> int | None:
    """Case is ignored, and `yes` is `true`, wherever that leaves one state."""
    text = text.strip()
    if text in node.states:
        return node.states.index(text)
    folded = [state.casefold() for state in node.states]
    text = text.casefold()
    if node.is_boolean and text not in folded:
        text = _SYNONYMS.get(text, text)
    return folded.index(text) if folded.count(text) == 1 else None


def state_of(node: Node, value: Value) -> int:
    text = as_scalar(value, f"the state of '{node.name}'").text
    state = find_state(node, text)
    if state is None:
        message = f"'{node.name}' has no state '{text.strip()}'"
        hint = suggest(text, node.states, "states")
        if " or " in text:
            hint = f"where several states are allowed, write {text.strip().replace(' or ', '|')}"
        raise problem("unknown-state", message, value, hint)
    return state


def states_of(node: Node, value: Value) -> Proposition:
    """One state, several joined by `|`, or a list of them."""
    if type(value) is Scalar and value.text in node.states:
        return Proposition(node, (node.states.index(value.text),))
    states = set()
    for item in [value] if isinstance(value, Scalar) else as_items(value, "a list of states"):
        scalar = as_scalar(item, "a state")
        offset = 0
        for text in scalar.text.split("|"):
            states.add(state_of(node, scalar.part(text, offset)))
            offset += len(text) + 1
    if not states:
        raise problem("unknown-state", f"no state of '{node.name}' is named here", value)
    return Proposition(node, tuple(sorted(states)))


def by_state(node: Node, value: Value, what: str) -> dict[int, Value]:
    """A mapping whose keys are a node's states."""
    values: dict[int, Value] = {}
    for name, item in pairs(value, what):
        state = state_of(node, name)
        if state in values:
            raise problem("duplicate-key", f"the state '{node.states[state]}' is given twice", name)
        values[state] = item
    return values
