from typing import Annotated

import typer

from legalidioms.cli.cases import Chosen, with_options
from legalidioms.cli.output import Output
from legalidioms.cli.progress import ProgressBar

EXAMPLES = ("challenge case.yaml --threshold 95%", "challenge --up-to 3 -o challenge.html")


@with_options()
def command(
    chosen: Chosen,
    output: Output,
    up_to: Annotated[int, typer.Option(min=1, help="The most moves in a set.")] = 2,
) -> None:
    """The fewest findings to exclude, or sources to discredit, that change the outcome."""
    output.refuse_early()
    case = chosen.case()
    with ProgressBar("Searching") as progress:
        result = case.challenge(up_to, progress)
    output.give(result)
