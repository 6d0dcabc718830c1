"""Shared files. A case may come from the other party, so it can read no other kind of file."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import TypeVar

from legalidioms import limits
from legalidioms.casefile import format
from legalidioms.casefile.keys import Keys
from legalidioms.casefile.library import ROOT_MARKER, Library
from legalidioms.casefile.parser import parse
from legalidioms.casefile.records import ParameterRecord, SharedRecord, TemplateRecord
from legalidioms.casefile.tree import Mapping, Scalar, Value, as_items, as_scalar, is_empty, pairs
from legalidioms.diagnostics import CaseError, Problems, Source, diagnose, doubt, problem, too_large

YAML_ENDINGS = (".yaml", ".yml")
R = TypeVar("R")


def referenced_path(
    reference: Scalar, what: str, library: Library, endings: tuple[str, ...] = YAML_ENDINGS
) -> Path:
    """The file that a file names relative to itself, or that an option names."""
    text = reference.text.strip()
    if reference.source.is_file:
        if PureWindowsPath(text).anchor:
            hint = "give its path relative to this file, so that the case can be passed on"
            raise problem("bad-path", f"the path of {what} must be relative", reference, hint)
        text = os.path.join(os.path.dirname(reference.source.path), text.replace("\\", "/"))
    real = "" if "\0" in text else os.path.realpath(text)
    if real and reference.source.is_file and not library.holds(real):
        raise _outside(reference, Path(text))
    if not real.lower().endswith(endings):
        kinds = f"{', '.join(endings[:-1])} or {endings[-1]}"
        raise problem("bad-path", f"{what} must be a {kinds} file", reference)
    # '..' is folded away for the messages, unless a link makes that another file.
    short = os.path.normpath(text)
    path = Path(short if short == text or os.path.realpath(short) == real else text)
    if not os.path.isfile(path):
        twins = [path.with_suffix(ending) for ending in endings]
        meant = next((f"did you mean {twin.name}?" for twin in twins if os.path.isfile(twin)), None)
        raise problem("unreadable", f"there is no file {path}", reference, meant)
    return path


def _outside(reference: Scalar, path: Path) -> CaseError:
    """The same whether or not the file exists, so that a case cannot probe the disk."""
    message = f"{reference.text.strip()} lies outside the library that this case belongs to"
    hint = (
        f"if you trust it, put an empty file {ROOT_MARKER} in a folder that holds both, "
        "or name that folder with --root"
    )
    return doubt("outside-root", message, reference, hint, path=path)


@lru_cache(maxsize=16)
def _parsed(path: str, text: str, raw: bytes) -> tuple[Value, Problems]:
    """The cases of a library include the same few files. No tree is ever changed."""
    problems = Problems()
    return parse(Source(path, text, raw), problems), problems


def read_referenced(
    path: Path, reference: Scalar, keys: Keys, what: str, library: Library
) -> Mapping:
    """The tree of a file that has only `keys`. Nothing of any other file gets into a message."""
    try:
        source = library.read(path)
        tree, problems = _parsed(source.path, source.text, source.raw)
    except CaseError as error:
        first = error.diagnostics[0]
        message = f"{first.location or path} cannot be read as {what} ({first.id})"
        hint = f"if it is meant to be one, 'lidiom check {path}' says more"
        raise problem("not-such-a-file", message, reference, hint) from None
    if isinstance(tree, Mapping):
        strays = [key for name, key in tree.keys.items() if name not in keys.by_name]
        if not strays:
            problems.raise_any()
            return tree
    where = f" (see line {strays[0].line})" if isinstance(tree, Mapping) else ""
    hint = f"{what} has only the keys {', '.join(keys.by_name)}"
    raise problem("not-such-a-file", f"{path} is not {what}{where}", reference, hint)


def check_format(values: dict[str, Value]) -> None:
    if "format" in values and as_scalar(values["format"], "'format'").text != format.VERSION:
        message = f"this release reads format {format.VERSION} only"
        raise problem("format-version", message, values["format"], "upgrade lidiom")


class Includes:
    """Reads the shared part of a file, with all that it includes."""

    def __init__(self, source: Source, problems: Problems, library: Library) -> None:
        self.library = library
        self.sources = [source]
        self.problems = problems
        self._open: list[str] = []  # the included files that are being read
        self._done: dict[str, SharedRecord] = {}

    def shared(self, values: dict[str, Value]) -> SharedRecord:
        check_format(values)
        parameters, templates, scale = self._included(values.get("include"))
        with self.problems:
            for name, value in pairs(values.get("parameters"), "'parameters'"):
                overridden = parameters[name.text].name if name.text in parameters else None
                parameters[name.text] = ParameterRecord(name, value, overridden)
        with self.problems:
            for name, value in pairs(values.get("templates"), "'templates'"):
                if name.text in templates:
                    self._clash(f"the template '{name.text}'", templates[name.text].name, name)
                keys = format.TEMPLATE.read(value, f"the template '{name.text}'", self.problems)
                templates[name.text] = TemplateRecord(name, keys)
        if not is_empty(values.get("scale")):
            scale = as_scalar(values["scale"], "'scale'")
        return SharedRecord(parameters, templates, scale)

    def _included(self, references: Value | None) -> SharedRecord:
        parameters: dict[str, ParameterRecord] = {}
        templates: dict[str, TemplateRecord] = {}
        scale = None
        for item in as_items(references, "'include'"):
            reference = as_scalar(item, "an included file's path")
            included = self._file(reference)
            self._merge(parameters, included.parameters, "parameter", lambda p: p.name)
            self._merge(templates, included.templates, "template", lambda t: t.name)
            if scale and included.scale and not _same_scale(scale, included.scale):
                self._clash("the scale", scale, included.scale)
            scale = scale or included.scale
        return SharedRecord(parameters, templates, scale)

    def _merge(
        self, into: dict[str, R], other: dict[str, R], what: str, name_of: Callable[[R], Scalar]
    ) -> None:
        for name, record in other.items():
            if into.setdefault(name, record) is not record:
                self._clash(f"the {what} '{name}'", name_of(into[name]), name_of(record))

    def _clash(self, what: str, first: Scalar, second: Scalar) -> None:
        message = f"{what} is defined here and at {first}"
        clash = diagnose("include-clash", message, second, "keep one, or rename one")
        # Without its line, which may hold a number that the case does not use.
        self.problems.note(CaseError(clash._replace(source_line=None)))

    def _file(self, reference: Scalar) -> SharedRecord:
        path = referenced_path(reference, "a shared file", self.library)
        identity = os.path.realpath(path)
        if identity in (os.path.realpath(self.sources[0].path), *self._open):
            message = f"{path} includes itself, through this line"
            raise problem("include-cycle", message, reference, "remove one of the includes")
        if identity not in self._done:
            if len(self.sources) > limits.INCLUDED_FILES:
                raise too_large("too many included files", limits.INCLUDED_FILES, reference)
            if len(self._open) >= limits.NESTING:
                raise too_large("includes are nested too deeply", limits.NESTING, reference)
            tree = read_referenced(path, reference, format.SHARED, "a shared file", self.library)
            self.sources.append(tree.source)
            if sum(len(source.text) for source in self.sources) > limits.FILE_BYTES:
                raise too_large("too many bytes with the includes", limits.FILE_BYTES, reference)
            self._open.append(identity)
            self._done[identity] = self.shared(tree.values)
            self._open.pop()
        return self._done[identity]


def _same_scale(first: Scalar, second: Scalar) -> bool:
    return first is second or (first.text == second.text and "." not in first.text)
