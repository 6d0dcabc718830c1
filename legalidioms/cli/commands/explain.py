from typing import Annotated

import typer

from legalidioms.cli import options
from legalidioms.cli.cases import Chosen, names, takes_case
from legalidioms.cli.output import print_result, progress_bar

EXAMPLES = ("explain case.yaml", "explain --order Alibi,Identification", "explain --qualitative")


@takes_case()
def command(
    chosen: Chosen,
    order: Annotated[
        list[str] | None,
        typer.Option(metavar="NAMES", help="Findings to take first, with commas between. Repeats."),
    ] = None,
    qualitative: Annotated[
        bool, typer.Option("--qualitative", help="From the structure alone; needs no numbers.")
    ] = False,
    format: options.OutputFormat = options.Format.text,
    everything: options.Everything = False,
) -> None:
    """Why: the findings one by one, their rival explanations, and the likeliest account."""
    from legalidioms.reports.terminal.explain import print_explanation
    from legalidioms.reports.terminal.qualitative import print_structure

    case = chosen.case(numbers=not qualitative)
    if qualitative:
        print_result(case.qualitative(), format, everything, print_structure)
        return
    with progress_bar("Explaining") as progress:
        result = case.explain(names(order, case), everything or format == "json", progress)
    print_result(result, format, everything, print_explanation, case.model)
