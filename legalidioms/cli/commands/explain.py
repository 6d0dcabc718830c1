from typing import Annotated

import typer

from legalidioms.cli.cases import Chosen, names, with_options
from legalidioms.cli.output import Output
from legalidioms.cli.progress import ProgressBar

EXAMPLES = ("explain case.yaml", "explain --order Alibi,Identification", "explain --qualitative")


@with_options()
def command(
    chosen: Chosen,
    output: Output,
    order: Annotated[
        list[str] | None,
        typer.Option(metavar="NAMES", help="Findings to take first, with commas between. Repeats."),
    ] = None,
    qualitative: Annotated[
        bool, typer.Option("--qualitative", help="From the structure alone; needs no numbers.")
    ] = False,
) -> None:
    """Why: the findings one by one, their rival explanations, and the likeliest account."""

    output.refuse_early()
    case = chosen.case(numbers=not qualitative)
    if qualitative:
        output.give(case.qualitative())
        return
    with ProgressBar("Explaining") as progress:
        result = case.explain(names(order, case), output.everything or output.is_json, progress)
    output.give(result)
