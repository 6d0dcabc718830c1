"""Graphviz places empty boxes of known size. It sees no text, so no font can move them."""

from __future__ import annotations

import math
from itertools import pairwise
from typing import Any, NamedTuple

from legalidioms import graphviz
from legalidioms.blocks import Diagram
from legalidioms.writers.picture.cards import WIDTH
from legalidioms.writers.picture.lettering import width_of

_PAGE = 680, 820  # what A4 and Letter leave for the picture, in CSS pixels
_SLIDE = 1280, 640  # what a slide of 16:9 leaves
_MOST_BENDS = 1500  # layout time grows steeply with the ranks that arrows cross
_MOST_GAINED = 1.5  # in scale, by another order of the arrows
_MARGIN = 8
_STAR_GAP, _STAR_REACH = 14, 64  # between the boxes of a row, and from a row to the middle
_POINTS = 72  # to the inch, in which Graphviz takes sizes
_ROOM_FOR_LABEL = '<<table border="0"><tr><td width="100" height="4"></td></tr></table>>'

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Arrow(NamedTuple):
    curve: list[Point]  # a start, then three points for each cubic segment
    head: list[Point]


class Arrangement(NamedTuple):
    width: float
    height: float
    cards: list[Box]
    groups: list[Box]
    arrows: list[Arrow]

    def scale_in(self, room: tuple[int, int]) -> float:
        return min(room[0] / self.width, room[1] / self.height, 1)

    @property
    def scale(self) -> float:
        """At which it fits a page."""
        return self.scale_in(_PAGE)

    def label_at(self, frame: Box, label: str) -> Point:
        """Along the foot of a frame, at whichever end fewer arrows pass."""
        width, foot = width_of(label, 12), frame.y + frame.height
        passing = [
            x0 + (x1 - x0) * step / 8
            for arrow in self.arrows
            for (x0, y0), (x1, y1) in pairwise([*arrow.curve, arrow.head[0]])
            if min(y0, y1) < foot and max(y0, y1) > foot - 22
            for step in range(9)
            if foot - 22 < y0 + (y1 - y0) * step / 8 < foot
        ]
        ends = frame.x + 9, frame.x + frame.width - 9 - width
        return min(ends, key=lambda left: sum(0 < x - left < width for x in passing)), foot - 9

    @property
    def arrow_length(self) -> float:
        return sum(math.dist(*ends) for arrow in self.arrows for ends in pairwise(arrow.curve))


def is_quick(diagram: Diagram) -> bool:
    depth = [0] * len(diagram.cards)
    for parent, child in diagram.arrows:
        depth[child] = max(depth[child], depth[parent] + 1)
    return sum(depth[child] - depth[parent] for parent, child in diagram.arrows) <= _MOST_BENDS


def lay_out(
    diagram: Diagram, heights: list[int], is_slide: bool = False, smallest: float = 0
) -> Arrangement:
    """Downwards, as such networks are usually drawn, unless across fits clearly better.

    `smallest` is the scale below which it is of no use.
    """
    room = _SLIDE if is_slide else _PAGE
    if diagram.is_star:
        return _star(heights)
    down = _tidiest(diagram, heights, "TB", smallest)
    if down.scale_in(room) > 0.8:
        return down
    across = _tidiest(diagram, heights, "LR", smallest)
    return across if across.scale_in(room) > 1.1 * down.scale_in(room) else down


def _star(heights: list[int]) -> Arrangement:
    """The first box in the middle, and the others in a row above it and a row below."""
    centre, *others = heights
    above = len(others) // 2
    across = max(len(others) - above, 1)
    width = across * (WIDTH + _STAR_GAP) - _STAR_GAP + 2 * _MARGIN
    row = max(others, default=0)
    middle = Box((width - WIDTH) / 2, _MARGIN + (row + _STAR_REACH if above else 0), WIDTH, centre)
    boxes, arrows = [middle], []
    for position, tall in enumerate(others):
        is_above = position < above
        count, place = (above, position) if is_above else (len(others) - above, position - above)
        x = width / 2 + (place - (count - 1) / 2) * (WIDTH + _STAR_GAP)
        edge = middle.y if is_above else middle.y + centre
        outwards = -1 if is_above else 1
        end = edge + outwards * _STAR_REACH
        boxes.append(Box(x - WIDTH / 2, end - tall if is_above else end, WIDTH, tall))
        start, half_way = width / 2 + (x - width / 2) / (across + 1), (edge + end) / 2
        curve = [(start, edge), (start, half_way), (x, half_way), (x, end)]
        arrows.append(Arrow(curve, [curve[-1]]))  # no head: a group is no effect of the question
    return Arrangement(width, middle.y + centre + _STAR_REACH + row + _MARGIN, boxes, [], arrows)


def _tidiest(diagram: Diagram, heights: list[int], direction: str, smallest: float) -> Arrangement:
    """Graphviz keeps groups much in the order given, so a small network gets several tries."""
    arrows = list(diagram.arrows)
    steps = range(0, len(arrows), len(arrows) // 3 + 1) if len(arrows) < 60 else ()
    orders = [order[n:] + order[:n] for order in (arrows, arrows[::-1]) for n in steps]
    tries = [_placed(diagram, heights, direction, arrows)]
    if tries[0].scale * _MOST_GAINED >= smallest:
        tries += [_placed(diagram, heights, direction, order) for order in orders[1:]]
    return min(tries, key=lambda layout: round(layout.arrow_length / layout.scale**2))


def _placed(
    diagram: Diagram, heights: list[int], direction: str, order: list[tuple[int, int]]
) -> Arrangement:
    graphviz.require()
    import pygraphviz

    gap = 0.42 if direction == "TB" else 0.7  # across, arrows have further to turn
    graph = pygraphviz.AGraph(directed=True, rankdir=direction, nodesep=0.16, ranksep=gap)
    graph.graph_attr.update(nslimit=8, mclimit=2)
    graph.node_attr.update(shape="box", fixedsize="true", label="", width=WIDTH / _POINTS)
    graph.add_edges_from(order)
    for index, tall in enumerate(heights):
        graph.add_node(index, height=tall / _POINTS)
    clusters = []
    for number, group in enumerate(diagram.frames):
        # Given its members outright, add_subgraph would walk all the edges for every group.
        clusters.append(
            graph.add_subgraph(None, f"cluster{number}", label=_ROOM_FOR_LABEL, labelloc="b")
        )
        clusters[-1].add_nodes_from(group.members)
    graph.layout("dot")
    _, _, width, height = _numbers(graph.graph_attr["bb"])

    def point(x: float, y: float) -> Point:
        return x + _MARGIN, height - y + _MARGIN

    def frame(cluster: Any) -> Box:
        left, bottom, right, top = _numbers(cluster.graph_attr["bb"])
        return Box(*point(left, top), right - left, top - bottom)

    cards = []
    for index, tall in enumerate(heights):
        x, y = point(*_numbers(graph.get_node(index).attr["pos"]))
        cards.append(Box(x - WIDTH / 2, y - tall / 2, WIDTH, tall))
    arrows = []
    for parent, child in diagram.arrows:
        places = graph.get_edge(parent, child).attr["pos"].removeprefix("e,").split()
        tip, *curve = (point(*_numbers(place)) for place in places)
        arrows.append(Arrow(curve, _head(curve[-1], tip)))
    groups = list(map(frame, clusters))
    return Arrangement(width + 2 * _MARGIN, height + 2 * _MARGIN, cards, groups, arrows)


def _numbers(text: str) -> list[float]:
    return [float(part) for part in text.split(",")]


def _head(base: Point, tip: Point) -> list[Point]:
    angle = math.atan2(tip[1] - base[1], tip[0] - base[0])
    x, y = 3.5 * math.sin(angle), -3.5 * math.cos(angle)
    return [tip, (base[0] + x, base[1] + y), (base[0] - x, base[1] - y)]
