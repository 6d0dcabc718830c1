"""A case as a live page: one plan of elimination, and a scene for each variant and question."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import product

from legalidioms.analyses.evaluate import evaluate
from legalidioms.analyses.graph import graph
from legalidioms.analyses.inputs import amendment, inputs
from legalidioms.analyses.page.scenes import measured_number, scene
from legalidioms.analyses.page.terms import Recorder
from legalidioms.analyses.span import owned_interval
from legalidioms.arithmetic import log10_of
from legalidioms.casefile.records import VariantRecord
from legalidioms.casefile.tree import typed
from legalidioms.compiler.compile import recompiled, vary
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import CaseError, Refusal, problem, too_large
from legalidioms.inference.planning import Query, plans_for
from legalidioms.inference.protocol import Engine
from legalidioms.network.kinds import Alibi, StatedLevel, Weight
from legalidioms.network.network import Network
from legalidioms.records.page import Choice, Level, Page, PageNode, PlanStep, Scene

MOST_NODES = 2_000
MOST_MULTIPLICATIONS = 300_000  # in one pass of the plan; a change takes some twenty passes
MOST_TERMS = 200_000
MOST_TABLES = 40_000  # over all variants and questions, each of which is compiled
_PLAIN = re.compile(r"-?(0(\.\d+)?|[1-9]\d*(\.(\d\d?|\d{4,}))?)(e-?\d+|%)?|1/[1-9]\d*")
_INSTEAD = "'lidiom report' writes a fixed report of it"


def page(model: Model, engine: Engine) -> Page:
    """The model's own changes are those with which the page opens."""
    record = model.record
    # A question that the file does not name cannot be chosen on the page, so it always stands.
    questions = [
        c.question for c in model.changes if c.question and not amendment(model, c).variant
    ]
    is_unnamed = bool(questions) and not record.question_named(questions[-1])
    asked = tuple(VariantRecord(question=each) for each in questions if is_unnamed)
    filed = recompiled(model, asked) if model.changes else model
    choices = list(product([None, *record.variants], [None, *([] if asked else record.questions)]))
    _check_size(filed.network, len(choices))
    steps, recorder = _steps(filed.network), Recorder()
    scenes = [Choice(*choice, _scene(filed, *choice, recorder)) for choice in choices]
    lines = recorder.lines
    if len(lines) > MOST_TERMS:
        raise _too_large("its tables' formulas have too many terms", MOST_TERMS)
    return Page(
        evaluation=evaluate(filed, engine),
        graph=graph(filed),
        inputs=inputs(filed, engine),
        file=os.path.basename(record.sources[0].path),
        nodes=list(_nodes(filed)),
        steps=steps,
        lines=lines,
        choices=scenes,
        variants={name: amendment(model, change) for name, change in record.variants.items()},
        opening=_opening(model, bool(asked)),
    )


def _too_large(what: str, limit: int) -> Refusal:
    return too_large(f"this case is too large for a live page: {what}", limit, None, _INSTEAD)


def _check_size(network: Network, choices: int) -> None:
    if len(network.tables) > MOST_NODES:
        raise _too_large("it has too many nodes", MOST_NODES)
    if len(network.tables) * choices > MOST_TABLES:
        raise _too_large("its variants and questions have too many tables in all", MOST_TABLES)


def _steps(network: Network) -> list[PlanStep]:
    """With an indicator for every node, so that one plan serves whatever the reader sets."""
    names = tuple(network.tables)
    (plan,) = plans_for(network, Query(names, frozenset(names)))
    tree = plan.tree
    if tree.multiplications > MOST_MULTIPLICATIONS:
        what = f"weighing it once takes {tree.multiplications:,} multiplications"
        raise _too_large(what, MOST_MULTIPLICATIONS)
    return [PlanStep(step.left, step.right, tree.scopes[step.result]) for step in tree.steps]


def _nodes(model: Model) -> Iterator[PageNode]:
    network = model.network
    position = {name: index for index, name in enumerate(network.tables)}
    for name, table in network.tables.items():
        kind, only_state, level = table.kind, None, None
        if isinstance(kind, Weight):
            only_state = kind.found.states[0]
        elif isinstance(kind, Alibi) and not kind.weighs_absence:
            only_state = kind.report.states[0]
        if isinstance(kind, StatedLevel):
            level = Level(
                kind.hypothesis,
                model.level_scale.interval(kind.level),
                owned_interval(model.level_scale, kind.level),
                log10_of(network.values[kind.number]),
            )
        parents = [position[parent] for parent in network.parents[name]]
        yield PageNode(table.node, parents, only_state, measured_number(table), level)


def _scene(
    filed: Model, variant: str | None, question: str | None, recorder: Recorder
) -> Scene | str:
    model, options = filed, []
    try:
        if variant:
            model = recompiled(filed, (filed.record.variants[variant], *filed.changes))
            options += ["--variant", variant]
        if question:
            model = vary(model, VariantRecord(question=typed("--question", question)))
    except CaseError as error:
        return error.diagnostics[0].message
    if list(model.network.parents.items()) != list(filed.network.parents.items()):
        return "it changes the arrows of the network, which a live page cannot follow"
    return scene(model, [*options, *_standing_options(model, filed, question)], recorder)


def _standing_options(model: Model, filed: Model, question: str | None) -> Iterator[str]:
    """The question, and the scale and the threshold where they are not the file's own."""
    if filed.changes:
        sides = amendment(filed, filed.changes[-1]).question
        if len(filed.changes) > 1 and filed.question_name:
            sides = [filed.question_name, str(filed.question.alternative)]
        for option, side in zip(("--question", "--alternative"), sides, strict=False):
            yield from (option, side)
    elif model.question_name and (question or not any(c.question for c in model.changes)):
        yield from ("--question", model.question_name)
    if model.has_other_scale:
        file = model.scale.file
        yield from ("--scale", os.path.basename(file.path) if file else model.scale.name)
    if (threshold := model.threshold) and threshold != model.record.threshold:
        yield from ("--threshold", "balance" if threshold.is_balance else f"({threshold.value})")


def _opening(model: Model, has_own_question: bool) -> list[tuple[str, str]]:
    """Each key of the address with its value. A later change to a thing replaces an earlier."""
    words: dict[tuple[str, str], tuple[str, str]] = {}
    known = model.suppositions | model.findings | model.set_aside
    for change in (amendment(model, each) for each in model.changes):
        if change.variant and words.keys() - {("question", "")}:
            message = "a live page starts from one variant, which comes before any other change"
            raise problem("usage", message)
        if change.variant:
            words["variant", ""] = "variant", change.variant
            continue
        for name in (text.partition("=")[0].strip() for text in (*change.set, *change.unset)):
            words["node", name] = ("set", str(known[name])) if name in known else ("unset", name)
            if name in known and model.measured_value(name):
                measured = measured_number(model.network.tables[name]) or ""
                words["node", name] = "set", f"{name}={_spelt(model, measured)}"
        for name, _ in change.parameters:
            words["number", name] = "param", f"{name}={_spelt(model, name)}"
        if change.question and model.question_name and not has_own_question:
            words["question", ""] = "question", model.question_name
    return list(words.values())


def _spelt(model: Model, name: str) -> str:
    """A number's value in a spelling that the page reads."""
    number = model.network.numbers.get(name)
    if number is None or number.is_built_in:
        message = f"a live page cannot open with another value for '{name}'"
        raise problem("usage", message, hint="put the change in one of the case's variants")
    if _PLAIN.fullmatch(number.written):
        return number.written
    sign, size = "-" if number.value < 0 else "", abs(number.value)
    return f"{sign}{size}" if size.denominator == 1 else f"{sign}({size})"
