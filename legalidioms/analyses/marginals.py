"""Six conditions give every prior, posterior, prediction and ratio of a case."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from functools import cached_property

import numpy as np

from legalidioms.analyses.clashes import clash
from legalidioms.analyses.open_hypotheses import hangs_on_placeholder
from legalidioms.analyses.sides import minus
from legalidioms.compiler.model import Model
from legalidioms.inference.protocol import Conditions, Engine, LogProbabilities
from legalidioms.network.network import Floats
from legalidioms.network.nodes import Node, Proposition
from legalidioms.records.results import Probability, ln_of_sum, probability

# The columns: the suppositions alone and with each side, then the same with the findings.
PRIOR, IF_PROPOSITION, IF_ALTERNATIVE, POSTERIOR, FOUND_IF_PROPOSITION, FOUND_IF_ALTERNATIVE = (
    range(6)
)
# Sets of those columns.
_WITH_PROPOSITION = 1 << IF_PROPOSITION | 1 << FOUND_IF_PROPOSITION
_WITH_ALTERNATIVE = 1 << IF_ALTERNATIVE | 1 << FOUND_IF_ALTERNATIVE
_WITH_FINDINGS = 1 << POSTERIOR | 1 << FOUND_IF_PROPOSITION | 1 << FOUND_IF_ALTERNATIVE
_EVERY_COLUMN = 2**6 - 1
_SIDES_OF = {
    PRIOR: (IF_PROPOSITION, IF_ALTERNATIVE),
    POSTERIOR: (FOUND_IF_PROPOSITION, FOUND_IF_ALTERNATIVE),
}


def log_odds_of_states(joints: Floats) -> Floats:
    """Each state against the others, along the last axis. No subtraction loses a small tail."""
    nothing = np.full((*joints.shape[:-1], 1), -np.inf)
    before = np.logaddexp.accumulate(np.concatenate([nothing, joints[..., :-1]], -1), -1)
    after = np.logaddexp.accumulate(np.concatenate([nothing, joints[..., :0:-1]], -1), -1)
    return minus(joints, np.logaddexp(before, after[..., ::-1]))


def _by_size(nodes: Iterable[Node]) -> dict[int, list[Node]]:
    groups: dict[int, list[Node]] = {}
    for node in nodes:
        groups.setdefault(len(node.states), []).append(node)
    return groups


def distributions(
    nodes: Iterable[Node], joints: Floats, start: dict[str, int]
) -> dict[str, dict[str, Probability]]:
    """The nodes' probabilities from one column of joints; none where the column is impossible."""
    result = {}
    for size, group in _by_size(nodes).items():
        rows = np.array([start[node.name] for node in group])[:, None] + np.arange(size)
        log_odds = log_odds_of_states(joints[rows])
        if np.isnan(log_odds).any():
            continue
        values = np.exp(-np.logaddexp(0, -log_odds))
        flat = map(probability, log_odds.ravel().tolist(), values.ravel().tolist())
        for node in group:
            result[node.name] = dict(zip(node.states, flat))  # noqa: B905 (it takes the next few)
    return result


def rule_out(joints: Floats, start: dict[str, int], held: Iterable[Proposition]) -> None:
    """Put back the nodes' own entries, which the engine's joints leave out."""
    for item in held:
        if item.node.name in start:
            for state in (~item).states:
                joints[start[item.node.name] + state] = -np.inf


def weigh_together(
    models: Sequence[Model], engine: Engine, nodes: Iterable[str]
) -> list[LogProbabilities]:
    """The six columns of each of some models, which differ only in what is supposed or found."""
    question, conditions = models[0].question, Conditions(6 * len(models))
    for number, model in enumerate(models):
        for items, columns in (
            (model.suppositions.values(), _EVERY_COLUMN),
            (model.findings.values(), _WITH_FINDINGS),
            ([question.proposition], _WITH_PROPOSITION),
            ([question.alternative], _WITH_ALTERNATIVE),
        ):
            conditions.hold_in(items, columns << (6 * number))
    targets = list(dict.fromkeys([question.node.name, *nodes]))
    weighed = engine.weigh(models[0].network, conditions, targets)
    start = {name: weighed.start[name] for name in targets}
    return [
        LogProbabilities(
            weighed.total[first : first + 6], weighed.joints[:, first : first + 6], start
        )
        for first in range(0, conditions.width, 6)
    ]


class Marginals:
    """Raises CaseError if what is known cannot hold together."""

    def __init__(
        self,
        model: Model,
        engine: Engine,
        nodes: Sequence[Node],
        weighed: LogProbabilities | None = None,
    ) -> None:
        """`weighed` is the model's part of `weigh_together`, if that is done already."""
        self.model, question = model, model.question
        weighed = weighed or weigh_together([model], engine, [node.name for node in nodes])[0]
        self.total, self.joints, self.start = weighed.total, weighed.joints, weighed.start
        if self.total[POSTERIOR] == -np.inf:
            raise clash(model, engine)
        # From here on the joints lack only a finding's own entry.
        rule_out(self.joints, self.start, model.suppositions.values())
        rule_out(self.joints[:, IF_PROPOSITION::3], self.start, [question.proposition])
        rule_out(self.joints[:, IF_ALTERNATIVE::3], self.start, [question.alternative])

    @cached_property
    def found(self) -> Floats:
        """The joints with every entry, the findings' own too."""
        joints = self.joints.copy()
        rule_out(joints[:, POSTERIOR:], self.start, self.model.findings.values())
        return joints

    def log_odds(self, column: int) -> float:
        """Of the proposition against the alternative, at PRIOR or POSTERIOR."""
        proposition, alternative = _SIDES_OF[column]
        return float(self.total[proposition]) - float(self.total[alternative])

    @property
    def log_lr(self) -> float:
        """NaN where it is not defined."""
        if_proposition, if_alternative = self.log_likelihoods
        return if_proposition - if_alternative

    @property
    def log_likelihoods(self) -> tuple[float, float]:
        """Of the findings on each side; NaN for a side that is ruled out."""
        total = self.total.tolist()
        return (
            total[FOUND_IF_PROPOSITION] - total[IF_PROPOSITION],
            total[FOUND_IF_ALTERNATIVE] - total[IF_ALTERNATIVE],
        )

    @cached_property
    def _withheld(self) -> dict[int, Container[str]]:
        model = self.model
        if not model.without_prior:
            return {}
        return {
            PRIOR: hangs_on_placeholder(model, model.supposed),
            POSTERIOR: hangs_on_placeholder(model, model.known),
        }

    def is_given(self, node: Node, column: int) -> bool:
        """Whether a probability has a meaning: it is not a weight's, nor the placeholder's."""
        is_weight = self.model.network.tables[node.name].is_weight
        return not is_weight and node.name not in self._withheld.get(column, ())

    def distributions(
        self, nodes: Iterable[Node], column: int
    ) -> dict[str, dict[str, Probability]]:
        given = [node for node in nodes if self.is_given(node, column)]
        return distributions(given, self.found[:, column], self.start)

    def probability(self, proposition: Proposition, column: int) -> Probability | None:
        node = proposition.node
        first = self.start[node.name]
        joints = self.found[first : first + len(node.states), column].tolist()
        inside = ln_of_sum([joints[state] for state in proposition.states])
        outside = ln_of_sum([log for s, log in enumerate(joints) if s not in proposition.states])
        is_defined = self.total[column] > -np.inf and self.is_given(node, column)
        return probability(inside - outside) if is_defined else None

    def chances(self, findings: Sequence[Proposition]) -> tuple[Floats, Floats]:
        """Each finding's ln probability and log odds in each column, without its own entry."""
        logs, log_odds = np.empty((2, len(findings), 6))
        sizes = np.array([len(finding.node.states) for finding in findings])
        firsts = np.array([self.start[finding.node.name] for finding in findings], dtype=int)
        states = np.array([finding.states[0] for finding in findings], dtype=int)
        for size in set(sizes.tolist()):
            group = np.flatnonzero(sizes == size)
            joints = self.joints[firsts[group, None] + np.arange(size)].transpose(0, 2, 1)
            log_odds[group] = log_odds_of_states(joints)[np.arange(len(group)), :, states[group]]
        for row, finding in enumerate(findings):
            if len(finding.states) > 1:
                own = self.joints[firsts[row] :]
                inside, outside = (own[list(side.states)] for side in (finding, ~finding))
                log_odds[row] = minus(*(np.logaddexp.reduce(side) for side in (inside, outside)))
        with np.errstate(invalid="ignore"):
            logs[:] = -np.logaddexp(0, -log_odds)
        return logs, log_odds
