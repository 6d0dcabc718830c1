from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction

from msgspec import Struct

from legalidioms import limits
from legalidioms.building.entry import Entry, Idiom
from legalidioms.building.keyed import is_unstated
from legalidioms.building.names import by_state
from legalidioms.casefile.keys import (
    NODE,
    NOTHING,
    NUMBER,
    PROPOSITIONS,
    Key,
    Keys,
    either,
    mapping_of,
)
from legalidioms.casefile.numbers import factor_misused
from legalidioms.casefile.tree import Mapping, Value, as_items, pairs
from legalidioms.diagnostics import listing, problem, too_large
from legalidioms.network.distributions import Proportional
from legalidioms.network.kinds import Prior, Suspects
from legalidioms.network.nodes import Node, Proposition
from legalidioms.network.tables import Row, check_size

MANUAL = """
Who did it, where each state of the node is a candidate. A candidate's weight is `count` times the
factor of each motive that holds, or 0 if something that it `requires` fails. The node's table is
these weights, made to sum to 1. So evidence that clears one candidate counts against the others.

One suspect among n people who were present gets 1/n, the opportunity prior of Fenton, Lagnado,
Dahlman and Neil. Some candidate must always remain, such as a stranger who requires nothing.
"""

EXAMPLE = """
question: Killer=Ann
hypotheses:
  Killer: {states: [Ann, Bob, stranger]}
  AnnThere: {prior: 0.5}
  BobThere: {prior: 0.5}
  Will: {prior: 0.3}
evidence:
  Camera: {observed: true}
idioms:
  - suspects:
      node: Killer
      candidates:
        Ann: {requires: AnnThere, motives: {Will: 5}}
        Bob: {requires: BobThere}
        stranger: {count: 20}
  - evidence: {hypothesis: AnnThere, report: Camera, if_true: 0.8, if_false: 0.01}
"""

CANDIDATE = Keys(
    Key("requires", PROPOSITIONS, "What must hold for this candidate to be possible."),
    Key(
        "motives",
        mapping_of("proposition to number", NUMBER),
        "Each motive, with the factor by which it multiplies the weight. It is no probability.",
    ),
    Key("count", NUMBER, "How many people the candidate stands for.", default="1"),
)

KEYS = Keys(
    Key("node", NODE, "Who did it.", required=True),
    Key(
        "candidates",
        mapping_of(
            "state to `requires`, `motives` and `count`", either("", CANDIDATE.kind(""), NOTHING)
        ),
        "Every state of the node.",
        required=True,
    ),
)

_AS_A_CHANCE = re.compile(r"[%‰]|per ?cent|[0-9] +(?:in|out of) ", re.IGNORECASE)

Known = dict[Node, frozenset[int]]  # the states that each parent read so far may be in


class Candidate(Struct, frozen=True):
    requires: list[Proposition]
    motives: dict[Proposition, str]
    people: tuple[str, ...]  # the name of its count, if it has one

    def undecided(self, known: Known) -> Proposition | None:
        """A proposition on which the weight still depends."""
        if self._is_excluded(known):
            return None
        return next((p for p in (*self.requires, *self.motives) if _holds(p, known) is None), None)

    def weight(self, known: Known) -> tuple[str, ...] | None:
        if self._is_excluded(known):
            return None
        factors = (factor for motive, factor in self.motives.items() if _holds(motive, known))
        return (*self.people, *factors)

    def _is_excluded(self, known: Known) -> bool:
        return any(_holds(need, known) is False for need in self.requires)


def _holds(proposition: Proposition, known: Known) -> bool | None:
    possible = known.get(proposition.node, range(len(proposition.node.states)))
    agreeing = sum(state in possible for state in proposition.states)
    return None if 0 < agreeing < len(possible) else bool(agreeing)


def _factor(entry: Entry, value: Value, name: str) -> str:
    number = entry.builder.quantities.number(value, name, "positive")
    origin = entry.builder.quantities.behind(number)
    if _AS_A_CHANCE.search(origin.written) or origin.counted:
        raise factor_misused(origin.written, value)
    if not number.value:
        message = "a count or a factor must be above 0"
        raise problem("out-of-range", message, value, "what rules someone out goes in 'requires'")
    return number.name


def _motives(entry: Entry, value: Value | None, name: str) -> dict[Proposition, str]:
    """Without numbers a list will do, and each motive then only says that it adds weight."""
    listed: list[tuple[Value, Value | None]]
    if entry.builder.needs_numbers or isinstance(value, Mapping):
        listed = list(pairs(value, "'motives'"))
    else:
        listed = [(item, None) for item in as_items(value, "'motives'")]
    motives: dict[Proposition, str] = {}
    for written, factor in listed:
        motive = entry.builder.names.proposition(written)
        if motive in motives:
            raise problem("duplicate-cause", f"{motive} is listed twice", written, "keep one")
        full_name = f"{name}.motives.{motive.label}"
        if factor is None or (is_unstated(factor) and not entry.builder.needs_numbers):
            motives[motive] = entry.builder.quantities.stand_in(
                full_name, Fraction(2), written
            ).name
        else:
            motives[motive] = _factor(entry, factor, full_name)
    return motives


def _candidate(entry: Entry, value: Value, name: str) -> Candidate:
    keys = CANDIDATE.read(value, "a candidate", entry.builder.problems)
    requires = list(
        map(entry.builder.names.proposition, as_items(keys.get("requires"), "'requires'"))
    )
    count = keys.get("count")
    if count is not None and is_unstated(count) and not entry.builder.needs_numbers:
        count = None
    counted = () if count is None else (_factor(entry, count, f"{name}.count"),)
    return Candidate(requires, _motives(entry, keys.get("motives"), name), counted)


def _situations(candidates: list[Candidate]) -> Iterator[Known]:
    """Splits the parents' states until every weight is decided: the leaves of a decision tree."""
    waiting: list[tuple[Known, int]] = [({}, 0)]
    while waiting:
        known, decided = waiting.pop()
        if decided == len(candidates):
            yield known
        elif (split := candidates[decided].undecided(known)) is None:
            waiting.append((known, decided + 1))
        else:
            possible = known.get(split.node, frozenset(range(len(split.node.states))))
            for states in (possible.difference(split.states), possible.intersection(split.states)):
                waiting.append((known | {split.node: states}, decided))


def _rows(entry: Entry, candidates: list[Candidate]) -> Iterator[Row]:
    for number, known in enumerate(_situations(candidates)):
        if number * len(candidates) >= limits.SUSPECT_CELLS:
            what = "the table of these suspects has too many different cells"
            hint = "merge the least likely candidates into one, with a 'count'"
            raise too_large(what, limits.SUSPECT_CELLS, entry.place, hint)
        when = tuple(Proposition(node, tuple(sorted(states))) for node, states in known.items())
        weights = tuple(candidate.weight(known) for candidate in candidates)
        if all(weight is None for weight in weights):
            message = f"no candidate is left where {listing(map(str, when))}"
            hint = "add one that requires nothing, such as stranger: {count: 20}"
            raise problem("uncovered-row", message, entry["candidates"], hint)
        yield Row(when, Proportional(weights))


def build(entry: Entry) -> None:
    node, written = entry.node("node"), entry["candidates"]
    names = [name.text for name, _ in pairs(written, "'candidates'")]
    if node.is_boolean and not set(names) <= set(node.states):
        message = f"each state of '{node.name}' is a candidate, but it is only true or false"
        raise problem("bad-states", message, entry["node"], f"give it states: [{', '.join(names)}]")
    given = by_state(node, written, "'candidates'")
    if missing := [name for state, name in enumerate(node.states) if state not in given]:
        message = f"'candidates' needs every state of '{node.name}', and lacks {listing(missing)}"
        raise problem("missing-state", message, written)
    candidates = [
        _candidate(entry, given[state], f"{node.name}.{name}")
        for state, name in enumerate(node.states)
    ]
    parents = {p.node: None for each in candidates for p in (*each.requires, *each.motives)}
    check_size(node, list(parents), entry.place)
    requires = tuple(need for candidate in candidates for need in candidate.requires)
    factors = tuple(name for candidate in candidates for name in candidate.motives.values())
    entry.give(
        node, list(_rows(entry, candidates)), Suspects(requires, factors) if parents else Prior()
    )


IDIOM = Idiom("suspects", KEYS, build, MANUAL, EXAMPLE)
