"""A problem as a compiler prints it: the place, the cause, the line, and what to do."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from functools import lru_cache

from legalidioms.diagnostics import Diagnostic
from legalidioms.text import harmless

_TOKEN = re.compile(r"""[^,;\]}#:]*(?::(?=\S)[^,;\]}#:]*)*""")


def diagnostic_lines(problem: Diagnostic, width: int = 80) -> Iterator[tuple[str, str]]:
    """Each line with its style. The first is never wrapped, so that editors can follow it."""
    where = f"{problem.location}: " if problem.location else ""
    colour = "red" if problem.severity == "error" else "yellow"
    yield harmless(f"{where}{problem.severity}: {problem.message} [{problem.id}]"), f"bold {colour}"
    if problem.source_line and problem.column:
        gutter = f"  {problem.line or ''} | "
        room = max(width - len(gutter), 30)
        before = harmless(problem.source_line[: problem.column - 1][-room:])
        after = harmless(problem.source_line[problem.column - 1 :][:room])
        if len(before) + min(len(after), room // 2) > room:
            before = "..." + before[-room // 2 :]
        if len(before) + len(after) > room:
            after = after[: room - len(before) - 3] + "..."
        token = _TOKEN.match(after)
        marks = "^" * max(1, len(token[0].rstrip()) if token else 1)
        yield gutter + before + after, ""
        yield "| ".rjust(len(gutter)) + " " * len(before) + marks, colour
    for line in _hint_lines(problem.hint, width) if problem.hint else ():
        yield line, "cyan"


@lru_cache(maxsize=64)  # a library's warnings have the same few hints
def _hint_lines(hint: str, width: int) -> list[str]:
    return textwrap.wrap(
        harmless(hint),
        width,
        initial_indent="  hint: ",
        subsequent_indent=" " * 8,
        break_long_words=False,
        break_on_hyphens=False,
    )
