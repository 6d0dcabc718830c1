"""Checking many files, on all cores, past any that are bad."""

from __future__ import annotations

import os
import signal
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from legalidioms.analyses.checking.baseline import Baseline, moved_since
from legalidioms.analyses.checking.checks import check_case
from legalidioms.analyses.checking.files import is_foreign, kind_of, yaml_files
from legalidioms.analyses.checking.records import FileResult, LibraryResult
from legalidioms.analyses.results import Progress, no_progress
from legalidioms.casefile import format
from legalidioms.casefile.includes import Includes
from legalidioms.casefile.parser import parse, read_source
from legalidioms.casefile.reader import read_case
from legalidioms.compiler.compile import compile_case
from legalidioms.diagnostics import CaseError, Problems, internal
from legalidioms.inference.registry import DEFAULT_ENGINE, find_engine
from legalidioms.network.pgmpy_model import import_pgmpy
from legalidioms.scales.files import read_scale

_FILES_FOR_A_WORKER = 12  # fewer are done before a new process has started


class Checker(NamedTuple):
    engine: str = DEFAULT_ENGINE
    verify: bool = True
    strict: bool = False

    def check_file(self, job: tuple[Path, bool]) -> FileResult:
        path, is_named = job
        result, source, problems = FileResult(str(path)), None, Problems()
        try:
            source = read_source(path)
            tree = parse(source, problems)
            result.kind = kind_of(tree)
            if result.kind == "scale":
                read_scale(tree)
            elif result.kind == "shared":
                Includes(source, problems).shared(
                    format.SHARED.read(tree, "a shared file", problems)
                )
            elif result.kind == "other" and not is_named:
                return result
            else:
                result.kind = "case"
                model = compile_case(read_case(tree, problems), (), problems)
                return check_case(model, find_engine(self.engine), self.verify, self.strict)
            problems.raise_any()
        except Exception as fault:  # even a bug of ours fails one file, and not the whole run
            error = fault if isinstance(fault, CaseError) else internal(fault)
            if source and not is_named and is_foreign(source, error):
                result.kind = "other"
            else:
                located = [d if d.path else d._replace(path=str(path)) for d in error.diagnostics]
                result.errors, result.passed = located, False
        return result


def check_library(
    paths: Iterable[Path],
    checker: Checker,
    baseline: Baseline | None = None,
    jobs: int | None = None,
    progress: Progress = no_progress,
) -> LibraryResult:
    """A library passes if it has a case and no file has a fault."""
    find_engine(checker.engine)
    files = list(yaml_files(paths).items())
    results = []
    for result in _checked(files, checker, jobs or _cores()):
        results.append(result)
        progress(len(results), len(files))
    passed = all(r.passed for r in results) and any(r.kind == "case" for r in results)
    moved = None if baseline is None else moved_since(baseline, results)
    return LibraryResult(passed, results, moved)


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _checked(files: list[tuple[Path, bool]], checker: Checker, jobs: int) -> Iterator[FileResult]:
    workers = min(jobs, len(files) // _FILES_FOR_A_WORKER, 61)  # Windows allows no more
    if workers < 2:
        yield from map(checker.check_file, files)
        return
    from concurrent.futures import ProcessPoolExecutor

    if checker.verify:
        import_pgmpy()  # once, where workers are forked
    ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=ignore_interrupts)
    try:
        yield from pool.map(checker.check_file, files, chunksize=2 if checker.verify else 12)
    finally:
        pool.shutdown(cancel_futures=True)
