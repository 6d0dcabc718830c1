"""The result of `lidiom evaluate`."""

from __future__ import annotations

from msgspec import Struct

from legalidioms.network.nodes import Proposition
from legalidioms.records.analysis import CaseAnalysis
from legalidioms.records.results import ForViews, Probability, ln_sum, probability
from legalidioms.records.two_level import TwoLevelResult


class NodeResult(Struct):
    role: str
    """`hypothesis` or `evidence`."""
    text: str | None
    state: str | None
    """The state observed or supposed, if any."""
    prior: dict[str, Probability] | None
    """Given the suppositions. Null for a weight, and where it hangs on a missing prior."""
    posterior: dict[str, Probability] | None
    """Given the findings too. For evidence not yet known, this is the prediction."""

    @property
    def movement(self) -> float:
        before, after = self.prior or {}, self.posterior or {}
        return round(max((abs(after[s] - before[s]) for s in after if s in before), default=0), 9)


class FindingResult(Struct):
    state: str
    """The state observed, or the value measured as it was written."""
    log10_lr_alone: float | None
    log10_lr_given_rest: float | None
    """The whole ratio over the ratio without this finding."""
    level_alone: int | None
    level_given_rest: int | None
    if_proposition: Probability | None
    """The probability of this finding alone given the proposition; null for a weight."""
    if_alternative: Probability | None
    stated_level: int | None
    """The level that the finding is given as, on the case's own scale."""
    count: int | None = None
    """The count found, where `state` stands for other counts too."""
    two_level: TwoLevelResult | None = None
    """For a comparison of measurements: its ratio before and after the bounds."""

    @property
    def strongest(self) -> float:
        """The one of its two log10 ratios that lies further from 0."""
        return max(self.log10_lr_given_rest or 0.0, self.log10_lr_alone or 0.0, key=abs)


class GroupResult(Struct):
    findings: list[str]
    log10_lr_alone: float | None
    """The ratio of its findings together, if there were no others."""
    log10_lr_given_rest: float | None
    """The whole ratio over the ratio without them."""
    level_alone: int | None
    level_given_rest: int | None

    @property
    def strongest(self) -> float:
        return max(self.log10_lr_given_rest or 0.0, self.log10_lr_alone or 0.0, key=abs)


class Evaluation(CaseAnalysis):
    nodes: dict[str, NodeResult]
    findings: dict[str, FindingResult]
    suppositions: dict[str, str]
    defaults: dict[str, str]
    """The numbers that the result rests on and the case does not state, with their values."""
    groups: dict[str, GroupResult]
    """Each `group` that has findings."""
    elements: dict[str, Probability]
    """Where the question is an `all_of` that falls short of the threshold although each of its
    elements meets it, their posteriors."""
    by_open_state: ForViews[list[Evaluation]] = []
    """Where the ratio is conditional, the whole evaluation in each of those states."""


def chance_of(event: Proposition, by_state: dict[str, Probability] | None) -> Probability | None:
    """From a node's prior or posterior, if it has that."""
    if not by_state:
        return None
    if len(event.states) == 1:
        return by_state[event.written_states]
    inside, outside = ([by_state[state] for state in side.state_names] for side in (event, ~event))
    return probability(ln_sum(inside) - ln_sum(outside))
