from legalidioms.cli import options
from legalidioms.cli.output import print_result

EXAMPLES = ("show case.yaml", "show --param lab_error=1% --format json")


def command(
    path: options.CasePath = None,
    set: options.Set = None,
    unset: options.Unset = None,
    param: options.Param = None,
    variant: options.Variant = None,
    question: options.Question = None,
    alternative: options.Alternative = None,
    engine: options.EngineName = options.DEFAULT_ENGINE,
    format: options.OutputFormat = options.Format.text,
    everything: options.Everything = False,
) -> None:
    """Every table of the compiled network, and where each number came from."""
    from legalidioms.reports.terminal.show import print_listing

    case = options.open_case(path, question, alternative, engine=engine)
    case = options.changed(case, set, unset, param, variant)
    print_result(case.show(), format, everything, print_listing)
