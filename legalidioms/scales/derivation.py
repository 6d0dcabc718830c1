"""Limits from two anchors, after Nordgaard, Ansell, Drotz and Jaeger 2012, section 5.2.

The paper's equation 5.9, read literally, makes each step in log10 proportional to its level,
which gives 7.20 and 5,179. The limits that the paper prints, 5.625 and 5625, come from steps that
grow by a constant, counted from a ratio of 1. That is the rule here.
"""

from __future__ import annotations

import math
from fractions import Fraction

import yaml
from msgspec import Struct

from legalidioms.arithmetic import log10_of
from legalidioms.diagnostics import problem
from legalidioms.scales.files import built_in
from legalidioms.scales.scale import AT_LIMIT, signed

MOST_LEVELS = 20


class DerivedLimit(Struct, frozen=True):
    level: int
    log10_step: float
    log10_limit: float
    rounded: str
    """An anchor as given; any other limit rounded up, to one digit where that keeps the order."""
    is_anchor: bool


class Derivation(Struct, frozen=True):
    growth: float
    """How much each step in log10 exceeds the one before: the paper's k."""
    limits: list[DerivedLimit]


def derive(anchors: dict[int, Fraction], top: int | None = None) -> Derivation:
    """The limits of levels 1 to `top`, which is by default the higher anchor's level."""
    if len(anchors) != 2:
        hint = "for example --anchor 2=100 --anchor 4=1e6"
        raise problem("bad-anchors", "limits are derived from two anchors on two levels", hint=hint)
    (low, low_limit), (high, high_limit) = sorted(anchors.items())
    top = high if top is None else top
    if not (0 < low < high <= top <= MOST_LEVELS and 1 < low_limit < high_limit):
        message = f"the anchors must rise, from level 1 to at most {MOST_LEVELS} and from above 1"
        raise problem("bad-anchors", f"{message}, and lie within the scale's levels")
    mean_low, mean_high = log10_of(low_limit) / low, log10_of(high_limit) / high
    growth = 2 * (mean_high - mean_low) / (high - low)
    steps = [mean_low + growth * (level - (low + 1) / 2) for level in range(1, top + 1)]
    if min(steps) < 1e-3:
        hint = "move the anchors' ratios, or put them on other levels"
        raise problem("bad-anchors", "these anchors leave some level without room", hint=hint)
    limits = []
    for level, step in enumerate(steps, 1):
        log10_limit = sum(steps[:level])
        room = steps[level] if level < top else math.inf
        rounded = str(anchors[level]) if level in anchors else _rounded_up(log10_limit, room)
        limits.append(DerivedLimit(level, step, log10_limit, rounded, level in anchors))
    return Derivation(growth, limits)


def _rounded_up(log10_limit: float, room: float) -> str:
    digits = 1
    while True:
        exponent = math.floor(log10_limit + AT_LIMIT) - digits + 1
        units = math.ceil(10 ** (log10_limit - exponent - AT_LIMIT))
        if math.log10(units) + exponent < log10_limit + room / 2:
            return f"{units * 10.0**exponent:.10g}" if exponent < 7 else f"{units}e{exponent}"
        digits += 1


def as_scale_file(derivation: Derivation, name: str) -> str:
    """A scale file. It borrows the words of `skl` if it has as many levels."""
    skl = built_in("skl")
    alike = len(derivation.limits) == len(skl.bands) - 1

    def wording(level: int) -> dict[str, object]:
        if not alike:
            return {"words": f"level {level}"}
        band = skl.band(level)
        return {"words": dict(band.words)} | ({} if level else {"sentence": dict(band.sentence)})

    anchors = [f"{x.rounded} for {signed(x.level)}" for x in derivation.limits if x.is_anchor]
    scale = {
        "name": name,
        "title": "A scale with derived limits",
        "source": f"Derived from {' and '.join(anchors)}, after Nordgaard et al. 2012, section 5.2",
        "note": "A limit belongs to the level further from 0.",
        **({"sentence": dict(skl.band(1).sentence)} if alike else {}),
        "levels": [{"level": 0, **wording(0)}]
        + [{"level": x.level, "from": x.rounded, **wording(x.level)} for x in derivation.limits],
    }
    return yaml.safe_dump(scale, sort_keys=False, allow_unicode=True, width=100)
