"""Sentences with figures in them. One about a ratio speaks of the findings given each side."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from legalidioms.analyses.question import Answer
from legalidioms.diagnostics import listing
from legalidioms.reports import figures
from legalidioms.scales.scale import AT_LIMIT, Scale

if TYPE_CHECKING:
    from legalidioms.analyses.results import Probability
    from legalidioms.analyses.scale import LevelRow
    from legalidioms.analyses.whatif import WhatIf

_RATIO = {
    "en": {
        "probable": "The findings are {size} times as probable if {favoured} as if {other}.",
        "odds": "The findings multiply the odds by {size} in favour of the proposition that "
        "{favoured}, rather than that {other}.",
        "level": "The findings leave the odds between the two sides as they were.",
        "span": "Some findings are given only as a level. "
        "Over the whole of those levels the ratio runs from {low} to {high}. The conclusion is the "
        "weakest level in that span.",
        "by limits": ", with each level taken at its limit nearest to 1.",
        "infinite": "no upper limit",
    },
    "sv": {
        "probable": "Resultaten är {size} gånger så sannolika om {favoured} som om {other}.",
        "odds": "Resultaten multiplicerar oddsen för att {favoured}, mot att {other}, med {size}.",
        "level": "Resultaten lämnar oddsen mellan de två hypoteserna oförändrade.",
        "span": "Vissa resultat är angivna som grader. "
        "Över deras intervall går kvoten från {low} till {high}, och slutsatsen är "
        "den svagaste graden i det spannet.",
        "by limits": ", med varje grad räknad vid sin gräns närmast 1.",
        "infinite": "ingen övre gräns",
    },
}


def in_language(figure: str, language: str) -> str:
    """Swedish groups digits with a space and has a decimal comma."""
    return figure.replace(",", "\u00a0").replace(".", ",") if language == "sv" else figure


def ratio_name(answer: Answer) -> str:
    return "Bayes factor" if answer.depends_on_priors else "Likelihood ratio"


def ratio_sentence(
    answer: Answer, scale: Scale, has_density: bool, language: str = "en"
) -> str | None:
    """None for an exclusion or an undefined ratio, where the conclusion says it all."""
    if answer.log10_lr is None or answer.exclusion:
        return None
    words = _RATIO.get(language, _RATIO["en"])
    if abs(answer.log10_lr) <= AT_LIMIT:
        return None if answer.level else words["level"]  # a level may start just above 1
    sides = answer.proposition_text, answer.alternative_text
    favoured, other = sides[::-1] if answer.log10_lr < 0 else sides
    size = in_language(figures.ratio(abs(answer.log10_lr), scale), language)
    template = words["odds" if has_density or answer.depends_on_priors else "probable"]
    if answer.span:
        template = template.removesuffix(".") + words["by limits"]
    return template.format(size=size, favoured=favoured, other=other)


def span_sentence(answer: Answer, scale: Scale, language: str = "en") -> str | None:
    if answer.span is None:
        return None
    words = _RATIO.get(language, _RATIO["en"])
    ends = (figures.ratio(end, scale) for end in (answer.span.log10_low, answer.span.log10_high))
    low, high = (
        words["infinite"] if end == "infinite" else in_language(end, language) for end in ends
    )
    return words["span"].format(low=low, high=high)


def two_percents(first: Probability | None, second: Probability | None) -> tuple[str, str]:
    """With enough digits to tell them apart, if they differ."""
    for digits in range(3, 9):
        pair = figures.percent(first, digits), figures.percent(second, digits)
        if pair[0] != pair[1]:
            return pair
    return figures.percent(first), figures.percent(second)


def explaining_away(result: WhatIf, scale: Scale) -> str | None:
    away = result.explained_away
    if away is None:
        return None
    before, after = result.before.question, result.after.question
    causes = [
        f"{by} ({text})" if text else by for by, text in zip(away.by, away.by_text, strict=True)
    ]
    explains = "partly " * (not away.wholly) + ("explains" if len(causes) == 1 else "explain")
    start = f"{listing(causes, 4)} {explains} {listing(away.findings, 4)} away"
    # Where the supposition moves the odds by itself, the posterior's move is not all due to this.
    moves_prior = abs(result.log10_supposition_factor or 0) > AT_LIMIT
    if before.posterior is None or after.posterior is None or moves_prior:
        was, now = (figures.ratio(answer.log10_lr, scale) for answer in (before, after))
        return f"{start}: the ratio goes from {was} to {now}."
    was, now = two_percents(before.posterior, after.posterior)
    subject = f"the probability that {after.proposition_text}"
    if was == now:
        return f"{start}, though {subject} stays at {now}."
    verb = "falls" if after.posterior.log_odds < before.posterior.log_odds else "rises"
    is_at_prior = (
        after.prior is not None and abs(after.prior.log_odds - after.posterior.log_odds) < AT_LIMIT
    )
    return f"{start}: {subject} {verb} from {was} to {'its prior, ' * is_at_prior}{now}."


def supposition_sentence(result: WhatIf) -> str | None:
    size = result.log10_supposition_factor
    if size is None or abs(size) <= AT_LIMIT or math.isinf(size):
        return None
    answer = result.after.question
    verb = "multiplies" if size > 0 else "divides"
    return (
        f"What is supposed itself {verb} the odds that {answer.proposition_text} by "
        f"{figures.magnitude(abs(size))}. That is part of the prior, not of the ratio."
    )


def level_interval(row: LevelRow) -> str:
    """The ratios of a level, as in `6 <= LR < 100`."""

    def limit(log10: float) -> str:
        return "1/" * (log10 < 0) + figures.magnitude(abs(log10), 5)

    if row.log10_low == row.log10_high:
        return f"LR = {limit(row.log10_low)}"
    low = (
        f"{limit(row.log10_low)} {'<=' if row.owns_low else '<'} "
        if row.log10_low > -math.inf
        else ""
    )
    high = (
        f" {'<=' if row.owns_high else '<'} {limit(row.log10_high)}"
        if row.log10_high < math.inf
        else ""
    )
    return f"{low}LR{high}"
