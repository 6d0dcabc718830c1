"""Templates: a user's own idioms, expanded into built-in ones and local nodes."""

from __future__ import annotations

import copy
import re
from collections import Counter

from msgspec.structs import replace

from legalidioms import limits
from legalidioms.building.names import node_name
from legalidioms.building.quantities import Quantities
from legalidioms.casefile import format
from legalidioms.casefile.keys import TEXT, Key, Keys
from legalidioms.casefile.records import EntryRecord, NodeRecord, TemplateRecord
from legalidioms.casefile.sections import read_entries, read_nodes
from legalidioms.casefile.tree import (
    Mapping,
    Scalar,
    Sequence,
    Value,
    as_items,
    as_scalar,
    pairs,
    text_of,
)
from legalidioms.diagnostics import (
    AlreadyReported,
    Problems,
    problem,
    suggest,
    too_large,
)
from legalidioms.idioms.registry import IDIOMS, REPLACEABLE

_REFERENCE = re.compile(r"\$([^\W\d]\w*)")
_PROSE = ("text", "otherwise", "source", "group")
_NAME = Key("name", TEXT, "The prefix of this use's local nodes; by default its report.")


class _Template:
    def __init__(self, record: TemplateRecord, problems: Problems) -> None:
        self.values = record.values
        self.defaults: dict[str, Value] = {}
        declared = record.values.get("keys")
        keys = []
        if isinstance(declared, Mapping):
            for name, body in pairs(declared, "'keys'"):
                about = format.TEMPLATE_KEY.read(body, f"the key '{name.text}'", problems)
                if "default" in about:
                    self.defaults[name.text] = about["default"]
                text = text_of(about.get("text"), "'text'") or ""
                keys.append(Key(name.text, TEXT, text, required="default" not in about))
        else:
            names = [as_scalar(item, "a key") for item in as_items(declared, "'keys'")]
            keys = [Key(name.text, TEXT, "", required=True) for name in names]
        self.own_keys = [key.name for key in keys]
        self.keys = Keys(_NAME, *keys)
        self.locals = [
            name.text for name, _ in pairs(self.values.get("hypotheses"), "'hypotheses'")
        ]


class Expansion:
    """Gathers the built-in entries, and the local nodes, that a case's `idioms` stand for."""

    def __init__(
        self, templates: dict[str, TemplateRecord], quantities: Quantities, problems: Problems
    ) -> None:
        self.nodes: list[NodeRecord] = []
        self.entries: list[EntryRecord] = []
        self.failed: list[EntryRecord] = []
        self.quantities = quantities
        self.problems = problems
        self.values = 0
        self._uses: Counter[str] = Counter()
        self._locals: set[str] = set()
        self._total = 0
        self._templates: dict[str, _Template | None] = dict.fromkeys(templates)
        for name, record in templates.items():
            with problems:
                if name in IDIOMS and name not in REPLACEABLE:
                    message = f"'{name}' is a built-in idiom"
                    raise problem("bad-name", message, record.name, "rename the template")
                self._templates[name] = _Template(record, problems)

    def add(self, entries: list[EntryRecord], within: tuple[str, ...] = ()) -> None:
        for entry in entries:
            name = entry.idiom.text
            if name in IDIOMS and not (name in REPLACEABLE and name in self._templates):
                self.entries.append(entry)
                continue
            self.failed.append(entry)
            with self.problems:
                nodes, inner = self._expand(entry, within)
                self.failed.pop()
                self.nodes += nodes
                self.add(inner, (*within, name))

    def _expand(
        self, entry: EntryRecord, within: tuple[str, ...]
    ) -> tuple[list[NodeRecord], list[EntryRecord]]:
        name = entry.idiom.text
        if name not in self._templates:
            hint = suggest(name, [*IDIOMS, *self._templates], "idioms")
            raise problem("unknown-idiom", f"there is no idiom '{name}'", entry.idiom, hint)
        if name in within:
            trail = " -> ".join([*within[within.index(name) :], name])
            raise problem("template-cycle", f"a template uses itself: {trail}", entry.idiom)
        if len(within) >= limits.TEMPLATE_DEPTH:
            raise too_large("templates are nested too deeply", limits.TEMPLATE_DEPTH, entry.idiom)
        self._total += 1
        if self._total > limits.TEMPLATE_USES:
            raise too_large("too many uses of templates", limits.TEMPLATE_USES, entry.idiom)
        template = self._templates[name]
        if template is None:
            raise AlreadyReported
        given = template.defaults | template.keys.read(entry.body, f"'{name}'", self.problems)
        if any(key not in given for key in template.own_keys):
            raise AlreadyReported
        use = _Use(self, self._prefix(entry, template, given), template, given)
        group = entry.group or f"{name}: {use.prefix}"
        nodes = read_nodes(use.section("hypotheses"), False, self.problems)
        inner = read_entries(use.section("idioms"), self.problems)
        inner = [replace(each, group=group, within=f"{use.prefix}.") for each in inner]
        return [replace(node, group=group) for node in nodes], inner

    def _prefix(self, entry: EntryRecord, template: _Template, given: dict[str, Value]) -> str:
        named = given.get("name") or given.get("report")
        prefix = node_name(as_scalar(named, "'name'")) if named else entry.within + entry.idiom.text
        if self._locals.intersection(names := [f"{prefix}.{name}" for name in template.locals]):
            message = f"another use of a template also makes nodes named {prefix}.*"
            raise problem("duplicate-node", message, entry.idiom, "give each use its own 'name'")
        self._locals.update(names)
        self._uses[prefix] += 1
        is_first = template.locals or self._uses[prefix] == 1
        return prefix if is_first else f"{prefix}.{self._uses[prefix]}"


class _Use:
    """One use of a template: copies its sections with `$key` filled in and local names prefixed."""

    def __init__(
        self, expansion: Expansion, prefix: str, template: _Template, given: dict[str, Value]
    ) -> None:
        self.expansion = expansion
        self.prefix = prefix
        self.template = template
        self.locals = {name: f"{prefix}.{name}" for name in template.locals}
        self.arguments: dict[str, Value] = {}
        self.number_names: dict[str, str] = {}
        quantities = expansion.quantities
        for key in template.own_keys:
            value = given[key]
            is_default = value is template.defaults.get(key)
            if is_default:
                # It is the template's own text, so it may name a local or an earlier key.
                value = self._filled(value, "", 0)
            if quantities.is_number(value):
                value, self.number_names[key] = quantities.share(
                    f"{prefix}.{key}", value, is_default
                )
            self.arguments[key] = value

    def section(self, name: str) -> Value | None:
        value = self.template.values.get(name)
        return value and self._filled(value, name, 0)

    def _filled(self, value: Value, under: str, depth: int) -> Value:
        self._spend(1, value)
        if isinstance(value, Scalar):
            return self._prose(value) if under in _PROSE else self._scalar(value)
        filled = copy.copy(value)
        if isinstance(filled, Sequence):
            filled.items = [self._filled(item, under, depth + 1) for item in filled.items]
            return filled
        filled.keys, filled.values = {}, {}
        # An idiom's name and keys, and a node's keys, are never the names of local nodes.
        is_syntax = (under, depth) in (("idioms", 1), ("entry", 2), ("node", 1))
        below = {("idioms", 1): "entry", ("hypotheses", 0): "node"}.get((under, depth))
        for key, item in pairs(value, ""):
            name = key if is_syntax else as_scalar(self._scalar(key), "a key")
            if name.text in filled.keys:
                raise problem("duplicate-key", f"this use gives '{name.text}' twice", key)
            is_prose = key.text in _PROSE and (under == "node" or key.text == "source")
            inner = below or (key.text if is_prose and under != "entry" else "")
            filled.put(name, self._filled(item, inner, depth + 1))
        return filled

    def _spend(self, count: int, place: Value) -> None:
        self.expansion.values += count
        if self.expansion.values > limits.VALUES:
            raise too_large("templates expand to too many values", limits.VALUES, place)

    def _scalar(self, scalar: Scalar) -> Value:
        text = scalar.text
        if text[:1] == "$" and text[1:] in self.arguments:
            argument = self.arguments[text[1:]]
            self._spend(_size(argument), scalar)
            return argument
        name, equals, states = text.partition("=")
        local = self.locals.get(name.strip()) or self._local_role(name.strip())
        if local:
            scalar = scalar.part(local + equals + states)
        return self._substituted(scalar, as_numbers=not equals)

    def _local_role(self, name: str) -> str | None:
        """`Local.reliable`, the node that a role's probability makes for a local report."""
        owner, _, role = name.partition(".")
        return f"{self.locals[owner]}.{role}" if owner in self.locals else None

    def _prose(self, scalar: Scalar) -> Scalar:
        return self._substituted(scalar, as_numbers=False)

    def _substituted(self, scalar: Scalar, as_numbers: bool) -> Scalar:
        def fill(reference: re.Match[str]) -> str:
            key = reference[1]
            if as_numbers and key in self.number_names:
                return self.number_names[key]
            if key not in self.arguments:
                hint = suggest(key, self.arguments, "keys")
                raise problem("unknown-key", f"the template has no key '{key}'", scalar, hint)
            text = as_scalar(self.arguments[key], f"'{key}'").text
            # In `$report=positive` or in prose, the report `Test=negative` stands for its node.
            is_node = scalar.text.startswith("=", reference.end()) or key == "report"
            text = text.partition("=")[0] if is_node else text
            self._spend(len(text) >> 4, scalar)
            return text

        return scalar.part(_REFERENCE.sub(fill, scalar.text)) if "$" in scalar.text else scalar


def _size(value: Value) -> int:
    if isinstance(value, Scalar):
        return 1
    items = value.items if isinstance(value, Sequence) else value.values.values()
    return 1 + sum(map(_size, items))
