"""What a case file says, before any name in it is looked up."""

from __future__ import annotations

from typing import NamedTuple

from msgspec import Struct

from legalidioms.casefile.details import Details
from legalidioms.casefile.library import Library
from legalidioms.casefile.threshold import Threshold
from legalidioms.casefile.tree import Scalar, Value
from legalidioms.diagnostics import Place, Source


class NodeRecord(Struct, frozen=True):
    name: Scalar
    is_evidence: bool
    values: dict[str, Value]
    group: str | None = None  # the use of a template that made it
    is_sound: bool = True


class EntryRecord(Struct, frozen=True):
    """One entry of `idioms`: an idiom's or a template's name, with its keys."""

    idiom: Scalar
    body: Value
    group: str | None = None
    within: str = ""  # the prefix of the template's use that it comes from


class ParameterRecord(Struct, frozen=True):
    name: Scalar
    value: Value
    overrides: Scalar | None = None


class TemplateRecord(Struct, frozen=True):
    name: Scalar
    values: dict[str, Value]


class VariantRecord(Struct, frozen=True):
    set: tuple[tuple[Scalar, Value], ...] = ()
    unset: tuple[Scalar, ...] = ()
    parameters: tuple[tuple[Scalar, Value], ...] = ()
    question: Value | None = None

    @property
    def named(self) -> list[Scalar]:
        """The nodes that it sets or unsets."""
        return [*self.unset, *(name for name, _ in self.set)]


class CheckRecord(Struct, frozen=True):
    name: str
    place: Value
    variant: VariantRecord
    values: dict[str, Value]


class SharedRecord(NamedTuple):
    """What a file holds or includes of the things that cases can share."""

    parameters: dict[str, ParameterRecord]
    templates: dict[str, TemplateRecord]
    scale: Scalar | None


class Application(Struct, frozen=True):
    """What a case brings to the model that it applies."""

    source: Source  # of the model
    findings: list[tuple[Scalar, Value]]  # in place of all that the model observes
    changes: VariantRecord = VariantRecord()  # its own suppositions, numbers and question
    scale: Scalar | None = None
    row: Place | None = None  # where the case is a row of a table


class CaseRecord(Struct, frozen=True):
    sources: list[Source]  # the case's own file first
    title: str | None
    background: str | None
    questions: dict[str, Value]  # those that have names
    question: Value | None  # the first
    shared: SharedRecord
    nodes: list[NodeRecord]
    entries: list[EntryRecord]
    given: list[tuple[Scalar, Value]]
    variants: dict[str, VariantRecord]
    checks: list[CheckRecord]
    library: Library
    open: list[Scalar]
    threshold: Threshold | None
    details: Details
    applies: Application | None = None
    replaced_questions: tuple[Value, ...] = ()  # the model's, where the case asks its own

    @property
    def home(self) -> Source:
        """The file that declares the nodes."""
        return self.applies.source if self.applies else self.sources[0]

    @property
    def standing_questions(self) -> list[Value]:
        own = list(self.questions.values()) or filter(None, [self.question])
        return [*own, *self.replaced_questions]

    @property
    def every_question(self) -> list[Value]:
        """With those of the variants and checks."""
        asked = filter(None, (change.question for change in self.what_ifs))
        return [*self.standing_questions, *(q for q in asked if not self.question_named(q))]

    def question_named(self, value: Value) -> str | None:
        name = value.text.strip() if isinstance(value, Scalar) else None
        return name if name in self.questions else None

    @property
    def what_ifs(self) -> list[VariantRecord]:
        """The changes that the file itself makes: in its variants, and in its checks."""
        return [*self.variants.values(), *(check.variant for check in self.checks)]
