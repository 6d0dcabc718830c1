"""`lidiom check`."""

from __future__ import annotations

from legalidioms.analyses.checking.records import FileResult, LibraryResult
from legalidioms.reports.faults import all_faults, movement
from legalidioms.reports.terminal.page import Page

_MOST_LISTED = 60


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _status(file: FileResult) -> str:
    passed = sum(check.passed for check in file.checks)
    parts = [f"{passed} of " * (passed < len(file.checks)) + _count(len(file.checks), "check")]
    if file.not_confirmed_because:
        parts.append(f"not confirmed on pgmpy: {file.not_confirmed_because}")
    told = f"  ({', '.join(parts)})" if file.conclusion or file.checks else ""
    return f"{'ok  ' if file.passed else 'FAIL'}  {file.path}{told}"


def print_library(page: Page, result: LibraryResult, strict: bool) -> None:
    lists_all = page.everything or len(result.cases) <= _MOST_LISTED
    for file in result.files:
        faults = list(all_faults(file, strict))
        if faults or file.not_confirmed_because or (lists_all and file.kind == "case"):
            page.line(_status(file), "" if file.passed else "bold red")
        for fault in faults:
            page.problem(fault)
            page.gap()
    if result.moved is not None:
        page.heading(f"Since the baseline, {_count(len(result.moved), 'conclusion')} moved")
        for moved in result.moved:
            page.line(moved.path + (f", variant '{moved.variant}'" if moved.variant else ""))
            page.say(movement(moved), label="  ")
    page.gap()
    page.say(summary(result), "bold green" if result.passed else "bold red")


def summary(result: LibraryResult) -> str:
    cases = result.cases
    checks = [check for case in cases for check in case.checks]
    failed = sum(not file.passed for file in result.files)
    parts = [f"{_count(len(cases), 'case')}, {_count(len(checks), 'check')}: "]
    if not cases:
        parts = ["No case was found" + ", and " * bool(failed)]
    parts += [f"{_count(failed, 'file')} failed" if failed else "all passed" * bool(cases), "."]
    if warnings := sum(len(case.warnings) for case in cases):
        parts.append(f" {_count(warnings, 'warning')}.")
    if any(case.confirmation for case in cases):
        confirmed = sum(case.confirmation == "confirmed" for case in cases)
        parts.append(f" {confirmed:,} of {len(cases):,} confirmed on pgmpy.")
    if others := sum(file.kind == "other" for file in result.files):
        parts.append(f" {_count(others, 'other YAML file')} left alone.")
    return "".join(parts)
