"""The waterfall, the tornado and the tipping points. A chart is a table with bars in it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence

from legalidioms.analyses.explain.waterfall import Step
from legalidioms.analyses.question import Answer
from legalidioms.analyses.sensitivity.dials import DEFAULT_RANGES
from legalidioms.analyses.sensitivity.records import Sensitivity
from legalidioms.compiler.model import Model
from legalidioms.reports import figures
from legalidioms.reports.document.content import (
    Bar,
    Block,
    Bullets,
    Cell,
    Column,
    Entry,
    Heading,
    Paragraph,
    table,
)
from legalidioms.reports.document.probabilities import AT_NEAREST_LIMIT
from legalidioms.reports.tipping import readings, tipping_sentences
from legalidioms.scales.scale import AT_LIMIT

_MOST_BARS = 12
_MOST_TIPPING = 12
_BAR = Column("", "bar")


def _axis(values: Sequence[float]) -> Callable[[float], float]:
    """Places logs from 0 to 1. An infinite one lies well beyond the rest, at the very end."""
    finite = [value for value in values if math.isfinite(value)] or [0.0]
    margin = (max(finite) - min(finite)) / 4 or 1
    low = min(finite) - margin * (-math.inf in values)
    high = max(finite) + margin * (math.inf in values)
    if high - low <= AT_LIMIT:
        return lambda value: 0.5
    return lambda value: min(max((value - low) / (high - low), 0.0), 1.0)


def _factor(log10: float | None) -> str:
    return figures.factor(log10).replace("x 1/", "÷ ").replace("x ", "× ")


def waterfall(model: Model, answer: Answer, steps: list[Step]) -> Iterator[Block]:
    if answer.log10_lr is None or not steps:
        yield Paragraph("With no findings, or no ratio, there are no steps to show.")
        return
    order = "in the order of the case file"
    if rest := len(model.findings) - len(steps):
        order = "the strongest first"
        added = answer.log10_lr - (steps[-1].log10_lr_so_far or 0.0)
        totals = answer.log10_lr, answer.log10_posterior_odds, answer.posterior
        last = Step(f"The other {rest:,} together", None if math.isnan(added) else added, *totals)
        steps = [*steps, last]
    yield Paragraph(
        f"Each finding is added to those above it, {order}. Another order can change the steps, "
        "but not where they end. The bars are on a logarithmic axis, whose line is a ratio of 1."
    )
    running = [0.0, *(step.log10_lr_so_far or 0.0 for step in steps)]
    along = list(map(_axis(running), running))
    rows: list[tuple[Cell, ...]] = []
    if answer.prior is not None:
        nothing = Bar(along[0], along[0], along[0])
        rows.append(("Before any finding", "", nothing, "1", figures.percent(answer.prior)))
    for step, start, end in zip(steps, along, along[1:], strict=False):
        rows.append(
            (
                Entry(step.finding),
                _factor(step.log10_lr),
                Bar(
                    min(start, end), max(start, end), along[0], "against" * (end < start - AT_LIMIT)
                ),
                figures.ratio(step.log10_lr_so_far, model.scale),
                "" if step.posterior is None else figures.percent(step.posterior),
            )
        )
    columns = Column("Finding", "name"), Column("Adds"), _BAR, Column("Ratio so far")
    yield table([*columns, Column("Probability")], rows)
    if answer.span:
        yield AT_NEAREST_LIMIT


def robustness(model: Model, result: Sensitivity | None) -> Iterator[Block]:
    if result is None or result.question.log10_lr is None:
        yield Paragraph("The ratio is not defined, so there is nothing to vary.")
        return
    answer, numbers = result.question, result.parameters
    yield Paragraph(
        "Each number is moved over its range while all the others stay as they are. Several "
        "moved together can go further. The line in each chart is the result as it stands."
    )
    if answer.span:
        yield Paragraph(
            "The levels here are those of the ratio itself, not the weakest in its span."
        )
    yield Heading("How far each number moves the ratio")
    ratios = {name: (x.log10_lr_min, x.log10_lr_max) for name, x in numbers.items()}
    centre = result.question.log10_lr
    yield from _tornado(result, ratios, centre, lambda end: figures.ratio(end, model.scale))
    if answer.posterior is not None:
        yield Heading("How far each number moves the posterior")
        posteriors = {
            name: (low.log_odds, high.log_odds)
            for name in result.by_posterior
            if (low := numbers[name].posterior_min) is not None
            and (high := numbers[name].posterior_max) is not None
        }
        yield from _tornado(result, posteriors, answer.posterior.log_odds, figures.odds_as_percent)
    if not all(number.range_is_stated for number in numbers.values()):
        yield Paragraph(f"* {DEFAULT_RANGES} Its bar is paler.", "note")
    yield Heading("Tipping points")
    told = [
        text + " The tipping point is within its range." * in_range
        for text, in_range in tipping_sentences(result, model.scale)
    ]
    if not told:
        yield Paragraph("No one number changes the level, whatever its value.")
        return
    yield Bullets(told[:_MOST_TIPPING])
    yield from _left_out(len(told) - _MOST_TIPPING, "no nearer to tipping")


def _tornado(
    result: Sensitivity,
    swings: dict[str, tuple[float, float]],
    centre: float,
    figure: Callable[[float], str],
) -> Iterator[Block]:
    moving = [name for name, (low, high) in swings.items() if high - low > AT_LIMIT]
    shown = moving[:_MOST_BARS]
    along = _axis([centre, *(end for name in shown for end in swings[name])])
    rows = []
    for name in shown:
        found, (low, high) = result.parameters[name], swings[name]
        is_assumed = not found.range_is_stated
        rows.append(
            (
                Entry(name, found.text, "default" if found.is_default else None),
                " to ".join(readings(found.low, found.high)) + "*" * is_assumed,
                figure(low),
                Bar(along(low), along(high), along(centre), "assumed" * is_assumed),
                figure(high),
            )
        )
    if rows:
        columns = Column("Number", "name"), Column("Range"), Column("Lowest"), _BAR
        yield table([*columns, Column("Highest")], rows)
    yield from _left_out(len(moving) - len(shown), "with no greater effect")
    if still := len(swings) - len(moving):
        yield Paragraph(f"Numbers that leave it as it is: {still:,} of {len(swings):,}.", "note")


def _left_out(count: int, why: str) -> Iterator[Block]:
    if count > 0:
        text = f"Not shown: {count:,} more, {why}. “lidiom sensitivity --all” lists every one."
        yield Paragraph(text, "note")
