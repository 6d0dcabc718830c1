"""A document as GitHub's Markdown, which has no way to hold a picture in the same file."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from msgspec.structs import replace

from legalidioms.blocks import (
    Bar,
    Block,
    Bullets,
    Cell,
    Conclusion,
    Document,
    Facts,
    Grid,
    Heading,
    Label,
    Paragraph,
    Picture,
    Plot,
    Signatures,
)
from legalidioms.text import harmless
from legalidioms.writers.bars import bar_text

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


def write(document: Document) -> bytes:
    parts = [f"# {escaped(document.title or document.kind)}", *map(_block, document.cautions)]
    for section in document.sections:
        if section.title:
            parts.append(f"## {escaped(section.title)}")
        parts += [_block(block, "###" if section.title else "##") for block in section.blocks]
    return ("\n\n".join(filter(None, parts)) + "\n").encode()


def _block(block: Block, heading: str = "") -> str:
    match block:
        case Heading(text):
            return f"{heading} {escaped(text)}"
        case Paragraph(text, "caution"):
            return f"> **{escaped(text)}**"
        case Paragraph(text, style):
            return f"**{escaped(text)}**" if style == "lead" else escaped(text)
        case Bullets(items, commands):
            code = [f"\n\n      {harmless(command)}\n" for command in commands]
            return "\n".join(
                f"- {escaped(a)}{b}" for a, b in zip_longest(items, code, fillvalue="")
            ).rstrip()
        case Facts(facts):
            return "\n".join(f"- **{escaped(title)}:** {_cell(label)}" for title, label in facts)
        case Conclusion(headline, sentences):
            lines = [f"**{escaped(headline)}**", *map(escaped, sentences)]
            return "\n>\n".join(f"> {line}" for line in lines)
        case Grid():
            return "\n".join(_table(block)) if block.rows else ""
        case Picture():
            return escaped(block.otherwise)
        case Signatures(signers, line):
            room = f"{escaped(line)}: {escaped('_' * _BAR)}"
            return "\n\n".join(
                f"**{escaped(role)}:** {_cell(who)}\n\n{room}" for role, who in signers
            )
        case Plot():
            return ""


def _table(table: Grid) -> Iterator[str]:
    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(cells)} |"

    if table.caption:
        yield f"**{escaped(table.caption.text)}**{_cell(replace(table.caption, text=''))}\n"
    yield line(escaped(column.title) for column in table.columns)
    yield line("--:" if column.kind == "figure" else "---" for column in table.columns)
    yield from (line(map(_cell, row)) for row in table.rows)


def _cell(cell: Cell) -> str:
    if isinstance(cell, Bar):
        return f"`{bar_text(cell, _BAR, '·')}`"
    if isinstance(cell, Label):
        mark = f" **({escaped(cell.mark)})**" if cell.mark else ""
        return escaped(cell.text) + mark + (f" — {escaped(cell.note)}" if cell.note else "")
    return escaped(cell)
