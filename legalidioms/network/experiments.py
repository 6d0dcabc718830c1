"""Counts of an experiment's outcomes, from which probabilities are estimated."""

from __future__ import annotations

from fractions import Fraction

from msgspec import Struct


class Experiment(Struct, frozen=True, eq=False):
    """With counts n over K outcomes, the probabilities follow Dirichlet(n + prior_count)."""

    name: str
    outcomes: tuple[str, ...]  # empty for `7 of 40`, which counts a thing and its absence
    counts: tuple[int, ...]
    prior_count: Fraction
    source: str | None
    text: str | None
    basis: str | None

    @property
    def size(self) -> int:
        return sum(self.counts)

    def mean(self, outcome: int) -> Fraction:
        total = self.size + len(self.counts) * self.prior_count
        return (self.counts[outcome] + self.prior_count) / total


class Counted(Struct, frozen=True):
    """One outcome of an experiment."""

    experiment: Experiment
    outcome: int

    @property
    def times(self) -> int:
        return self.experiment.counts[self.outcome]

    def __str__(self) -> str:
        return f"{self.times} of {self.experiment.size}"
