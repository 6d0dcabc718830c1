"""What kind of table a node has, with what its idiom knows and its cells do not show."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from msgspec import Struct

from legalidioms.diagnostics import Place, Source
from legalidioms.network.nodes import Proposition

if TYPE_CHECKING:
    from legalidioms.network.densities import Density
    from legalidioms.network.logs import Floats
    from legalidioms.network.two_level import Population


class Conditional(Struct, frozen=True):
    """The node's probabilities given its parents."""


class Alibi(Conditional, frozen=True):
    report: Proposition
    opportunity: Proposition  # which the report denies
    qualities: tuple[Proposition, ...]  # of a sound witness
    place: Place
    weighs_absence: bool  # whether `if_absent` is stated, without which its absence has no value


class Conjunction(Conditional, frozen=True):
    whole: Proposition
    elements: tuple[Proposition, ...]


class Suspects(Conditional, frozen=True):
    requires: tuple[Proposition, ...]  # of all the candidates
    factors: tuple[str, ...]  # the numbers of their motives


class Impeachment(Conditional, frozen=True):
    """Evidence against a witness."""

    doubts: tuple[Proposition, ...]


class Prior(Struct, frozen=True):
    """The probabilities of a node without parents."""


class MissingPrior(Struct, frozen=True):
    """The case holds no prior. A placeholder fills the table, and no figure may depend on it."""


class _FromFiles(Struct, frozen=True, kw_only=True):
    """The field of a `Weight` that is given by keyword, which takes a class of its own."""

    files: tuple[Source, ...] = ()  # the data that it is made from


class Weight(_FromFiles, frozen=True):
    """A finding known by its likelihoods only, which say nothing about its absence."""

    found: Proposition


class StatedRatio(Weight, frozen=True):
    pass


class TwoLevel(StatedRatio, frozen=True, eq=False):
    hypothesis: Proposition  # that the two samples have one source
    number: str  # holds the ratio within its bounds
    features: list[str]
    population: Population
    control: Floats
    recovered: Floats
    between: str
    log_ratio: float  # before the bounds
    bounds: tuple[Fraction, Fraction]


class StatedLevel(Weight, frozen=True):
    hypothesis: Proposition
    level: int
    number: str  # holds the ratio that stands in for the level


class Measurement(Weight, frozen=True):
    densities: tuple[Density, ...]  # one for each state of the hypothesis
    measured: str | None  # the number observed, if any is
    unmeasured: tuple[Density, ...] = ()  # the densities, where no value is observed to put in them


def measured_name(node: str) -> str:
    """The name of the number that a measurement observes."""
    return f"{node}.observed"


Kind = Conditional | Prior | MissingPrior | StatedRatio | StatedLevel | Measurement
CONDITIONAL = Conditional()
