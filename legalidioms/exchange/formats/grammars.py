"""Parsing the formats that are plain text."""

from __future__ import annotations

from functools import cache
from typing import Any

from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedInput

from legalidioms.diagnostics import Place, Source
from legalidioms.exchange.records import malformed


@cache
def _parser(grammar: str) -> Lark:
    return Lark(grammar, parser="lalr")


def parse_text(source: Source, grammar: str, format: str) -> list[Tree[Any]]:
    """The file's outermost blocks."""
    try:
        blocks: list[Any] = _parser(grammar).parse(source.text).children
    except UnexpectedInput as error:
        place = Place(source, max(error.line or 1, 1), max(error.column or 1, 1))
        if getattr(getattr(error, "token", None), "type", None) == "$END":
            raise malformed("the file ends in the middle of a block", place) from None
        hint = "look for a missing semicolon, bracket or quote just before"
        raise malformed(f"this cannot be read as {format}", place, hint) from None
    return blocks


def place_of(token: Token, source: Source) -> Place:
    return Place(source, token.line or 1, token.column or 1)
