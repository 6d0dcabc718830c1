"""The result of `lidiom whatif`."""

from __future__ import annotations

from msgspec import Struct

from legalidioms.network.nodes import Proposition
from legalidioms.records.analysis import Analysis
from legalidioms.records.evaluation import Evaluation
from legalidioms.records.outline import Outline
from legalidioms.records.results import ForViews, Probability, Record
from legalidioms.scales.scale import AT_LIMIT


class Change(Struct):
    kind: str
    """`finding`, `supposition`, `parameter` or `question`."""
    name: str
    before: str | None
    after: str | None


class Move(Struct):
    node: str
    state: str
    before: Probability | None
    after: Probability | None

    @property
    def size(self) -> tuple[float, float]:
        if self.before is None or self.after is None:
            return 0.0, float(self.before is not self.after)
        logs = self.before.log_odds, self.after.log_odds
        if logs[0] == logs[1] or abs(logs[0] - logs[1]) < AT_LIMIT:
            return 0.0, 0.0
        return round(abs(self.after - self.before), 12), round(abs(logs[0] - logs[1]), 9)


class ExplainedAway(Record):
    """Findings that now count for less, because something else accounts for them."""

    by: list[str]
    by_text: list[str | None]
    findings: list[str]
    wholly: bool
    causes: ForViews[list[Proposition]]


class WhatIf(Analysis):
    before: Evaluation
    after: Evaluation
    changes: list[Change]
    moves: list[Move]
    """Hypotheses and predictions, the largest move first."""
    forecasts: list[Move]
    """How probable each finding is given the suppositions alone, where that changes."""
    log10_supposition_factor: float | None
    """What the change of suppositions by itself does to the odds, apart from any finding."""
    explained_away: ExplainedAway | None

    @property
    def outline(self) -> Outline:
        return self.after.case
