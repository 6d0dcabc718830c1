"""What differs between two cases, in the smallest parts that can be swapped."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from legalidioms.analyses.compare.mixed import Mixed
from legalidioms.arithmetic import names_in
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import problem
from legalidioms.network.distributions import Categorical, NoisyOr
from legalidioms.network.graph import reach, shown_parents
from legalidioms.network.kinds import Measurement, MissingPrior
from legalidioms.network.network import Network
from legalidioms.network.numbers import Valuation
from legalidioms.network.tables import Table
from legalidioms.records.comparison import TableShape


class Part(NamedTuple):
    """One thing that the two cases have differently."""

    slot: str  # `number`, `table`, `setting` or `question`
    name: str
    kind: str
    first: str | None
    second: str | None
    shapes: tuple[TableShape, TableShape] | None = None
    is_shown: bool = True  # false for a number that means something else in each case


# Parts that are swapped together.
Swap = tuple[Part, ...]


def with_links(network: Network, name: str) -> list[str]:
    """A node, and the inner links of its gate if it is a wide one."""
    if all(parent.role != "link" for parent in network.tables[name].parents):
        return [name]
    found = [name]
    for each in found:  # which grows meanwhile
        found += [parent.name for parent in network.tables[each].parents if parent.role == "link"]
    return sorted(set(found))


def swaps(first: Model, second: Model) -> list[Swap]:
    """In an order that depends on names alone."""
    parts = {(p.slot, p.name): p for p in (*_numbers(first, second), *_structure(first, second))}
    together: dict[tuple[str, str], list[tuple[str, str]]] = {key: [] for key in parts}
    namesakes = _namesakes(first, second)
    for name in namesakes.keys() & {name for slot, name in parts if slot == "number"}:
        parts["number", name] = parts["number", name]._replace(is_shown=False)
    with_tables = ([("table", table), ("number", name)] for name, table in namesakes.items())
    for keys in chain(_inseparable(first, second), with_tables):
        present = [key for key in keys if key in parts]
        for key in present[1:]:
            together[key].append(present[0])
            together[present[0]].append(key)
    groups = {tuple(sorted(reach(together, [key]))) for key in parts}
    return [tuple(parts[key] for key in group) for group in sorted(groups)]


def _namesakes(first: Model, second: Model) -> dict[str, str]:
    """The numbers, each with its node, in tables whose parents differ between the cases.

    `Threat.if_false` is then the probability of a threat without a motive in one case, and without
    guilt in the other: two numbers of one name.
    """
    ours, theirs = first.network, second.network
    return {
        name: node
        for node in ours.tables.keys() & theirs.tables.keys()
        if set(shown_parents(ours, node)) != set(shown_parents(theirs, node))
        for name, use in _own_uses(ours.tables[node]).items()
        if use != _own_uses(theirs.tables[node]).get(name, use)
        and not ours.numbers[name].is_parameter
    }


def _own_uses(table: Table) -> dict[str, set[str]]:
    """For each number that is a row by itself, the nodes that decide whether that row counts."""
    uses: dict[str, set[str]] = {}
    deciding: set[str] = set()
    for row in () if table.block else table.rows:
        deciding = deciding | {condition.node.name for condition in row.when}
        if not isinstance(row.distribution, NoisyOr):  # whose strengths are named by their causes
            uses.update(dict.fromkeys(row.distribution.names, deciding))
    return uses


def _inseparable(first: Model, second: Model) -> Iterator[list[tuple[str, str]]]:
    for model, other in ((first, second), (second, first)):
        network = model.network
        for _, _, distribution in network.slots(blocks=False):
            if isinstance(distribution, Categorical):
                yield [("number", name) for name in distribution.names]
        members: dict[str, list[tuple[str, str]]] = {}
        for name, number in network.numbers.items():
            if number.member_of:
                members.setdefault(number.member_of, []).append(("number", name))
        yield from members.values()
        for node in model.nodes:
            twin = other.network.tables.get(node.name)
            if twin and twin.node.states != node.states:
                yield [("table", name) for name in (node.name, *network.children[node.name])]
                yield [("table", node.name), ("setting", node.name)]
                if node is model.question.node:
                    yield [("table", node.name), ("question", "question")]
            kind = network.tables[node.name].kind
            if isinstance(kind, Measurement) and not kind.measured:
                yield [("table", node.name), ("setting", node.name)]
        if not model.has_prior:
            yield [("question", "question"), ("table", model.question.node.name)]


def _numbers(first: Model, second: Model) -> Iterator[Part]:
    ours, theirs = first.network.numbers, second.network.numbers
    shared = ours.keys() & theirs.keys()
    reads = [
        {name: list(names_in(x.expression)) for name, x in side.items()} for side in (ours, theirs)
    ]
    for name in shared:
        a, b = ours[name], theirs[name]
        if a.expression != b.expression and (
            a.value != b.value or any(reach(side, side[name], shared) & shared for side in reads)
        ):
            yield Part("number", name, "finding" if a.is_datum else "number", a.written, b.written)


def _structure(first: Model, second: Model) -> Iterator[Part]:
    known = [model.suppositions | model.findings for model in (first, second)]
    for name in known[0].keys() | known[1].keys():
        items = [side.get(name) for side in known]
        states = [(item.node.role, item.written_states) if item else None for item in items]
        if states[0] != states[1]:
            role = next(item.node.role for item in items if item)
            a, b = (
                (m.measured_value(name) or s[1]) if s else None
                for s, m in zip(states, (first, second), strict=True)
            )
            yield Part("setting", name, "finding" if role == "evidence" else "supposition", a, b)
    values = [_defined_first_by(first, second), _defined_first_by(second, first)]
    for node in first.nodes:
        if node.name in second.network.tables and not _same_table(first, second, node.name, values):
            shapes = _shape(first.network, node.name), _shape(second.network, node.name)
            yield Part("table", node.name, "structure", None, None, shapes)
    a, b = (str(model.question.alternative) for model in (first, second))
    if a != b:
        yield Part("question", "question", "structure", a, b)


def _defined_first_by(model: Model, other: Model) -> Valuation:
    numbers = other.network.numbers | model.network.numbers
    return Mixed(lambda name: numbers[name].expression)


def _shape(network: Network, name: str) -> TableShape:
    table = network.tables[name]
    return TableShape(
        None if isinstance(table.kind, MissingPrior) else table.origin.idiom,
        shown_parents(network, name),
        () if table.node.is_boolean else table.node.states,
    )


def _same_table(first: Model, second: Model, name: str, values: list[Valuation]) -> bool:
    names = with_links(first.network, name)
    if names != with_links(second.network, name):
        return False
    return all(_alike(first.network.tables[n], second.network.tables[n], values) for n in names)


def _formula(table: Table) -> list[object]:
    return [
        ([(item.node.name, item.states) for item in row.when], row.distribution)
        for row in table.rows
    ]


def _alike(ours: Table, theirs: Table, valuations: list[Valuation]) -> bool:
    """Whether they are the same formula, or give the same cells with either case's numbers."""
    shapes = [{n.name: n.states for n in (table.node, *table.parents)} for table in (ours, theirs)]
    if shapes[0] != shapes[1] or isinstance(ours.kind, MissingPrior) != isinstance(
        theirs.kind, MissingPrior
    ):
        return False
    if not (ours.block or theirs.block) and _formula(ours) == _formula(theirs):
        return True
    for values in valuations:
        cells = []
        for table in (ours, theirs):
            try:
                logs = np.asarray(table.logs(values))
            except (ArithmeticError, ValueError):
                return False
            axes = np.argsort([parent.name for parent in table.parents]).tolist()
            cells.append(logs[table.layout.flattened((*axes, len(axes)))])
        if not np.allclose(cells[0], cells[1], rtol=0, atol=1e-13):
            return False
    return True


def check_question(first: Model, second: Model) -> None:
    """The odds of one proposition cannot be set against those of another, such as its opposite."""
    ours, theirs = first.question.proposition, second.question.proposition
    if (ours.node.name, {*ours.state_names}) != (theirs.node.name, {*theirs.state_names}):
        message = f"the first case asks about {ours}, and the second about {theirs}"
        hint = "name the question's node and states alike in both, or choose one with --question"
        raise problem("different-questions", message, theirs.node.place, hint)
