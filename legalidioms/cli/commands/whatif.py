from legalidioms.cli import options
from legalidioms.cli.output import print_result
from legalidioms.diagnostics import listing, problem

EXAMPLES = (
    "whatif --set Reliable=false",
    "whatif --set Guilty=true --unset Identification",
    "whatif case.yaml --param lab_error=1%",
)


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
    """The case before and after a change, side by side."""
    from legalidioms.analyses.whatif import whatif
    from legalidioms.reports.terminal.whatif import print_whatif

    case = options.open_case(path, question, alternative, scale, engine)
    if not (set or unset or param or variant):
        variants = f"; the variants are {listing(case.variants)}" if case.variants else ""
        hint = f"give --set, --unset, --param or --variant{variants}"
        raise problem("usage", "whatif needs a change to the case", hint=hint)
    other = options.changed(case, set, unset, param, variant)
    result = whatif(case.model, other.model, case.engine)
    print_result(result, format, everything, print_whatif, case.model, other.model)
