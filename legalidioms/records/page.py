"""What a live page is made from. A term is a position in `Page.lines`."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from legalidioms.network.nodes import Node, Proposition
from legalidioms.network.numbers import Domain
from legalidioms.records.evaluation import Evaluation
from legalidioms.records.inputs import Amendment, Inputs
from legalidioms.records.listing import ShownNumber
from legalidioms.records.outline import Outline
from legalidioms.records.report import Graph

# An operation with the positions of its operands; or a constant or a number, with its text.
Line: TypeAlias = tuple[str | int, ...]


class Fault(NamedTuple):
    """A way in which numbers can break a table, and which the command line refuses."""

    when: int  # the term that says whether they have
    kind: Literal["sum", "too_low", "far", "two_units", "table"]
    subject: str  # a node or a number
    figure: int | None = None  # the term for the sum, or for the bound


class Formulas(NamedTuple):
    cells: list[int]  # a term for the log of each state's probability, row by row
    faults: list[Fault]


class PageTable(NamedTuple):
    choice: list[int]  # the row for each combination of the parents' states
    formulas: Formulas
    with_own_prior: Formulas | None  # in place of a placeholder, once any of `own_prior` is given
    own_prior: list[str]


class PageNumber(Struct):
    term: int  # its value, until the reader gives another
    domain: Domain | None
    shown: ShownNumber | None = None  # None for one that the case does not hold
    is_fixed: bool = False
    is_whole: bool = False
    is_datum: bool = False
    range: tuple[int, int] | None = None  # terms, between which it must stay if others move it
    spread: float | None = None  # of a location
    node: str | None = None  # whose table reads it first
    shares_with: list[str] = []  # the others with which it sums to 1
    prior_of: Proposition | None = None  # if it is the probability of that, before all else

    @property
    def is_alias(self) -> bool:
        """Whether it only repeats another number, which is then the one to move."""
        shown = self.shown
        if not shown or shown.origin != "alias":
            return False
        return not (shown.is_parameter or shown.source or shown.text or shown.range)


class Scene(Struct):
    """The case under one variant and one question, which is where a reader's changes start."""

    case: Outline
    options: list[str]  # those that choose it on the command line
    known: dict[str, Proposition]  # with what is observed outside the question's findings
    measured: dict[str, str]
    scope: frozenset[str] | None
    numbers: dict[str, PageNumber]
    tables: list[PageTable]
    priors: list[str]  # the numbers that make the prior of the question, or of an open hypothesis
    further_priors: list[str]  # where the prior follows from many
    elements: list[Proposition]  # if the proposition is that all of these hold


class Choice(NamedTuple):
    variant: str | None
    question: str | None
    scene: Scene | str  # or why there is none


class Level(NamedTuple):
    """Of a finding that is given as a level. The figures are log10 ratios."""

    hypothesis: Proposition
    interval: tuple[float, float]
    owned: tuple[float, float]  # without the limits that belong to the next level
    stand_in: float


class PageNode(NamedTuple):
    node: Node
    parents: list[int]
    only_state: int | None  # the one that it can be found in, if the other has no probability
    measured: str | None  # the number that holds its value, if it is a measurement
    level: Level | None


class PlanStep(NamedTuple):
    """Multiply two factors, and sum out all but the variables of `scope`.

    The factors are each node's table, then each node's indicator, and then each step's result.
    """

    left: int
    right: int
    scope: tuple[int, ...]


class Page(Struct):
    evaluation: Evaluation  # of the case as filed
    graph: Graph
    inputs: Inputs
    file: str
    nodes: list[PageNode]  # parents first
    steps: list[PlanStep]
    lines: list[Line]
    choices: list[Choice]  # the case as filed is the first
    variants: dict[str, Amendment]
    opening: list[tuple[str, str]]  # the changes with which the page opens, as in its address
