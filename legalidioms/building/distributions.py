"""Reading a distribution in any of its spellings."""

from __future__ import annotations

from fractions import Fraction

from legalidioms.building.counts import (
    check_classes,
    is_count,
    names_family,
    read_count_distribution,
)
from legalidioms.building.names import by_state, find_state, state_of
from legalidioms.building.quantities import Quantities
from legalidioms.casefile.tree import Mapping, Scalar, Sequence, Value, as_scalar, scalar_at
from legalidioms.diagnostics import closest, doubt, listing, problem
from legalidioms.network.distributions import (
    SUM_TOLERANCE,
    Bernoulli,
    Categorical,
    Certain,
    Distribution,
)
from legalidioms.network.nodes import TRUE_FALSE, Node
from legalidioms.network.numbers import Number

_KEYS_OF_A_NUMBER = {"value", "range", "source", "basis", "counts", "prior_count"}


def is_true_first(node: Node) -> bool:
    """Whether a lone number has one reading only: the first state is also the true one."""
    return node.states in (("true", "false"), ("yes", "no"))


def read_prior(quantities: Quantities, value: Value, node: Node) -> Distribution:
    prior, is_lone = read_distribution(quantities, value, node, f"{node.name}.prior")
    if is_lone and not is_true_first(node):
        first, second = node.states
        written = value.text if isinstance(value, Scalar) else "..."
        error = doubt(
            "state-needed",
            f"this prior does not say which state of '{node.name}' it is for",
            value,
            f"write {{{first}: {written}}} or {{{second}: {written}}}",
            node=node,
            owner=node.place,
            number=value,
            number_key="prior",
        )
        quantities.problems.note_doubt(error)
    return prior


def read_distribution(
    quantities: Quantities, value: Value, node: Node, name: str, first: int = 0
) -> tuple[Distribution, bool]:
    """The distribution, and whether it is a lone number: the probability of the state `first`.

    `name` is for its numbers.
    """
    if node.states == TRUE_FALSE and (number := quantities.plain_probability(value, name)):
        return Bernoulli(number.name, first), True
    size = len(node.states)
    if isinstance(value, Sequence):
        hint = f"name each state: {{{node.states[0]}: 0.5, {node.states[1]}: ...}}"
        raise problem(
            "wrong-shape", "a list does not say which state each number is for", value, hint
        )
    if isinstance(value, Mapping):
        if names_family(value, node):
            return read_count_distribution(quantities, value, node, name), False
        if not value.keys.keys() & _KEYS_OF_A_NUMBER.difference(node.states):
            return _by_state(quantities, value, node, name), False
    elif (state := find_state(node, as_scalar(value, "a probability").text)) is not None:
        assert isinstance(value, Scalar)
        is_plain = _readings_agree(value, size, state, first) or (size > 2 and is_count(node))
        if quantities.is_number(value) and not is_plain:
            message = f"'{value.text}' could be a state of '{node.name}', or a probability"
            hint = f"write {{{value.text}: 1}} for the state, or give each state its probability"
            raise problem("ambiguous-state", message, value, hint)
        return Certain(state, size), False
    elif isinstance(value, Scalar) and value.text[:1].isalpha() and _is_word(quantities, value):
        message = f"'{value.text}' is not a number, a parameter or a state of '{node.name}'"
        near = closest(value.text, [*node.states, *quantities.declared])
        hint = f"did you mean '{near}'?" if near else f"the states are: {listing(node.states)}"
        raise problem("unknown-name", message, value, hint)
    if members := quantities.members(value, name):
        return _counted(quantities, members, node, value, name), False
    if size > 2:
        message = f"one number is not enough for the states {listing(node.states)}"
        hint = f"give each its probability: {{{node.states[0]}: 0.5, {node.states[1]}: ...}}"
        raise problem("state-needed", message, value, hint)
    return Bernoulli(quantities.number(value, name, "probability").name, first), True


def _is_word(quantities: Quantities, scalar: Scalar) -> bool:
    return not quantities.is_number(scalar) and not set(scalar.text) & set("+-*/^(")


def _readings_agree(scalar: Scalar, size: int, state: int, first: int) -> bool:
    return size == 2 and scalar.text == ("1" if state == first else "0")


def _counted(
    quantities: Quantities, members: dict[str, Number], node: Node, use: Value, name: str
) -> Distribution:
    shares: list[str | None] = [None] * len(node.states)
    for outcome, number in members.items():
        state = state_of(node, scalar_at(use, outcome))
        if shares[state]:
            message = f"the state '{node.states[state]}' is counted twice"
            raise problem("duplicate-key", message, number.place)
        shares[state] = number.name
    if is_count(node):
        check_classes(node, [share is not None for share in shares], use)
    for state in (state for state, share in enumerate(shares) if share is None):
        zero = quantities.stand_in(f"{name}.{node.states[state]}", Fraction(0), use)
        zero.domain, zero.is_default, zero.is_unlisted = "probability", False, True
        shares[state] = zero.name
    return Categorical(tuple(shares))


def _by_state(quantities: Quantities, mapping: Mapping, node: Node, name: str) -> Distribution:
    given = by_state(node, mapping, "a distribution")
    if len(given) == 1 and len(node.states) == 2:  # the other state has the rest
        ((state, value),) = given.items()
        full_name = f"{name}.{node.states[state]}"
        quantities.also_call(full_name, name)
        return Bernoulli(quantities.number(value, full_name, "probability").name, state)
    shares: list[str | None] = [None] * len(node.states)
    total = Fraction(0)
    for state, value in given.items():
        number = quantities.number(value, f"{name}.{node.states[state]}", "probability")
        shares[state] = number.name
        total += number.value
    check_sum(node, total, mapping, "a state left out has 0")
    return Categorical(tuple(shares))


def check_sum(node: Node, total: Fraction, place: Value, hint: str | None = None) -> None:
    if abs(total - 1) > SUM_TOLERANCE:
        if abs(total - 1) < Fraction(1, 50):
            hint = "write thirds and the like as fractions: 1/3"
        message = f"the probabilities of '{node.name}' sum to {float(total):.10g} here, not to 1"
        raise problem("bad-sum", message, place, hint)
