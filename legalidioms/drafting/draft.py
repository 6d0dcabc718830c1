"""A network in the making: one table for each node, from one source."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from legalidioms import limits
from legalidioms.casefile.tree import Value
from legalidioms.diagnostics import Place, Problems, problem, too_large
from legalidioms.drafting.names import Names
from legalidioms.drafting.quantities import Quantities
from legalidioms.network.densities import Density
from legalidioms.network.distributions import Weight
from legalidioms.network.nodes import Node, Proposition
from legalidioms.network.tables import Origin, Row, Table, make_table
from legalidioms.scales.scale import Scale


class Prerequisite(NamedTuple):
    """Rows of an `opportunity` entry, which come before those of the node's own source."""

    requires: list[Proposition]
    rows: list[Row]
    origin: Origin


class Alibi(NamedTuple):
    report: Proposition
    opportunity: Proposition
    qualities: list[Proposition]
    place: Place


class StatedLevel(NamedTuple):
    """A finding given as a level. `number` holds the ratio that stands in for it."""

    hypothesis: Proposition
    level: int
    number: str


class Notes:
    """What the idioms know that their tables do not show."""

    def __init__(self, has_numbers: bool) -> None:
        self.has_numbers = has_numbers  # false where stand-ins fill in for missing numbers
        self.nodes: list[Node] = []  # as declared, without links
        self.prerequisites: dict[str, Prerequisite] = {}
        self.repeated_causes: list[tuple[Proposition, Place]] = []
        self.alibis: list[Alibi] = []
        self.levels: dict[str, StatedLevel] = {}
        self.densities: dict[str, Sequence[Density]] = {}  # empty until a value is observed


class Draft:
    def __init__(
        self, quantities: Quantities, scale: Scale, problems: Problems, needs_numbers: bool
    ) -> None:
        self.names = Names(problems)
        self.quantities = quantities
        self.scale = scale
        self.problems = problems
        self.needs_numbers = needs_numbers
        self.observed: dict[str, Value] = {}
        self.sources: dict[str, tuple[list[Row], Origin]] = {}
        self.unsound: set[str] = set()  # nodes whose entry has a reported problem
        self.notes = Notes(needs_numbers)
        self._cells = 0
        self._links: dict[str, Iterator[int]] = defaultdict(lambda: count(1))

    def give(self, node: Node, rows: list[Row], origin: Origin) -> None:
        if node.name in self.sources:
            first = self.sources[node.name][1]
            message = (
                f"'{node.name}' gets its table from '{origin.idiom}' here, "
                f"and from '{first.idiom}' at {first.place}"
            )
            if first.idiom == "prior":
                hint = "remove the 'prior'; or is the entry the wrong way round?"
            else:
                hint = "keep one; 'causes' or 'table' can combine several influences"
            raise problem("two-tables", message, origin.place, hint)
        self.sources[node.name] = (rows, origin)

    def role_node(self, name: str, place: Place, text: str, otherwise: str) -> Node:
        """The true/false node that a probability in a role stands for."""
        return self.names.add(Node(name, "hypothesis", place, text=text, otherwise=otherwise))

    def link_node(self, gate: Node, place: Place) -> Node:
        while (name := f"{gate.name}.link{next(self._links[gate.name])}") in self.names.nodes:
            pass
        return self.names.add(Node(name, "link", place))

    def half(self, name: str, place: Place) -> str:
        return self.quantities.stand_in(name, Fraction(1, 2), place).name

    def table(self, node: Node) -> Table:
        rows, origin = self.sources[node.name]
        if prerequisite := self.notes.prerequisites.get(node.name):
            if type(rows[0].distribution) is Weight:
                message = f"'{node.name}' is given as a weight, so it cannot have an opportunity"
                raise problem("weight-misused", message, prerequisite.origin.place)
            rows = prerequisite.rows + rows
        table = make_table(node, rows, origin)
        self._cells += table.layout.size * max(table.layout.choice.size, len(rows))
        if self._cells > limits.CASE_CELLS:
            raise too_large("the tables have too many cells", limits.CASE_CELLS, origin.place)
        return table
