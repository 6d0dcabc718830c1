from pathlib import Path
from typing import Annotated

import typer

from legalidioms.cli import options
from legalidioms.cli.output import progress_bar, refuse_existing, tell, write_file

EXAMPLES = (
    "report case.yaml -o report.html",
    "report --statement-only --language sv -o statement.md",
)


def command(
    path: options.CasePath = None,
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="FILE", help="The file to write: .html or .md."),
    ] = Path("report.html"),
    statement_only: Annotated[
        bool,
        typer.Option("--statement-only", help="The examiner's part, with no prior or posterior."),
    ] = False,
    threshold: Annotated[
        str | None,
        typer.Option(metavar="PROBABILITY", help="Also find where the posterior crosses this."),
    ] = None,
    language: options.Wording = options.Language.en,
    force: options.Force = False,
    set: options.Set = None,
    unset: options.Unset = None,
    param: options.Param = None,
    variant: options.Variant = None,
    question: options.Question = None,
    alternative: options.Alternative = None,
    scale: options.ScaleName = None,
    engine: options.EngineName = options.DEFAULT_ENGINE,
) -> None:
    """A self-contained report for the case file: the statement, and all that it rests on."""
    refuse_existing(output, force)
    case = options.open_case(path, question, alternative, scale, engine)
    case = options.changed(case, set, unset, param, variant)
    with progress_bar("Varying numbers") as progress:
        content = case.report(output.suffix, language, statement_only, threshold, progress)
    write_file(output, content, force)
    tell(f"Wrote {output}")
