"""Keys are declared once; the reader's checks, the JSON Schemas and the manual follow from that."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from legalidioms.casefile.tree import Scalar, Value, as_mapping
from legalidioms.diagnostics import AlreadyReported, Problems, closest, suggest


class Kind(Struct, frozen=True):
    """What a key holds: its name in the manual, and its JSON Schema."""

    label: str
    schema: dict[str, Any]


class Key(Struct, frozen=True):
    name: str
    kind: Kind
    about: str
    default: str | None = None
    required: bool = False


class Keys:
    """The keys that one kind of mapping takes."""

    def __init__(self, *keys: Key) -> None:
        self.by_name = {key.name: key for key in keys}
        self._names = frozenset(self.by_name)
        self._required = [key for key in keys if key.required]

    def __iter__(self) -> Iterator[Key]:
        return iter(self.by_name.values())

    def read(self, value: Value, what: str, problems: Problems) -> dict[str, Value]:
        """The mapping's values by key. Unknown and missing keys go to `problems`.

        A misspelt key is read as the key it resembles, so that one slip is one problem.
        """
        mapping = as_mapping(value, what)
        values = mapping.values
        if not self._names.issuperset(values):
            values = {name: value for name, value in values.items() if name in self.by_name}
            for name, stray in mapping.values.items():
                if name not in self.by_name:
                    hint = self._hint(name, stray)
                    message = f"{what} takes no key '{name}'"
                    problems.add("unknown-key", message, mapping.keys[name], hint)
                    if meant := closest(name, self.by_name):
                        values.setdefault(meant, stray)
        for key in self._required:
            if key.name not in values:
                problems.add("missing-key", f"{what} needs '{key.name}'", mapping, key.about)
        return values

    def read_complete(self, value: Value, what: str, problems: Problems) -> dict[str, Value]:
        """The same, for a reader that cannot go on if a required key is missing."""
        given = self.read(value, what, problems)
        if any(key.name not in given for key in self._required):
            raise AlreadyReported
        return given

    def _hint(self, name: str, value: Value) -> str:
        if isinstance(value, Scalar) and not value.text and not closest(name, self.by_name):
            if ":" in name:
                return "put a space after the colon"
            return "inside {...} a comma ends a value: put quotes around text that has one"
        if "set" in self.by_name and isinstance(value, Scalar) and not closest(name, self.by_name):
            return f"to set a node, write set: {{{name}: {value.text}}}"
        return suggest(name, self.by_name, "keys")

    def schema(self) -> dict[str, Any]:
        properties = {}
        for key in self:
            default = f" Default: {key.default}." if key.default else ""
            properties[key.name] = {"description": key.about + default, **key.kind.schema}
        schema = {"type": "object", "properties": properties, "additionalProperties": False}
        if self._required:
            schema["required"] = [key.name for key in self._required]
        return schema

    def kind(self, label: str) -> Kind:
        return Kind(label, self.schema())


def either(label: str, *kinds: Kind) -> Kind:
    return Kind(label, {"anyOf": [kind.schema for kind in kinds]})


def list_of(label: str, item: Kind) -> Kind:
    return Kind(label, {"type": "array", "items": item.schema})


def one_or_more(label: str, item: Kind) -> Kind:
    return either(label, item, list_of(label, item))


def mapping_of(label: str, item: Kind) -> Kind:
    return Kind(label, {"type": "object", "additionalProperties": item.schema})


def defined(name: str, label: str | None = None) -> Kind:
    """A kind whose schema stands once, under `$defs`."""
    return Kind(label or name, {"$ref": f"#/$defs/{name}"})


# Editors type scalars by YAML's rules, so a name or a number may look like any of these.
TEXT = Kind("text", {"type": ["string", "number", "boolean"]})
NOTHING = Kind("nothing", {"type": "null"})
NODE = replace(TEXT, label="node")
STATE = replace(TEXT, label="state")
PROPOSITION = replace(TEXT, label="proposition")
PROPOSITIONS = one_or_more("propositions", PROPOSITION)
NUMBER = defined("number")
PROBABILITY = defined("number", "probability")
DISTRIBUTION = defined("distribution")
ROLE = defined("number", "role")

BASES = ("experiment", "literature", "judgement")
_ABOUT_A_NUMBER = (
    Key("source", TEXT, "Where the number comes from."),
    Key("text", TEXT, "What it is, as a noun: the laboratory's error rate."),
    Key(
        "basis",
        Kind("word", {"enum": list(BASES)}),
        "What it rests on: `experiment`, `literature` or `judgement`.",
    ),
)

LONG_NUMBER = Keys(
    Key("value", TEXT, "The number itself.", required=True),
    Key("range", list_of("two numbers", TEXT), "The lowest and highest value that is plausible."),
    *_ABOUT_A_NUMBER,
)

COUNTS = Keys(
    Key(
        "counts",
        either("`7 of 40`, or state to count", TEXT, mapping_of("", TEXT)),
        "How often each outcome was seen. A state that is not listed is impossible.",
        required=True,
    ),
    Key("prior_count", TEXT, "What is added to every count.", default="1"),
    *_ABOUT_A_NUMBER,
)

_MEAN = Key("mean", NUMBER, "The mean count.", required=True)
COUNT_FAMILIES = {
    "poisson": Keys(_MEAN),
    "binomial": Keys(
        Key("trials", NUMBER, "How many there are that could be counted.", required=True),
        Key("p", PROBABILITY, "The probability that each is.", required=True),
    ),
    "negative_binomial": Keys(
        _MEAN, Key("shape", NUMBER, "The variance is mean + mean²/shape.", required=True)
    ),
    "zeta": Keys(
        Key("shape", NUMBER, "Above 1. P(k) is proportional to (k + 1)^-shape.", required=True)
    ),
}
_OVER_COUNTS = Keys(
    *(Key(name, keys.kind(""), f"A {name} count.") for name, keys in COUNT_FAMILIES.items())
)

DEFINITIONS = {
    "number": either("number", TEXT, LONG_NUMBER.kind("long form"), COUNTS.kind("counts")),
    "distribution": either(
        "distribution", NUMBER, mapping_of("by state", NUMBER), _OVER_COUNTS.kind("over counts")
    ),
}
