from legalidioms.cli import options
from legalidioms.cli.cases import Chosen, takes_case
from legalidioms.cli.output import print_result

EXAMPLES = ("show case.yaml", "show --param lab_error=1% --format json")


@takes_case("scale")
def command(
    chosen: Chosen,
    format: options.OutputFormat = options.Format.text,
    everything: options.Everything = False,
) -> None:
    """Every table of the compiled network, and where each number came from."""
    from legalidioms.reports.terminal.show import print_listing

    case = chosen.case()
    print_result(case.show(), format, everything, print_listing)
