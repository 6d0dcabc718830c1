"""The network as a picture: idioms grouped, findings marked, probabilities as bars."""

from __future__ import annotations

from legalidioms.analyses.evaluate import Evaluation
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import problem
from legalidioms.reports.picture import cards, lettering
from legalidioms.reports.picture.diagram import Diagram, by_importance, diagram
from legalidioms.reports.picture.layout import Layout, is_quick, lay_out
from legalidioms.reports.picture.templating import fill

MOST_NODES = 400
_MOST_ON_A_PAGE = 40
# Small print is a fair price for the whole network, but not for a larger part of it.
_SMALLEST_WHOLE, _SMALLEST_PART = 0.55, 0.72
_NARROWEST = 560  # leaves room for the key


def draw(model: Model, evaluation: Evaluation, format: str) -> bytes:
    """DOT holds every node. SVG holds those that matter most where not all can be laid out."""
    if format == "dot":
        whole = diagram(model, evaluation, [node.name for node in model.nodes])
        return fill(__name__, "network.dot.j2", diagram=whole).encode()
    if format != "svg":
        raise problem("usage", f"a picture is svg or dot, not '{format}'")
    return _svg(*_largest(model, evaluation, MOST_NODES, fits_page=False)).encode()


def for_a_page(model: Model, evaluation: Evaluation) -> str:
    """SVG of as much as can be read on one printed page."""
    return _svg(*_largest(model, evaluation, _MOST_ON_A_PAGE, fits_page=True))


def _largest(
    model: Model, evaluation: Evaluation, count: int, fits_page: bool
) -> tuple[Diagram, Layout]:
    ranked = by_importance(model, evaluation)
    count = min(count, len(ranked))
    while True:
        part = diagram(model, evaluation, ranked[:count])
        if is_quick(part):
            layout = lay_out(part)
            smallest = _SMALLEST_WHOLE if count == len(ranked) else _SMALLEST_PART
            if not fits_page or layout.scale >= smallest or count == 1:
                return part, layout
        count = count * 7 // 8


def _svg(part: Diagram, layout: Layout) -> str:
    width = max(layout.width, _NARROWEST)
    notes = [line for note in part.notes for line in lettering.wrap(note, width - 16, 12, 12)]
    return fill(
        __name__,
        "network.svg.j2",
        diagram=part,
        layout=layout,
        width=width,
        notes=notes,
        sizes=cards,
    )
