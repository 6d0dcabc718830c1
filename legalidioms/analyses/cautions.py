"""Cautions: what is valid, but is seldom what was meant.

Every result opens with them, and `lidiom check` gives them as warnings. What would make a
conclusion wrong is no caution but an error, and is the compiler's to find. A rule's words stand in
`locales/`, under `caution`.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator

from msgspec import Struct

from legalidioms.building.counts import is_count
from legalidioms.compiler.model import Model
from legalidioms.compiler.question import asked_nodes
from legalidioms.diagnostics import Place, diagnose
from legalidioms.network.distributions import Categorical
from legalidioms.network.graph import Known, Trails, reach
from legalidioms.network.kinds import Impeachment, Prior, StatedLevel, StatedRatio, Suspects, Weight
from legalidioms.network.network import Network
from legalidioms.network.nodes import Proposition
from legalidioms.network.numbers import names_read
from legalidioms.records.outline import Caution

Found = Iterator[tuple[str, Place]]


class Rule(Struct, frozen=True):
    id: str
    about: str
    remedy: str
    find: Callable[[Model], Found]
    is_for_libraries: bool  # about the keeping of the file, and so not told beside a result


RULES: dict[str, Rule] = {}


def rule(
    id: str, remedy: str, is_for_libraries: bool = False
) -> Callable[[Callable[[Model], Found]], None]:
    """Register a rule. Its docstring is its line in the manual."""

    def register(find: Callable[[Model], Found]) -> None:
        RULES[id] = Rule(id, find.__doc__ or "", remedy, find, is_for_libraries)

    return register


def cautions(model: Model, in_library: bool = False) -> list[Caution]:
    return [
        Caution(rule.id, subject, diagnose(rule.id, "", place, rule.remedy, "warning"))
        for rule in RULES.values()
        if in_library or not rule.is_for_libraries
        for subject, place in rule.find(model)
    ]


@rule("unobserved-weight", "add 'observed: true', or an empty 'observed:' if it is left out")
def _unobserved_weight(model: Model) -> Found:
    """A finding has a ratio or a level, but nothing in the file observes it."""
    record = model.record
    # A case that applies a model says that whatever it does not list is not examined.
    if record.applies or not (weights := model.network.of_kind(Weight)):
        return
    named = {name.text for change in (*record.what_ifs, *model.changes) for name, _ in change.set}
    named.update(node.name.text for node in record.nodes if "observed" in node.values)
    for name, kind in weights.items():
        if isinstance(kind, StatedRatio | StatedLevel) and name not in named:
            yield name, model.network.tables[name].node.place


@rule("no-bearing", "link it to a hypothesis that bears on the question, or leave it out")
def _no_bearing(model: Model) -> Found:
    """A finding has no bearing on the question."""
    network = model.network
    # A supposition made for one run may well leave a finding nothing to add.
    given = {name.text.strip() for name, _ in model.record.given}
    standing = {name: item for name, item in model.suppositions.items() if name in given}
    trails = [
        Trails(network, name, Known.of(standing | model.findings))
        for name in asked_nodes(model, model.record.every_question)
    ]
    for name, finding in model.findings.items():
        if _is_flat(network, finding) or not any(name in trail for trail in trails):
            yield name, finding.node.place


def _is_flat(network: Network, finding: Proposition) -> bool:
    """Whether the finding is a leaf, and as probable in every row of its table."""
    name = finding.node.name
    table = network.tables[name]
    if table.is_weight or table.block or network.children[name]:
        return False
    logs, size = network.row_logs[name], table.layout.size
    return all(len(set(logs[state::size])) == 1 for state in finding.states)


@rule(
    "duplicate-finding", "remove one, or use 'dependent'; if they are two, give each its own 'text'"
)
def _duplicate_finding(model: Model) -> Found:
    """Two findings have the same text, or have no text and the same table."""
    network = model.network
    seen: dict[object, str] = {}
    for name, finding in model.findings.items():
        likeness: object = " ".join((finding.node.text or "").casefold().split())
        if not likeness:
            likeness = _table_likeness(network, name)
        if (first := seen.setdefault((likeness, finding.states), name)) != name:
            yield f"{name} ({first})", finding.node.place


def _table_likeness(network: Network, name: str) -> object:
    """The same for two nodes with one table, whose own role nodes have the same priors."""
    prefix, own = f"{name}.", [name]
    parts: list[object] = [network.tables[name].layout.choice.tobytes()]
    for parent in network.parents[name]:
        parts.append(parent.removeprefix(prefix))
        if parent.startswith(prefix):
            own.append(parent)
    for logs in map(network.row_logs.__getitem__, own):
        parts.append(tuple(logs if isinstance(logs, list) else logs.tolist()))
    return tuple(parts)


@rule("certain-prior", "use a small probability, or suppose the state under 'given'")
def _certain_prior(model: Model) -> Found:
    """A prior is 0 or 1, which no evidence can move."""
    network = model.network
    for name in network.of_kind(Prior):
        if -math.inf in network.row_logs[name]:
            yield name, network.tables[name].origin.place


@rule(
    "unlisted-outcome", "list it with 0; or, if it is impossible, write the probabilities by state"
)
def _unlisted_outcome(model: Model) -> Found:
    """Counts leave out a state that was found, or that could lead to a finding."""
    network = model.network
    if not any(number.is_unlisted for number in network.numbers.values()):
        return
    known, bearing = model.findings | model.suppositions, reach(network.parents, model.findings)
    for table, _, row in network.slots(blocks=False):
        node = table.node
        if node.name not in bearing or not isinstance(row, Categorical):
            continue
        # A node that counts may well start above 0, so there only a finding is worth a caution.
        unknown = () if is_count(node) else range(len(node.states))
        for state in known[node.name].states if node.name in known else unknown:
            if (name := row.shares[state]) and network.numbers[name].is_unlisted:
                yield str(node.at(state)), network.numbers[name].place


@rule("reversed-doubt", "name the quality itself: 'doubts' already supposes that it fails")
def _reversed_doubt(model: Model) -> Found:
    """What an `impeachment` doubts is that a source fails, so the report counts for the source."""
    for name, kind in model.network.of_kind(Impeachment).items():
        for doubt in kind.doubts:
            if ~doubt in model.sources and doubt not in model.sources:
                yield f"{name} ({doubt})", model.network.tables[name].origin.place


@rule("lowering-motive", "give how many times likelier the motive makes the candidate, such as 5")
def _lowering_motive(model: Model) -> Found:
    """A motive in `suspects` has a factor below 1, as if it were a probability."""
    network = model.network
    for kind in network.of_kind(Suspects).values():
        for number in map(network.numbers.__getitem__, kind.factors):
            if number.value < 1:
                yield number.name, number.place


@rule("unused-parameter", "use it, or remove it")
def _unused_parameter(model: Model) -> Found:
    """A parameter of the case's own file is not used."""
    parameters, own = model.record.shared.parameters, model.record.home
    read = names_read(model.network.numbers) if parameters else set()
    for name, record in parameters.items():
        if record.name.source is own and name not in read:
            yield name, record.name


@rule("unused-node", "link it to the rest with an idiom, or remove it")
def _unused_node(model: Model) -> Found:
    """A node is not linked to the question."""
    network = model.network
    neighbours = {name: network.parents[name] + network.children[name] for name in network.tables}
    linked = reach(neighbours, asked_nodes(model, model.record.every_question))
    observed = model.findings | model.set_aside
    for node in model.nodes:
        if node.name not in linked and node.name not in observed:
            yield node.name, node.place


@rule(
    "no-checks", "add 'checks' with the figures that you expect, so that a change is noticed", True
)
def _no_checks(model: Model) -> Found:
    """The case has no checks. Only `lidiom check` says so."""
    if not model.record.checks:
        yield "", Place(model.record.sources[0])
