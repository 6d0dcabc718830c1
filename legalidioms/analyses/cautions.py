"""What a reader must be told before the figures, because the case may not say what was meant."""

from __future__ import annotations

from collections.abc import Iterator

from legalidioms.analyses.conclusions import sentence
from legalidioms.compiler.model import Model
from legalidioms.network.distributions import Chance
from legalidioms.network.nodes import Proposition
from legalidioms.network.numbers import Number

FAR_OUT = 6  # standard deviations, or their like


def far_measurements(model: Model) -> list[str]:
    return [
        name
        for name, densities in model.notes.densities.items()
        if densities and min(d.distance(model.network.values) for d in densities) > FAR_OUT
    ]


def reversed_numbers(model: Model) -> Iterator[tuple[Number, Proposition]]:
    """Lone numbers that are the probability of `false` or `no`, since that state comes first."""
    for table in model.network.tables.values():
        if table.node.states[0] in ("false", "no") and table.node.is_boolean:
            for row in table.rows:
                chance = row.distribution
                if isinstance(chance, Chance) and chance.state == 0:
                    number = model.network.numbers[chance.number]
                    if ".lies_" not in number.name:
                        yield number, table.node.at(0)


def cautions(model: Model, language: str = "en") -> list[str]:
    far = [
        sentence("far", language, name=name, value=model.measured_value(name))
        for name in far_measurements(model)
    ]
    return far + [
        sentence("reversed", language, number=f"{number.name} = {number.written}", state=state)
        for number, state in reversed_numbers(model)
    ]
