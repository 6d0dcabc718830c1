"""A document as GitHub's Markdown, which has no way to hold a picture in the same file."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from legalidioms.reports.document import content
from legalidioms.reports.document.content import Bar, Block, Cell, Document, Entry
from legalidioms.reports.text import harmless

_BAR = 20
_ACTIVE = re.compile(
    r"""
      (?P<address> (?<![\w.+-]) [\w.+-]* @ [\w.@+-]* )  # becomes a link however it is escaped
    | [\\`*\[\]<>|~$&\#{}]
    | (?<![^\W_]) _ | _ (?![^\W_])                      # inside a word it is no emphasis
    | (?<=www) \. | : (?=/|[\w+-]+:)                    # bare links, and emoji
    | ^ [-+=] (?!\d)                                    # lists and rules
    """,
    re.VERBOSE | re.IGNORECASE,
)


def escaped(text: str) -> str:
    plain = " ".join(filter(None, harmless(text).split(" ")))
    plain = _ACTIVE.sub(lambda found: f"`{found[0]}`" if found[1] else f"\\{found[0]}", plain)
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", plain)


def as_markdown(document: Document) -> str:
    parts = [f"# {escaped(document.title)}", *map(_block, document.cautions)]
    for section in document.sections:
        parts += [f"## {escaped(section.title)}", *map(_block, section.blocks)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _block(block: Block) -> str | None:
    match block:
        case content.Heading(text):
            return f"### {escaped(text)}"
        case content.Paragraph(text, style):
            return f"> **{escaped(text.strip())}**" if style == "caution" else escaped(text)
        case content.Bullets(items):
            return "\n".join(f"- {escaped(item)}" for item in items)
        case content.Facts(facts):
            return "\n".join(f"- **{label}:** {_cell(entry)}" for label, entry in facts)
        case content.Conclusion(headline, sentences):
            lines = [f"**{escaped(headline)}**", *map(escaped, sentences)]
            return "\n>\n".join(f"> {line}" for line in lines)
        case content.Table():
            return "\n".join(_table(block))
        case content.Picture():
            return "The picture is in the HTML report; `lidiom export -o network.svg` draws it too."
    return None  # a curve, whose figures are in the table that follows it


def _table(table: content.Table) -> Iterator[str]:
    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(cells)} |"

    yield line(escaped(column.title) for column in table.columns)
    yield line("--:" if column.kind == "figure" else "---" for column in table.columns)
    for row in table.rows:
        if len(row) == 1 and isinstance(heading := row[0], Entry):
            yield line([f"**{escaped(heading.text)}**", escaped(heading.note or "")])
        else:
            yield line(map(_cell, row))


def _cell(cell: Cell) -> str:
    if isinstance(cell, Bar):
        start, end = round(cell.start * _BAR), round(cell.end * _BAR)
        fill = "▒" if cell.style == "assumed" else "█"
        line = "·" * start + fill * (end - start) + "·" * (_BAR - end)
        if cell.axis is not None and cell.style != "chance":
            axis = round(cell.axis * _BAR)
            line = f"{line[:axis]}│{line[axis:]}"
        return f"`{line}`"
    if isinstance(cell, Entry):
        mark = f" **({cell.mark})**" if cell.mark else ""
        return escaped(cell.text) + mark + (f" — {escaped(cell.note)}" if cell.note else "")
    return escaped(cell)
