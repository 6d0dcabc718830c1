"""A compiled model's tables under other values of a few numbers, without compiling it again.

This serves the rows of a table of findings, which differ in a measurement or a match probability.
It takes only values that are plainly in order. Any other is left to the compiler, which either
accepts it or says what is wrong with it.
"""

from __future__ import annotations

import math
from collections.abc import Collection
from fractions import Fraction

from msgspec.structs import replace

from legalidioms.arithmetic import evaluate, names_in
from legalidioms.building.units import check_fit
from legalidioms.casefile.numbers import read_number
from legalidioms.casefile.tree import Scalar
from legalidioms.diagnostics import CaseError
from legalidioms.network.graph import reach
from legalidioms.network.kinds import Measurement, StatedRatio
from legalidioms.network.network import Network
from legalidioms.network.numbers import Valuation


class Renumbering:
    """`slots` are the positions in the network's logs that the numbers of these names reach."""

    def __init__(self, network: Network, names: Collection[str]) -> None:
        self._network = network
        readers: dict[str, list[str]] = {name: [] for name in network.numbers}
        for name, number in network.numbers.items():
            for inner in names_in(number.expression):
                readers[inner].append(name)
        moved = reach(readers, names)
        self._derived = [name for name in network.numbers if name in moved and name not in names]
        reached = [row for row in network.slots(blocks=False) if moved.intersection(row[2].names)]
        self._distributions = [distribution for _, _, distribution in reached]
        self.slots = [slot + n for table, slot, _ in reached for n in range(table.layout.size)]
        self._is_zero = (network.logs[self.slots, 0] == -math.inf).tolist()
        self._measurements = {
            kind.measured: kind
            for kind in network.of_kind(Measurement).values()
            if kind.measured and kind.measured in names
        }
        ratios = {
            name
            for table, _, distribution in reached
            if isinstance(table.kind, StatedRatio)
            for name in distribution.names
        }
        self._probabilities = {n for n in moved if network.numbers[n].domain == "probability"}
        read = moved.intersection(name for row in self._distributions for name in row.names)
        # Any other kind of number, such as a density's spread, has rules of its own.
        self._is_simple = read <= self._probabilities | ratios | self._measurements.keys()
        # No formula shows all that follows from a count, a bound, or one of several outcomes.
        if any(network.numbers[n].is_built_in or network.numbers[n].member_of for n in moved):
            self._is_simple = False

    def logs(self, cells: dict[str, Scalar]) -> list[float] | None:
        """The logs for the slots, or None where the compiler must judge the cells."""
        try:
            values = self._values(cells) if self._is_simple else None
            if values is None:
                return None
            logs = [float(log) for row in self._distributions for log in row.logs(values)]
        except (CaseError, ArithmeticError, ValueError):
            return None
        has_same_zeros = [log == -math.inf for log in logs] == self._is_zero
        return logs if has_same_zeros and not any(map(math.isnan, logs)) else None

    def _values(self, cells: dict[str, Scalar]) -> Valuation | None:
        numbers, values = self._network.numbers, Valuation(self._network.values)
        for name, cell in cells.items():
            reading = read_number(cell)
            value = reading.expression
            is_doubtful = reading.odds or reading.thousands or reading.as_probability
            if is_doubtful or not isinstance(value, Fraction):
                return None
            if name in self._measurements:
                densities, measured = (
                    self._measurements[name].densities,
                    replace(numbers[name], value=value),
                )
                check_fit(densities, [cell] * len(densities), measured, numbers | {name: measured})
            elif not self._fits(name, value):
                return None
            values[name] = value
        for name in self._derived:
            value = values[name] = Fraction(evaluate(numbers[name].expression, values.__getitem__))
            low, high = numbers[name].range or (value, value)
            if not (self._fits(name, value) and low <= value <= high):
                return None
        return values

    def _fits(self, name: str, value: Fraction) -> bool:
        return value > 0 and (value < 1 or name not in self._probabilities)
