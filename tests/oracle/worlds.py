"""Every combination of states that can occur, with its exact probability."""

from fractions import Fraction
from math import lcm


class Worlds:
    def __init__(self, tables):
        worlds = [({}, Fraction(1))]
        waiting = list(tables)
        stalled = 0
        while waiting:
            node = waiting.pop(0)
            try:
                worlds = [
                    (world | {node: state}, mass * p)
                    for world, mass in worlds
                    for state, p in tables[node](world).items()
                    if p
                ]
                stalled = 0
            except KeyError:
                # Its table read a node that has no state yet, so its turn comes later.
                waiting.append(node)
                stalled += 1
                if stalled > len(waiting):
                    raise
        # Whole numbers over one denominator add far faster than fractions.
        self._unit = lcm(*(mass.denominator for _, mass in worlds))
        self._worlds = [(w, m.numerator * (self._unit // m.denominator)) for w, m in worlds]
        assert self.mass() == 1

    def mass(self, *conditions):
        """P(all the conditions), each a mapping from node to the states it may be in."""
        return Fraction(sum(mass for _, mass in self._where(conditions)), self._unit)

    def marginals(self, states, *conditions):
        """Every node's distribution given the conditions, which must be possible."""
        sums = {node: dict.fromkeys(names, 0) for node, names in states.items()}
        total = 0
        for world, mass in self._where(conditions):
            total += mass
            for node, state in world.items():
                sums[node][state] += mass
        return {n: {s: Fraction(m, total) for s, m in by.items()} for n, by in sums.items()}

    def _where(self, conditions):
        worlds = self._worlds
        for condition in conditions:
            for node, allowed in condition.items():
                worlds = [entry for entry in worlds if entry[0][node] in allowed]
        return worlds
