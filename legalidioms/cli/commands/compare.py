from pathlib import Path
from typing import Annotated

import typer

from legalidioms.cli import options
from legalidioms.cli.output import print_result, progress_bar

EXAMPLES = ("compare prosecution.yaml defence.yaml",)


def command(
    first: Annotated[Path, typer.Argument(help="One side's case file.")],
    second: Annotated[Path, typer.Argument(help="The other side's.")],
    question: options.Question = None,
    alternative: options.Alternative = None,
    scale: options.ScaleName = None,
    engine: options.EngineName = options.DEFAULT_ENGINE,
    format: options.OutputFormat = options.Format.text,
    everything: options.Everything = False,
) -> None:
    """Where two cases differ, and how much each difference matters."""
    from legalidioms.reports.terminal.compare import print_comparison

    ours, theirs = (
        options.open_case(p, question, alternative, scale, engine) for p in (first, second)
    )
    with progress_bar("Swapping differences") as progress:
        result = ours.compare(theirs, progress)
    print_result(result, format, everything, print_comparison, ours.model, theirs.model)
