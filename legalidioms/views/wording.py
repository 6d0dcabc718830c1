"""A language's sentences and figures, for one case."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from decimal import Decimal
from fractions import Fraction
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from legalidioms.arithmetic import log10_of
from legalidioms.blocks import Paragraph
from legalidioms.casefile.threshold import Threshold
from legalidioms.locales.locale import DEFAULT_LANGUAGE, Locale, find_locale
from legalidioms.network.nodes import Node, Proposition
from legalidioms.records.results import Probability, probability
from legalidioms.records.selection import sides_in_turn
from legalidioms.scales.scale import AT_LIMIT, Scale
from legalidioms.views import figures

T = TypeVar("T")
MOST_ROWS = 20
_WORTH_CUTTING = 5  # fewer rows than this take no more room than the line that excuses them
_ANY_LANGUAGE = r"[-+0-9.,/:% eE]+"
_NUMERAL = re.compile(r"(?<![\w.,])\d+(?:[.,]\d+)*%?")
_ENGLISH = r"([1-9]\d{0,2}(,\d{3})+|\d+)(\.\d+)?%?"
_CONTINENTAL = r"([1-9]\d{0,2}(\.\d{3})+|\d+)(,\d+)?%?"
_UP_TO_QUADRILLIONS = r"[\d.]+e(?:9|1[0-7])$"


class Wording(Struct, frozen=True):
    """Call it with a sentence's id. Every figure that a view prints comes from its methods."""

    locale: Locale
    scale: Scale | None = None  # no ratio is rounded across one of its limits
    threshold: Threshold | None = None  # nor a probability across this
    everything: bool = False  # whether long lists are given in full
    digits: int | None = None  # to which a statement rounds its ratios, towards 1
    cap: Fraction | None = None  # beyond which it says "more than"
    is_formal: bool = False  # as in a statement, which is read by those who never see the file

    def __call__(self, id: str, /, **fields: object) -> str:
        return self.locale(id, **fields)

    @property
    def language(self) -> str:
        return self.locale.language

    def listing(self, words: Iterable[str], most: int | None = 8) -> str:
        return self.locale.listing(words, None if self.everything else most)

    def in_full(self) -> Wording:
        return replace(self, everything=True)

    def is_too_long(self, items: Sequence[T], most: int = MOST_ROWS) -> bool:
        return not self.everything and len(items) >= most + _WORTH_CUTTING

    def first(self, items: Sequence[T], most: int = MOST_ROWS) -> Sequence[T]:
        return items[:most] if self.is_too_long(items, most) else items

    def foremost(
        self, items: Sequence[T], weight: Callable[[T], float], most: int = MOST_ROWS
    ) -> Sequence[T]:
        if not self.is_too_long(items, most):
            return items
        return sorted(items, key=weight, reverse=True)[:most]

    def strongest(
        self, items: Sequence[T], log_ratio: Callable[[T], float | None], most: int = MOST_ROWS
    ) -> Sequence[T]:
        """Evidence is shortened to the strongest on each side."""
        return sides_in_turn(items, log_ratio)[:most] if self.is_too_long(items, most) else items

    def left_out(self, what: str, shown: Sized, items: Sized) -> Iterator[Paragraph]:
        if count := len(items) - len(shown):
            yield Paragraph(
                f"{self(f'left_out.{what}', count=count)} {self('left_out.all')}", "note"
            )

    def clause(self, proposition: Proposition) -> str:
        """Words that can follow "that" or "if"."""
        node = proposition.node
        if node.quality_of:
            role, report = node.quality_of
            return self(
                f"role.{role}" if proposition == node.affirmed else f"role.not_{role}",
                report=report,
            )
        own = [node.at(state).own_words for state in proposition.states]
        if all(own):
            return f" {self('clause.or')} ".join(filter(None, own))
        if node.text and node.is_boolean:
            return self("clause.not", text=node.text)
        states = proposition.state_names
        if node.is_boolean:
            states = [self(f"clause.state_{state}") for state in states]
        return self("clause.is", node=node.name, states=f" {self('clause.or')} ".join(states))

    def own_clause(self, proposition: Proposition) -> str | None:
        """The same, if it is made of the case's own words and says more than the name does."""
        node = proposition.node
        is_worded = all(node.at(state).own_words for state in proposition.states)
        return self.clause(proposition) if is_worded or (node.text and node.is_boolean) else None

    def label_words(self, proposition: Proposition) -> str | None:
        """The case's words for it, to stand alone. They never leave out which state is meant."""
        node = proposition.node
        if not node.text or node.quality_of:
            return self.own_clause(proposition)
        if node.is_boolean:
            return proposition.own_words or self("clause.not_alone", text=node.text)
        states = f" {self('clause.or')} ".join(proposition.state_names)
        return self.own_clause(proposition) or f"{node.text}: {states}"

    def about(self, node: Node) -> str | None:
        """A node's own text; the program's words for one that the program made."""
        return self.clause(node.affirmed) if node.quality_of else node.text

    def ratio(self, log10: float | None, digits: int = 3) -> str:
        if log10 is None:
            return self("figure.undefined")
        if math.isinf(log10):
            return self.magnitude(log10)
        if self.cap and self.is_capped(log10):
            size = self._large(figures.exact(self.cap))
            return (
                self("figure.more_than", size=size)
                if log10 > 0
                else self("figure.less_than", size=f"1/{size}")
            )
        if self.digits:
            return self._large(figures.towards_one(log10, self.scale, self.digits))
        return self._large(figures.ratio(log10, self.scale, digits))

    def is_capped(self, log10: float) -> bool:
        return self.cap is not None and abs(log10) > log10_of(self.cap) + AT_LIMIT

    def _large(self, figure: str) -> str:
        """A court reads 1,000,000,000 where a table has 1e9."""
        if self.is_formal:
            figure = re.sub(_UP_TO_QUADRILLIONS, lambda found: f"{Decimal(found[0]):,f}", figure)
        return self.locale.digits(figure)

    @property
    def has_scale(self) -> bool:
        return bool(self.scale and self.scale.bands)

    def level(self, level: int | None) -> str:
        """Empty where there is no scale, so that a table drops the column."""
        return figures.level(level) if self.has_scale else ""

    def standard(self) -> str:
        """The threshold, in words."""
        assert self.threshold is not None
        value = self.percent(probability(self.threshold.log_odds))
        return self(
            "threshold.balance" if self.threshold.is_balance else "threshold.stated", value=value
        )

    def magnitude(self, log10: float, digits: int = 3) -> str:
        if log10 == math.inf:
            return self("figure.infinite")
        return self.locale.digits(figures.magnitude(log10, digits))

    def number(self, value: float, digits: int = 3) -> str:
        if math.isinf(value):
            return self("figure.infinite")
        return self.locale.digits(figures.number(value, digits))

    def factor(self, log10: float | None) -> str:
        """What something does to the odds: × 9, or ÷ 2.5."""
        if log10 is None or math.isinf(log10):
            return self("figure.undefined" if log10 is None else "figure.excludes")
        size = self.ratio(abs(log10))
        return f"÷ {size}" if log10 < 0 and size != "1" else f"× {size}"

    def odds(self, log10: float | None, digits: int = 3) -> str:
        return self.locale.digits(figures.odds(log10, digits))

    def percent(self, chance: Probability | None, digits: int = 3) -> str:
        if chance is None:
            return figures.NOT_GIVEN
        threshold = None if self.threshold is None else self.threshold.log_odds
        return self.locale.digits(figures.percent(chance.log_odds, digits, threshold))

    def percents(self, *chances: Probability | None) -> list[str]:
        """With enough digits to tell apart those that differ."""
        known = [chance.log_odds for chance in chances if chance is not None]
        digits = figures.digits_apart(figures.percent, *known)
        return [self.percent(chance, digits) for chance in chances]

    def value(self, value: float, digits: int) -> str:
        """Of one of the case's numbers, which may be a probability."""
        if isinstance(value, Probability):
            return replace(self, threshold=None).percent(value, digits)
        return self.number(value, digits)

    def values(self, *values: float) -> list[str]:
        """The same for the values of one number, which may be a probability."""
        if chances := [value for value in values if isinstance(value, Probability)]:
            return replace(self, threshold=None).percents(*chances)
        digits = figures.digits_apart(figures.number, *filter(math.isfinite, values))
        return [self.number(value, digits) for value in values]

    def share(self, fraction: float) -> str:
        """A plain share, such as that of the draws at one level."""
        if fraction in (0, 1):
            return self.locale.digits(f"{fraction:.0%}")
        return self.locale.digits(figures.percent(math.log(fraction / (1 - fraction))))

    def exact(self, value: Fraction) -> str:
        return self.locale.digits(figures.exact(value))

    def written(self, number: str, value: Fraction | None = None) -> str:
        """A number or a formula as the case writes it, but with this language's marks."""
        if (
            value is not None
            and not re.fullmatch(_ANY_LANGUAGE, number)
            and self.language != DEFAULT_LANGUAGE
        ):
            return self.exact(value)
        return _NUMERAL.sub(lambda found: self._numeral(found[0]), number)

    def _numeral(self, text: str) -> str:
        """The reader has refused any that could be read in two ways, but for `1 in 10,000`."""
        if re.fullmatch(_CONTINENTAL, text) and not re.fullmatch(_ENGLISH, text):
            text = text.translate(str.maketrans(".,", ",."))
        return self.locale.digits(text)

    def level_words(self, level: int) -> str:
        assert self.scale is not None
        return self.scale.words(level, self.language)

    def conclusion(self, level: int, proposition: str, alternative: str) -> str:
        """The scale's sentence for a level, about the side that the level favours."""
        assert self.scale is not None
        favoured, other = (alternative, proposition) if level < 0 else (proposition, alternative)
        fields = {"favoured": favoured, "other": other, "proposition": proposition}
        fields["words"] = self.level_words(level)
        own = self.scale.band(level).sentence.get(self.scale.language(self.language))
        sentence = own or self("conclusion.favouring" if level else "conclusion.neutral")
        # Not str.format, which would let a scale file reach into Python objects.
        return re.sub(r"\{(\w+)\}", lambda name: fields.get(name[1], name[0]), sentence)


def wording(
    language: str, scale: Scale | None = None, threshold: Threshold | None = None
) -> Wording:
    """Refuses a language that the program, or the scale, has no words in."""
    locale = find_locale(language)
    if scale is not None:
        scale.language(language)
    return Wording(locale, scale, threshold)
