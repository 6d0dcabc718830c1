"""A compiled case."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from legalidioms.casefile.records import CaseRecord, VariantRecord
from legalidioms.casefile.threshold import Threshold
from legalidioms.compiler.expectations import Expectations
from legalidioms.network.graph import Known
from legalidioms.network.kinds import Measurement, MissingPrior
from legalidioms.network.network import Network
from legalidioms.network.nodes import Node, Proposition
from legalidioms.scales.scale import Scale


class Question(NamedTuple):
    proposition: Proposition
    alternative: Proposition

    @property
    def node(self) -> Node:
        return self.proposition.node

    @property
    def is_simple(self) -> bool:
        """Whether each side is a single state."""
        return len(self.proposition.states) == len(self.alternative.states) == 1


class Model(NamedTuple):
    record: CaseRecord
    changes: tuple[VariantRecord, ...]  # applied to the record, in order
    network: Network
    nodes: list[Node]  # the hypotheses and evidence, in the file's order
    has_numbers: bool  # false where stand-ins fill in for missing numbers
    question: Question
    findings: dict[str, Proposition]  # observed evidence, in the file's order
    suppositions: dict[str, Proposition]  # what is supposed about hypotheses
    scale: Scale  # of the conclusion
    filed_scale: Scale  # the one that the case names
    level_scale: Scale  # its model's, or else the same, on which its findings' levels are stated
    expectations: list[Expectations]  # of each of the record's checks
    threshold: Threshold | None
    sources: list[Proposition]  # the qualities that reports rest on, such as a witness's veracity
    without_prior: list[Node]  # whose tables hold placeholders
    question_name: str | None
    scope: frozenset[str] | None  # the evidence that the question is about, if not all of it
    set_aside: dict[str, Proposition]  # what is observed outside that

    def weighs(self, name: str) -> bool:
        return self.scope is None or name in self.scope

    @property
    def evidence(self) -> list[str]:
        """The items that the question is about, observed or not."""
        return [n.name for n in self.nodes if n.role == "evidence" and self.weighs(n.name)]

    @property
    def open_nodes(self) -> list[Node]:
        """Those that need a prior and have none, other than the question's."""
        return [node for node in self.lacking_prior if node is not self.question.node]

    @property
    def lacking_prior(self) -> list[Node]:
        """Those without a prior, unless one state of theirs is supposed."""
        fixed = self.supposed.fixed
        return [node for node in self.without_prior if node.name not in fixed]

    @property
    def supposed(self) -> Known:
        return Known.of(self.suppositions)

    @property
    def known(self) -> Known:
        """What is supposed or found."""
        return Known.of(self.suppositions | self.findings)

    def own(self, item: Proposition) -> Proposition:
        """The same about this model's node, since each compilation makes its nodes anew."""
        return Proposition(self.network.tables[item.node.name].node, item.states)

    def supposing(self, states: Iterable[Proposition]) -> Model:
        return self._replace(suppositions=self.suppositions | {s.node.name: s for s in states})

    def knowing(self, states: dict[str, Proposition]) -> Model:
        """With these as all the findings and suppositions, which are put in the file's order."""
        ordered = [states[node.name] for node in self.nodes if node.name in states]
        observed = {p.node.name: p for p in ordered if p.node.role == "evidence"}
        return self._replace(
            findings={name: p for name, p in observed.items() if self.weighs(name)},
            set_aside={name: p for name, p in observed.items() if not self.weighs(name)},
            suppositions={p.node.name: p for p in ordered if p.node.role != "evidence"},
        )

    @property
    def has_prior(self) -> bool:
        return not isinstance(self.network.tables[self.question.node.name].kind, MissingPrior)

    @property
    def has_other_scale(self) -> bool:
        """Whether an option has put another scale in place of the case's own."""
        return replace(self.scale, file=None) != replace(self.filed_scale, file=None)

    def measured_value(self, name: str) -> str | None:
        """As it was written, if the node is an observed measurement."""
        kind = self.network.tables[name].kind
        if isinstance(kind, Measurement) and kind.measured:
            return self.network.numbers[kind.measured].written
        return None

    def written(self, item: Proposition) -> str:
        """A finding or a supposition, as `--set` would have it."""
        measured = self.measured_value(item.node.name)
        return f"{item.node.name}={measured}" if measured else str(item)
