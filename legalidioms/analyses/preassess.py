"""What each item not yet observed could add, before it is examined."""

from __future__ import annotations

import math
from collections.abc import Callable

from msgspec import Struct

from legalidioms.analyses import marginals as column
from legalidioms.analyses.logs import log10
from legalidioms.analyses.marginals import Marginals
from legalidioms.analyses.outline import outline
from legalidioms.analyses.question import answer, no_ratio
from legalidioms.analyses.together import together
from legalidioms.compiler.model import Model
from legalidioms.inference.protocol import Engine
from legalidioms.network.kinds import Alibi
from legalidioms.network.tables import Table
from legalidioms.records.preassessment import Item, Outcome, Preassessment
from legalidioms.records.results import Probability, ln_sum, probability
from legalidioms.scales.scale import AT_LIMIT, Scale


def preassess(model: Model, engine: Engine, jointly: bool = False, seed: int = 0) -> Preassessment:
    unknown = [
        model.network.tables[name].node for name in model.evidence if name not in model.findings
    ]
    weights = [node.name for node in unknown if model.network.tables[node.name].is_weight]
    alibis = [node.name for node in unknown if lacks_absence(model.network.tables[node.name])]
    left_out = {*weights, *alibis}
    nodes = [node for node in unknown if node.name not in left_out]
    marginals = Marginals(model, engine, nodes)
    question = answer(marginals, engine)
    so_far = question.log10_lr
    if so_far is None or question.exclusion:
        raise no_ratio(question, "nothing for pre-assessment to weigh")
    ours = marginals.distributions(nodes, column.FOUND_IF_PROPOSITION)
    theirs = marginals.distributions(nodes, column.FOUND_IF_ALTERNATIVE)
    items = {
        n.name: _item(n.text, ours[n.name], theirs[n.name], so_far, model.scale) for n in nodes
    }
    ranked = sorted(items.items(), key=lambda item: _rank(item[1]), reverse=True)
    return Preassessment(
        model.record.title,
        question,
        dict(ranked),
        weights,
        alibis,
        together(model, engine, nodes, so_far, seed) if jointly else None,
        case=outline(model),
    )


def lacks_absence(table: Table) -> bool:
    return isinstance(table.kind, Alibi) and not table.kind.weighs_absence


def _item(
    text: str | None,
    ours: dict[str, Probability],
    theirs: dict[str, Probability],
    so_far: float,
    scale: Scale,
) -> Item:
    outcomes = {}
    for state, chance in ours.items():
        ratio = log10(chance.ln - theirs[state].ln)
        in_all = None if ratio is None else so_far + ratio
        outcomes[state] = Outcome(chance, theirs[state], ratio, scale.level(ratio), in_all)
    possible = [(o, o.log10_lr) for o in outcomes.values() if o.log10_lr is not None]
    if_proposition = _SideTrue([(o.if_proposition, ratio) for o, ratio in possible], scale)
    if_alternative = _SideTrue([(o.if_alternative, -ratio) for o, ratio in possible], scale)
    return Item(
        text,
        outcomes,
        misleading_if_proposition=if_proposition.misleading,
        misleading_if_alternative=if_alternative.misleading,
        misleading_level_if_proposition=if_proposition.misleading_level,
        misleading_level_if_alternative=if_alternative.misleading_level,
        expected_weight_if_proposition=if_proposition.expected_weight,
        expected_weight_if_alternative=if_alternative.expected_weight,
        expected_weight=(if_proposition.expected_weight + if_alternative.expected_weight) / 2,
    )


class _SideTrue(Struct, frozen=True):
    """An item's outcomes if one side is true, with their chances and log10 ratios for that side."""

    outcomes: list[tuple[Probability, float]]
    scale: Scale

    def _chance_that(self, holds: Callable[[float], bool]) -> Probability:
        inside = [chance for chance, ratio in self.outcomes if holds(ratio)]
        outside = [chance for chance, ratio in self.outcomes if not holds(ratio)]
        return probability(ln_sum(inside) - ln_sum(outside))

    @property
    def misleading(self) -> Probability:
        return self._chance_that(lambda ratio: ratio < -AT_LIMIT)

    @property
    def misleading_level(self) -> Probability:
        return self._chance_that(lambda ratio: ratio < 0 and self.scale.level(ratio) != 0)

    @property
    def expected_weight(self) -> float:
        if any(ratio == math.inf for _, ratio in self.outcomes):
            return math.inf
        return max(0.0, sum(p * ratio for p, ratio in self.outcomes if ratio > -math.inf))


def _rank(item: Item) -> tuple[float, float]:
    excluding = [o for o in item.outcomes.values() if o.log10_lr in (math.inf, -math.inf)]
    chance = sum(o.if_proposition + o.if_alternative for o in excluding)
    return round(item.expected_weight, 12), round(chance, 12)
