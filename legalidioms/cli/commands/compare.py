from pathlib import Path
from typing import Annotated

import typer

from legalidioms.cli import options
from legalidioms.cli.cases import Chosen, takes_case
from legalidioms.cli.output import print_result, progress_bar
from legalidioms.diagnostics import problem

EXAMPLES = ("compare prosecution.yaml defence.yaml", "compare case.yaml --variant lying")


@takes_case("path")
def command(
    chosen: Chosen,
    first: Annotated[Path, typer.Argument(help="One side's case file.")],
    second: Annotated[
        Path | None,
        typer.Argument(help="The other side's, to which any changes apply. By default the first."),
    ] = None,
    format: options.OutputFormat = options.Format.text,
    everything: options.Everything = False,
) -> None:
    """Where two cases differ, and how much each difference matters."""
    from legalidioms.reports.terminal.compare import print_comparison

    if second is None and not chosen.has_changes:
        raise problem("usage", "compare needs a second case, or a change to the first")
    ours = chosen._replace(path=first).as_filed()
    theirs = chosen._replace(path=second or first).case()
    with progress_bar("Swapping differences") as progress:
        result = ours.compare(theirs, progress)
    print_result(result, format, everything, print_comparison, ours.model, theirs.model)
