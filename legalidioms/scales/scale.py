"""A scale of conclusions. Ratios below 1 mirror those above."""

from __future__ import annotations

import math
from fractions import Fraction

from msgspec import Struct

from legalidioms.diagnostics import Source, problem

AT_LIMIT = 1e-9  # in log10: a ratio this near a limit is at it

# Text by language.
Phrase = dict[str, str]


class Band(Struct, frozen=True):
    level: int
    limit: Fraction  # where it starts
    log10_limit: float
    owns_limit: bool
    words: Phrase
    sentence: Phrase


class Scale(Struct, frozen=True):
    name: str
    title: str
    source: str | None
    note: str | None
    bands: tuple[Band, ...]  # level 0 first
    file: Source | None = None  # where it is not built in
    titles: tuple[tuple[str, str], ...] = ()  # the title in each language that has one

    def level(self, log10_lr: float | None) -> int | None:
        """None for an exclusion, for a ratio that is not defined, and where there is no scale."""
        if not self.bands or log10_lr is None or not math.isfinite(log10_lr):
            return None
        size = abs(log10_lr)
        for band in self.bands[:0:-1]:
            if size > band.log10_limit + (-AT_LIMIT if band.owns_limit else AT_LIMIT):
                return band.level if log10_lr > 0 else -band.level
        return 0

    @property
    def levels(self) -> list[int]:
        return sorted({sign * band.level for band in self.bands for sign in (1, -1)})

    def band(self, level: int) -> Band:
        return next(band for band in self.bands if band.level == abs(level))

    def next_band(self, level: int) -> Band | None:
        return next((band for band in self.bands if band.level > abs(level)), None)

    def interval(self, level: int) -> tuple[float, float]:
        """The lowest and highest log10 ratio of a level."""
        further = self.next_band(level)
        far = further.log10_limit if further else math.inf
        near = self.band(level).log10_limit if level else -far
        return (near, far) if level >= 0 else (-far, -near)

    def speaks(self, language: str) -> bool:
        return all(language in band.words for band in self.bands)

    def language(self, asked: str) -> str:
        """A scale that has no English is used in its own language, where no other is asked for."""
        if asked == "en" and not self.speaks(asked):
            asked = next(filter(self.speaks, self.bands[0].words), asked)
        if not self.speaks(asked):
            message = f"the scale '{self.name}' has no wording in the language '{asked}'"
            hint = "'skl' has Swedish (sv) and 'nfi' Dutch (nl); a scale file can have any"
            raise problem("language", message, hint=hint)
        return asked

    def words(self, level: int, language: str = "en") -> str:
        return self.band(level).words[self.language(language)]


NO_SCALE = Scale("none", "No verbal scale", None, None, ())


def signed(level: int) -> str:
    return f"{level:+d}" if level else "0"
