"""`lidiom scale`, and the same table in a report."""

from __future__ import annotations

import math
from collections.abc import Container, Iterator
from fractions import Fraction

from msgspec.structs import replace

from legalidioms.blocks import (
    Block,
    Column,
    Conclusion,
    Document,
    Heading,
    Label,
    Paragraph,
    Section,
    grid,
)
from legalidioms.locales.locale import DEFAULT_LANGUAGE
from legalidioms.records.scale import LevelRow, Placement, ScaleListing
from legalidioms.scales.derivation import Derivation
from legalidioms.scales.scale import Scale
from legalidioms.views import figures
from legalidioms.views.common import figure_columns
from legalidioms.views.wording import Wording, wording

_LEVELS_ACROSS = 5


def scale_view(result: ScaleListing, say: Wording) -> Document:
    blocks = list(_derivation(result.derivation, say)) if result.derivation else []
    if result.placements:
        blocks += _placements(result, say)
    elif result.lowest_posteriors:
        blocks += _posteriors(result, say)
    else:
        is_titled = result.title != result.scale
        blocks.append(Heading(f"{result.scale}: {result.title}" if is_titled else result.scale))
        blocks += levels_table(result.levels, (), say)
    return Document(None, say("kind.scale"), say.language, [], [Section("scale", None, blocks)])


def levels_table(
    levels: list[LevelRow], own: Container[int | None], say: Wording
) -> Iterator[Block]:
    rows = [
        (
            figures.level(row.level),
            level_interval(row, say),
            Label(
                say.level_words(row.level), mark=say("mark.this_case") if row.level in own else None
            ),
        )
        for row in levels
    ]
    marked = next((n for n, row in enumerate(levels) if row.level in own), None)
    texts = [Column(say(f"column.{id}"), "text") for id in ("ratio", "wording")]
    yield grid([Column(say("column.level")), *texts], rows, marked)
    yield Paragraph(say("scale.sides"))
    assert say.scale is not None
    # A built-in scale's note is in English, and the manual has it too.
    if say.scale.note and (say.scale.file or say.language == DEFAULT_LANGUAGE):
        yield Paragraph(say.scale.note, "note")
    if say.scale.source:
        yield Paragraph(say("number.source", source=say.scale.source), "note")


def level_interval(row: LevelRow, say: Wording) -> str:
    """The ratios of a level, as in `6 ≤ LR < 100`."""

    def limit(log10: float) -> str:
        size = say.magnitude(abs(log10), 5)
        return f"1/{size}" if log10 < 0 else size

    if row.log10_low == row.log10_high:
        return f"LR = {limit(row.log10_low)}"
    text = "LR"
    if row.log10_low > -math.inf:
        text = f"{limit(row.log10_low)} {'≤' if row.owns_low else '<'} {text}"
    if row.log10_high < math.inf:
        text = f"{text} {'≤' if row.owns_high else '<'} {limit(row.log10_high)}"
    return text


def on_scale(scale: Scale, say: Wording) -> Wording:
    """For one of several scales, each of which is quoted in English if it lacks the language."""
    return (
        replace(say, scale=scale)
        if scale.speaks(say.language)
        else wording(DEFAULT_LANGUAGE, scale)
    )


def placement_sentence(placement: Placement, log10_lr: float, say: Wording) -> str:
    first, second = (say("scale.side", name=name) for name in ("H1", "H2"))
    if placement.level is None:
        return say("conclusion.excluded", side=first if log10_lr < 0 else second)
    return say.conclusion(placement.level, first, second)


def _placements(result: ScaleListing, say: Wording) -> Iterator[Block]:
    first, log10_lr = result.placements[0], result.log10_lr or 0.0
    ratio = max((replace(say, scale=scale).ratio(log10_lr) for scale in result.scales), key=len)
    if len(result.scales) == 1 or first.level is None:
        form = "scale.no_level" if first.level is None else "scale.level"
        told = say(form, ratio=ratio, level=figures.level(first.level), scale=first.scale)
        yield Conclusion(told, [placement_sentence(first, log10_lr, say)])
        return
    yield Heading(say("scale.on_each", ratio=ratio))
    rows = [
        (scale.name, figures.level(place.level), on_scale(scale, say).level_words(place.level or 0))
        for scale, place in zip(result.scales, result.placements, strict=True)
    ]
    titles = Column(say("column.scale"), "name"), Column(say("column.level"))
    yield grid([*titles, Column(say("column.wording"), "text")], rows)
    if log10_lr < 0:
        yield Paragraph(say("scale.below_one"))


def _posteriors(result: ScaleListing, say: Wording) -> Iterator[Block]:
    yield Heading(say("scale.lowest_posteriors", scale=result.scale))
    levels = list(result.lowest_posteriors[0].by_level)
    for first in range(0, len(levels), _LEVELS_ACROSS):
        some = levels[first : first + _LEVELS_ACROSS]
        rows = [
            (
                say.odds(row.log10_prior_odds, 6),
                *(say.percent(row.by_level[level]) for level in some),
            )
            for row in result.lowest_posteriors
        ]
        titles = [Column(figures.level(int(level))) for level in some]
        yield grid([Column(say("column.prior_odds")), *titles], rows)
    yield Paragraph(say("scale.level_zero"), "note")


def _derivation(derivation: Derivation, say: Wording) -> Iterator[Block]:
    yield Heading(say("scale.derived"))
    yield Paragraph(say("scale.growth", growth=say.number(derivation.growth)))
    rows = [
        (
            Label(figures.level(limit.level), mark=say("mark.anchor") if limit.is_anchor else None),
            say.number(limit.log10_step, 4),
            say.magnitude(limit.log10_limit, 4),
            say.exact(Fraction(limit.rounded)),
        )
        for limit in derivation.limits
    ]
    titles = figure_columns(say, "step", "limit", "rounded_up")
    yield grid([Column(say("column.level"), "text"), *titles], rows)
    yield Paragraph(say("scale.equation"), "note")


def word_scale(result: ScaleListing, say: Wording) -> None:
    for row in result.levels:
        row.words = say.level_words(row.level)
    for place, scale in zip(result.placements, result.scales, strict=False):
        own = on_scale(scale, say)
        place.words = None if place.level is None else own.level_words(place.level)
        place.conclusion = placement_sentence(place, result.log10_lr or 0.0, own)
