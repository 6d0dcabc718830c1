from pathlib import Path
from typing import Annotated

import typer

from legalidioms.cli import options
from legalidioms.cli.cases import Chosen, with_options
from legalidioms.cli.files import refuse_existing, write_file
from legalidioms.cli.output import tell
from legalidioms.cli.progress import ProgressBar
from legalidioms.diagnostics import problem

EXAMPLES = (
    "explore case.yaml -o case.html",
    "explore --threshold 95% --language sv",
    "explore --variant lying -o lying.html",
)


@with_options("engine")
def command(
    chosen: Chosen,
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="FILE", help="The file to write, ending in .html."),
    ] = Path("explore.html"),
    language: options.Language = options.DEFAULT_LANGUAGE,
    force: options.Force = False,
) -> None:
    """One offline page on which a reader changes the assumptions."""
    if output.suffix.lower() not in (".html", ".htm"):
        hint = f"write it like -o {output.stem or 'case'}.html"
        raise problem("usage", f"a live page ends in .html, unlike '{output.name}'", hint=hint)
    refuse_existing(output, force)
    with ProgressBar("Writing the page"):
        content = chosen.case().explore(language)
    write_file(output, content, force)
    tell(f"Wrote {output}")
