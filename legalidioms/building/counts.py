"""Nodes whose states are counts, such as [0, 1, 2, 3-5, 6+], and distributions over them."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import dropwhile

from legalidioms import limits
from legalidioms.building.names import find_state, state_of, states_of
from legalidioms.building.quantities import Quantities
from legalidioms.casefile.keys import COUNT_FAMILIES
from legalidioms.casefile.tree import Mapping, Scalar, Sequence, Value, as_mapping, pairs
from legalidioms.diagnostics import AlreadyReported, Place, listing, problem, too_large
from legalidioms.network.distributions import Distribution
from legalidioms.network.nodes import CountRange, Node, Proposition
from legalidioms.network.numbers import Domain, Number

_SPAN = re.compile(r"([0-9]{1,15})(?: *[-–] *([0-9]{1,15})| *(\+))?")
_COUNT = r"[0-9]{1,15}"
_LIKE = "write them like [0, 1, 2, 3-5, 6+]"


@lru_cache(maxsize=256)
def _written_spans(states: tuple[str, ...]) -> tuple[CountRange, ...] | None:
    found = [match for state in states if (match := _SPAN.fullmatch(state))]
    if len(found) < len(states):
        return None
    return tuple(CountRange(int(m[1]), None if m[3] else int(m[2] or m[1])) for m in found)


def is_count(node: Node) -> bool:
    return _written_spans(node.states) is not None


def spans_of(node: Node, needed_by: str, place: Place) -> tuple[CountRange, ...]:
    """The counts of each state. They start at 0, and leave none out."""
    spans = _written_spans(node.states)
    if spans is None:
        message = f"{needed_by} needs counts, but '{node.name}' has {listing(node.states)}"
        raise problem("bad-states", message, place, f"for its states, {_LIKE}")
    expected: int | None = 0
    for first, last in sorted(spans, key=lambda span: span.first):
        if last is not None and last < first:
            fault = f"have {first}-{last}, which runs backwards"
        elif expected is None or first < expected:
            fault = f"cover the count {first} twice"
        elif first > expected:
            fault = f"leave out the count {expected}"
        else:
            expected = None if last is None else last + 1
            continue
        raise problem("bad-states", f"the states of '{node.name}' {fault}", node.place, _LIKE)
    if max(last or first for first, last in spans) > limits.COUNT:
        raise too_large(f"the states of '{node.name}' count too far", limits.COUNT, node.place)
    return spans


def highest(spans: tuple[CountRange, ...]) -> CountRange:
    return max(spans, key=lambda span: span.first)


def check_classes(node: Node, is_listed: list[bool], counts: Place) -> None:
    """A survey's table ends at the highest count that was seen, and no higher one is impossible.

    The lowest may be left out: no group of fragments has none.
    """
    classes = sorted(
        zip(_written_spans(node.states) or (), node.states, is_listed, strict=True),
        key=lambda each: each[0].first,
    )
    from_first_listed = dropwhile(lambda each: not each[2], classes)
    if missing := [state for _, state, listed in from_first_listed if not listed]:
        message = (
            f"these counts leave out {listing(missing)}, which '{node.name}' could then never be"
        )
        hint = f"if it was never seen, write {missing[0]}: 0"
        raise problem("missing-state", message, counts, hint)


def count_in(value: Value, found: Proposition) -> int | None:
    """The count that a finding was written as, if its state stands for other counts too."""
    text = value.text.strip() if isinstance(value, Scalar) else ""
    if not re.fullmatch(_COUNT, text) or find_state(found.node, text) is not None:
        return None
    return int(text) if [_state_for(found.node, text, value)] == found.state_names else None


def found_states(node: Node, value: Value) -> Proposition:
    """What a finding or a supposition allows. There a count, such as 4, picks its state, 3-5."""
    if type(value) is Mapping:
        return node.at(state_of(node, value))  # which says that it should be a single value
    if not is_count(node):
        return states_of(node, value)
    picked = Sequence(value.source, value.line, value.column)
    for item in value.items if isinstance(value, Sequence) else [value]:
        if isinstance(item, Scalar):
            item = item.part(
                "|".join(_state_for(node, text, item) for text in item.text.split("|"))
            )
        picked.items.append(item)
    return states_of(node, picked)


def _state_for(node: Node, text: str, place: Place) -> str:
    if find_state(node, text) is not None or not re.fullmatch(_COUNT, text.strip()):
        return text
    spans = zip(node.states, _written_spans(node.states) or (), strict=True)
    holding = [state for state, span in spans if span.holds(int(text))]
    if len(holding) > 1:
        message = f"the count {text.strip()} lies in the states {listing(holding)} of '{node.name}'"
        raise problem("bad-states", message, place, "let the states cover each count once")
    return holding[0] if holding else text


def names_family(value: Mapping, node: Node) -> bool:
    return any(key in COUNT_FAMILIES and key not in node.states for key in value.keys)


def read_count_distribution(
    quantities: Quantities, value: Mapping, node: Node, name: str
) -> Distribution:
    """`name` is for its numbers."""
    from legalidioms.network.counts import Binomial, NegativeBinomial, Poisson, Zeta

    if len(value.keys) > 1:
        message = "a count's distribution is one kind with its keys, such as {poisson: {mean: 2}}"
        hint = "a source goes with its number: {mean: {value: 2, source: ...}}"
        raise problem("wrong-shape", message, value, hint)
    ((kind, body),) = pairs(value, "a distribution")
    what, keys = f"'{kind.text}'", COUNT_FAMILIES[kind.text]
    spans = spans_of(node, what, kind)
    given = keys.read(as_mapping(body, what), what, quantities.problems)
    if any(key.name not in given for key in keys):
        raise AlreadyReported

    def number(key: str, domain: Domain = "positive", above: int | None = None) -> Number:
        read = quantities.number(given[key], f"{name}.{key}", domain)
        if above is not None and read.value <= above:
            raise problem(
                "out-of-range", f"the '{key}' of {what} must be above {above}", given[key]
            )
        if read.value > 10**15:
            raise too_large(f"the '{key}' of {what} is too large", 10**15, given[key])
        return read

    top = highest(spans)
    if kind.text == "binomial":
        trials = number("trials")
        if trials.value.denominator != 1:
            message = f"'trials' is a whole number, unlike {trials.written}"
            raise problem("out-of-range", message, given["trials"])
        quantities.mark_whole(trials.name)
        if top.last is None or top.last >= (trials.range or [trials.value])[-1]:
            return Binomial(spans, trials.name, number("p", "probability").name)
    if top.last is not None:
        message = f"this {what} can give more than {top.last}, and '{node.name}' has no such state"
        raise problem("bad-states", message, kind, f"add the state {top.last + 1}+")
    if kind.text == "poisson":
        return Poisson(spans, number("mean").name)
    if kind.text == "zeta":
        return Zeta(spans, number("shape", above=1).name)
    return NegativeBinomial(spans, number("mean").name, number("shape", above=0).name)
