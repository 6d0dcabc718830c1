"""A network as other programs hold it: named variables with whole tables, and no idioms."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from typing import TypeAlias
from urllib.parse import quote, unquote

from msgspec import Struct

from legalidioms.diagnostics import CaseError, Place, problem

Shares: TypeAlias = tuple[Fraction, ...]  # one row: a probability for each state
Observed: TypeAlias = dict[str, tuple[int, ...]]  # by a variable's id, the states that it may be in

PLACEHOLDER_LABEL = " (placeholder prior)"

_MARK = "lidiom_"
_SYNTAX = '%"\\;={}/'


class Causes(Struct, frozen=True):
    """A noisy-OR for a variable's first state. Its whole table may be too wide to write out."""

    strengths: dict[tuple[str, int], Fraction]  # by parent and that parent's state
    leak: Fraction


class Variable(Struct, eq=False):
    """Each of `rows` is a number for each state, as text. The last parent varies fastest."""

    id: str
    place: Place
    states: list[str]
    parents: list[str] = []
    rows: list[str] | None = None
    causes: Causes | None = None
    may_be_counts: bool = False  # the format lets a row hold relative weights
    is_generated: bool = False  # from an expression, so its rows may not have been filled in yet
    label: str = ""
    description: str = ""
    state_labels: dict[str, str] = {}
    # What a case knows and the format has no place for, carried in custom properties.
    marks: dict[str, str] = {}

    @property
    def numbers(self) -> str:
        """The whole table, with spaces between its numbers."""
        return " ".join(self.rows or ())

    @property
    def properties(self) -> dict[str, str]:
        """The marks, in characters that end a property in no format."""
        return {_MARK + key: escaped(text) for key, text in self.marks.items()}

    def take_marks(self, properties: Iterable[tuple[str, str]]) -> None:
        marks = {
            key.removeprefix(_MARK): unquote(text)
            for key, text in properties
            if key.startswith(_MARK)
        }
        # A node that was copied or renamed elsewhere still has the marks of the original.
        self.marks = marks if marks.get("id") == self.id else {}


def escaped(text: str) -> str:
    return "".join(quote(c, safe="") if c in _SYNTAX or not c.isprintable() else c for c in text)


class Findings(Struct, frozen=True):
    """A named set of observations, as a GeNIe case or an agena.ai data set."""

    name: str
    place: Place
    states: list[tuple[str, tuple[str, ...]]]  # a variable's id, and the states that it may be in


class PlainNetwork(Struct):
    title: str
    variables: list[Variable]
    findings: list[Findings] = []
    notes: list[str] = []


def unsupported(name: str, kind: str, place: Place, hint: str | None = None) -> CaseError:
    message = f"'{name}' is {kind}, which a case cannot represent"
    hint = hint or "a case holds chance nodes with named states: change or remove this one"
    return problem("unsupported-node", message, place, hint)


def malformed(message: str, place: Place, hint: str | None = None) -> CaseError:
    return problem("bad-network", message, place, hint)
