"""A problem with the user's input: what is wrong, where, and what to do about it."""

from __future__ import annotations

import errno
from collections.abc import Iterable
from functools import cached_property
from types import TracebackType
from typing import Any, NamedTuple

from msgspec import Struct

from legalidioms import limits


class Source:
    """A file, or one option of the command line, that input came from."""

    def __init__(self, path: str, text: str = "", raw: bytes | None = None) -> None:
        self.path = path
        self.text = text
        self.raw = raw

    @property
    def is_file(self) -> bool:
        return self.raw is not None

    @cached_property
    def lines(self) -> list[str]:
        return self.text.splitlines()


class Place(Struct, eq=False):
    """A position in a source; lines and columns count from 1."""

    source: Source
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        if not self.source.is_file:
            return self.source.path
        return f"{self.source.path}:{self.line}:{self.column}"


class Diagnostic(NamedTuple):
    """One problem. `line` is None where the input was not a file."""

    id: str
    message: str
    hint: str | None = None
    path: str | None = None
    line: int | None = None
    column: int | None = None
    source_line: str | None = None
    severity: str = "error"

    @property
    def location(self) -> str | None:
        return self.path if self.line is None else f"{self.path}:{self.line}:{self.column}"

    def __str__(self) -> str:
        text = f"{self.message} ({self.hint})" if self.hint else self.message
        return f"{self.location}: {text}" if self.location else text


def diagnose(
    id: str,
    message: str,
    place: Place | None = None,
    hint: str | None = None,
    severity: str = "error",
) -> Diagnostic:
    if place is None:
        return Diagnostic(id, message, hint, severity=severity)
    source = place.source
    shown = source.lines[place.line - 1] if place.line <= len(source.lines) else None
    line = place.line if source.is_file else None
    return Diagnostic(id, message, hint, source.path, line, place.column, shown, severity)


class Doubt(Struct, frozen=True):
    """A refusal that `lidiom upgrade` can settle, with the facts that it needs to do so."""

    diagnostic: Diagnostic
    place: Place
    facts: dict[str, Any]


class CaseError(Exception):
    """Input that cannot be used, with every problem found in it."""

    def __init__(self, *diagnostics: Diagnostic, doubts: Iterable[Doubt] = ()) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics
        self.doubts = tuple(doubts)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class AlreadyReported(CaseError):
    """Gives up on a part of a case that needs another, whose problem has been noted."""


class Refusal(CaseError):
    """Input past a limit: reading stops at once, without looking for further problems."""


def problem(
    id: str, message: str, place: Place | None = None, hint: str | None = None
) -> CaseError:
    return CaseError(diagnose(id, message, place, hint))


UPGRADE = "for a file from an earlier release, 'lidiom upgrade' writes in how that read it"


def doubt(id: str, message: str, place: Place, hint: str, **facts: Any) -> CaseError:
    """A problem with text that an earlier release accepted, and gave a meaning of its choice."""
    if not place.source.is_file:
        return problem(id, message, place, hint)
    diagnostic = diagnose(id, message, place, f"{hint}; {UPGRADE}")
    return CaseError(diagnostic, doubts=[Doubt(diagnostic, place, facts)])


_MACHINE_FAULTS = {
    errno.ENOSPC: ("disk-full", "the disk is full", "make room, or write to another disk"),
    errno.EDQUOT: ("disk-full", "the disk quota is used up", "make room, or write to another disk"),
    errno.EFBIG: ("disk-full", "the output is larger than this system allows a file to be", None),
    errno.ENAMETOOLONG: ("name-too-long", "a file's name or path is too long", "shorten it"),
    errno.ENOMEM: ("no-memory", "there is not enough memory", "close other programs"),
}


def internal(error: Exception) -> CaseError:
    """A fault of the machine's, or else of the program's own, told without a traceback."""
    code = errno.ENOMEM if isinstance(error, MemoryError) else getattr(error, "errno", None)
    if code in _MACHINE_FAULTS:
        id, message, hint = _MACHINE_FAULTS[code]
        return problem(id, message, hint=hint)
    if isinstance(error, OSError) and error.strerror:
        where = f"{error.filename}: " if error.filename else ""
        return problem("system", f"the system refused: {where}{error.strerror}")
    message = f"lidiom itself failed ({type(error).__name__}: {error})"
    return problem("internal", message, hint="please report this as a bug, with the input")


def too_large(what: str, limit: float, place: Place | None, hint: str | None = None) -> Refusal:
    return Refusal(diagnose("limit", f"{what}: the limit is {limit:,.0f}", place, hint))


class Problems:
    """Gathers problems: `with problems:` notes a CaseError and carries on after the block."""

    most = limits.PROBLEMS

    def __init__(self) -> None:
        self.found: dict[Diagnostic, None] = {}
        self.doubts: list[Doubt] = []

    def __enter__(self) -> None:
        return None

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> bool:
        if isinstance(error, CaseError):
            self.note(error)
            return True
        return False

    def add(self, id: str, message: str, place: Place | None, hint: str | None = None) -> None:
        self.note(problem(id, message, place, hint))

    def note_doubt(self, error: CaseError) -> None:
        """Note a doubt that leaves the rest of the case whole, so that compiling can go on."""
        self.note(error)

    def note(self, error: CaseError) -> None:
        if isinstance(error, Refusal):
            raise error
        self.found.update(dict.fromkeys(error.diagnostics))
        self.doubts += error.doubts
        if len(self.found) >= self.most:
            stopped = diagnose("limit", f"stopped after {self.most} problems")
            raise Refusal(*self._in_order(), stopped, doubts=self.doubts)

    def raise_any(self) -> None:
        if self.found:
            raise CaseError(*self._in_order(), doubts=self.doubts)

    def _in_order(self) -> list[Diagnostic]:
        return sorted(self.found, key=lambda d: (d.path or "", d.line or 0, d.column or 0))


def closest(word: str, options: Iterable[str]) -> str | None:
    """The option that `word` is most likely a slip for."""
    import difflib
    import unicodedata

    word = unicodedata.normalize("NFKC", word).casefold()
    folded = {option.casefold(): option for option in options}
    if word in folded:
        return folded[word]
    near = list(folded)
    if len(near) > 300:  # comparing is slow, and a slip leaves one end of the word intact
        near = [o for o in near if o[:3] == word[:3] or o[-3:] == word[-3:]][:300]
    found = difflib.get_close_matches(word[: limits.NAME_LENGTH], near, n=1, cutoff=0.65)
    return folded[found[0]] if found else None


def suggest(word: str, options: Iterable[str], what: str) -> str:
    """A hint for an unknown word: the nearest option, or else the options."""
    options = list(options)
    if near := closest(word, options):
        return f"did you mean '{near}'?"
    return f"the {what} are: {listing(options, 14)}" if options else f"there are no {what}"


def listing(words: Iterable[str], most: int = 8) -> str:
    """Words joined as in a sentence, with a count in place of a long tail."""
    words = list(words)
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
