"""The result of `lidiom show`."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from legalidioms.network.nodes import Node
from legalidioms.records.results import ForViews, Probability, Record, Result

# `logical` is a probability of 0 or 1 without a range, and `alias` is another number's name.
NumberOrigin = Literal[
    "stated", "logical", "default", "measured", "level", "alias", "derived", "counted", "two_level"
]


class ShownRow(Struct):
    when: dict[str, list[str]]
    """The states of the parents in which the row applies. The first row that matches counts."""
    p: dict[str, Probability] | None
    """Null for a weight, and for a prior that is left out."""
    log10_likelihood: float | None
    """For a weight that is observed or needs no observation: its ratio, or its density."""
    numbers: list[str]
    """The names of the numbers that it is made from."""


class ShownTable(Record):
    role: str
    """`hypothesis`, `evidence`, or `link` for an inner node of a wide gate."""
    text: str | None
    source: str | None
    states: list[str]
    state: str | None
    """The state observed or supposed."""
    parents: list[str]
    idiom: str
    """The idiom that made it, or `prior`, or `placeholder` where the prior is left out."""
    template: str | None
    place: str
    rows: Sequence[ShownRow]
    node: ForViews[Node]
    measured: ForViews[str | None]
    line: ForViews[str | None]
    """The place, as seen from the case's folder."""
    has_prior: ForViews[bool]
    """False where a placeholder stands."""
    reference_values: ForViews[dict[str, tuple[float, ...]]]
    """Of its kernels, by condition."""
    reference_files: ForViews[dict[str, str]]
    """Of those whose values are from a file."""


class ShownCounts(Struct):
    """The probability is (count + prior_count) / (size + outcomes * prior_count)."""

    experiment: str
    count: int
    size: int
    outcomes: int
    prior_count: float


class ShownNumber(Record):
    written: str
    value: float
    """0 or infinite where the exact value is beyond a float."""
    log10_value: float | None
    range: list[float] | None
    source: str | None
    text: str | None
    place: str
    is_parameter: bool
    is_default: bool
    overrides: str | None
    """The place of the included parameter that this one replaces."""
    basis: str | None
    """`experiment`, `literature` or `judgement`."""
    counts: ShownCounts | None
    exact: ForViews[Fraction]
    exact_range: ForViews[tuple[Fraction, Fraction] | None]
    origin: ForViews[NumberOrigin]
    is_changed: ForViews[bool]
    """By a variant or an option."""
    is_read: ForViews[bool]
    """By another number."""
    meaning: ForViews[str | None]
    """Such as P(Match=true | Source=false)."""
    prior_of: ForViews[Node | None]
    line: ForViews[str | None]
    overridden_line: ForViews[str | None]


class Listing(Result):
    title: str | None
    files: list[str]
    tables: dict[str, ShownTable]
    numbers: dict[str, ShownNumber]
    blocks: dict[str, int]
    """The tables that give their numbers as a block, each with how many."""
