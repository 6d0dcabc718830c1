"""Findings and suppositions: the file's own, then each variant's changes."""

from __future__ import annotations

from collections.abc import Iterable

from legalidioms.casefile.records import CaseRecord, ParameterRecord, VariantRecord
from legalidioms.casefile.tree import Mapping, Scalar, Value, as_scalar, is_empty
from legalidioms.diagnostics import Problems, problem, suggest
from legalidioms.drafting.names import Names, find_state, state_of
from legalidioms.network.nodes import Node, Proposition
from legalidioms.network.tables import Table


def named_variant(record: CaseRecord, name: Value) -> VariantRecord:
    text = as_scalar(name, "a variant's name").text.strip()
    if text not in record.variants:
        hint = suggest(text, record.variants, "variants")
        raise problem("unknown-variant", f"there is no variant '{text}'", name, hint)
    return record.variants[text]


def settings(
    record: CaseRecord, changes: Iterable[VariantRecord], names: Names, problems: Problems
) -> dict[str, Value]:
    """What each node is set to, as written."""
    chosen: dict[str, Value] = {}
    for declared in record.nodes:
        value, node = declared.values.get("observed"), names.nodes.get(declared.name.text)
        if node and value and not _is_unobserved(node, value):
            chosen[node.name] = value
    for name, value in record.given:
        with problems:
            node = names.node(name)
            if node.role == "evidence":
                message = f"'given' is for hypotheses, and '{node.name}' is evidence"
                raise problem("given-evidence", message, name, "give the evidence 'observed'")
            chosen[node.name] = value
    for change in changes:
        apply_change(chosen, change, names, problems)
    return chosen


def _is_unobserved(node: Node, value: Value) -> bool:
    return isinstance(value, Scalar) and is_empty(value) and find_state(node, value.text) is None


def apply_change(
    chosen: dict[str, Value], change: VariantRecord, names: Names, problems: Problems
) -> None:
    seen: set[str] = set()
    steps: list[tuple[Scalar, Value | None]] = [*change.set, *((n, None) for n in change.unset)]
    for name, value in steps:
        with problems:
            node = names.node(name)
            if node.name in seen:
                message = f"'{node.name}' is set or unset more than once"
                raise problem("conflicting-keys", message, name, "keep one")
            seen.add(node.name)
            if value is None:
                chosen.pop(node.name, None)
            else:
                chosen[node.name] = value


def setting(table: Table, value: Value, is_measured: bool) -> Proposition:
    node = table.node
    if not table.is_weight:
        return node.at(state_of(node, value))
    found = node.at(table.rows[0].distribution.state)  # type: ignore[attr-defined]
    if not is_measured and node.at(state_of(node, value)) != found:
        message = f"'{node.name}' is given as a weight, which says nothing about its absence"
        hint = "leave it out (unset), or give 'if_true' and 'if_false' in place of the weight"
        raise problem("weight-misused", message, value, hint)
    return found


def varied_parameters(
    parameters: dict[str, ParameterRecord], changes: Iterable[VariantRecord], problems: Problems
) -> dict[str, ParameterRecord]:
    parameters = dict(parameters)
    for change in changes:
        seen = set()
        for name, value in change.parameters:
            if name.text in seen:
                problems.add("conflicting-keys", f"'{name.text}' is given twice", name, "keep one")
            elif name.text not in parameters:
                hint = suggest(name.text, parameters, "parameters")
                problems.add(
                    "unknown-parameter", f"there is no parameter '{name.text}'", name, hint
                )
            else:
                old = parameters[name.text]
                parameters[name.text] = old._replace(
                    value=_in_range(value, old.value), is_varied=True
                )
            seen.add(name.text)
    return parameters


def _in_range(new: Value, old: Value) -> Value:
    """A new value keeps the parameter's range and words, but not the source of the old value."""
    if not (isinstance(new, Scalar) and isinstance(old, Mapping)):
        return new
    long_form = Mapping(new.source, new.line, new.column)
    long_form.put(new.part("value"), new)
    for key in old.keys.keys() & {"range", "text"}:
        long_form.put(old.keys[key], old.values[key])
    return long_form
