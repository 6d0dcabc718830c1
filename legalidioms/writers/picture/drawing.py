"""As much of a network as there is room for, as SVG or for Graphviz."""

from __future__ import annotations

from legalidioms.blocks import Diagram, Picture
from legalidioms.diagnostics import problem
from legalidioms.writers.picture import cards, lettering
from legalidioms.writers.picture.cards import LetteredCard, lettered
from legalidioms.writers.picture.layout import Arrangement, is_quick, lay_out
from legalidioms.writers.templating import fill

MOST_NODES = 400
_MOST_ON_A_PAGE = 40
# Small print is a fair price for the whole network, but not for a larger part of it.
_SMALLEST_WHOLE, _SMALLEST_PART = 0.55, 0.72
_NARROWEST = 560  # leaves room for the key


def draw(picture: Picture, format: str) -> bytes:
    """DOT holds every node. SVG holds those that matter most where not all can be laid out."""
    if format == "dot":
        whole = picture.part(picture.size)
        return fill(
            "network.dot.j2", diagram=whole, cards=list(map(lettered, whole.cards))
        ).encode()
    if format != "svg":
        raise problem("usage", f"a picture is svg or dot, not '{format}'")
    return _largest(picture, MOST_NODES, fits_page=False).encode()


def for_a_page(picture: Picture) -> str:
    """SVG of as much as can be read on one printed page."""
    return _largest(picture, _MOST_ON_A_PAGE, fits_page=True)


def _largest(picture: Picture, most: int, fits_page: bool) -> str:
    while True:
        part = picture.part(most)
        count = len(part.cards)
        if is_quick(part) or picture.is_slide:
            written = list(map(lettered, part.cards))
            smallest = _SMALLEST_WHOLE if count == picture.size else _SMALLEST_PART
            if picture.is_slide or not fits_page or count == 1:
                smallest = 0
            placed = lay_out(part, [card.height for card in written], picture.is_slide, smallest)
            if placed.scale >= smallest:
                return _svg(part, written, placed)
        most = count * 7 // 8


def _svg(part: Diagram, written: list[LetteredCard], placed: Arrangement) -> str:
    width = max(placed.width, _NARROWEST)
    return fill(
        "network.svg.j2",
        diagram=part,
        cards=written,
        labels=["".join(lettering.wrap(frame.label, cards.WIDTH, 12, 1)) for frame in part.frames],
        layout=placed,
        width=width,
        notes=[line for note in part.notes for line in lettering.wrap(note, width - 16, 12, 12)],
        sizes=cards,
    )
