"""How two findings count together, beside how each counts alone."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from legalidioms.analyses.sides import minus, supposed
from legalidioms.arithmetic import LN10
from legalidioms.compiler.model import Model
from legalidioms.inference.protocol import Engine
from legalidioms.scales.scale import AT_LIMIT

_NOTABLE = math.log10(1.05)


@dataclass(slots=True)
class Interplay:
    first: str
    second: str
    relation: str
    """`corroborate`: they point one way, and together count for about their product or more.
    `redundant`: they point one way, and together count for less, by over 5%. `conflict`: they point
    opposite ways, or one counts for nothing alone and takes weight from the other."""
    log10_lr_first: float
    log10_lr_second: float
    log10_lr_together: float

    @property
    def excess(self) -> float:
        return self.log10_lr_together - self.log10_lr_first - self.log10_lr_second


def interplay(model: Model, engine: Engine, names: list[str]) -> list[Interplay]:
    names = [name for name in names if name != model.question.node.name]
    if len(names) < 2:
        return []
    # For each side: one column for each finding alone, and one for none.
    columns = np.arange(2 * len(names) + 2)
    conditions = supposed(model, len(columns))
    for parity, side in enumerate(model.question):
        conditions.hold([side], columns % 2 == parity)
    for position, name in enumerate(names):
        conditions.hold([model.findings[name]], columns // 2 == position)
    weights = engine.weigh(model.network, conditions, names)
    joints = np.array([weights.joint(model.findings[name]) for name in names])
    prior_odds = minus(weights.total[-2:-1], weights.total[-1:])
    ratios = (minus(minus(joints[:, ::2], joints[:, 1::2]), prior_odds) / LN10).tolist()
    pairs = []
    for a, b in combinations(range(len(names)), 2):
        three = ratios[a][-1], ratios[b][-1], ratios[a][b]
        if all(map(math.isfinite, three)) and (relation := _relation(*three)):
            pairs.append(Interplay(names[a], names[b], relation, *three))
    return sorted(pairs, key=lambda p: (-round(abs(p.excess), 9), p.relation != "conflict"))


def _relation(first: float, second: float, together: float) -> str | None:
    weaker, stronger = sorted((first, second), key=abs)
    gain = (together - first - second) * math.copysign(
        1, stronger if abs(stronger) > AT_LIMIT else together
    )
    if abs(weaker) <= AT_LIMIT:
        return None if abs(gain) < _NOTABLE else "corroborate" if gain > 0 else "conflict"
    if first * second < 0:
        return "conflict"
    return "redundant" if gain < -_NOTABLE else "corroborate"
