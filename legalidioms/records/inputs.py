"""What a result was made from, and how its case differs from the file."""

from __future__ import annotations

from msgspec import Struct


class Amendment(Struct):
    """A variant's changes, or the command line's, as they were written."""

    variant: str | None
    set: list[str]
    unset: list[str]
    parameters: list[tuple[str, str]]
    question: list[str]  # the proposition, and the alternative if that is named


class ModelUse(Struct):
    """The model that a case applies, and what the case changes in it besides the findings."""

    name: str
    changes: Amendment
    scale: str | None  # if the case names another
    row: tuple[str, int] | None  # the table of findings that the case is a row of


class Inputs(Struct):
    version: str
    engine: str
    hashes: list[tuple[str, str]]  # each file's name and SHA-256
    amendments: list[Amendment]
    has_other_scale: bool  # than the file's own
    model: ModelUse | None
