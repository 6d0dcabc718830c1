from legalidioms.cli import options
from legalidioms.cli.output import print_result

EXAMPLES = ("preassess case.yaml", "preassess --unset Identification")


def command(
    path: options.CasePath = None,
    set: options.Set = None,
    unset: options.Unset = None,
    param: options.Param = None,
    variant: options.Variant = None,
    question: options.Question = None,
    alternative: options.Alternative = None,
    scale: options.ScaleName = None,
    engine: options.EngineName = options.DEFAULT_ENGINE,
    format: options.OutputFormat = options.Format.text,
    everything: options.Everything = False,
) -> None:
    """What each item not yet observed could add, and how likely it is to mislead."""
    from legalidioms.reports.terminal.preassess import print_preassessment

    case = options.open_case(path, question, alternative, scale, engine)
    case = options.changed(case, set, unset, param, variant)
    print_result(case.preassess(), format, everything, print_preassessment, case.model)
