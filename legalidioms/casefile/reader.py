"""From a case file's tree to its record: its own model, or the one that it applies."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from legalidioms.casefile import format
from legalidioms.casefile.details import DETAILS, Details, read_details
from legalidioms.casefile.includes import Includes, check_format, read_referenced, referenced_path
from legalidioms.casefile.library import Library
from legalidioms.casefile.records import (
    Application,
    CaseRecord,
    VariantRecord,
)
from legalidioms.casefile.sections import (
    read_checks,
    read_entries,
    read_nodes,
    read_questions,
    read_variants,
)
from legalidioms.casefile.threshold import read_threshold
from legalidioms.casefile.tree import (
    Mapping,
    Value,
    as_items,
    as_scalar,
    is_empty,
    pairs,
    text_of,
)
from legalidioms.diagnostics import CaseError, Problems, problem


def read_case(tree: Value, problems: Problems, library: Library) -> CaseRecord:
    """Raises only where so much is unreadable that further problems would be mere echoes."""
    if is_empty(tree):
        raise problem("empty-file", "the file is empty", tree, "'lidiom init' writes a first case")
    if not isinstance(tree, Mapping):
        message = "this is not a case: it has no keys such as 'question' and 'hypotheses'"
        raise problem("wrong-shape", message, tree)
    if tree.keys.keys() <= format.SHARED.by_name.keys() and tree.keys.keys() & {
        "parameters",
        "templates",
    }:
        hint = "a case names it under 'include'"
        raise problem("not-a-case", "this is a shared file, not a case", tree, hint)
    values = format.CASE.read(tree, "a case", problems)
    if "model" in values:
        record = _applied(values, tree, problems, library)
    else:
        record = _declared(values, tree, problems, library)
    return _with_own_parts(record, values, tree, problems)


def _declared(
    values: dict[str, Value], tree: Mapping, problems: Problems, library: Library
) -> CaseRecord:
    """The nodes, idioms and numbers of a file that has its own."""
    if "findings" in values:
        hint = "name the model under 'model', or give each item of evidence its 'observed'"
        problems.add(
            "conflicting-keys",
            "'findings' are for a case that applies a model",
            tree.keys.get("findings"),
            hint,
        )
    includes = Includes(tree.source, problems, library)
    try:
        shared = includes.shared(values)
        nodes = read_nodes(values.get("hypotheses"), False, problems)
        nodes += read_nodes(values.get("evidence"), True, problems)
        entries = read_entries(values.get("idioms"), problems)
        left_open = [as_scalar(n, "a node's name") for n in as_items(values.get("open"), "'open'")]
    except CaseError as error:
        problems.note(error)
        problems.raise_any()
        raise
    return CaseRecord(
        sources=includes.sources,
        title=None,
        background=None,
        questions={},
        question=None,
        shared=shared,
        nodes=nodes,
        entries=entries,
        given=[],
        variants={},
        checks=[],
        library=library,
        open=left_open,
        threshold=None,
        details=Details(),
    )


def _applied(
    values: dict[str, Value], tree: Mapping, problems: Problems, library: Library
) -> CaseRecord:
    """The model's record, less its findings, variants and checks, with the case's numbers."""
    for key in filter(tree.keys.__contains__, format.OF_THE_MODEL):
        message = f"a case that applies a model takes no '{key}' of its own"
        problems.add("conflicting-keys", message, tree.keys[key], "put it in the model")
    try:
        check_format(values)
        reference = as_scalar(values["model"], "'model'")
        path = referenced_path(reference, "a model", library)
        own = read_referenced(path, reference, format.CASE, "a model", library)
        if "model" in own.keys or own.keys.keys() <= format.SHARED.by_name.keys():
            message = f"{path} is not a model: it declares no hypotheses and evidence"
            raise problem("not-such-a-file", message, reference, "name the file that does")
        model = read_case(own, problems, library)
        changes = VariantRecord(
            tuple(pairs(values.get("given"), "'given'")),
            parameters=tuple(pairs(values.get("parameters"), "'parameters'")),
            question=values.get("question") or values.get("questions"),
        )
        scale = None if is_empty(values.get("scale")) else as_scalar(values["scale"], "'scale'")
        findings = pairs(values.get("findings"), "'findings'")
    except CaseError as error:
        problems.note(error)
        problems.raise_any()
        raise
    return replace(
        model,
        sources=[tree.source, *model.sources],
        variants={},
        checks=[],
        details=model.details.inherited(),
        applies=Application(own.source, findings, changes, scale),
    )


def _with_own_parts(
    record: CaseRecord, values: dict[str, Value], tree: Mapping, problems: Problems
) -> CaseRecord:
    """What any case may have, in place of its model's if it has one."""
    own: dict[str, Any] = {}
    for key in filter(values.__contains__, ("title", "background")):
        with problems:
            own[key] = text_of(values[key], f"'{key}'")
    with problems:
        given = pairs(values.get("given"), "'given'")
        named = {name.text for name, _ in given}
        own["given"] = [*(pair for pair in record.given if pair[0].text not in named), *given]
    with problems:
        if "threshold" in values:
            own["threshold"] = (
                None if is_empty(values["threshold"]) else read_threshold(values["threshold"])
            )
    with problems:
        if "statement" in values:
            keys = DETAILS.read(values["statement"], "'statement'", problems)
            own["details"] = read_details(keys, problems, record.details)
    with problems:
        if "question" in values or "questions" in values or not record.applies:
            own["questions"], own["question"] = read_questions(values, tree)
            own["replaced_questions"] = tuple(record.standing_questions)
    with problems:
        own["variants"] = read_variants(values.get("variants"), problems)
    with problems:
        own["checks"] = read_checks(values.get("checks"), problems)
    return replace(record, **own)
