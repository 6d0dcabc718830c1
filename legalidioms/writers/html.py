"""A document as one page, which has no scripts and loads nothing.

The blocks are written here and not in the template, since a large report has 100,000 cells. Every
string of a block passes through `_text`.
"""

from __future__ import annotations

from functools import lru_cache
from html import escape
from itertools import zip_longest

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
    Paragraph,
    Picture,
    Plot,
    Signatures,
)
from legalidioms.text import harmless
from legalidioms.writers.picture.drawing import for_a_page
from legalidioms.writers.templating import coordinate, fill

_SHORT = 14  # rows: a table this short is kept on one printed page


def write(document: Document) -> bytes:
    return fill("document.html.j2", document=document, markup=block_html).encode()


@lru_cache(maxsize=4096)
def _text(text: str) -> str:
    return escape(harmless(text))


def _element(tag: str, markup: str, style: str = "") -> str:
    return f'<{tag} class="{style}">{markup}</{tag}>' if style else f"<{tag}>{markup}</{tag}>"


def _paragraph(text: str, style: str = "") -> str:
    return _element("p", _text(text), style)


def block_html(block: Block, heading: str) -> str:
    match block:
        case Heading(text):
            return _element(heading, _text(text))
        case Paragraph(text, style):
            return _paragraph(text, "" if style == "plain" else style)
        case Bullets(items, commands):
            code = (_element("code", _text(command)) for command in commands)
            lines = [_text(item) + more for item, more in zip_longest(items, code, fillvalue="")]
            return _element("ul", "\n".join(_element("li", line) for line in lines))
        case Facts(facts):
            pairs = (
                _element("dt", _text(title)) + _element("dd", _cell(it)) for title, it in facts
            )
            return _element("dl", "\n".join(pairs))
        case Conclusion(headline, sentences):
            lines = [_paragraph(headline, "headline"), *map(_paragraph, sentences)]
            return _element("div", "\n".join(lines), "conclusion")
        case Signatures(signers, line):
            boxes = (
                _paragraph(role, "note") + _element("p", _cell(who)) + _paragraph(line, "note line")
                for role, who in signers
            )
            return _element("div", "\n".join(_element("div", box) for box in boxes), "signatures")
        case Grid():
            return _table(block) if block.rows else ""
        case Picture():
            return _element("figure", for_a_page(block))
        case Plot():
            return _element("figure", fill("plot.svg.j2", plot=block))


def _table(table: Grid) -> str:
    kinds = [column.kind for column in table.columns]
    titles = (
        f'<th scope="col" class="{c.kind}">{_text(c.title)}</th>'
        if c.title
        else _element("td", "", c.kind)
        for c in table.columns
    )
    rows = (
        _element(
            "tr",
            "".join(
                [f'<td class="{k}">{_cell(cell)}</td>' for k, cell in zip(kinds, row, strict=True)]
            ),
            "marked" if number == table.marked else "",
        )
        for number, row in enumerate(table.rows)
    )
    caption = _element("caption", _cell(table.caption)) if table.caption else ""
    parts = (
        caption,
        _element("thead", _element("tr", "".join(titles))),
        _element("tbody", "\n".join(rows)),
    )
    style = "table short" if len(table.rows) <= _SHORT else "table"
    return _element("div", _element("table", "\n".join(parts)), style)


def _cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return _text(cell)
    if isinstance(cell, Bar):
        return _bar(cell)
    mark = f" <mark>{_text(cell.mark)}</mark>" if cell.mark else ""
    note = f" <small>{_text(cell.note)}</small>" if cell.note else ""
    return f"<span>{_text(cell.text)}</span>{mark}{note}"


def _bar(bar: Bar) -> str:
    """SVG, since a browser may leave backgrounds out of a print."""
    start, width = (f"{coordinate(100 * x)}%" for x in (bar.start, bar.end - bar.start))
    shapes = f'<rect x="{start}" y="4" width="{width}" height="10"/>'
    if bar.style == "chance":
        shapes = f'<rect class="track" y="4" width="100%" height="10"/>{shapes}'
    if bar.axis is not None:
        at = f"{coordinate(100 * bar.axis)}%"
        shapes += f'<line x1="{at}" x2="{at}" y2="18"/>'
    return f'<svg class="{bar.style}" aria-hidden="true">{shapes}</svg>'
