from legalidioms.cli import options
from legalidioms.cli.output import print_result

EXAMPLES = ("evaluate case.yaml", "evaluate --scale enfsi --format json")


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
    language: options.Wording = options.Language.en,
) -> None:
    """The ratio and its conclusion, the posteriors, and each finding's weight."""
    from legalidioms.reports.terminal.evaluate import print_evaluation

    case = options.open_case(path, question, alternative, scale, engine)
    case = options.changed(case, set, unset, param, variant)
    result = case.evaluate(language)
    print_result(result, format, everything, print_evaluation, case.model, language)
