"""A document as lines of a terminal. Every string reaches rich as harmless text."""

from __future__ import annotations

import io
import sys
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

from legalidioms.blocks import (
    Block,
    Bullets,
    Conclusion,
    Document,
    Facts,
    Grid,
    Heading,
    Paragraph,
    Picture,
    Signatures,
    Status,
)
from legalidioms.diagnostics import Diagnostic
from legalidioms.text import harmless
from legalidioms.writers.columns import table_lines, with_mark, wrapped
from legalidioms.writers.diagnostics import diagnostic_lines

_WIDEST = 110
_FILE_WIDTH = 100
_STYLES = {"plain": "", "lead": "bold", "note": "dim", "caution": "bold yellow"}
# For a console that is not Unicode.
_PLAIN = str.maketrans(
    {
        "█": "#",
        "▒": "#",
        "░": ".",
        "│": "|",
        "─": "-",
        "═": "=",
        "×": "x",
        "÷": "/",
        "≤": "<=",
        "†": "+",
    }
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("‘’", "'")
)


def write(document: Document) -> bytes:
    """As a text file."""
    text = io.StringIO()
    page = Screen(Console(file=text, width=_FILE_WIDTH, color_system=None, legacy_windows=False))
    page.document(document)
    page.print()
    return text.getvalue().encode()


def terminal(stderr: bool = False) -> Screen:
    # On Windows, rich would take a file or a pipe for an old console, and narrow the page.
    stream = sys.stderr if stderr else sys.stdout
    is_terminal = stream is not None and stream.isatty()
    return Screen(Console(stderr=stderr, legacy_windows=None if is_terminal else False))


class Screen:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.width = min(console.width, _WIDEST)
        self._is_blank = True
        self._is_set_off = False  # whether the last block needs a blank line before more text
        self._segments: list[Segment] = []

    def print(self) -> None:
        """Nothing is printed before this, so a failure leaves no half result."""
        segments = self._segments[:-2] if self._is_blank else self._segments
        if self.console.options.ascii_only:
            segments = [part._replace(text=part.text.translate(_PLAIN)) for part in segments]
        self.console.print(Segments(segments), crop=False)

    def document(self, document: Document) -> None:
        for caution in document.cautions:
            self.add(caution)
        self.add(Heading(document.title or ""))
        for section in document.sections:
            if section.title:
                self.add(Heading(section.title))
                self._line("═" * min(cell_len(section.title), self.width), "bold")
            for block in section.blocks:
                self.add(block)

    def add(self, block: Block | Status | Diagnostic) -> None:
        match block:
            case Heading(text):
                self._gap()
                self._say(text, "bold")
            case Paragraph(text, "lead" | "caution" as style):
                self._gap()
                self._say(text, _STYLES[style])
            case Paragraph(text, style):
                if self._is_set_off:
                    self._gap()
                self._say(text, _STYLES[style])
            case Bullets(items, commands):
                for item, command in zip_longest(items, commands):
                    self._say(item, label="- ")
                    if command:
                        self._line(f"    {command}", "cyan")
                self._is_set_off = bool(commands)
            case Facts(items):
                self._gap()
                width = max(cell_len(title) for title, _ in items) + 2
                for title, label in items:
                    text = f"{label.text} ({label.note})" if label.note else label.text
                    self._say(text, label=set_cell_size(title, width))
                self._is_set_off = True
            case Conclusion(headline, sentences):
                self.add(Heading(headline))
                for sentence in sentences:
                    self._say(sentence, label="  ")
                self._is_set_off = True
            case Grid(rows=rows) if rows:
                self._table(block)
            case Picture():
                self._say(block.otherwise, "dim")
            case Signatures(signers, line):
                for signer in signers:
                    self.add(Facts([signer]))
                    self.add(Paragraph(f"{line}: {'_' * 30}"))
            case Status(text, has_failed):
                self._line(text, "bold red" if has_failed else "")
            case Diagnostic():
                for text, colour in diagnostic_lines(block, self.width):
                    self._line(text, colour)
                self._gap()

    def _table(self, table: Grid) -> None:
        if table.caption:
            self._gap()
            self._say(with_mark(table.caption), "bold")
            self._say(table.caption.note or "", "dim")
        elif self._is_set_off:
            self._gap()
        for line in table_lines(table, self.console, self.width):
            self._segments += [*line, Segment.line()]
        self._is_blank, self._is_set_off = False, True

    def _line(self, text: str, style: str = "") -> None:
        self._segments += [Segment(harmless(text), Style.parse(style or "none")), Segment.line()]
        self._is_blank, self._is_set_off = not text, False

    def _gap(self) -> None:
        if not self._is_blank:
            self._line("")

    def _say(self, text: str, style: str = "", label: str = "") -> None:
        """A paragraph, which hangs from its label."""
        for line in wrapped(harmless(text), self.width - cell_len(label)) if text else ():
            self._line(label + line, style)
            label = " " * cell_len(label)
