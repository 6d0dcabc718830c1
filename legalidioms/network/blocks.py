"""A whole table of plain numbers, held as one array."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from legalidioms.network.logs import Floats
from legalidioms.network.nodes import Node
from legalidioms.network.numbers import Valuation


class Block(Struct, frozen=True, eq=False):
    """The node's distribution for every combination of its parents' states.

    `cells` holds natural logs, with shape (combinations, states). The last parent varies fastest.
    The numbers have no names, so no analysis varies them.
    """

    parents: tuple[Node, ...]
    cells: Floats
    names: tuple[str, ...] = ()

    def logs(self, values: Valuation) -> Any:
        """All the rows, side by side."""
        return self.cells.ravel()


class Fixed(Struct, frozen=True):
    """One row of a block."""

    cells: tuple[float, ...]
    names: tuple[str, ...] = ()

    def logs(self, values: Valuation) -> Sequence[Any]:
        return self.cells
