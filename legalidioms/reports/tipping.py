"""Tipping points in words."""

from __future__ import annotations

import math

from legalidioms.analyses.results import Probability
from legalidioms.analyses.sensitivity.records import Influence, Sensitivity, TippingPoint
from legalidioms.reports import figures
from legalidioms.scales.scale import AT_LIMIT, Scale


def reading(value: float, digits: int = 3) -> str:
    """A number's value: a probability as a percentage."""
    return (
        figures.percent(value, digits)
        if isinstance(value, Probability)
        else figures.number(value, digits)
    )


def readings(*values: float) -> list[str]:
    """With enough digits to tell apart those that differ, as two refractive indices may."""
    for digits in range(3, 9):
        texts = [reading(value, digits) for value in values]
        if len(set(texts)) >= len({reading(value, 8) for value in values}):
            break
    return texts


def _order(value: float) -> float:
    return value.log_odds if isinstance(value, Probability) else value


def _stretches(found: Influence, kind: str, level: int | None, is_above: bool) -> str | None:
    """All the values of the number at which things stay as they are, or None if all do."""
    points = [point for point in found.tipping_points if point.kind == kind]

    def holds_after(point: TippingPoint) -> bool:
        return point.level_above == level if kind == "level" else point.rising == is_above

    def holds_before(point: TippingPoint) -> bool:
        return point.level_below == level if kind == "level" else point.rising != is_above

    edges = [point for point in points if holds_before(point) or holds_after(point)]
    texts = readings(found.value, *(edge.value for edge in edges))[1:]
    parts = []
    for index, (edge, text) in enumerate(zip(edges, texts, strict=True)):
        if holds_before(edge) and index and texts[index - 1] == text:
            parts.append(f"exactly {text}")
        elif holds_before(edge):
            parts.append(f"between {texts[index - 1]} and {text}" if index else f"below {text}")
        elif index == len(edges) - 1:
            parts.append(f"above {text}")
    return " or ".join(parts) or None


def _nearness(found: Influence) -> float:
    """How many of its own ranges away the nearest tipping point is."""
    here, width = _order(found.value), _order(found.high) - _order(found.low)
    gaps = [
        0 if p.in_range else abs(_order(p.value) - here) / (width or 1)
        for p in found.tipping_points
    ]
    return min((1e9 if math.isnan(gap) else round(gap, 6) for gap in gaps), default=math.inf)


def tipping_sentences(result: Sensitivity, scale: Scale) -> list[tuple[str, bool]]:
    """Each with whether it tips within the number's range, the nearest to tipping first."""
    answer = result.question
    level = scale.level(answer.log10_lr)
    claims = {"level": f"{figures.level(level)} holds"}
    is_above = False
    if result.threshold is not None and answer.posterior is not None:
        is_above = answer.posterior.log_odds > result.threshold.log_odds - AT_LIMIT
        side = "at or above" if is_above else "below"
        claims["threshold"] = f"The posterior stays {side} {figures.percent(result.threshold, 6)}"
    sentences = []
    for key, found in sorted(result.parameters.items(), key=lambda item: _nearness(item[1])):
        subject = f"{found.text} ({key})" if found.text else key
        now = readings(found.value, *(point.value for point in found.tipping_points))[0]
        if level is None and found.log10_lr_min != found.log10_lr_max:
            sentences.append((f"The exclusion holds only while {subject} is exactly {now}.", True))
        for kind, claim in claims.items():
            if where := _stretches(found, kind, level, is_above):
                in_range = any(p.in_range for p in found.tipping_points if p.kind == kind)
                sentences.append((f"{claim} while {subject} is {where}; it is {now}.", in_range))
    return sentences
