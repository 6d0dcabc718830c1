"""What a case says before it has any numbers."""

from __future__ import annotations

from dataclasses import dataclass

from legalidioms.analyses.explain.bearings import chain
from legalidioms.analyses.explain.signs import DOWN, EITHER, NONE, UP, Signs
from legalidioms.analyses.results import Result
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import problem
from legalidioms.network.graph import Trails, shown_parents

_TELLS = {UP: "for", DOWN: "against", NONE: "no bearing", EITHER: "depends on the numbers"}


@dataclass(slots=True)
class Tendency:
    state: str
    """The state observed; for an item not yet observed, its first or true state."""
    alone: str
    """`for`, `against`, `no bearing` or `depends on the numbers`."""
    given_rest: str
    chain: list[str]


@dataclass(slots=True)
class Relevance:
    bears_on_question: bool
    """Whether news of it could move the question, given what is known."""
    chain: list[str]
    competes_with: list[str]
    """The other possible causes of the findings that it may explain."""


@dataclass(slots=True)
class Structure(Result):
    title: str | None
    proposition: str
    alternative: str
    proposition_text: str
    alternative_text: str
    findings: dict[str, Tendency]
    unobserved: dict[str, Tendency]
    hypotheses: dict[str, Relevance]


def qualitative(model: Model) -> Structure:
    network, question = model.network, model.question.node.name
    known = model.suppositions | model.findings
    if question in model.suppositions:
        message = f"'{question}' is supposed, so nothing can tell for or against it"
        raise problem("no-ratio", message, hint="--unset leaves a supposition out")
    trails = Trails(network, question, known)
    alone, given_rest = Signs(model, model.suppositions), Signs(model, known)
    findings: dict[str, Tendency] = {}
    unobserved: dict[str, Tendency] = {}
    for node in model.nodes:
        if node.role == "evidence":
            item = model.findings.get(node.name, node.affirmed)
            signs = _TELLS[alone.of(item)], _TELLS[given_rest.of(item)]
            tendency = Tendency(item.state_names[0], *signs, chain(trails, model, node.name))
            (findings if node.name in known else unobserved)[node.name] = tendency
    rivals: dict[str, dict[str, None]] = {}
    for name in model.findings:
        causes = dict.fromkeys(p for p in shown_parents(network, name) if p not in known)
        for cause in causes:
            rivals.setdefault(cause, {}).update(causes)
    hypotheses = {
        node.name: Relevance(
            node.name in trails,
            chain(trails, model, node.name),
            [name for name in rivals.get(node.name, ()) if name != node.name],
        )
        for node in model.nodes
        if node.role == "hypothesis" and node.name not in known and node.name != question
    }
    return Structure(
        model.record.title,
        str(model.question.proposition),
        str(model.question.alternative),
        model.question.proposition.words(),
        model.question.alternative.words(),
        findings,
        unobserved,
        hypotheses,
    )
