"""From a file to its tree, within the limits on size, nesting and aliases."""

from __future__ import annotations

import re
import stat
from pathlib import Path
from typing import Any

import yaml

from legalidioms import limits
from legalidioms.casefile.composer import Composer
from legalidioms.casefile.inputs import note_input
from legalidioms.casefile.slips import slips
from legalidioms.casefile.tree import (
    Value,
    long_dash,
    normalised,
    starts_with_long_dash,
)
from legalidioms.diagnostics import CaseError, Place, Problems, Source, problem, too_large


def read_bytes(path: Path) -> bytes:
    """A regular file's bytes, within the limit on size."""
    try:
        status = path.stat()  # not `is_file`, which from Python 3.14 hides why it fails
        if not stat.S_ISREG(status.st_mode):
            raise problem("unreadable", f"{path} is not a file")
        if status.st_size > limits.FILE_BYTES:
            raise too_large("the file has too many bytes", limits.FILE_BYTES, _whole(path))
        note_input(path)
        with open(path, "rb", buffering=0) as file:
            return file.readall()
    except (FileNotFoundError, NotADirectoryError, ValueError):  # the last for a NUL in the name
        raise problem("unreadable", f"there is no file {path}") from None
    except OSError as error:
        message = f"the file cannot be read: {error.strerror}"
        raise problem("unreadable", message, _whole(path)) from None


def _whole(path: Path) -> Place:
    return Place(Source(str(path)))


def read_source(path: Path) -> Source:
    raw = read_bytes(path)
    try:
        text = yaml.reader.Reader(raw).buffer
    except yaml.reader.ReaderError as error:
        raise _not_text(Source(str(path), raw=raw), raw, error) from None
    return Source(str(path), normalised(text.removeprefix("\ufeff").removesuffix("\0")), raw)


def _not_text(source: Source, raw: bytes, error: Any) -> CaseError:
    before = raw[: error.position]
    place = Place(source, before.count(b"\n") + 1, len(before.rpartition(b"\n")[2]) + 1)
    if error.encoding == "unicode" and error.character != 0:
        message = f"the file has the control character U+{error.character:04X}"
        return problem("encoding", message, place, "delete it")
    message = "the file's encoding is not UTF-8, nor UTF-16 with a byte-order mark"
    return problem("encoding", message, place, "save it again as UTF-8")


def parse(source: Source, problems: Problems) -> Value:
    """The file's tree. Faults that leave the rest readable go to `problems`."""
    try:
        tree = Composer(source, problems).compose()
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(source, error) from None
    for slip in slips(source, tree):
        problems.note_doubt(slip)
    return tree


_SYNTAX_CAUSES = (
    (
        "mapping values are not allowed",
        "a colon stands where no key can start",
        "put quotes around text that has ': ' in it, or line this key up with its neighbours",
    ),
    (
        "could not find expected ':'",
        "this line has no key",
        "write 'key: value', with a space after the colon",
    ),
    (
        "expected ',' or",
        "this bracket is not closed, or a comma is missing inside it",
        "put quotes around text that has brackets, a colon or a # in it",
    ),
    (
        "did not find expected",
        "this does not line up with the lines above it, or follows a closing quote or bracket",
        "indent the entries of one block alike, and put quotes around the whole of a text",
    ),
    ("unexpected end of stream", "this quote is never closed", "add the closing quote"),
    ("cannot start any token", "a value cannot start with this character", "put it in quotes"),
)


def _not_yaml(source: Source, error: Any) -> CaseError:
    said = error.problem or ""
    if "nesting depth" in said:  # libyaml looks ahead, and so may meet its own limit first
        return too_large(
            "nested too deeply", limits.NESTING, Place(source, error.problem_mark.line + 1)
        )
    at_opening = re.search("expected ':'|expected ','|end of stream", said)
    mark = (error.context_mark if at_opening else None) or error.problem_mark
    place = Place(source, mark.line + 1, mark.column + 1)
    line = "".join(source.lines[error.problem_mark.line : error.problem_mark.line + 1])
    if tab := re.match(r"[ -]*\t", line):
        place = Place(source, error.problem_mark.line + 1, tab.end())
        return problem("tab", "this line is indented with a tab", place, "indent with spaces")
    for number in (error.problem_mark.line, mark.line, mark.line - 1):
        near = "".join(source.lines[number : number + 1])
        if starts_with_long_dash(near.lstrip()):
            return long_dash(Place(source, number + 1, len(near) - len(near.lstrip()) + 1))
    if line.startswith("```"):
        message = "this line is a Markdown fence, and no part of the case"
        return problem(
            "yaml-syntax", message, Place(source, error.problem_mark.line + 1), "delete it"
        )
    for phrase, message, hint in _SYNTAX_CAUSES:
        if phrase in said:
            return problem("yaml-syntax", message, place, hint)
    return problem("yaml-syntax", f"this is not valid YAML: {said}", place)
