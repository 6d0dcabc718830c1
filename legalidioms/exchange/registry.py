"""The formats that are read and written. The command line's help loads this, so it stays light."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, cast

from legalidioms.diagnostics import problem

if TYPE_CHECKING:
    from legalidioms.exchange.records import PlainNetwork


class Codec(Protocol):
    def read(self, path: Path) -> PlainNetwork: ...

    def write(self, network: PlainNetwork) -> bytes: ...


class Format(NamedTuple):
    module: str
    title: str
    endings: tuple[str, ...]
    holds_findings: bool = False
    states_are_text: bool = False  # or else identifiers, like the nodes' names

    @property
    def codec(self) -> Codec:
        return cast(Codec, import_module(f"legalidioms.exchange.formats.{self.module}"))


FORMATS = (
    Format("net", "Hugin", (".net",), states_are_text=True),
    Format("xdsl", "GeNIe", (".xdsl",), holds_findings=True),
    Format("bif", "BIF", (".bif",)),
    Format("xmlbif", "XMLBIF", (".xmlbif", ".bifxml", ".xml"), states_are_text=True),
    Format("cmpx", "agena.ai", (".cmpx",), holds_findings=True, states_are_text=True),
)

PICTURES: dict[str, Literal["svg", "dot"]] = {".svg": "svg", ".dot": "dot"}


def choices() -> str:
    return ", ".join(f"{format.title} ({' '.join(format.endings)})" for format in FORMATS)


def find_format(ending: str, others: str = "") -> Format:
    """`ending` may have its dot or not. `others` names what else the caller takes."""
    ending = "." + ending.lower().removeprefix(".")
    for format in FORMATS:
        if ending in format.endings:
            return format
    message = f"no format has the ending '{ending}'"
    if ending == ".":
        message = "the file's name needs an ending, which chooses the format"
    hint = f"the formats are {choices()}" + (f", and {others}" if others else "")
    raise problem("unknown-format", message, hint=hint)
