from pathlib import Path
from typing import Annotated

import typer

from legalidioms.cli import options
from legalidioms.cli.cases import Chosen, takes_case
from legalidioms.cli.output import print_result, progress_bar

EXAMPLES = ("compare prosecution.yaml defence.yaml",)


@takes_case("path", "set", "unset", "param", "variant")
def command(
    chosen: Chosen,
    first: Annotated[Path, typer.Argument(help="One side's case file.")],
    second: Annotated[Path, typer.Argument(help="The other side's.")],
    format: options.OutputFormat = options.Format.text,
    everything: options.Everything = False,
) -> None:
    """Where two cases differ, and how much each difference matters."""
    from legalidioms.reports.terminal.compare import print_comparison

    ours, theirs = (chosen._replace(path=path).case() for path in (first, second))
    with progress_bar("Swapping differences") as progress:
        result = ours.compare(theirs, progress)
    print_result(result, format, everything, print_comparison, ours.model, theirs.model)
