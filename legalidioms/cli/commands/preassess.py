from typing import Annotated

import typer

from legalidioms.cli.cases import Chosen, with_options
from legalidioms.cli.output import Output
from legalidioms.cli.progress import ProgressBar

EXAMPLES = ("preassess case.yaml", "preassess --unset Identification", "preassess --together")


@with_options()
def command(
    chosen: Chosen,
    output: Output,
    together: Annotated[
        bool,
        typer.Option("--together", help="Also the conclusion to expect once all are examined."),
    ] = False,
    seed: Annotated[
        int, typer.Option(min=0, help="The seed, where joint outcomes are too many to list.")
    ] = 0,
) -> None:
    """What each item not yet observed could add, and how likely it is to mislead."""

    case = chosen.case()
    with ProgressBar("Weighing"):
        result = case.preassess(together, seed)
    output.give(result)
