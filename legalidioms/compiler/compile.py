"""The compiler's steps, in order."""

from __future__ import annotations

from legalidioms import limits
from legalidioms.building.builder import Builder
from legalidioms.building.distributions import read_prior
from legalidioms.building.entry import Entry
from legalidioms.building.names import Names
from legalidioms.building.quantities import Quantities
from legalidioms.casefile.records import CaseRecord, EntryRecord, NodeRecord, VariantRecord
from legalidioms.casefile.tree import Value
from legalidioms.compiler import rules, settings
from legalidioms.compiler.expectations import Expectations, read_expectations
from legalidioms.compiler.model import Model
from legalidioms.compiler.own_priors import give_own_priors
from legalidioms.compiler.question import read_question, settle_question
from legalidioms.compiler.tables import excuse, finished_tables
from legalidioms.compiler.templates import Expansion
from legalidioms.diagnostics import CaseError, Problems, problem, too_large
from legalidioms.idioms.registry import IDIOMS
from legalidioms.network.kinds import Measurement, MissingPrior, Prior
from legalidioms.network.network import Network
from legalidioms.network.nodes import Node, Proposition
from legalidioms.network.tables import Origin, Row, Table
from legalidioms.scales.files import built_in, find_scale


def compile_case(
    record: CaseRecord,
    changes: tuple[VariantRecord, ...] = (),
    problems: Problems | None = None,
    needs_numbers: bool = True,
    question_name: str | None = None,
) -> Model:
    """Raises CaseError with every problem, those already in `problems` among them.

    Of named questions the first is asked, unless `question_name` or a change picks another.
    """
    problems = problems or Problems()
    scale = built_in("skl")
    with problems:
        scale = find_scale(record.shared.scale, record.library) if record.shared.scale else scale
    filed_scale = scale
    with problems:
        if record.applies and record.applies.scale:
            filed_scale = find_scale(record.applies.scale, record.library)
    with_numbers = (record.applies.changes, *changes) if record.applies else changes
    new_values = settings.new_values(with_numbers)
    quantities = Quantities(record.shared.parameters, new_values, problems, record.home)
    builder = Builder(quantities, scale, record.library, problems, needs_numbers)
    expansion = Expansion(record.shared.templates, builder.quantities, problems)
    expansion.add(record.entries)

    _declare(builder, record.nodes + expansion.nodes)
    entries = _declare_roles(builder, expansion.entries, expansion.failed)
    builder.nodes = list(builder.names.nodes.values())
    builder.observed = settings.settings(record, changes, builder.names, problems)
    for entry_record, entry in entries:
        expansion.failed.append(entry_record)
        with problems:
            entry.idiom.build(entry)
            expansion.failed.pop()
    if expansion.failed:
        excuse(builder, expansion.failed)

    asked = settle_question(builder, record, changes, question_name)
    give_own_priors(builder, new_values)
    question = asked and asked.question
    if asked and asked.given:
        builder.observed = settings.settings(record, changes, builder.names, problems, asked.given)
    tables = finished_tables(builder)
    if question and question.node.name in tables and tables[question.node.name].is_weight:
        message = f"'{question.node.name}' is given as a weight, so it cannot be the question"
        problems.add("weight-misused", message, question.node.place)
    states = _states(builder.observed, tables, problems)
    for change in with_numbers:
        settings.check_parameters(change, quantities, problems)
    expectations = [] if changes or question_name else _checked_variants(record, builder, tables)
    _check_groups(builder)
    rules.enforce(record, builder, tables)
    problems.raise_any()
    assert asked is not None
    model = Model(
        record=record,
        changes=changes,
        network=Network(tables.values(), builder.quantities.numbers),
        nodes=builder.nodes,
        has_numbers=needs_numbers,
        question=asked.question,
        findings={},
        suppositions={},
        scale=filed_scale,
        filed_scale=filed_scale,
        level_scale=scale,
        expectations=expectations,
        threshold=record.threshold,
        sources=list(builder.sources),
        without_prior=[
            table.node for table in tables.values() if isinstance(table.kind, MissingPrior)
        ],
        question_name=asked.name,
        scope=asked.findings,
        set_aside={},
    )
    return model.knowing(states)


def recompiled(
    model: Model, changes: tuple[VariantRecord, ...], question_name: str | None = None
) -> Model:
    """Under other changes, but with the scale and the threshold that options may have given it."""
    fresh = compile_case(model.record, changes, None, model.has_numbers, question_name)
    return fresh._replace(
        scale=model.scale, threshold=model.threshold, expectations=model.expectations
    )


def each_question(model: Model) -> list[Model]:
    """The case once for each of its named questions, unless a change has picked one."""
    if any(change.question for change in model.changes):
        return [model]
    return [
        model if name == model.question_name else recompiled(model, model.changes, name)
        for name in model.record.questions
    ] or [model]


def needs_compiling(model: Model, change: VariantRecord) -> bool:
    """Whether a table can have changed."""
    measurements = model.network.of_kind(Measurement)
    is_measured = any(name.text.strip() in measurements for name in change.named)
    return bool(change.parameters or change.question or is_measured)


def vary(model: Model, change: VariantRecord) -> Model:
    """The model with a variant applied."""
    if change == VariantRecord():
        return model
    changes = (*model.changes, change)
    if needs_compiling(model, change):
        return recompiled(model, changes, model.question_name)
    named = [name.text.strip() for name in change.named]
    problems = Problems()
    names = Names.of(model.nodes, problems)
    for name, _ in change.set:
        if name.text in model.network.numbers and name.text not in names.nodes:
            hint = "give it another value with --param"
            raise problem("unknown-node", f"'{name.text}' is a number, not a node", name, hint)
    chosen: dict[str, Value] = {}
    settings.apply_change(chosen, change, names, problems)
    known = model.findings | model.set_aside | model.suppositions
    states = {name: state for name, state in known.items() if name not in named}
    states |= _states(chosen, model.network.tables, problems)
    problems.raise_any()
    return model._replace(changes=changes).knowing(states)


def _declare(builder: Builder, records: list[NodeRecord]) -> None:
    for record in records:
        node = builder.names.declare(record)
        if not record.is_sound:
            builder.unsound.add(record.name.text)
        if node and (prior := record.values.get("prior")):
            rows = []
            try:
                rows.append(Row((), read_prior(builder.quantities, prior, node)))
            except CaseError as error:
                builder.problems.note(error)
                builder.unsound.add(node.name)
            builder.give(node, rows, Origin("prior", prior, record.group), Prior())


def _declare_roles(
    builder: Builder, records: list[EntryRecord], failed: list[EntryRecord]
) -> list[tuple[EntryRecord, Entry]]:
    entries = []
    for record in records:
        failed.append(record)
        with builder.problems:
            entry = Entry(record, IDIOMS[record.idiom.text], builder)
            entry.declare_roles()
            entries.append((failed.pop(), entry))
    return entries


def _check_groups(builder: Builder) -> None:
    """Two spellings of one group would weigh its findings apart."""
    first: dict[str, Node] = {}
    for node in builder.nodes:
        if node.chapter:
            other = first.setdefault("".join(node.chapter.casefold().split()), node)
            if other.chapter != node.chapter:
                message = f"the group '{node.chapter}' is spelt '{other.chapter}' at {other.place}"
                builder.problems.add("bad-name", message, node.place, "spell both alike")
            if len(first) > limits.GROUPS:
                raise too_large("too many groups", limits.GROUPS, node.place)


def _states(
    chosen: dict[str, Value], tables: dict[str, Table], problems: Problems
) -> dict[str, Proposition]:
    states = {}
    for name, value in chosen.items():
        if name in tables:
            with problems:
                states[name] = settings.setting(tables[name], value, problems)
    return states


def _checked_variants(
    record: CaseRecord, builder: Builder, tables: dict[str, Table]
) -> list[Expectations]:
    """A slip in a question, variant or check is reported with the rest, not when first run."""
    problems = builder.problems
    for value in record.questions.values():
        with problems:
            given = read_question(value, builder.names, problems, is_named=True).given
            _states(settings.settings(record, (), builder.names, problems, given), tables, problems)
    for change in record.what_ifs:
        chosen: dict[str, Value] = {}
        settings.apply_change(chosen, change, builder.names, problems)
        _states(chosen, tables, problems)
        if change.parameters:
            settings.check_parameters(change, builder.quantities, problems)
        if change.question and not record.question_named(change.question):
            with problems:
                read_question(change.question, builder.names, problems)
    return [read_expectations(check, record, builder.names, problems) for check in record.checks]
