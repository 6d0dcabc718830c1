"""Results go to stdout, and all else to stderr."""

import shutil
import sys
import textwrap
from typing import TYPE_CHECKING, NamedTuple

from legalidioms.cli import options
from legalidioms.cli.files import refuse_existing, write_file
from legalidioms.diagnostics import CaseError, problem
from legalidioms.locales.locale import find_locale
from legalidioms.writers.registry import WRITERS, find_writer

if TYPE_CHECKING:
    from legalidioms.records.results import Result


class Output(NamedTuple):
    """The options that say how a result is given."""

    format: options.OutputFormat = options.Format.text
    everything: options.Everything = False
    language: options.Language = options.DEFAULT_LANGUAGE
    output: options.OutputFile = None
    style: options.Style = None
    force: options.Force = False

    @property
    def is_json(self) -> bool:
        return self.format == "json" or bool(self.output and self.output.suffix.lower() == ".json")

    def refuse_early(self) -> None:
        """For a command that works a while: what `give` would refuse afterwards."""
        find_locale(self.language)
        if self.output:
            refuse_existing(self.output, self.force)
            if not self.is_json:
                find_writer(self.output.suffix, self.style)

    def check_ending(self, kind: str) -> None:
        """JSON or CSV must not go into a file whose name promises another of our formats."""
        ending = self.output.suffix.lower() if self.output else ""
        if ending in (*WRITERS, ".json", ".csv", ".xlsx") and ending != f".{kind.lower()}":
            raise problem("usage", f"{kind} does not go into a file that ends in {ending}")

    def give(self, result: "Result") -> None:
        from legalidioms.views.registry import add_prose, document_of

        if self.is_json:
            self.check_ending("JSON")
            data = add_prose(result, self.language).to_dict()
            if self.output:
                self.give_bytes(as_json(data).encode())
            else:
                print_json(data)
            return
        if self.style and not self.output:
            raise problem("usage", "--style goes with an output file that ends in .docx")
        document = document_of(result, self.language, self.everything)
        if self.output:
            self.give_bytes(find_writer(self.output.suffix, self.style)(document))
            return
        from legalidioms.writers.terminal import terminal

        page = terminal()
        page.document(document)
        page.print()

    def give_bytes(self, content: bytes) -> None:
        assert self.output is not None
        write_file(self.output, content, self.force)
        tell(f"Wrote {self.output}")


def as_json(data: object) -> str:
    import json

    return json.dumps(data, indent=2, allow_nan=False) + "\n"


def print_json(data: object) -> None:
    print(as_json(data), end="", flush=True)


def print_problems(error: CaseError) -> None:
    from legalidioms.blocks import Heading
    from legalidioms.writers.terminal import terminal

    page = terminal(stderr=True)
    for diagnostic in error.diagnostics:
        page.add(diagnostic)
    if len(error.diagnostics) > 1:
        page.add(Heading(f"{len(error.diagnostics)} problems"))
    page.print()


def tell(text: str) -> None:
    """A result that is one line, such as the name of a file written."""
    from legalidioms.text import harmless

    text = harmless(text)
    if sys.stdout.isatty():
        width = shutil.get_terminal_size().columns
        text = textwrap.fill(text, width, break_long_words=False, break_on_hyphens=False)
    print(text, flush=True)
