"""The question, and the placeholder that stands where its prior is left out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import cycle, islice

from msgspec import Struct
from msgspec.structs import replace

from legalidioms.building.builder import Builder
from legalidioms.building.names import Names, by_state
from legalidioms.casefile import format
from legalidioms.casefile.records import CaseRecord, VariantRecord
from legalidioms.casefile.tree import Mapping, Scalar, Value, as_items, pairs
from legalidioms.compiler.model import Model, Question
from legalidioms.diagnostics import AlreadyReported, CaseError, Problems, listing, problem
from legalidioms.network.distributions import Placeholder, Uniform
from legalidioms.network.kinds import MissingPrior, Prior
from legalidioms.network.nodes import Node, Proposition
from legalidioms.network.tables import Origin, Row

# For the proposition, the alternative and any other states. No reported figure depends on these.
PLACEHOLDER_MASSES = (Fraction(1), Fraction(1), Fraction(1))


class Asked(Struct, frozen=True):
    """A question as it is written, with the keys that go with it."""

    question: Question
    place: Value
    name: str | None = None
    weights: Value | None = None
    findings: frozenset[str] | None = None
    given: tuple[tuple[Scalar, Value], ...] = ()


def read_question(value: Value, names: Names, problems: Problems, is_named: bool = False) -> Asked:
    keys = {"proposition": value}
    if isinstance(value, Mapping):
        keys = (format.NAMED_QUESTION if is_named else format.QUESTION).read(
            value, "the question", problems
        )
        if "proposition" not in keys:
            raise AlreadyReported
    proposition = names.proposition(keys["proposition"])
    if "alternative" in keys:
        alternative = names.proposition(keys["alternative"])
        _check_rivals(proposition, alternative, keys["alternative"])
    else:
        alternative = ~proposition
        if not alternative.states:
            raise problem(
                "bad-question", "the proposition leaves no state for an alternative", value
            )
    findings = _findings(keys["findings"], names) if "findings" in keys else None
    given = tuple(pairs(keys.get("given"), "'given'"))
    return Asked(
        Question(proposition, alternative), value, None, keys.get("weights"), findings, given
    )


def _findings(value: Value, names: Names) -> frozenset[str]:
    items = as_items(value, "'findings'")
    if not items:
        raise problem(
            "missing-key", "'findings' lists no item", value, "leave it out to weigh them all"
        )
    for item in items:
        if (node := names.node(item)).role != "evidence":
            message = f"'{node.name}' is a hypothesis, and so is no finding"
            raise problem(
                "given-evidence", message, item, "suppose it under the question's 'given'"
            )
    return frozenset(names.node(item).name for item in items)


def asked_nodes(model: Model, questions: Iterable[Value]) -> set[str]:
    """The nodes of these questions, and that of the one in hand."""
    nodes, problems = {model.question.node.name}, Problems()
    if others := [
        value
        for value in questions
        if value is not model.record.question or model.changes or model.question_name
    ]:
        names = Names.of(model.nodes, problems)
        nodes.update(
            read_question(value, names, problems, True).question.node.name for value in others
        )
    return nodes


def settle_question(
    builder: Builder, record: CaseRecord, changes: Sequence[VariantRecord], name: str | None
) -> Asked | None:
    """The last question asked, with a placeholder for its node and for each that is open."""
    lacking = [
        n for n in builder.nodes if n.name not in builder.definitions and n.role != "evidence"
    ]
    lacking = [node for node in lacking if node.name not in builder.prerequisites]
    asked = _last_asked(builder, record, changes, name)
    if asked is None:
        # It may have been meant for the one node that is allowed to lack a prior.
        builder.unsound.update(node.name for node in lacking if len(lacking) == 1)
    elif (node := asked.question.node) in lacking and node.name not in builder.unsound:
        builder.unsound.add(node.name)
        with builder.problems:
            _give_placeholder(builder, asked.question, asked.weights, asked.place)
            builder.unsound.remove(node.name)
    elif asked.weights and node.name in builder.definitions:
        message = f"'weights' are for a node without a prior, and '{node.name}' has its table"
        builder.problems.add(
            "two-tables", message, asked.weights, "remove the weights, or the prior"
        )
    for node in _open_nodes(builder, record, lacking):
        if node.name not in builder.definitions and node.name not in builder.unsound:
            states = range(len(node.states))
            masses = tuple(islice(cycle(PLACEHOLDER_MASSES), len(states)))
            placeholder = Placeholder(tuple((s,) for s in states), masses, (None,) * len(states))
            builder.give(
                node, [Row((), placeholder)], Origin("placeholder", node.place), MissingPrior()
            )
    return asked


def _last_asked(
    builder: Builder, record: CaseRecord, changes: Sequence[VariantRecord], name: str | None
) -> Asked | None:
    """What goes with an earlier question on the same node carries over to one without a name."""
    name = name or next(iter(record.questions), None)
    steps = [(name, record.questions[name] if name else record.question)]
    for value in filter(None, (change.question for change in changes)):
        name = record.question_named(value)
        steps.append((name, record.questions[name] if name else value))
    asked: Asked | None = None
    for name, written in steps:
        earlier, asked = asked, None
        if written is None:
            continue
        try:
            asked = replace(
                read_question(written, builder.names, builder.problems, bool(name)), name=name
            )
        except CaseError as error:
            builder.problems.note(_with_names_hint(error, record))
            continue
        if earlier and not name and earlier.question.node is asked.question.node:
            asked = replace(
                earlier,
                question=asked.question,
                place=written,
                weights=asked.weights or earlier.weights,
            )
    return asked


def _with_names_hint(error: CaseError, record: CaseRecord) -> CaseError:
    if not record.questions:
        return error
    hint = f"the case's own questions are {listing(record.questions)}"
    return CaseError(
        *(
            d._replace(hint=hint) if d.id == "unknown-node" and not d.line else d
            for d in error.diagnostics
        )
    )


def _open_nodes(builder: Builder, record: CaseRecord, lacking: list[Node]) -> Iterator[Node]:
    """Those that the case lists, and those of its other questions that have no prior."""
    for name in record.open:
        with builder.problems:
            node = builder.names.node(name)
            if node not in lacking and node.name not in builder.unsound:
                message = (
                    f"'{node.name}' cannot be open: it is no hypothesis without prior or parents"
                )
                raise problem(
                    "two-tables", message, name, "remove its 'prior', or take it out of 'open'"
                )
            yield node
    for value in record.standing_questions:
        with builder.problems:
            is_named = value is not record.question or bool(record.questions)
            other = read_question(value, builder.names, builder.problems, is_named)
            if other.question.node in lacking:
                yield other.question.node


def _check_rivals(proposition: Proposition, alternative: Proposition, place: Value) -> None:
    if alternative.node is not proposition.node:
        message = f"the alternative must be about '{proposition.node.name}', like the proposition"
        raise problem("bad-question", message, place, "make the two sides states of one node")
    if set(proposition.states) & set(alternative.states):
        raise problem("bad-question", "the proposition and the alternative share a state", place)


def _give_placeholder(
    builder: Builder, question: Question, weights: Value | None, place: Value
) -> None:
    """Give the question's node a table, if nothing else has."""
    node = question.node
    names: list[str | None] = [None] * len(node.states)
    for state, value in by_state(node, weights, "'weights'").items() if weights else ():
        name = f"{node.name}.weights.{node.states[state]}"
        names[state] = builder.quantities.number(value, name, "positive").name
    for side in question:
        if len(side.states) > 1 and builder.needs_numbers:
            _check_weights(builder, side, names, weights or place)
    rest = (~Proposition(node, question.proposition.states + question.alternative.states)).states
    groups = tuple(filter(None, (question.proposition.states, question.alternative.states, rest)))
    # A weight matters only beside the other states of its side.
    weighed = {state for group in groups[:2] if len(group) > 1 for state in group}
    kept = tuple(name if state in weighed else None for state, name in enumerate(names))
    placeholder = Placeholder(groups, PLACEHOLDER_MASSES[: len(groups)], kept)
    builder.give(node, [Row((), placeholder)], Origin("placeholder", node.place), MissingPrior())


def _check_weights(
    builder: Builder, side: Proposition, names: list[str | None], place: Value
) -> None:
    if missing := [side.node.states[state] for state in side.states if not names[state]]:
        message = (
            f"'{side.node.name}' has no prior, so the states of the side {side} need weights, "
            f"and {listing(missing)} {'has' if len(missing) == 1 else 'have'} none"
        )
        hint = f"add 'weights: {{{missing[0]}: 1, ...}}' to the question, or give the node a prior"
        raise problem("weights-needed", message, place, hint)
    if not any(builder.quantities.numbers[names[state] or ""].value for state in side.states):
        raise problem("weights-needed", f"the weights of the side {side} are all 0", place)


def give_unknown_prior(builder: Builder, node: Node) -> None:
    """In a case without numbers, any root may go without a prior."""
    builder.give(node, [Row((), Uniform(len(node.states)))], Origin("prior", node.place), Prior())
