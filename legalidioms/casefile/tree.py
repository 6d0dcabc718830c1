"""YAML as a tree of text. No scalar is given a type here: `yes`, `1:9` and `010` stay as typed."""

from __future__ import annotations

from typing import TypeAlias

from msgspec import field

from legalidioms.diagnostics import CaseError, Place, Source, problem


class Scalar(Place):
    text: str = ""

    def part(self, text: str, offset: int = 0) -> Scalar:
        """Other text, placed `offset` characters into this."""
        return Scalar(self.source, self.line, self.column + offset, text)


class Sequence(Place):
    items: list[Value] = field(default_factory=list)


class Mapping(Place):
    keys: dict[str, Scalar] = field(default_factory=dict)
    values: dict[str, Value] = field(default_factory=dict)

    def put(self, key: Scalar, value: Value) -> None:
        self.keys[key.text] = key
        self.values[key.text] = value


Value: TypeAlias = Scalar | Sequence | Mapping


def scalar_at(place: Place, text: str) -> Scalar:
    return Scalar(place.source, place.line, place.column, text)


def typed(option: str, text: str) -> Scalar:
    """Text given with an option, or to the Python API, so that it is read like a file's."""
    return Scalar(Source(option, text), 1, 1, normalised(text))


def normalised(text: str) -> str:
    """Text with accents composed, and the spaces that word processors insert made ordinary."""
    if text.isascii():
        return text
    import unicodedata

    for space in "\u00a0\u2007\u2009\u202f":
        text = text.replace(space, " ")
    return unicodedata.normalize("NFC", text)


def is_empty(value: Value | None) -> bool:
    return value is None or (type(value) is Scalar and value.text in ("", "~", "null"))


def _shape(value: Value) -> str:
    if isinstance(value, Scalar):
        return "a single value" if value.text else "empty"
    return "a list" if isinstance(value, Sequence) else "a set of keys"


def as_scalar(value: Value, what: str) -> Scalar:
    if type(value) is Scalar:
        return value
    raise problem(
        "wrong-shape",
        f"{what} should be a single value, but is {_shape(value)}",
        value,
        "put quotes around text that has a colon in it or starts with a bracket",
    )


def starts_with_long_dash(text: str) -> bool:
    """Word turns the hyphen before an entry into one of these."""
    return text[1:2] in (" ", "\t") and text[0] in "–—−•\u2010\u2011"


def long_dash(place: Place) -> CaseError:
    message = "this entry starts with a word processor's dash or bullet, which YAML takes for text"
    return problem("long-dash", message, place, "type a plain hyphen in its place: '- '")


def as_items(value: Value | None, what: str) -> list[Value]:
    """The items of a list; one value stands for a list of one."""
    if isinstance(value, Sequence):
        return value.items
    if isinstance(value, Mapping):
        hint = "start each entry with '- '"
        raise problem("wrong-shape", f"{what} should be a list, but is a set of keys", value, hint)
    if isinstance(value, Scalar) and starts_with_long_dash(value.text):
        raise long_dash(value)
    return [] if value is None or is_empty(value) else [value]


def as_mapping(value: Value, what: str) -> Mapping:
    if type(value) is Mapping:
        return value
    if is_empty(value):
        return Mapping(value.source, value.line, value.column)
    if isinstance(value, Sequence):
        hint = "leave out the '- ' before each entry"
    else:
        hint = "write 'key: value', with a space after the colon"
    message = f"{what} should be a set of keys, but is {_shape(value)}"
    raise problem("wrong-shape", message, value, hint)


def pairs(value: Value | None, what: str) -> list[tuple[Scalar, Value]]:
    if value is None:
        return []
    mapping = as_mapping(value, what)
    return [(mapping.keys[name], item) for name, item in mapping.values.items()]


def plain(value: Value) -> object:
    """As text, lists and dicts, without places."""
    if isinstance(value, Scalar):
        return value.text
    if isinstance(value, Sequence):
        return [plain(item) for item in value.items]
    return {key: plain(item) for key, item in value.values.items()}


def text_of(value: Value | None, what: str) -> str | None:
    return None if value is None else as_scalar(value, what).text.strip() or None
