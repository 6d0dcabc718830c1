from typing import Annotated

import typer

from legalidioms.cli import options
from legalidioms.cli.cases import Chosen, with_options
from legalidioms.cli.output import Output
from legalidioms.cli.progress import ProgressBar

EXAMPLES = (
    "sensitivity case.yaml",
    "sensitivity --threshold 95% --draws 10000",
    "sensitivity --curve Guilty.prior",
)


@with_options()
def command(
    chosen: Chosen,
    output: Output,
    curve: options.Curve = None,
    draws: Annotated[
        int, typer.Option(min=0, help="How often to vary all ranges together.")
    ] = 2000,
    seed: Annotated[int, typer.Option(min=0, help="The seed of the draws.")] = 0,
    stated_only: Annotated[
        bool,
        typer.Option("--stated-only", help="Vary only the numbers that have a range or counts."),
    ] = False,
) -> None:
    """How robust: which numbers matter, and where the conclusion tips."""

    output.refuse_early()
    case = chosen.case()
    with ProgressBar("Varying numbers") as progress:
        result = case.sensitivity(None, draws, seed, stated_only, progress, curve)
    output.give(result)
