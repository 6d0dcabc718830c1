"""The results of checking."""

from __future__ import annotations

from dataclasses import dataclass, field

from legalidioms.analyses.results import Probability, Result
from legalidioms.diagnostics import Diagnostic


@dataclass(slots=True)
class Miss:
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


@dataclass(slots=True)
class CheckResult:
    name: str
    line: int
    misses: list[Miss] = field(default_factory=list)
    errors: list[Diagnostic] = field(default_factory=list)
    passed: bool = True


@dataclass(slots=True)
class Conclusion:
    proposition: str
    alternative: str
    log10_lr: float | None
    level: int | None
    scale: str
    posterior: Probability | None
    log10_posterior_odds: float | None


@dataclass(slots=True)
class FileResult(Result):
    path: str
    kind: str = "case"
    """`case`, `shared`, `scale`, or `other` for YAML that is none of these."""
    passed: bool = True
    errors: list[Diagnostic] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)
    checks: list[CheckResult] = field(default_factory=list)
    conclusion: Conclusion | None = None
    variants: dict[str, Conclusion] = field(default_factory=dict)
    confirmation: str | None = None
    """`confirmed`, `not confirmed` or `disagrees`; null where no second opinion was sought."""
    not_confirmed_because: str | None = None


@dataclass(slots=True)
class Moved:
    """A conclusion that differs from the baseline's. One side is null if it is new or gone."""

    path: str
    variant: str | None
    before: Conclusion | None
    after: Conclusion | None


@dataclass(slots=True)
class LibraryResult(Result):
    passed: bool
    files: list[FileResult]
    moved: list[Moved] | None
    """Null without a baseline."""

    @property
    def cases(self) -> list[FileResult]:
        return [file for file in self.files if file.kind == "case"]
