"""`lidiom explain --qualitative`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from legalidioms.blocks import Block, Cell, Column, Document, Heading, Paragraph, grid
from legalidioms.records.outline import Outline
from legalidioms.records.structure import Structure, Tendency
from legalidioms.views.common import case_document
from legalidioms.views.nodes import finding_label, state_label
from legalidioms.views.question import proposition_facts
from legalidioms.views.wording import Wording

_DIRECTIONS = {"for": 1.0, "against": -1.0}


def structure_view(result: Structure, say: Wording) -> Document:
    # The cautions read numbers, which such a case need not have.
    return replace(case_document(result.case, "structure", _blocks(result, say), say), cautions=[])


def _blocks(result: Structure, say: Wording) -> Iterator[Block]:
    yield proposition_facts(result.case, say)
    yield from _tendencies("findings", "finding", result.findings, result.case, say)
    yield from _tendencies("unobserved", "if_found", result.unobserved, result.case, say)
    if names := list(result.hypotheses):
        shown = say.foremost(names, lambda name: result.hypotheses[name].bears_on_question)
        rows = [
            (name, _route(found.chain, say), say.listing(found.competes_with, 4))
            for name, found in zip(shown, map(result.hypotheses.__getitem__, shown), strict=True)
        ]
        yield Heading(say("structure.relevance"))
        texts = [Column(say(f"column.{id}"), "text") for id in ("relevant", "competes_with")]
        yield grid([Column(say("column.hypothesis"), "name"), *texts], rows)
        yield from say.left_out("later", shown, names)
    yield Paragraph(say("structure.meaning"), "note")


def _route(chain: list[str], say: Wording) -> str:
    if len(chain) > 2:
        return say("structure.through", names=say.listing(chain[1:-1], 4))
    return say("structure.directly" if chain else "structure.not_at_all")


def _tendencies(
    heading: str, title: str, items: dict[str, Tendency], case: Outline, say: Wording
) -> Iterator[Block]:
    if not items:
        return
    shown = say.strongest(list(items), lambda name: _DIRECTIONS.get(items[name].alone))
    rows: list[Sequence[Cell]] = []
    for name in shown:
        found = items[name]
        if name in case.findings:
            label = finding_label(case, name, say)
        else:
            label = state_label(case.nodes[name].named(found.state), say)
        tells = (say(f"tells.{sign}") for sign in (found.alone, found.given_rest))
        rows.append((label, *tells, _route(found.chain, say)))
    yield Heading(say(f"structure.{heading}"))
    texts = [Column(say(f"column.{id}"), "text") for id in ("alone", "given_rest", "relevant")]
    yield grid([Column(say(f"column.{title}"), "name"), *texts], rows)
    yield from say.left_out("later", shown, items)


def word_structure(result: Structure, say: Wording) -> None:
    result.proposition_text = say.clause(result.case.proposition)
    result.alternative_text = say.clause(result.case.alternative)
