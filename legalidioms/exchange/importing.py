"""From another program's file to the text of a case."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from legalidioms import limits
from legalidioms.compiler.loading import compile_source
from legalidioms.compiler.model import Model, Question
from legalidioms.diagnostics import CaseError, Place, Problems, Source, listing, problem, too_large
from legalidioms.exchange import questions, roles
from legalidioms.exchange.casetext import CaseText, still_marked
from legalidioms.exchange.notes import mending_notes
from legalidioms.exchange.records import PLACEHOLDER_LABEL, Observed, Variable, malformed
from legalidioms.exchange.registry import format_to_import
from legalidioms.exchange.tables import Variables, WholeTables
from legalidioms.exchange.trials import refuse_reachable_zeros
from legalidioms.network.nodes import Node, Proposition


class Import(NamedTuple):
    text: str
    notes: list[str]


def import_network(
    path: Path, question: str | None = None, encoding: str | None = None, normalise: bool = False
) -> Import:
    """A case that is known to compile, and what was chosen or changed on the way."""
    return import_model(path, question, encoding, normalise)[0]


def import_model(
    path: Path, question: str | None, encoding: str | None, normalise: bool
) -> tuple[Import, Model]:
    """The same, with the compiled case."""
    whole = Place(Source(str(path)))
    case = case_of(path, question, encoding, normalise)
    text = case.text(f"Imported from {path.name}.")
    if len(text.encode()) > limits.FILE_BYTES:
        raise too_large("as a case, this network has too many bytes", limits.FILE_BYTES, whole)
    try:
        model = compile_source(Source(str(path), text))
    except CaseError as error:
        # The place is in a text that was never written, so the file as a whole stands for it.
        first = error.diagnostics[0]
        raise problem(first.id, f"this network makes no case: {first.message}", whole) from None
    refuse_reachable_zeros(case, model)
    return Import(text, case.notes), model


def case_of(
    path: Path, asked: str | None = None, encoding: str | None = None, normalise: bool = False
) -> CaseText:
    whole = Place(Source(str(path)))
    network = format_to_import(path).codec.read(path, encoding)
    variables = Variables(network.variables, Problems())
    checked = WholeTables(variables, normalise)
    constants = roles.drop_constants(network, variables)
    tables = {id: rows for id, rows in checked.rows.items() if id in variables.by_id}
    if not tables:
        raise malformed("the file has no nodes with two or more states", whole)
    ordered = [variables.by_id[id] for id in tables]
    nodes, notes = roles.case_nodes(ordered)
    if constants:
        notes.append(f"Left out, as one state can bear on nothing: {listing(constants)}.")
    findings = roles.saved_findings(network, variables)

    exported = questions.marked_question(ordered, nodes)
    question = exported if asked is None else questions.asked_question(asked, nodes)
    if question is None:
        observed = next(iter(findings.values()), {})
        question = questions.evident_question(ordered, nodes, observed, whole)
        notes.append(
            f"The file has no question, so {question.proposition.label} was chosen. "
            "Change 'question' in the case, or import with --question."
        )
    ever_observed = {id for states in findings.values() for id in states}
    constraints = [nodes[id] for id in roles.constraints(ordered, tables)]
    roles.give_roles(ordered, nodes, ever_observed, {question.node, *constraints})
    without_prior, prior_notes = _placeholders(ordered, nodes, question, exported)

    notes += network.notes + checked.notes
    notes += mending_notes({nodes[id].name: rows for id, rows in tables.items()})
    notes += [*prior_notes, *_finding_notes(findings, nodes), *map(_constraint_note, constraints)]
    if not all(variable.marks for variable in ordered):
        notes.append(
            "Nodes that are observed or have no children were taken as evidence, and the rest as "
            "hypotheses. Only evidence counts in the ratio, so move any that is misplaced."
        )
    by_id = {variable.id: variable for variable in ordered}
    title = network.title.strip() or path.stem
    return CaseText(title, by_id, nodes, tables, findings, question, without_prior, notes)


def _constraint_note(node: Node) -> str:
    allowed = [state for state in node.states if not roles.is_ruled_out(state)]
    states = "|".join(allowed) if len(allowed) < len(node.states) else "STATE"
    return (
        f"{node.name} looks like a constraint, so it is a hypothesis: what it rules out is "
        f"supposed, and does not count in the ratio. It applies where it is under 'given', or "
        f'with --set "{node.name}={states}".'
    )


def _placeholders(
    variables: list[Variable], nodes: dict[str, Node], question: Question, exported: Question | None
) -> tuple[list[Node], list[str]]:
    """The nodes that go without a prior again, as they did in the exported case."""
    without_prior, notes = [], []
    for variable in variables:
        node = nodes[variable.id]
        if not variable.marks and variable.label.endswith(PLACEHOLDER_LABEL):
            notes.append(f"The prior of {node.name} is labelled as a placeholder. Replace it.")
        if "placeholder" not in variable.marks or variable.parents:
            continue
        # A placeholder weighs states fairly only within the sides that it was made for.
        fits = node is question.node and (question == exported or question.is_simple)
        if not still_marked(variable, "placeholder"):
            notes.append(f"The placeholder prior of {node.name} has been changed, so it is kept.")
        elif fits and node.role == "hypothesis":
            without_prior.append(node)
            notes.append(f"The prior of {node.name} was a placeholder, and is left out.")
        elif node is not question.node and node.role == "hypothesis":
            without_prior.append(node)
            notes.append(f"The prior of {node.name} was a placeholder, so it is open.")
        else:
            notes.append(
                f"The prior of {node.name} is only a placeholder, and this question needs a real "
                "one. Replace it before you rely on any figure."
            )
    return without_prior, notes


def _finding_notes(findings: dict[str, Observed], nodes: dict[str, Node]) -> Iterator[str]:
    first, *others = findings or [""]
    observed = [
        str(Proposition(nodes[id], states)) for id, states in findings.get(first, {}).items()
    ]
    if observed:
        which = f" as '{first}'" if others else ""
        yield f"Kept what was set in the file{which}: {listing(observed)}."
    else:
        yield "Nothing is observed yet. Give the evidence 'observed', or use --set."
    if others:
        names = listing(f"'{name}'" for name in others)
        yield f"The file's other findings became variants: {names}."
