"""Checking a network that was read: each variable has a whole table, and each row sums to 1."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import islice, product

from legalidioms import limits
from legalidioms.diagnostics import Place, Problems, listing, problem, too_large
from legalidioms.exchange.records import Shares, Variable, malformed, unsupported
from legalidioms.exchange.rows import Mended, mend
from legalidioms.network.graph import parents_first


class Variables:
    """A file's variables by id. Readers ask it for a table's size before they fill one in."""

    def __init__(self, variables: Sequence[Variable], problems: Problems) -> None:
        self.by_id: dict[str, Variable] = {}
        self._cells = 0
        for variable in variables:
            if len(self.by_id) >= limits.NODES:
                raise too_large("too many nodes", limits.NODES, variable.place)
            with problems:
                if self.by_id.setdefault(variable.id, variable) is not variable:
                    raise malformed(f"'{variable.id}' is declared twice", variable.place)
                _check_states(variable)
        problems.raise_any()

    def named(self, id: str, place: Place) -> Variable:
        if id not in self.by_id:
            raise malformed(f"'{id}' is named here, but is not declared as a node", place)
        return self.by_id[id]

    def without_table(self, id: str, parents: list[str], place: Place) -> Variable:
        """The variable whose table starts at `place`."""
        variable = self.named(id, place)
        if variable.cells is not None:
            raise malformed(f"'{id}' has two tables", place)
        variable.parents, variable.place, variable.cells = parents, place, []
        return variable

    def parents(self, variable: Variable) -> list[Variable]:
        if twice := _repeated(variable.parents):
            raise malformed(f"'{variable.id}' has the parent {twice} twice", variable.place)
        return [self.named(id, variable.place) for id in variable.parents]

    def reserve(self, variable: Variable) -> int:
        """The number of its rows. A few bytes can stand for a table that no memory holds."""
        rows = math.prod(len(parent.states) for parent in self.parents(variable))
        self._cells += rows * len(variable.states)
        if self._cells > limits.TABLE_CELLS:
            what = f"with that of '{variable.id}', the tables have too many cells"
            raise too_large(what, limits.TABLE_CELLS, variable.place)
        return rows

    def conditions(self, variable: Variable) -> Iterator[tuple[str, ...]]:
        """The parents' states in each row."""
        return product(*(parent.states for parent in self.parents(variable)))

    def where(self, variable: Variable, row: int) -> str:
        states = next(islice(self.conditions(variable), row, None))
        return listing(map("=".join, zip(variable.parents, states, strict=True)))


def _repeated(names: list[str]) -> str:
    return listing(f"'{name}'" for name, times in Counter(names).items() if times > 1)


def _check_states(variable: Variable) -> None:
    if len(variable.states) < 2:
        raise unsupported(variable.id, "a node with fewer than two states", variable.place)
    if len(variable.states) > limits.STATES:
        raise too_large(f"'{variable.id}' has too many states", limits.STATES, variable.place)
    if twice := _repeated(variable.states):
        raise malformed(f"'{variable.id}' has the state {twice} twice", variable.place)


def whole_tables(variables: Variables) -> dict[str, list[Mended]]:
    """Each variable's rows, parents first. A noisy-OR has none."""
    problems, tables = Problems(), {}
    for id, variable in variables.by_id.items():
        with problems:
            tables[id] = [] if variable.causes else _rows(variable, variables)
    problems.raise_any()
    order, cycle = parents_first({id: variables.by_id[id].parents for id in tables})
    if cycle:
        message = f"the arrows go round in a circle, through {listing(cycle)}"
        raise problem("cycle", message, variables.by_id[cycle[0]].place)
    return {id: tables[id] for id in order}


def _rows(variable: Variable, variables: Variables) -> list[Mended]:
    if not variable.cells:
        raise problem("no-table", f"the file gives no table for '{variable.id}'", variable.place)
    needed, found = variables.reserve(variable) * len(variable.states), len(variable.cells)
    if found != needed:
        message = f"the table of '{variable.id}' needs {needed:,} numbers, but has {found:,}"
        raise malformed(message, variable.place)
    rows = variable.rows
    mended: dict[Shares, Mended] = {}
    for number, row in enumerate(rows):
        if row not in mended:
            where = (variables, number) if variable.parents else None
            mended[row] = sound_row(row, variable, where)
    return [mended[row] for row in rows]


def sound_row(row: Shares, variable: Variable, where: tuple[Variables, int] | None) -> Mended:
    if mended := mend(row, variable.may_be_counts):
        return mended
    place = f" where {where[0].where(variable, where[1])}" if where else ""
    message = f"the probabilities of '{variable.id}' sum to {_rough(sum(row))}{place}, not to 1"
    hint = "that is more than rounding explains: correct the row in the file"
    raise problem("bad-sum", message, variable.place, hint)


def _rough(value: Fraction | int, digits: int = 6) -> str:
    return f"{Decimal(value.numerator) / value.denominator:.{digits}g}".replace("+", "")


def mending_notes(tables: dict[str, list[Mended]]) -> list[str]:
    faults: dict[str, list[tuple[Fraction, str]]] = {}
    for id, rows in tables.items():
        for row in rows:
            if row.fault:
                faults.setdefault(row.fault, []).append((abs(row.total - 1), id))
    notes = []
    for fault, found in faults.items():
        error, worst = max(found)
        which = f"{len(found):,} row{'s' * (len(found) > 1)}"
        which += f" of {listing(dict.fromkeys(id for _, id in found))}"
        note = {
            "rounding": f"Normalised {which}, off by rounding. "
            f"The sum furthest from 1 was off by {_rough(error, 2)}, in {worst}.",
            "counts": f"Normalised {which}, given as counts or percentages.",
            "single": f"Normalised {which} by undoing single precision, "
            "which holds 0.6 as 0.600000024.",
        }
        notes.append(note[fault])
    return notes
