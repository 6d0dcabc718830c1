from legalidioms.cli import options
from legalidioms.cli.cases import Chosen, takes_case
from legalidioms.cli.output import print_result
from legalidioms.diagnostics import listing, problem

EXAMPLES = (
    "whatif --set Reliable=false",
    "whatif --set Guilty=true --unset Identification",
    "whatif case.yaml --param lab_error=1%",
)


@takes_case()
def command(
    chosen: Chosen,
    format: options.OutputFormat = options.Format.text,
    everything: options.Everything = False,
) -> None:
    """The case before and after a change, side by side."""
    from legalidioms.analyses.whatif import whatif
    from legalidioms.reports.terminal.whatif import print_whatif

    case = chosen.as_filed()
    if not chosen.has_changes:
        variants = f"; the variants are {listing(case.variants)}" if case.variants else ""
        hint = f"give --set, --unset, --param or --variant{variants}"
        raise problem("usage", "whatif needs a change to the case", hint=hint)
    other = chosen.changed(case)
    result = whatif(case.model, other.model, case.engine)
    print_result(result, format, everything, print_whatif, case.model, other.model)
