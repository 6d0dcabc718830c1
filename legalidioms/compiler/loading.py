"""From a path to a model."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from legalidioms.casefile.parser import parse, read_source
from legalidioms.casefile.reader import read_case
from legalidioms.compiler.compile import compile_case
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import Problems, Source


@contextmanager
def collector_paused() -> Iterator[None]:
    """Compiling makes many objects and no garbage; searching them takes a third of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def compile_source(source: Source, needs_numbers: bool = True) -> Model:
    problems = Problems()
    with collector_paused():
        record = read_case(parse(source, problems), problems)
        return compile_case(record, (), problems, needs_numbers)


def load_model(path: Path, needs_numbers: bool = True) -> Model:
    return compile_source(read_source(path), needs_numbers)
