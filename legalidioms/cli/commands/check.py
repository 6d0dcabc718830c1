import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from legalidioms.cli import options
from legalidioms.cli.files import write_file
from legalidioms.cli.output import print_json, tell
from legalidioms.cli.progress import ProgressBar
from legalidioms.cli.wildcards import expanded

EXAMPLES = (
    "check cases",
    "check --strict --junit results.xml",
    "check --no-verify --baseline results.json",
)


class CheckFormat(StrEnum):
    text = "text"
    json = "json"
    github = "github"


def command(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Files and folders. By default this folder."),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on modelling warnings.")] = False,
    verify: Annotated[bool, typer.Option(help="Have pgmpy confirm each case.")] = True,
    junit: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write JUnit XML.")
    ] = None,
    baseline: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="List what moved since this earlier JSON output."),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes; by default one a core.")
    ] = None,
    engine: options.EngineName = options.DEFAULT_ENGINE,
    format: Annotated[
        CheckFormat, typer.Option(help="Text, JSON, or annotations for GitHub.")
    ] = CheckFormat.text,
    everything: Annotated[
        bool, typer.Option("--all", help="List every case, however many.")
    ] = False,
    root: options.Root = None,
    force: options.Force = False,
) -> None:
    """Validate every case under the paths, and run its checks."""
    from legalidioms.api import check
    from legalidioms.views.check import library_log, summary

    paths = expanded(paths or [Path()])
    may_fork = jobs != 1 and (len(paths) > 1 or os.path.isdir(paths[0]))
    with ProgressBar("Checking", may_fork=may_fork) as progress:
        result = check(paths, verify, strict, baseline, engine, jobs, progress, root)
    if format is CheckFormat.github:
        from legalidioms.views.github import workflow_commands

        for line in (*workflow_commands(result, strict), summary(result)):
            tell(line)
    elif format is CheckFormat.json:
        print_json(result.to_dict())
    else:
        from legalidioms.writers.terminal import terminal

        page = terminal()
        for entry in library_log(result, strict, everything):
            page.add(entry)
        page.print()
    if junit:
        from legalidioms.views.junit import is_own_report, junit_report

        write_file(junit, junit_report(result, strict), force or is_own_report(junit))
    raise typer.Exit(0 if result.passed else 1)
