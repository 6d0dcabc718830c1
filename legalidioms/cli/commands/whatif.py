from legalidioms.cli.cases import Chosen, with_options
from legalidioms.cli.output import Output
from legalidioms.cli.progress import ProgressBar
from legalidioms.diagnostics import listing, problem

EXAMPLES = (
    "whatif --set Reliable=false",
    "whatif --set Guilty=true --unset Identification",
    "whatif case.yaml --param lab_error=1%",
)


@with_options()
def command(
    chosen: Chosen,
    output: Output,
) -> None:
    """The case before and after a change, side by side."""

    case = chosen.loaded()
    if not chosen.has_changes:
        variants = f"; the variants are {listing(case.variants)}" if case.variants else ""
        hint = f"give --set, --unset, --param or --variant{variants}"
        raise problem("usage", "whatif needs a change to the case", hint=hint)
    with ProgressBar("Weighing"):
        result = chosen.asked(case).whatif_as(chosen.changed(case))
    output.give(result)
