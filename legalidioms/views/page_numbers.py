"""A number on the live page: its words, and the reach of its slider."""

from __future__ import annotations

import math
from fractions import Fraction
from typing import Any

from legalidioms.arithmetic import log10_of
from legalidioms.records.listing import ShownNumber
from legalidioms.records.page import PageNumber
from legalidioms.views.numbers import source_label, value_label
from legalidioms.views.wording import Wording

_DECADES_OF_ODDS = 4  # either side of evens
_DECADES_BEYOND = 2  # either side of the case's own value
_SPREADS = 3
_FARTHEST = 1e8  # lengths of a slider from 0, beyond which its steps are lost in its ten digits


def number_data(number: PageNumber, position: dict[str, int], say: Wording) -> dict[str, Any]:
    """What is false or empty is left out, since a large case has thousands of numbers."""
    shown, about = number.shown, None
    if number.prior_of:
        about = say("page.prior_of", side=say.clause(number.prior_of))
    data: dict[str, Any] = {
        "domain": number.domain,
        "isFixed": number.is_fixed,
        "isWhole": number.is_whole,
        "isDatum": number.is_datum,
        "range": number.range,
        "sharesWith": number.shares_with,
        "about": about,
        "slider": _slider(number),
    }
    if shown:
        value = value_label(shown, say)
        data |= {
            "written": value.text,
            "about": shown.text or about or shown.meaning,
            "note": "; ".join(filter(None, (value.note, source_label(shown, say)))),
            "mark": value.mark,
            "isDerived": shown.origin in ("alias", "derived"),
            "isAlias": number.is_alias,
            "isParameter": shown.is_parameter,
        }
    data = {key: value for key, value in data.items() if value}
    return {"term": number.term, "node": position.get(number.node or ""), **data}


def _slider(number: PageNumber) -> tuple[str, float, float] | None:
    """Its scale, and its two ends on that scale."""
    values = _values(number.shown)
    if number.domain == "probability":
        odds = [log10_of(p / (1 - p)) for p in values if 0 < p < 1]
        return "odds", *_around(odds, _DECADES_OF_ODDS)
    if number.domain != "real" and min(values) > 0:
        return "log", *_around(list(map(log10_of, values)), 0)
    if max(map(abs, values)) > 1e100:
        return None
    reach = _SPREADS * (number.spread or 0)
    low, high = float(min(values)) - reach, float(max(values)) + reach
    is_fine_enough = max(-low, high) < _FARTHEST * (high - low) < math.inf
    return ("linear", low, high) if is_fine_enough else None


def _values(shown: ShownNumber | None) -> list[Fraction]:
    return [shown.exact, *(shown.exact_range or ())] if shown else [Fraction(0)]


def _around(logs: list[float], at_least: int) -> tuple[int, int]:
    lows = [math.floor(log) - _DECADES_BEYOND for log in logs]
    highs = [math.ceil(log) + _DECADES_BEYOND for log in logs]
    if at_least:
        lows, highs = [*lows, -at_least], [*highs, at_least]
    return min(lows), max(highs)
