"""What a reader is told of the case itself, beside any figure."""

from __future__ import annotations

from msgspec import Struct

from legalidioms.casefile.threshold import Threshold
from legalidioms.diagnostics import Diagnostic
from legalidioms.network.nodes import Node, Proposition
from legalidioms.scales.scale import Scale


class Caution(Struct):
    """One place where a case is valid, but may not say what was meant."""

    id: str
    subject: str  # the name that it is about, as a reader is shown it
    where: Diagnostic  # its place in the file; the words are left to the views


class Outline(Struct):
    title: str | None
    path: str
    background: str | None
    scale: Scale
    threshold: Threshold | None
    question_name: str | None
    nodes: dict[str, Node]  # the hypotheses and evidence, in the file's order
    proposition: Proposition
    alternative: Proposition
    has_prior: bool
    without_prior: list[str]  # the question's node if it has none, and the open hypotheses
    findings: dict[str, Proposition]
    suppositions: dict[str, Proposition]
    set_aside: list[str]  # what is observed, but is not among the findings of this question
    measured: dict[str, str]  # the value of each measurement, as it was written
    counts: dict[str, int]  # of the findings whose state stands for other counts too
    measurements: set[str]  # the items that are measured, if they are examined
    levels: dict[str, int]  # of the items that are given as levels
    level_scale: str  # on which those are stated
    weights: set[str]  # the items that are given as a ratio, a level or densities
    cautions: list[Caution]

    def as_counted(self, name: str) -> str:
        """Of a finding among `counts`: 12 (10+)."""
        return f"{self.counts[name]} ({self.findings[name].written_states})"

    @property
    def not_weighed(self) -> list[Node]:
        """The evidence that is not observed."""
        observed = {*self.findings, *self.set_aside}
        return [
            node
            for name, node in self.nodes.items()
            if node.role == "evidence" and name not in observed
        ]
