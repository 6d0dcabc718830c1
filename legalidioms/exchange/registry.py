"""The formats that are read and written. The command line's help loads this, so it stays light."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol, cast

from msgspec import Struct

from legalidioms.diagnostics import problem

if TYPE_CHECKING:
    from legalidioms.exchange.records import PlainNetwork


class Codec(Protocol):
    def read(self, path: Path, encoding: str | None) -> PlainNetwork: ...

    def write(self, network: PlainNetwork) -> bytes: ...


class FileFormat(Struct, frozen=True):
    module: str
    title: str
    endings: tuple[str, ...]
    holds_findings: bool = False
    holds_several_states: bool = False  # in one finding
    states_are_text: bool = False  # or else identifiers, like the nodes' names

    @property
    def codec(self) -> Codec:
        return cast(Codec, import_module(f"legalidioms.exchange.formats.{self.module}"))


FORMATS = (
    FileFormat("net", "Hugin", (".net",), states_are_text=True),
    FileFormat("xdsl", "GeNIe", (".xdsl",), holds_findings=True),
    FileFormat("bif", "BIF", (".bif",)),
    FileFormat("xmlbif", "XMLBIF", (".xmlbif", ".bifxml", ".xml"), states_are_text=True),
    FileFormat(
        "cmpx",
        "agena.ai",
        (".cmpx",),
        holds_findings=True,
        holds_several_states=True,
        states_are_text=True,
    ),
)
IMPORTED = (
    *FORMATS,
    FileFormat("net", "Hugin class", (".oobn",)),
    FileFormat("dne", "Netica", (".dne", ".dnet")),
)

# A program's own binary format, and the ending to save the network with instead.
_BINARY = {
    ".hkb": ("Hugin", ".net"),
    ".cmp": ("agena.ai (AgenaRisk)", ".cmpx"),
    ".neta": ("Netica", ".dne"),
}

PICTURES: dict[str, Literal["svg", "dot"]] = {".svg": "svg", ".dot": "dot"}


def choices(formats: tuple[FileFormat, ...] = FORMATS) -> str:
    return ", ".join(f"{format.title} ({' '.join(format.endings)})" for format in formats)


def find_format(
    ending: str, others: str = "", formats: tuple[FileFormat, ...] = FORMATS
) -> FileFormat:
    """`ending` may have its dot or not. `others` names what else the caller takes."""
    ending = "." + ending.lower().removeprefix(".")
    for format in formats:
        if ending in format.endings:
            return format
    message = f"no format has the ending '{ending}'"
    if ending == ".":
        message = "the file's name needs an ending, which chooses the format"
    elif any(ending in format.endings for format in IMPORTED):
        message = f"{ending} files can be imported, but not exported"
    hint = f"the formats are {choices(formats)}" + (f", and {others}" if others else "")
    raise problem("unknown-format", message, hint=hint)


def format_to_import(path: Path) -> FileFormat:
    ending = path.suffix.lower()
    if ending in _BINARY:
        program, readable = _BINARY[ending]
        message = f"{ending} is a binary format that only {program} reads"
        hint = f"open the file there, save it as a {readable} file with Save As, and import that"
        raise problem("unknown-format", message, hint=hint)
    return find_format(ending, formats=IMPORTED)
