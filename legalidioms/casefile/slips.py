"""Valid YAML that does not say what a reader sees in it."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any

import yaml

from legalidioms.casefile.tree import Mapping, Scalar, Sequence, Value
from legalidioms.diagnostics import CaseError, Place, Source, doubt, problem

_PROSE = ("title", "background", "text", "otherwise", "source", "name", "note", "words", "sentence")
_WORDS_BY_KEY = ("states", "words", "sentence")
# A comment has a space after its sign, or is set off by several: `stain #A` and `bag # 2` are text.
_NUMBER_SIGN = r"(?<![ \t])[ \t]+#[0-9]| #[^\s#]| # [0-9]"
# The keys that change a result, and that a case can lack without any other problem.
_DECIDING_KEY = (
    r"\s*(observed|prior|states|range|given|scale|include|parameters|variants|checks|variant|set"
    r"|unset|alternative|weights|expect|lr|level|leak|knows|sensitivity|objectivity|veracity"
    r"|bandwidth|default|if_[a-z]+):(\s|$)"
)
_BLOCK_TEXT = r"[|>][-+0-9]*\s"
_UNSEEN_BREAK = "[\x85\u2028\u2029]|\r(?!\n)"
LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")


def slips(source: Source, tree: Value) -> Iterator[CaseError]:
    """The file is searched only if it has the characters that a slip needs."""
    text = source.text
    has_breaks = ("\r" in text or not text.isascii()) and re.search(_UNSEEN_BREAK, text)
    has_block_text = (">" in text or "|" in text) and re.search(_BLOCK_TEXT, text)
    if not (has_block_text or has_breaks or ("#" in text and re.search(_NUMBER_SIGN, text))):
        return
    prose = {(scalar.line, scalar.column): (scalar, holder) for scalar, holder in _prose(tree)}
    if has_breaks or any(_is_suspect(source, scalar) for scalar, _ in prose.values()):
        events = [e for e in yaml.parse(text, yaml.CBaseLoader) if type(e) is yaml.ScalarEvent]
        if has_breaks:
            yield from _unseen_breaks(source, events)
        for event in events:
            if found := prose.get(_position(event.start_mark)):
                check = _swallowed_keys if event.style in ("|", ">") else _cut_text
                yield from check(event, *found)


def _position(mark: Any) -> tuple[int, int]:
    return mark.line + 1, mark.column + 1


def _prose(tree: Value) -> Iterator[tuple[Scalar, Mapping]]:
    """Each text, with the mapping that holds it."""
    waiting = [(tree, False)]
    while waiting:
        value, is_words = waiting.pop()
        if isinstance(value, Sequence):
            waiting += [(item, False) for item in value.items]
        elif isinstance(value, Mapping):
            for key, item in value.values.items():
                if type(item) is not Scalar:
                    waiting.append((item, key in _WORDS_BY_KEY))
                elif is_words or key in _PROSE:
                    yield item, value


def _is_suspect(source: Source, scalar: Scalar) -> bool:
    """A quick test that passes over nearly all texts. One may go on for a line for each word."""
    lines = source.lines[scalar.line - 1 : scalar.line + scalar.text.count(" ")]
    return ":" in scalar.text or any(
        "#" in line and re.search(_NUMBER_SIGN, line) for line in lines
    )


def _cut_text(event: Any, scalar: Scalar, holder: Mapping) -> Iterator[CaseError]:
    line, column = _position(event.end_mark)
    rest = "".join(scalar.source.lines[line - 1 : line])[column - 1 :]
    if not event.style and re.match(_NUMBER_SIGN, rest):
        place = Place(scalar.source, line, column + rest.index("#"))
        message = "YAML takes all from this # on as a comment, which would cut the text short"
        hint = "put quotes around the text, or start a comment with two spaces and '# '"
        is_never_a_comment = re.match(r"\s*#[0-9]", rest)
        yield (problem if is_never_a_comment else doubt)("cut-text", message, place, hint)


def _swallowed_keys(event: Any, scalar: Scalar, holder: Mapping) -> Iterator[CaseError]:
    source, (end_line, end_column) = scalar.source, _position(event.end_mark)
    for number in range(scalar.line + 1, end_line + (1 if end_column > 1 else 0)):
        key = re.match(_DECIDING_KEY, source.lines[number - 1])
        if key and key[1] not in holder.keys:
            message = f"'{key[1]}' is indented into the text above, and so is only part of that"
            hint = "line it up with the other keys; if it is text, put the whole text in quotes"
            place = Place(source, number, key.start(1) + 1)
            yield doubt("swallowed-key", message, place, hint, text=scalar)


def _unseen_breaks(source: Source, scalars: list[Any]) -> Iterator[CaseError]:
    """YAML ends a line, and so a comment, at characters where most editors do not."""
    text, starts = source.text, [_position(event.start_mark) for event in scalars]
    is_cr_file = "\n" not in text.rstrip()
    for number, end in enumerate(LINE_BREAK.finditer(text), 1):
        if end[0] in ("\n", "\r\n") or not "".join(source.lines[number : number + 1]).strip():
            continue
        line = source.lines[number - 1]
        position = number, len(line) + 1
        before = bisect_right(starts, position) - 1
        is_in_text = before >= 0 and (number + 1, 1) < _position(scalars[before].end_mark)
        if not is_in_text and (end[0] != "\r" or ("#" in line and not is_cr_file)):
            message = (
                f"the unseen character U+{ord(end[0]):04X} ends this line, "
                "so what follows it counts, even after a #"
            )
            hint = "delete it, or put an ordinary line break in its place"
            yield doubt("unseen-break", message, Place(source, *position), hint)
