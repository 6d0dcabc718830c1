from pathlib import Path
from typing import Annotated

import typer

from legalidioms.cli import options
from legalidioms.cli.cases import Chosen, with_options
from legalidioms.cli.files import write_file
from legalidioms.cli.output import tell
from legalidioms.cli.progress import ProgressBar
from legalidioms.diagnostics import problem
from legalidioms.exchange.registry import PICTURES, choices, find_format

EXAMPLES = (
    "export case.yaml -o case.net",
    "export --variant lying -o lying.cmpx",
    "export -o network.svg",
    "export --only Alibi -o alibi.svg",
)

_PICTURES = f"the picture as {' or '.join(PICTURES)}"


@with_options("scale", "engine")
def command(
    chosen: Chosen,
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help=f"The file to write. Its ending chooses among {choices()}, and {_PICTURES}.",
            show_default=False,
        ),
    ],
    only: Annotated[
        str | None, typer.Option(metavar="GROUP", help="Draw just this group, to fit a slide.")
    ] = None,
    overview: Annotated[
        bool, typer.Option("--overview", help="Draw one box for each group, to fit a slide.")
    ] = False,
    language: options.Language = options.DEFAULT_LANGUAGE,
    force: options.Force = False,
) -> None:
    """Write the network for another program, or as a picture."""
    ending = output.suffix.lower()
    if ending not in PICTURES:
        find_format(ending, _PICTURES)
    if (only or overview) and (ending not in PICTURES or (only and overview)):
        raise problem("usage", f"--only and --overview are each for {_PICTURES}")
    case = chosen.case()
    notes: list[str] = []
    with ProgressBar("Exporting"):
        if ending in PICTURES:
            content = case.picture(ending, language, only, overview)
        else:
            content, notes = case.export(ending)
    write_file(output, content, force)
    for line in (f"Wrote {output}.", *notes):
        tell(line)
