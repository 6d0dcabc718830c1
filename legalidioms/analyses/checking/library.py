"""Checking many files, on all cores, past any that are bad."""

from __future__ import annotations

import os
import signal
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from legalidioms.analyses.checking.baseline import Baseline, moved_since
from legalidioms.analyses.checking.checks import check_case
from legalidioms.analyses.checking.files import Found, is_foreign, kind_of, stray_link, yaml_files
from legalidioms.casefile.inputs import INPUTS
from legalidioms.casefile.library import Library
from legalidioms.casefile.parser import parse, read_source
from legalidioms.casefile.reader import read_case
from legalidioms.collection import between_cases
from legalidioms.compiler.compile import compile_case
from legalidioms.compiler.loading import check_shared_part
from legalidioms.diagnostics import CaseError, Problems, internal, problem
from legalidioms.inference.registry import DEFAULT_ENGINE, find_engine
from legalidioms.network.pgmpy_model import import_pgmpy
from legalidioms.progress import Progress, no_progress
from legalidioms.records.checking import FileResult, LibraryResult

_FILES_FOR_A_WORKER = 12  # fewer are done before a new process has started


class Checker(Struct, frozen=True):
    engine: str = DEFAULT_ENGINE
    verify: bool = True
    strict: bool = False
    root: Path | None = None  # a folder that cases may read from, besides their own library

    def check_file(self, file: Found) -> FileResult:
        between_cases()
        path, is_named, leaves_library = file
        result, source, problems = FileResult(str(path)), None, Problems()
        try:
            if leaves_library:
                raise stray_link(path)
            source, library = read_source(path), Library(path.parent, self.root)
            tree = parse(source, problems)
            result.kind = kind_of(tree)
            if result.kind in ("scale", "shared"):
                check_shared_part(tree, result.kind, problems, library)
            elif result.kind == "other" and not is_named:
                return result
            else:
                result.kind = "case"
                model = compile_case(read_case(tree, problems, library), (), problems)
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
    files = yaml_files(paths, checker.root)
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


def _checked(files: list[Found], checker: Checker, jobs: int) -> Iterator[FileResult]:
    workers = min(jobs, len(files) // _FILES_FOR_A_WORKER, 61)  # Windows allows no more
    if workers < 2:
        yield from map(checker.check_file, files)
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children, get_start_method

    if checker.verify and get_start_method() == "fork":
        import_pgmpy()  # once, for all the workers
    size = 2 if checker.verify else 12
    shares = [files[first : first + size] for first in range(0, len(files), size)]
    others = set(active_children())
    pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    try:
        futures = [pool.submit(_check_share, checker, share) for share in shares]
        for future in futures:
            results, inputs = future.result()
            INPUTS.update(inputs)
            yield from results
    except BrokenProcessPool:
        message = "a worker process was killed before it had checked its files"
        hint = "the system may have run out of memory: try again with --jobs 1"
        raise problem("worker-killed", message, hint=hint) from None
    except BaseException:
        for worker in set(active_children()) - others:  # they may be deep in a long case
            worker.kill()
        raise
    finally:
        pool.shutdown()


def _check_share(
    checker: Checker, files: list[Found]
) -> tuple[list[FileResult], set[tuple[int, int]]]:
    """In a worker: the results, and the files that were read for them."""
    INPUTS.clear()
    return [checker.check_file(file) for file in files], INPUTS


def _start_worker() -> None:
    """The parent handles interrupts. If it dies without a chance to end its workers, they leave."""
    import multiprocessing
    import threading

    def leave_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=leave_with_parent, daemon=True).start()
