"""The words of the examiner's part. None of them says how probable a proposition is."""

from __future__ import annotations

from typing import NamedTuple

from legalidioms.reports import figures
from legalidioms.reports.sentences import in_language
from legalidioms.scales.scale import Scale

LANGUAGES = ("en", "sv")

_PHRASES = {
    "report": ("Report on the weight of the evidence", "Rapport om bevisningens styrka"),
    "statement": ("Evaluative statement", "Utlåtande"),
    "untitled": ("Untitled case", "Ärende utan titel"),
    "caution": ("Caution: {text}", "Varning: {text}"),
    "propositions": ("The propositions", "Hypoteser"),
    "proposition": ("Proposition", "Huvudhypotes"),
    "alternative": ("Alternative", "Alternativ hypotes"),
    "supposed": ("Supposed", "Förutsatt"),
    "background": ("Background", "Bakgrund"),
    "no background": ("The case states no background.", "Ingen bakgrund är angiven."),
    "findings": ("The findings", "Resultat"),
    "no findings": (
        "Nothing is observed yet, so there are no findings to weigh.",
        "Inget är iakttaget ännu, så det finns inga resultat att värdera.",
    ),
    "finding": ("Finding", "Resultat"),
    "observed": ("Observed", "Iakttaget"),
    "alone": ("Ratio alone", "Kvot ensamt"),
    "given the rest": ("Given the rest", "Givet övriga"),
    "two ratios": (
        "A ratio above 1 favours the proposition, and one below 1 the alternative. “Given the "
        "rest” is what a finding adds to all the others.",
        "En kvot över 1 talar för huvudhypotesen och en kvot under 1 för den alternativa. ”Givet "
        "övriga” är vad ett resultat tillför utöver alla de andra.",
    ),
    "conclusion": ("Conclusion", "Slutsats"),
    "likelihood ratio": ("Likelihood ratio", "Likelihoodkvot"),
    "bayes factor": ("Bayes factor", "Bayesfaktor"),
    "not so": ("Not so: {text}", "Gäller inte: {text}"),
    "undefined": ("undefined", "odefinierad"),
    "infinite": ("infinite", "oändlig"),
    "at level": (", level {level} on the {scale} scale", ", grad {level} på skalan {scale}"),
    "exclusion": (": an exclusion, which has no level", ": en uteslutning, som saknar grad"),
    "scale": ("Scale: {title}.", "Skala: {title}."),
    "for the court": (
        "This is the weight of the findings. It does not say how probable either proposition is: "
        "that depends on all else in the case too, and is for the court.",
        "Detta är resultatens värde. Det säger inte hur sannolik någon av hypoteserna är: det "
        "beror också på allt annat i målet och är domstolens sak att bedöma.",
    ),
    "several states": (
        "The ratio is a Bayes factor: a side has several states, and the ratio can change with "
        "the weight that each is given. The table sets them against each other in pairs.",
        "Kvoten är en Bayesfaktor: en hypotes omfattar flera tillstånd, och kvoten kan ändras med "
        "den vikt som vart och ett ges. Tabellen ställer dem parvis mot varandra.",
    ),
    "upstream": (
        "The ratio is a Bayes factor: the findings also bear on what leads to {node}, so the "
        "ratio can change with how probable that is taken to be beforehand.",
        "Kvoten är en Bayesfaktor: resultaten har också betydelse för det som leder till {node}, "
        "så kvoten kan ändras med hur sannolikt det antas vara på förhand.",
    ),
    "state": ("State", "Tillstånd"),
    "against": ("Against", "Mot"),
    "ratio": ("Ratio", "Kvot"),
    "level": ("Level", "Grad"),
    "weakest pairs": (
        "These are the {shown} weakest of {count} pairs.",
        "Detta är de {shown} svagaste av {count} par.",
    ),
    "assumptions": ("Assumptions", "Antaganden"),
    "independent": (
        "The findings are taken to be independent of each other, given {given}.",
        "Resultaten antas vara oberoende av varandra, givet {given}.",
    ),
    "linked": (
        "These findings are not taken to be independent, and are weighed together: {names}.",
        "Dessa resultat antas inte vara oberoende, utan värderas tillsammans: {names}.",
    ),
    "otherwise independent": (
        "Apart from that, the findings are taken to be independent of each other, given {given}.",
        "I övrigt antas resultaten vara oberoende av varandra, givet {given}.",
    ),
    "state of": ("the state of {node}", "tillståndet hos {node}"),
    "and supposed": (" and what is supposed", " och det som förutsätts"),
    "densities": (
        "The measurement {name} is taken to follow these distributions: {kinds}.",
        "Mätvärdet {name} antas följa dessa fördelningar: {kinds}.",
    ),
    "density": ("{kind} if {state}", "{kind} om {state}"),
    "Normal": ("normal", "normalfördelning"),
    "LogNormal": ("log-normal", "lognormalfördelning"),
    "StudentT": ("Student's t", "t-fördelning"),
    "Kernel": ("a kernel estimate from reference values", "kärnskattning ur referensvärden"),
    "withheld": (
        "The ratio also rests on the probabilities that the case gives to {names}. They are for "
        "the court, and are no part of this statement.",
        "Kvoten vilar också på de sannolikheter som ärendet anger för {names}. De är domstolens "
        "sak att bedöma och ingår inte i detta utlåtande.",
    ),
    "may change": (
        "If the background, the propositions or any number changes, the findings must be weighed "
        "again.",
        "Om bakgrunden, hypoteserna eller något tal ändras måste resultaten värderas på nytt.",
    ),
    "numbers elsewhere": (
        "The ratio rests on {count} numbers, each listed with its source in this report.",
        "Kvoten vilar på {count} tal, som alla anges med källa i denna rapport.",
    ),
    "number": ("Number", "Tal"),
    "value": ("Value", "Värde"),
    "source": ("Source", "Källa"),
    "source is": ("Source: {source}", "Källa: {source}"),
    "range": ("range {low} to {high}", "intervall {low} till {high}"),
    "default": ("default", "standardvärde"),
    "by default": ("Supplied by the program", "Valt av programmet"),
    "no source": ("No source given", "Ingen källa angiven"),
    "derived": ("Worked out as {written}", "Beräknat som {written}"),
    "same": ("The same as {written}", "Samma som {written}"),
    "measured": ("The value observed", "Det iakttagna värdet"),
    "changed here": ("Changed for this report", "Ändrat för denna rapport"),
    "changed": (
        "This is not the case as its file has it. Changed for this report: {changes}.",
        "Detta är inte ärendet så som det står i filen. Ändrat för denna rapport: {changes}.",
    ),
    "variant": ("the variant “{name}” ({changes})", "varianten ”{name}” ({changes})"),
    "left out": ("{name} left out", "{name} utelämnat"),
    "other number": ("a number that is not listed here", "ett tal som inte anges här"),
    "asked": ("the question {question}", "frågan {question}"),
    "versus": (" against ", " mot "),
    "other scale": ("the scale {name}", "skalan {name}"),
    "record": ("How this was made", "Hur detta har tagits fram"),
    "made by": (
        "Made by lidiom {version} with the engine {engine}, from these files.",
        "Framtaget av lidiom {version} med beräkningsmotorn {engine}, ur dessa filer.",
    ),
    "file": ("File", "Fil"),
    "rest in english": (
        "",
        "Avsnitten efter utlåtandet är på engelska. Där skrivs tal med decimalpunkt, och komma "
        "skiljer tusental åt.",
    ),
}


class Wording(NamedTuple):
    language: str = "en"

    def __call__(self, key: str, **fields: object) -> str:
        return _PHRASES[key][LANGUAGES.index(self.language)].format(**fields)

    def figure(self, text: str) -> str:
        return self(text) if text in ("undefined", "infinite") else in_language(text, self.language)

    def written(self, number: str) -> str:
        """A number as the case has it. One with a comma is left, for that may be a decimal one."""
        return number if "," in number else self.figure(number)

    def whole(self, count: int) -> str:
        return self.figure(f"{count:,}")

    def ratio(self, log10: float | None, scale: Scale) -> str:
        return self.figure(figures.ratio(log10, scale))
