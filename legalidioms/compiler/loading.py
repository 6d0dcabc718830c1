"""From a path to a model."""

from __future__ import annotations

from pathlib import Path

from legalidioms.building.quantities import Quantities
from legalidioms.casefile import format
from legalidioms.casefile.includes import Includes
from legalidioms.casefile.library import Library
from legalidioms.casefile.parser import parse, read_source
from legalidioms.casefile.reader import read_case
from legalidioms.casefile.tree import Value
from legalidioms.compiler.compile import compile_case
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import CaseError, Problems, Source
from legalidioms.scales.files import read_own_scale


def compile_source(source: Source, needs_numbers: bool = True, root: Path | None = None) -> Model:
    problems, library = Problems(), Library(Path(source.path).parent, root)
    record = read_case(parse(source, problems), problems, library)
    return compile_case(record, (), problems, needs_numbers)


def load_model(path: Path, needs_numbers: bool = True, root: Path | None = None) -> Model:
    """`root` is a folder that the case may read from, besides its own library."""
    return compile_source(read_source(path), needs_numbers, root)


def check_shared_part(tree: Value, kind: str, problems: Problems, library: Library) -> None:
    """Note the problems of a scale or a shared file, as far as they show without a case."""
    if kind == "scale":
        read_own_scale(tree)
        return
    values = format.SHARED.read(tree, "a shared file", problems)
    shared = Includes(tree.source, problems, library).shared(values)
    # Its parameters may read ones that each case is to define.
    own = Problems()
    Quantities(shared.parameters, {}, own, tree.source)
    faults = (diagnostic for diagnostic in own.found if diagnostic.id != "unknown-parameter")
    problems.note(CaseError(*faults, doubts=own.doubts))
