"""The result of `lidiom explain`."""

from __future__ import annotations

from msgspec import Struct

from legalidioms.network.nodes import Proposition
from legalidioms.records.analysis import CaseAnalysis
from legalidioms.records.evaluation import GroupResult
from legalidioms.records.results import ForViews, Probability, Record

MOST_STEPS = 25  # of a waterfall that is not asked for in full


class Step(Struct):
    finding: str
    log10_lr: float | None
    """What it adds to the findings before it; null after an exclusion."""
    log10_lr_so_far: float | None
    log10_odds: float | None
    """Null without a prior."""
    posterior: Probability | None


class Rival(Record):
    """A state of one of the finding's causes that the finding makes more probable."""

    proposition: str
    text: str | None
    log10_lr: float
    """What the finding does to its odds, given the other findings."""
    before: Probability | None
    """Given the other findings; null where it hangs on a missing prior."""
    after: Probability | None
    state: ForViews[Proposition]


class FindingExplanation(Struct):
    chain: list[str]
    """A shortest open trail from the finding to the question; empty if there is none."""
    log10_lr_given_rest: float | None
    explanations: list[Rival]
    """The most probable first. Without a prior, those other than the question are given its
    alternative."""


class AlibiSplit(Struct):
    """Each is the log10 of a factor on the odds of the proposition."""

    discredited_by: list[str]
    log10_face_value: float
    """The alibi before it is discredited."""
    log10_lost_alibi: float
    log10_lie: float


class FindingPair(Struct):
    first: str
    second: str
    relation: str
    """`conflict`: they point opposite ways, or one counts for nothing alone and takes weight from
    the other. `corroborate`: they point one way, as separate reports of one fact other than the
    question. Of any other two that point one way, `redundant` if the weaker adds under a tenth of
    its own log ratio, and otherwise `agree`."""
    log10_lr_first: float
    log10_lr_second: float
    log10_lr_together: float

    @property
    def excess(self) -> float:
        return self.log10_lr_together - self.log10_lr_first - self.log10_lr_second


class Account(Struct):
    given: str | None
    """The side that is taken as true, where there is no prior."""
    states: dict[str, str]
    probability: Probability
    """Of all these states together, given the findings."""
    left_open: int
    """How many hypotheses it says nothing about."""


class Explanation(CaseAnalysis):
    waterfall: list[Step]
    groups: dict[str, GroupResult]
    findings: dict[str, FindingExplanation]
    """The strongest findings, or all if all are asked for."""
    alibis: dict[str, AlibiSplit]
    """The discredited ones; of many alibis the strongest, unless all are asked for."""
    pairs: list[FindingPair]
    """Among the 30 strongest findings of both sides, the furthest from independence first."""
    accounts: list[Account]
    """The most probable overall account; without a prior, that on each side."""
