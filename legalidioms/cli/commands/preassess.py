from legalidioms.cli import options
from legalidioms.cli.cases import Chosen, takes_case
from legalidioms.cli.output import print_result

EXAMPLES = ("preassess case.yaml", "preassess --unset Identification")


@takes_case()
def command(
    chosen: Chosen,
    format: options.OutputFormat = options.Format.text,
    everything: options.Everything = False,
) -> None:
    """What each item not yet observed could add, and how likely it is to mislead."""
    from legalidioms.reports.terminal.preassess import print_preassessment

    case = chosen.case()
    print_result(case.preassess(), format, everything, print_preassessment, case.model)
