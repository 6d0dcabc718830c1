"""The values of numbers that are defined now by one case and now by the other."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

from legalidioms.arithmetic import Expression, evaluate, names_in
from legalidioms.network.numbers import Valuation


class Mixed(Valuation):
    """Raises ValueError where the mix defines a number by itself."""

    def __init__(self, define: Callable[[str], Expression]) -> None:
        self._define = define

    def __missing__(self, name: str) -> Fraction:
        trail = [name]  # not by recursion, since a chain of parameters may be long
        while trail:
            expression = self._define(trail[-1])
            needed = next((inner for inner in names_in(expression) if inner not in self), None)
            if needed is None:
                value = self[trail.pop()] = Fraction(evaluate(expression, self.__getitem__))
            elif needed in trail:
                raise ValueError(f"'{needed}' is defined by itself")
            else:
                trail.append(needed)
        return value
