"""The results of checking."""

from __future__ import annotations

from msgspec import Struct

from legalidioms.diagnostics import Diagnostic
from legalidioms.records.outline import Caution
from legalidioms.records.results import ForViews, Probability, Result


class Miss(Struct):
    """An expectation that does not hold."""

    kind: str
    """`expect`, `lr`, `level`, `above`, `below` or `same_as`."""
    expected: str
    line: int
    column: int
    source_line: str | None
    proposition: str | None = None
    posterior: Probability | None = None
    other_posterior: Probability | None = None
    """The named variant's."""
    log10_lr: float | None = None
    level: int | None = None


class CheckResult(Struct):
    name: str
    line: int
    misses: list[Miss] = []
    errors: list[Diagnostic] = []
    passed: bool = True


class Summary(Struct):
    proposition: str
    alternative: str
    log10_lr: float | None
    level: int | None
    scale: str
    posterior: Probability | None
    log10_posterior_odds: float | None
    log10_low: float | None = None
    """The ends of the span, where an open hypothesis leaves the ratio no one value."""
    log10_high: float | None = None


class FileResult(Result):
    path: str
    kind: str = "case"
    """`case`, `shared`, `scale`, or `other` for YAML that is none of these."""
    passed: bool = True
    errors: list[Diagnostic] = []
    checks: list[CheckResult] = []
    conclusion: Summary | None = None
    variants: dict[str, Summary] = {}
    questions: dict[str, Summary] = {}
    """Each named question after the first, which is `conclusion`."""
    confirmation: str | None = None
    """`confirmed`, `not confirmed` or `disagrees`; null where no second opinion was sought."""
    not_confirmed_because: str | None = None
    warnings: list[Diagnostic] = []
    cautions: ForViews[list[Caution]] = []


class Moved(Struct):
    """A conclusion that differs from the baseline's. One side is null if it is new or gone."""

    path: str
    variant: str | None
    before: Summary | None
    after: Summary | None


class LibraryResult(Result):
    passed: bool
    files: list[FileResult]
    moved: list[Moved] | None
    """Null without a baseline."""

    @property
    def cases(self) -> list[FileResult]:
        return [file for file in self.files if file.kind == "case"]
