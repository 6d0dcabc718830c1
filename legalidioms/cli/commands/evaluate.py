from enum import StrEnum
from typing import Annotated

import typer

from legalidioms.cli import options
from legalidioms.cli.cases import Chosen, Rows, with_options
from legalidioms.cli.output import Output
from legalidioms.cli.progress import ProgressBar
from legalidioms.diagnostics import problem

EXAMPLES = (
    "evaluate case.yaml",
    "evaluate --threshold 95% -o result.html",
    "evaluate --scale enfsi --format json",
    "evaluate model.yaml --findings cases.xlsx --format csv",
)


class EvaluateFormat(StrEnum):
    text = "text"
    json = "json"
    csv = "csv"


@with_options("format")
def command(
    chosen: Chosen,
    rows: Rows,
    output: Output,
    format: Annotated[
        EvaluateFormat,
        typer.Option(help="Tables; JSON with every figure in full; or with --findings, CSV."),
    ] = EvaluateFormat.text,
) -> None:
    """The ratio and its conclusion, the posteriors, and each finding's weight."""
    as_csv = format is EvaluateFormat.csv or bool(
        output.output and output.output.suffix.lower() == ".csv"
    )
    if format is EvaluateFormat.json:
        output = output._replace(format=options.Format.json)
    if output.is_json:
        output.check_ending("JSON")
    if as_csv:
        output.check_ending("CSV")
    case = chosen.case()
    if cases := rows.of(case):
        from legalidioms.cli.tables import evaluate_rows

        evaluate_rows(cases, output, as_csv)
    elif as_csv:
        raise problem("usage", "CSV is for a table of cases", hint="name one with --findings")
    else:
        with ProgressBar("Weighing"):
            result = case.evaluate()
        output.give(result)
