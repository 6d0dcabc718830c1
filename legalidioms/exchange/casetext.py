"""The text of the case that an imported network becomes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct

from legalidioms import limits
from legalidioms.compiler.model import Question
from legalidioms.diagnostics import listing
from legalidioms.exchange import shapes
from legalidioms.exchange.names import one_line
from legalidioms.exchange.numbers import still_hold
from legalidioms.exchange.records import Observed, Variable
from legalidioms.exchange.rows import FileRow
from legalidioms.exchange.spelling import Data, comment, dashed, entry
from legalidioms.network.nodes import TRUE_FALSE, Node, Proposition
from legalidioms.scales.files import built_in
from legalidioms.scales.names import BUILT_IN
from legalidioms.scales.scale import NO_SCALE

NAMED_CELLS = 2_000  # of the tables that are written as rows, taken from the smallest up
ALWAYS_NAMED = 8  # a table of so few cells is never a block


def still_marked(variable: Variable, key: str) -> bool:
    """Whether the table is still the one that was exported as a placeholder, or as a weight."""
    return key in variable.marks and still_hold(variable.marks[key], variable.numbers)


class CaseText(Struct, dict=True):
    """All but `title` and `question` go by the variables' ids, parents first."""

    title: str
    variables: dict[str, Variable]
    nodes: dict[str, Node]
    tables: dict[str, list[FileRow]]
    findings: dict[str, Observed]
    question: Question
    without_prior: list[Node]
    notes: list[str]

    def text(self, origin: str) -> str:
        idioms = [line for id in self.tables for line in self._idiom(id)]
        if self.blocks:
            self.notes.append(
                f"Written as blocks, for their size: the tables of "
                f"{listing(self.nodes[id].name for id in self.blocks)}. Their numbers have no "
                "names, so 'sensitivity' and --param do not vary them."
            )
        sections = [
            [line for text in (origin, *self.notes) for line in comment(text)],
            list(self._heading()),
            _section("hypotheses", self._declarations("hypothesis")),
            _section("evidence", self._declarations("evidence")),
            _section("idioms", idioms),
            _section("given", self._given()),
            _section("variants", self._variants()),
        ]
        return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n"

    @cached_property
    def blocks(self) -> dict[str, None]:
        """The tables that are too large to name each number. Those of one size go alike."""
        cells = {
            id: len(self.tables[id]) * len(variable.states)
            for id, variable in self.variables.items()
            if variable.parents and "weight" not in variable.marks
        }
        largest, named = ALWAYS_NAMED, 0
        for size, tables in sorted(Counter(cells.values()).items()):
            named += size * tables
            if named <= NAMED_CELLS:
                largest = max(largest, size)
        return {id: None for id, size in cells.items() if size > largest}

    @cached_property
    def _is_terse(self) -> bool:
        """Whether naming every parent's state on every line would take too much of a file."""
        widths = {id: max(map(len, node.states)) + 2 for id, node in self.nodes.items()}
        size = sum(
            len(self.tables[id]) * sum(widths[parent] for parent in self.variables[id].parents)
            for id in self.blocks
        )
        return size > limits.FILE_BYTES / 3

    @property
    def _observed(self) -> Observed:
        return next(iter(self.findings.values()), {})

    @cached_property
    def _parents(self) -> set[str]:
        return {id for variable in self.variables.values() for id in variable.parents}

    @cached_property
    def _marks(self) -> dict[str, str]:
        """What an export said about the whole case."""
        return next((v.marks for v in self.variables.values() if "proposition" in v.marks), {})

    def _heading(self) -> Iterator[str]:
        marks = self._marks
        yield from entry("title", one_line(marks.get("title", self.title)))
        # Never a path: a file cannot have another one read.
        if marks.get("scale") in (*BUILT_IN, NO_SCALE.name):
            yield from entry("scale", marks["scale"])
        if "threshold" in marks:
            yield from entry("threshold", one_line(marks["threshold"]))
        proposition, alternative = self.question
        keys: dict[str, Data] = {"proposition": shapes.proposition(proposition)}
        if alternative != ~proposition:
            keys["alternative"] = shapes.proposition(alternative)
        if (node := self.question.node) in self.without_prior and not self.question.is_simple:
            (row,) = next(self.tables[id] for id in self.nodes if self.nodes[id] is node)
            wide = [state for side in self.question if side.states[1:] for state in side.states]
            keys["weights"] = {
                node.states[state]: shapes.share(row.mended, state) for state in wide
            }
        yield from entry("question", keys if len(keys) > 1 else keys["proposition"])
        if left_open := [
            node.name for node in self.without_prior if node is not self.question.node
        ]:
            yield from entry("open", [*left_open])

    def _declarations(self, role: str) -> list[str]:
        lines: list[str] = []
        for id, variable in self.variables.items():
            node = self.nodes[id]
            if node.role != role:
                continue
            words = {"text": node.text, "otherwise": node.otherwise, "source": node.source}
            words["group"] = node.chapter
            keys: dict[str, Data] = {key: text for key, text in words.items() if text}
            has_words = bool(keys)
            if node.state_texts:
                keys["states"] = {state: node.state_texts.get(state, "") for state in node.states}
            elif node.states != TRUE_FALSE:
                keys["states"] = [*node.states]
            if not variable.parents and node not in self.without_prior:
                keys["prior"] = shapes.distribution(node, self.tables[id][0].mended)
            if role == "evidence" and id in self._observed:
                keys["observed"] = self._setting(id, self._observed[id])
            if not variable.marks:
                lines += comment(variable.description, "  ")
            lines += entry(node.name, keys, "  ", spread=has_words)
        return lines

    def _idiom(self, id: str) -> list[str]:
        variable, node = self.variables[id], self.nodes[id]
        if not variable.parents:
            return []
        parents = [self.nodes[parent] for parent in variable.parents]
        if id in self.blocks:
            name, keys = shapes.block(node, parents, self.tables[id], self._is_terse)
        else:
            name, keys = self._named_idiom(variable, parents)
        return dashed(list(entry(name, keys, "    ", spread=name == "table")))

    def _named_idiom(self, variable: Variable, parents: list[Node]) -> shapes.WrittenIdiom:
        id, node = variable.id, self.nodes[variable.id]
        rows = [row.mended for row in self.tables[id]]
        idiom = shapes.noisy_or(node, variable.causes, self.nodes) if variable.causes else None
        if "weight" in variable.marks and not idiom:
            idiom = (
                shapes.weight(self._found(id), parents, rows) if self._can_be_weight(id) else None
            )
            if not idiom:
                self.notes.append(
                    f"{node.name} was exported as a weight, and is now a whole table: only the "
                    f"ratios between the states of {listing(p.name for p in parents)} mean "
                    "anything. Never set it to its other state, and ignore its prediction."
                )
            if "level" in variable.marks:
                idiom = self._level(variable, parents[0], idiom)
        return idiom or shapes.plainest(node, parents, rows, self.question.node)

    def _found(self, id: str) -> Proposition:
        """The state of a weight that its likelihoods are for."""
        variable, node = self.variables[id], self.nodes[id]
        state = variable.marks.get("found")
        return node.at(variable.states.index(state)) if state in variable.states else node.affirmed

    def _level(
        self, variable: Variable, parent: Node, weight: shapes.WrittenIdiom | None
    ) -> shapes.WrittenIdiom | None:
        """A level again if its scale is the case's: as a plain ratio it would lose its span."""
        marks, node = variable.marks, self.nodes[variable.id]
        scale = self._marks.get("scale", "skl")
        if weight and scale in BUILT_IN and marks.get("level_scale") == scale:
            rows = [row.mended for row in self.tables[variable.id]]
            if restored := shapes.level(
                self._found(variable.id), parent, rows, marks, built_in(scale)
            ):
                return restored
        self.notes.append(
            f"{node.name} was given as level {marks['level']}, and is now one ratio. The "
            "conclusion can be stronger than the original's, which allowed for the whole level."
        )
        return weight

    def _can_be_weight(self, id: str) -> bool:
        node, found = self.nodes[id], self._found(id).states
        return (
            still_marked(self.variables[id], "weight")
            and node.role == "evidence"
            and node is not self.question.node
            and all(states.get(id, found) == found for states in self.findings.values())
            and id not in self._parents
        )

    def _setting(self, id: str, states: tuple[int, ...]) -> str:
        return "|".join(Proposition(self.nodes[id], states).state_names)

    def _states(self, observed: Observed) -> dict[str, Data]:
        return {self.nodes[id].name: self._setting(id, states) for id, states in observed.items()}

    def _given(self) -> list[str]:
        supposed = {id: s for id, s in self._observed.items() if self.nodes[id].role != "evidence"}
        return [line for pair in self._states(supposed).items() for line in entry(*pair, "  ")]

    def _variants(self) -> list[str]:
        lines: list[str] = []
        for name, states in list(self.findings.items())[1:]:
            keys: dict[str, Data] = {"set": self._states(states)}
            keys["unset"] = [self.nodes[id].name for id in self._observed if id not in states]
            lines += entry(name, {key: value for key, value in keys.items() if value}, "  ")
        return lines


def _section(key: str, lines: list[str]) -> list[str]:
    return [f"{key}:", *lines] if lines else []
