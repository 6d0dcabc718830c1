from legalidioms.cli import options
from legalidioms.cli.cases import Chosen, takes_case
from legalidioms.cli.output import print_result

EXAMPLES = ("evaluate case.yaml", "evaluate --scale enfsi --format json")


@takes_case()
def command(
    chosen: Chosen,
    format: options.OutputFormat = options.Format.text,
    everything: options.Everything = False,
    language: options.Wording = options.Language.en,
) -> None:
    """The ratio and its conclusion, the posteriors, and each finding's weight."""
    from legalidioms.reports.terminal.evaluate import print_evaluation

    case = chosen.case()
    result = case.evaluate(language)
    print_result(result, format, everything, print_evaluation, case.model, language)
