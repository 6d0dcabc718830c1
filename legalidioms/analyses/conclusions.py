"""The sentences for results that no scale has words for.

They speak of the findings given a side, never of a side given the findings.
"""

from __future__ import annotations

from legalidioms.diagnostics import listing

_SENTENCES = {
    "en": {
        "excluded": "The findings cannot occur if {side}, so that side is excluded.",
        "grounds": " This rests on {grounds}.",
        "supposed": "The ratio is not defined: what is supposed rules out that {side}.",
        "impossible": "The ratio is not defined: the case's own tables rule out that {side}.",
        "neither": "The ratio is not defined: the findings cannot occur on either side.",
        "unobserved": "{name} has a weight but no 'observed', so it is not counted.",
        "override": "The parameter {name} is not used, and does not override {meant}.",
        "reversed": "{number} is read as the probability of {state}, which is listed first.",
        "far": "{name}: the value {value} lies far outside every one of its densities. It is "
        "probably in the wrong unit, and its ratio then means nothing.",
    },
    "sv": {
        "excluded": "Resultaten kan inte erhållas om {side}, så den hypotesen är utesluten.",
        "grounds": " Det vilar på {grounds}.",
        "supposed": "Kvoten är inte definierad: det som antas utesluter att {side}.",
        "impossible": "Kvoten är inte definierad: fallets egna tabeller utesluter att {side}.",
        "neither": "Kvoten är inte definierad: resultaten kan inte erhållas under någon hypotes.",
        "unobserved": "{name} har en vikt men saknar 'observed', och räknas därför inte.",
        "override": "Parametern {name} används inte, och ersätter inte {meant}.",
        "reversed": "{number} läses som sannolikheten för {state}, som står först.",
        "far": "{name}: värdet {value} ligger långt utanför alla sina fördelningar. Det är "
        "troligen angivet i fel enhet, och då saknar dess kvot mening.",
    },
}


def sentence(key: str, language: str, **fields: object) -> str:
    return _SENTENCES.get(language, _SENTENCES["en"])[key].format(**fields)


def exclusion_sentence(side: str, grounds: list[str] | None, language: str) -> str:
    text = sentence("excluded", language, side=side)
    if not grounds:
        return text
    joined = listing(grounds) if language == "en" else ", ".join(grounds)
    return text + sentence("grounds", language, grounds=joined)
