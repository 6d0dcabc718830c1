"""What is relevant to what, read from the arrows alone."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from typing import TypeVar

from msgspec import Struct

from legalidioms.network.network import Network
from legalidioms.network.nodes import Proposition

T = TypeVar("T")
Arrows = Mapping[str, Sequence[str]]
_Visit = tuple[str, bool]  # a node, and whether it was entered from a parent


def reach(arrows: Mapping[T, Sequence[T]], starts: Iterable[T], stops: Container[T] = ()) -> set[T]:
    """The starts and all that their arrows lead to; `stops` are reached but not passed."""
    found = set(starts)
    waiting = list(found)
    while waiting:
        for name in arrows[waiting.pop()]:
            if name not in found:
                found.add(name)
                if name not in stops:
                    waiting.append(name)
    return found


def parents_first(parents: Arrows) -> tuple[list[str], list[str]]:
    """The names with each after its parents and otherwise as given; or a cycle, if there is one."""
    done: dict[str, None] = {}
    for start in parents:
        if start in done:
            continue
        if all(map(done.__contains__, parents[start])):
            done[start] = None
            continue
        path = {start: iter(parents[start])}
        while path:
            name = next(reversed(path))
            for parent in path[name]:
                if parent in path:
                    trail = list(path)
                    return [], trail[trail.index(parent) :][::-1]
                if parent not in done and parent in parents:
                    path[parent] = iter(parents[parent])
                    break
            else:
                del path[name]
                done[name] = None
    return list(done), []


class Known(Struct, frozen=True):
    """The nodes that are fixed in one state, and those that are only narrowed to several.

    Only a fixed node blocks a trail. A narrowed one is like an unknown node with an observed child.
    """

    fixed: frozenset[str]
    narrowed: frozenset[str]

    @classmethod
    def of(cls, items: Mapping[str, Proposition]) -> Known:
        narrowed = frozenset(name for name, item in items.items() if len(item.states) > 1)
        return cls(frozenset(items) - narrowed, narrowed)

    def fixing(self, *names: str) -> Known:
        return Known(self.fixed.union(names), self.narrowed.difference(names))


class Trails:
    """The nodes d-connected to a start given the known nodes, by Shachter's Bayes ball.

    With `from_above`, the start is an imagined extra parent of the named node: its table.
    The search ends early at the first table for which `until` is true.
    """

    def __init__(
        self,
        network: Network,
        start: str,
        known: Known,
        from_above: bool = False,
        until: Callable[[str], bool] = lambda name: False,
    ) -> None:
        first = (start, from_above)
        fixed, narrowed = known.fixed, known.narrowed
        self._came_from: dict[_Visit, _Visit | None] = {first: None}
        self._first_visit: dict[str, _Visit] = {}
        self.tables: set[str] = set()  # those whose numbers can change the start's probability
        came_from, waiting = self._came_from, deque([first])
        while waiting:
            visit = name, from_parent = waiting.popleft()
            self._first_visit.setdefault(name, visit)
            is_known = name in fixed and (from_above or name != start)
            if from_parent == is_known or name in narrowed:
                self.tables.add(name)
                if until(name):
                    return
                for parent in network.parents[name]:
                    if (step := (parent, False)) not in came_from:
                        came_from[step] = visit
                        waiting.append(step)
            for child in () if is_known else network.children[name]:
                if (step := (child, True)) not in came_from:
                    came_from[step] = visit
                    waiting.append(step)

    def __contains__(self, name: str) -> bool:
        return name in self._first_visit

    def to(self, name: str) -> list[str]:
        """A shortest open trail from the start to a connected node."""
        trail = []
        visit: _Visit | None = self._first_visit[name]
        while visit:
            trail.append(visit[0])
            visit = self._came_from[visit]
        return trail[::-1]


def independent_parts(network: Network, observed: Iterable[str], known: Known) -> dict[str, int]:
    """Number the tables so that those numbered differently are independent, given `known`."""
    relevant = reach(network.parents, [*observed, *known.fixed, *known.narrowed])
    neighbours: dict[str, list[str]] = {name: [] for name in relevant}
    for name in relevant:
        for parent in network.parents[name]:
            if parent not in known.fixed:
                neighbours[name].append(parent)
                neighbours[parent].append(name)
    parts: dict[str, int] = {}
    for number, name in enumerate(network.tables):
        if name in relevant and name not in parts:
            parts.update(dict.fromkeys(reach(neighbours, [name]), number))
    return parts


def shown_parents(network: Network, name: str) -> list[str]:
    """A node's parents as the case file has them: through the inner links of a wide gate."""
    shown: dict[str, None] = {}
    waiting = network.parents[name][::-1]
    while waiting:
        parent = waiting.pop()
        if network.tables[parent].node.role == "link":
            waiting += network.parents[parent][::-1]
        else:
            shown[parent] = None
    return list(shown)
