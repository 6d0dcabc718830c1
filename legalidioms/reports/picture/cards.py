"""What the picture says of one node."""

from __future__ import annotations

from typing import NamedTuple

from legalidioms.analyses.evaluate import Evaluation, NodeResult
from legalidioms.compiler.model import Model
from legalidioms.network.nodes import Node
from legalidioms.reports import figures
from legalidioms.reports.picture.lettering import width_of, wrap

WIDTH, PADDING = 168, 8
NAME_LINE, LINE, BAR_LINE = 15, 14, 23
_INSIDE = WIDTH - 2 * PADDING
_BOLD_NAME, _TEXT = 13.8, 11.5  # font sizes, allowing for the width of bold letters
_MOST_STATES = 6


class StateBar(NamedTuple):
    state: str
    figure: str
    posterior: float
    prior: float | None


class Card(NamedTuple):
    kind: str  # question, hypothesis, supposed, observed or unobserved
    title: str  # in full; the rest is cut to fit
    name: list[str]
    text: list[str]
    remarks: list[str]
    bars: list[StateBar]

    @property
    def head(self) -> int:
        return NAME_LINE * len(self.name) + PADDING

    @property
    def height(self) -> int:
        lines = len(self.text) + len(self.remarks)
        return self.head + LINE * lines + BAR_LINE * len(self.bars) + PADDING + 2


def card(model: Model, evaluation: Evaluation, node: Node, hidden_parents: int) -> Card:
    result = evaluation.nodes[node.name]
    known = model.findings.get(node.name) or model.suppositions.get(node.name)
    text, bars = node.text, []
    if known:
        kind = "observed" if node.role == "evidence" else "supposed"
        finding = evaluation.findings.get(node.name)
        remarks = [f"{kind}: {finding.state if finding else result.state}"]
        if finding:
            remarks.append(f"ratio alone: {figures.ratio(finding.log10_lr_alone, model.scale)}")
        text = known.words() if node.is_boolean and text else known.own_words or text
    else:
        kind = "unobserved" if node.role == "evidence" else "hypothesis"
        bars, remarks = _bars(node, result), []
        if model.network.tables[node.name].is_weight:
            remarks.append("a weight, left out")
        elif not bars:
            remarks.append("no figure without a prior")
        elif len(node.states) > _MOST_STATES:
            remarks.append(f"{len(node.states) - _MOST_STATES:,} more states")
    if hidden_parents:
        remarks.append(f"parents not drawn: {hidden_parents:,}")
    return Card(
        "question" if node is model.question.node else kind,
        f"{node.name}: {text}" if text else node.name,
        wrap(node.name, _INSIDE, _BOLD_NAME, 3),
        wrap(text or "", _INSIDE, _TEXT, 4),
        [line for remark in remarks for line in wrap(remark, _INSIDE, _TEXT + 0.5, 3)],
        bars,
    )


def _bars(node: Node, result: NodeResult) -> list[StateBar]:
    posterior, prior = result.posterior, result.prior or {}
    if not posterior:
        return []
    states = node.affirmed.state_names if node.is_boolean else node.states
    likeliest = sorted(states, key=lambda s: -round(posterior[s].log_odds, 9))[:_MOST_STATES]
    bars = []
    for state in filter(likeliest.__contains__, states):
        figure = figures.percent(posterior[state])
        room = _INSIDE - width_of(figure, _TEXT + 0.5) - 4
        label = "".join(wrap(state, room, _TEXT, 1))
        bars.append(StateBar(label, figure, posterior[state], prior.get(state)))
    return bars
