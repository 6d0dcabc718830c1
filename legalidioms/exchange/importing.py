"""From another program's file to the text of a case."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from legalidioms import limits
from legalidioms.compiler.loading import collector_paused, compile_source
from legalidioms.compiler.model import Question
from legalidioms.diagnostics import CaseError, Place, Problems, Source, listing, problem, too_large
from legalidioms.exchange import roles
from legalidioms.exchange.casetext import CaseText, still_marked
from legalidioms.exchange.records import PLACEHOLDER_LABEL, Variable, malformed
from legalidioms.exchange.registry import find_format
from legalidioms.exchange.tables import Variables, mending_notes, whole_tables
from legalidioms.network.nodes import Node


class Import(NamedTuple):
    text: str
    notes: list[str]


def import_network(path: Path, question: str | None = None) -> Import:
    """A case that is known to compile, and what was chosen or changed on the way."""
    whole = Place(Source(str(path)))
    with collector_paused():
        case = _case(path, question, whole)
        text = case.text(f"Imported from {path.name}.")
    if len(text.encode()) > limits.FILE_BYTES:
        raise too_large("as a case, this network has too many bytes", limits.FILE_BYTES, whole)
    try:
        compile_source(Source(str(path), text))
    except CaseError as error:
        # The place is in a text that was never written, so the file as a whole stands for it.
        first = error.diagnostics[0]
        raise problem(first.id, f"this network makes no case: {first.message}", whole) from None
    return Import(text, case.notes)


def _case(path: Path, asked: str | None, whole: Place) -> CaseText:
    network = find_format(path.suffix).codec.read(path)
    if not network.variables:
        raise malformed("the file has no nodes", whole)
    variables = Variables(network.variables, Problems())
    tables = whole_tables(variables)
    ordered = [variables.by_id[id] for id in tables]
    nodes, notes = roles.case_nodes(ordered)
    findings = roles.saved_findings(network, variables)
    observed = next(iter(findings.values()), {})

    exported = roles.marked_question(ordered, nodes)
    question = exported if asked is None else roles.asked_question(asked, nodes)
    if question is None:
        question = roles.likely_question(ordered, nodes, observed)
        notes.append(
            f"The file has no question, so {question.proposition.label} was chosen. "
            "Change 'question' in the case, or import with --question."
        )
    ever_observed = {id for states in findings.values() for id in states}
    roles.give_roles(ordered, nodes, ever_observed, question.node)
    without_prior, prior_notes = _placeholders(ordered, nodes, question, exported)

    notes += network.notes + mending_notes({nodes[id].name: rows for id, rows in tables.items()})
    notes += [*prior_notes, *_finding_notes(findings, nodes)]
    if not all(variable.marks for variable in ordered):
        notes.append(
            "Nodes that are observed or have no children were taken as evidence, and the rest as "
            "hypotheses. Only evidence counts in the ratio, so move any that is misplaced."
        )
    by_id = {variable.id: variable for variable in ordered}
    title = network.title.strip() or path.stem
    return CaseText(title, by_id, nodes, tables, findings, question, without_prior, notes)


def _placeholders(
    variables: list[Variable], nodes: dict[str, Node], question: Question, exported: Question | None
) -> tuple[Node | None, list[str]]:
    """The node that goes without a prior again, as it did in the exported case."""
    without_prior, notes = None, []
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
            without_prior = node
            notes.append(f"The prior of {node.name} was a placeholder, and is left out.")
        else:
            notes.append(
                f"The prior of {node.name} is only a placeholder, and this question needs a real "
                "one. Replace it before you rely on any figure."
            )
    return without_prior, notes


def _finding_notes(findings: dict[str, dict[str, int]], nodes: dict[str, Node]) -> Iterator[str]:
    first, *others = findings or [""]
    observed = [str(nodes[id].at(state)) for id, state in findings.get(first, {}).items()]
    if observed:
        which = f" as '{first}'" if others else ""
        yield f"Kept what was set in the file{which}: {listing(observed)}."
    else:
        yield "Nothing is observed yet. Give the evidence 'observed', or use --set."
    if others:
        names = listing(f"'{name}'" for name in others)
        yield f"The file's other findings became variants: {names}."
