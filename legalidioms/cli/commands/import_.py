from pathlib import Path
from typing import Annotated

import typer

from legalidioms.cli import options
from legalidioms.cli.files import write_file
from legalidioms.cli.output import tell
from legalidioms.cli.progress import ProgressBar
from legalidioms.cli.wildcards import only_match
from legalidioms.exchange.registry import IMPORTED, choices

EXAMPLES = ("import network.net", "import model.xdsl --question Hypothesis=Hp -o fibres.yaml")


def command(
    path: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help=f"Its ending chooses among {choices(IMPORTED)}.",
            show_default=False,
        ),
    ],
    question: Annotated[
        str | None,
        typer.Option(
            "--question",
            metavar="PROPOSITION",
            help="The case's question. It is needed unless the file leaves no doubt.",
        ),
    ] = None,
    encoding: Annotated[
        str | None,
        typer.Option(
            "--encoding",
            metavar="NAME",
            help="The file's encoding, such as windows-1252, where it is not UTF-8.",
        ),
    ] = None,
    normalise: Annotated[
        bool,
        typer.Option(
            "--normalise",
            help="Divide by its sum each row that is further from 1 than rounding explains.",
        ),
    ] = False,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The case file to write.")
    ] = Path("case.yaml"),
    force: options.Force = False,
) -> None:
    """Make a case from another program's network."""
    from legalidioms.exchange.importing import import_model
    from legalidioms.exchange.trials import next_step

    with ProgressBar("Importing"):
        (text, notes), model = import_model(only_match(path), question, encoding, normalise)
    write_file(output, text.encode(), force, "name another with -o, or replace it with --force")
    for line in (f"Wrote {output}. {next_step(model, str(output))}", *notes):
        tell(line)
