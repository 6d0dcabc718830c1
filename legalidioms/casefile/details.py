"""The `statement` block: what a laboratory's document says beside its figures."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from legalidioms.casefile.keys import TEXT, Key, Keys, mapping_of, one_or_more
from legalidioms.casefile.numbers import read_ratio
from legalidioms.casefile.tree import Scalar, Value, as_items, as_scalar, is_empty, pairs, text_of
from legalidioms.diagnostics import Problems, problem, suggest

LEVELS = ("source", "activity", "offence")
_TEXTS = one_or_more("text, or a list", TEXT)
_MOST_DIGITS = 9
_ITEM_ID = re.compile(r"(?:^|[,;\n] *)([\w./-]+): ")

DETAILS = Keys(
    Key("reference", TEXT, "The laboratory's reference for the case."),
    Key("date", TEXT, "The date of the statement, printed as it is written."),
    Key("requested_by", TEXT, "Who asked for the examination."),
    Key("issue", TEXT, "What was asked."),
    Key("level", TEXT, f"The level of the propositions: one of {', '.join(LEVELS)}."),
    Key("items", mapping_of("id to description", TEXT), "The items received."),
    Key("method", _TEXTS, "How the items were examined and the findings weighed."),
    Key("assumptions", _TEXTS, "Assumptions, besides those that are read from the network."),
    Key("limitations", _TEXTS, "What limits the conclusion."),
    Key("examiner", TEXT, "Who signs."),
    Key("qualifications", TEXT, "The examiner's qualifications."),
    Key("reviewer", TEXT, "Who reviewed it."),
    Key(
        "declarations", _TEXTS, "What the examiner declares, in the words that the court requires."
    ),
    Key("digits", TEXT, "Round each ratio towards 1, to this many significant digits."),
    Key("cap", TEXT, 'Report a ratio beyond this one as "more than" it.'),
)


class Details(Struct, frozen=True):
    reference: str | None = None
    date: str | None = None
    requested_by: str | None = None
    issue: str | None = None
    level: str | None = None
    items: tuple[tuple[str, str], ...] = ()
    method: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()
    limitations: tuple[str, ...] = ()
    examiner: str | None = None
    qualifications: str | None = None
    reviewer: str | None = None
    declarations: tuple[str, ...] = ()
    digits: int | None = None
    cap: Fraction | None = None

    def inherited(self) -> Details:
        """What a case takes from its model: all but what tells one case from another."""
        return replace(self, reference=None, date=None, requested_by=None, items=())


def read_details(values: dict[str, Value], problems: Problems, base: Details) -> Details:
    """The keys that are given replace those of `base`."""
    read: dict[str, Any] = {}
    for name, value in values.items():
        with problems:
            read[name] = getattr(Details(), name) if is_empty(value) else _read(name, value)
    if base.examiner and read.get("examiner", base.examiner) != base.examiner:
        base = replace(base, qualifications=None)  # which are another person's
    return replace(base, **read)


def _items_in(text: str) -> tuple[tuple[str, str], ...]:
    """`H1: hands, H2: sleeve` is two items. Any other text is one, without an id."""
    before, *parts = _ITEM_ID.split(text)
    if before:
        return (("", text),)
    return tuple(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))


def _read(name: str, value: Value) -> object:
    if DETAILS.by_name[name].kind is _TEXTS:
        return tuple(
            filter(None, (text_of(item, f"'{name}'") for item in as_items(value, f"'{name}'")))
        )
    if name == "items":
        if isinstance(value, Scalar):  # as in one cell of a table of findings
            return _items_in(value.text.strip())
        return tuple(
            (id.text, text_of(text, "an item") or "") for id, text in pairs(value, "'items'")
        )
    written = as_scalar(value, f"'{name}'")
    text = written.text.strip()
    if name == "level":
        level = text.casefold().replace("offense", "offence")
        if level not in LEVELS:
            raise problem(
                "bad-level",
                f"'{text}' is not a level of propositions",
                written,
                suggest(text, LEVELS, "levels"),
            )
        return level
    if name == "digits":
        if not (text.isascii() and text.isdigit() and len(text) == 1 and int(text) >= 1):
            raise problem(
                "out-of-range", f"'digits' is a whole number from 1 to {_MOST_DIGITS}", written
            )
        return int(text)
    if name == "cap":
        if (cap := read_ratio(written)) <= 1:
            hint = "ratios below 1 are capped at its inverse"
            raise problem("out-of-range", "'cap' is a ratio above 1", written, hint)
        return cap
    return text
