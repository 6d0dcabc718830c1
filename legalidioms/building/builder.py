"""A network in the making: one table for each node, from one source."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from msgspec import Struct

from legalidioms import limits
from legalidioms.building.names import Names
from legalidioms.building.quantities import Quantities
from legalidioms.casefile.library import Library
from legalidioms.casefile.tree import Value
from legalidioms.diagnostics import Place, Problems, problem, too_large
from legalidioms.network.kinds import CONDITIONAL, Kind, Prior, Weight
from legalidioms.network.nodes import TRUE_FALSE, Node, Proposition
from legalidioms.network.tables import Origin, Prerequisite, Row, Table, make_table
from legalidioms.scales.scale import Scale


class Definition(Struct, frozen=True):
    """A node's table as its entry gives it, before any opportunity is laid over it."""

    rows: list[Row]
    origin: Origin
    kind: Kind


class CoinToss(NamedTuple):
    """A default of one half, for the report of a source that lacks a quality."""

    source: Node
    key: str
    entry: Place


class Builder:
    def __init__(
        self,
        quantities: Quantities,
        scale: Scale,
        library: Library,
        problems: Problems,
        needs_numbers: bool,
    ) -> None:
        self.names = Names(problems)
        self.quantities = quantities
        self.scale = scale
        self.library = library
        self.problems = problems
        self.needs_numbers = needs_numbers
        self.observed: dict[str, Value] = {}
        self.definitions: dict[str, Definition] = {}
        self.prerequisites: dict[str, Prerequisite] = {}
        self.unsound: set[str] = set()  # nodes whose entry has a reported problem
        self.nodes: list[Node] = []  # as declared, without links
        self.reports_of: dict[Node, int] = defaultdict(int)  # how many rest on a source's quality
        self.sources: dict[Proposition, None] = {}  # those qualities, in the file's order
        self.coin_tosses: list[CoinToss] = []
        self._cells = 0
        self._links: dict[str, Iterator[int]] = defaultdict(lambda: count(1))

    def give(self, node: Node, rows: list[Row], origin: Origin, kind: Kind = CONDITIONAL) -> None:
        if node.name in self.definitions:
            first = self.definitions[node.name]
            message = (
                f"'{node.name}' gets its table from '{origin.idiom}' here, "
                f"and from '{first.origin.idiom}' at {first.origin.place}"
            )
            if isinstance(first.kind, Prior):
                hint = "remove the 'prior'; or is the entry the wrong way round?"
            else:
                hint = "keep one; 'causes' or 'table' can combine several influences"
            raise problem("two-tables", message, origin.place, hint)
        self.definitions[node.name] = Definition(rows, origin, kind)

    def role_node(self, name: str, place: Place, text: str, otherwise: str) -> Node:
        """The true/false node that a probability in a role stands for."""
        return self.names.add(Node(name, "hypothesis", place, text=text, otherwise=otherwise))

    def link_node(self, gate: Node, place: Place, states: tuple[str, ...] = TRUE_FALSE) -> Node:
        while (name := f"{gate.name}.link{next(self._links[gate.name])}") in self.names.nodes:
            pass
        return self.names.add(Node(name, "link", place, states))

    def half(self, name: str, place: Place) -> str:
        return self.quantities.stand_in(name, Fraction(1, 2), place).name

    def table(self, node: Node) -> Table:
        given = self.definitions[node.name]
        rows, origin, kind = given.rows, given.origin, given.kind
        if prerequisite := self.prerequisites.get(node.name):
            if isinstance(kind, Weight):
                message = f"'{node.name}' is given as a weight, so it cannot have an opportunity"
                raise problem("weight-misused", message, prerequisite.origin.place)
            rows, kind = prerequisite.rows + rows, CONDITIONAL if isinstance(kind, Prior) else kind
        table = make_table(node, rows, origin, kind, prerequisite)
        self._cells += table.layout.size * max(table.layout.choice.size, len(rows))
        if self._cells > limits.CASE_CELLS:
            raise too_large("the tables have too many cells", limits.CASE_CELLS, origin.place)
        return table
