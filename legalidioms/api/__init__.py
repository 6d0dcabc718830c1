"""The Python API. The command line is a thin layer over it."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from legalidioms import arguments
from legalidioms.api.case import Case
from legalidioms.api.rendering import render
from legalidioms.casefile.tree import typed
from legalidioms.collection import collecting_seldom
from legalidioms.compiler.loading import load_model
from legalidioms.diagnostics import CaseError
from legalidioms.inference.registry import DEFAULT_ENGINE
from legalidioms.progress import Progress
from legalidioms.scales.files import find_scale

if TYPE_CHECKING:
    from legalidioms.exchange.importing import Import
    from legalidioms.records.checking import LibraryResult

__all__ = ["Case", "CaseError", "check", "import_network", "load", "render"]


@collecting_seldom()
def load(
    path: str | os.PathLike[str],
    *,
    question: str | None = None,
    alternative: str | None = None,
    scale: str | os.PathLike[str] | None = None,
    engine: str = DEFAULT_ENGINE,
    numbers: bool = True,
    threshold: object = None,
    root: str | os.PathLike[str] | None = None,
) -> Case:
    """Read and compile a case file. Raises CaseError with all its problems.

    With `numbers=False` the file may leave its numbers out, and only `qualitative` can be asked.
    """
    model = load_model(arguments.path("path", path), numbers, _root(root))
    if scale is not None:
        model = model._replace(
            scale=find_scale(typed("scale", str(arguments.path("scale", scale))))
        )
    case = Case(model, engine).vary(question=question, alternative=alternative)
    return case.with_threshold(arguments.threshold(threshold))


@collecting_seldom()
def check(
    paths: Iterable[str | os.PathLike[str]] | str | os.PathLike[str],
    verify: bool = True,
    strict: bool = False,
    baseline: str | os.PathLike[str] | None = None,
    engine: str = DEFAULT_ENGINE,
    jobs: int | None = 1,
    progress: Progress | None = None,
    root: str | os.PathLike[str] | None = None,
) -> LibraryResult:
    """Check every case under the paths. `jobs=None` uses a process for each core."""
    from legalidioms.analyses.checking.baseline import read_baseline
    from legalidioms.analyses.checking.library import Checker, check_library
    from legalidioms.views.check import word_file

    earlier = None if baseline is None else read_baseline(arguments.path("baseline", baseline))
    roots = paths if isinstance(paths, Iterable) and not isinstance(paths, str) else [paths]
    processes = None if jobs is None else arguments.whole("jobs", jobs, least=1)
    files = [arguments.path("paths", each) for each in roots]
    result = check_library(
        files,
        Checker(engine, verify, strict, _root(root)),
        earlier,
        processes,
        arguments.watcher(progress),
    )
    for file in result.files:
        word_file(file)
    return result


@collecting_seldom()
def import_network(
    path: str | os.PathLike[str],
    question: str | None = None,
    encoding: str | None = None,
    normalise: bool = False,
) -> Import:
    """The text of a case file for another program's network, with notes on what was changed."""
    from legalidioms.exchange import importing

    return importing.import_network(arguments.path("path", path), question, encoding, normalise)


def _root(given: object) -> Path | None:
    return None if given is None else arguments.path("root", given)
