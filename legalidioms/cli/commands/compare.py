from pathlib import Path
from typing import Annotated

import typer

from legalidioms.cli.cases import Chosen, with_options
from legalidioms.cli.output import Output
from legalidioms.cli.progress import ProgressBar
from legalidioms.diagnostics import problem

EXAMPLES = (
    "compare prosecution.yaml defence.yaml",
    "compare case.yaml --variant lying",
    "compare crown.yaml defence.yaml --average 1:1",
)


@with_options("path")
def command(
    chosen: Chosen,
    output: Output,
    first: Annotated[Path, typer.Argument(help="One side's case file.")],
    others: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[SECOND]...",
            help="The other side's, to which any changes apply. By default the first.",
        ),
    ] = None,
    average: Annotated[
        str | None,
        typer.Option(
            metavar="ODDS",
            help="Average two or more models, at odds such as 1:1. Changes then apply to all.",
        ),
    ] = None,
) -> None:
    """Where two cases differ, and how much each difference matters."""
    others = others or []
    if not others and (average or not chosen.has_changes):
        raise problem(
            "usage",
            "compare needs a second case"
            if average
            else "compare needs a second case, or a change to the first",
        )
    if len(others) > 1 and average is None:
        raise problem("usage", "compare takes two cases, or more with --average")
    output.refuse_early()
    theirs = [chosen._replace(path=path).case() for path in others or [first]]
    ours = chosen._replace(path=first).loaded()
    ours = chosen.changed(ours) if average else chosen.asked(ours)
    if average and len(theirs) > 1:
        with ProgressBar("Weighing"):
            averaged = ours.average(*theirs, odds=average)
        output.give(averaged)
        return
    with ProgressBar("Swapping differences") as progress:
        result = ours.compare(theirs[0], progress, average)
    output.give(result)
