from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from legalidioms.cli import options
from legalidioms.cli.cases import Chosen, Rows, with_options
from legalidioms.cli.files import refuse_existing, write_file
from legalidioms.cli.output import tell
from legalidioms.cli.progress import ProgressBar
from legalidioms.diagnostics import problem
from legalidioms.writers.registry import WRITERS

if TYPE_CHECKING:
    from legalidioms.api import Case
    from legalidioms.progress import Progress

EXAMPLES = (
    "report case.yaml -o report.html",
    "report --statement-only --style house.docx -o statement.docx",
    "report model.yaml --findings cases.csv --statement-only --format docx -o statements",
)


class ReportFormat(StrEnum):
    html = "html"
    docx = "docx"
    md = "md"
    txt = "txt"


@with_options()
def command(
    chosen: Chosen,
    rows: Rows,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help=f"The file to write, ending in {', '.join(WRITERS)}; by default report.html. "
            "With --findings, the folder.",
        ),
    ] = None,
    statement_only: Annotated[
        bool,
        typer.Option("--statement-only", help="The examiner's part, with no prior or posterior."),
    ] = False,
    together: Annotated[
        bool,
        typer.Option(
            "--together",
            help="Put on record the conclusion to expect of the items not yet examined.",
        ),
    ] = False,
    format: Annotated[
        ReportFormat | None,
        typer.Option(
            help="The kind of file, where no ending says it; by default html, or with --style docx."
        ),
    ] = None,
    curve: options.Curve = None,
    style: options.Style = None,
    language: options.Language = options.DEFAULT_LANGUAGE,
    everything: options.Everything = False,
    force: options.Force = False,
) -> None:
    """A statement and all that it rests on, as a page or in Word."""
    ending = f".{format or ('docx' if style else 'html')}"

    def written(case: "Case", ending: str, progress: "Progress") -> bytes:
        threshold = chosen.threshold if statement_only else None  # which is then refused
        return case.report(
            ending,
            language,
            statement_only,
            threshold,
            progress,
            everything,
            curve,
            together,
            style,
        )

    if rows.findings:
        from legalidioms.cli.tables import report_rows

        if output is None or output.suffix.lower() in WRITERS:
            hint = "write it like -o statements --format docx"
            raise problem("usage", "with --findings, -o names a folder", hint=hint)
        case = chosen.case()
        case.check_report(ending, language, statement_only, chosen.threshold or curve, style)
        cases = rows.of(case)
        assert cases is not None

        def of_row(case: "Case") -> bytes:
            if not (together or case.model.findings or case.model.set_aside):
                hint = "fill in its findings; or put an expectation on record with --together"
                raise problem(
                    "no-findings", "nothing was examined, so there is no report", hint=hint
                )
            return written(case, ending, lambda *_: None)

        report_rows(cases, of_row, output, ending, force)
        return
    output = output or Path(f"report{ending}")
    if format and output.suffix.lower() != ending:
        raise problem(
            "usage", f"--format {format} does not go with a file that ends in '{output.suffix}'"
        )
    refuse_existing(output, force)
    case = chosen.case()
    rows.of(case)
    with ProgressBar("Varying numbers") as progress:
        content = written(case, output.suffix, progress)
    write_file(output, content, force)
    tell(f"Wrote {output}")
