"""Reading a language."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from legalidioms.diagnostics import listing, problem

_FOLDER = Path(__file__).parent
_SECTION = re.compile(r"\n(?=\w)")  # only a section's name stands at the margin
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(path.stem for path in _FOLDER.glob("*.yaml")))


class Locale:
    """Call it with a sentence's id and its fields. A field named `count` chooses the plural.

    A result needs few of a language's sections, so each is parsed when it is first asked for.
    """

    def __init__(self, language: str, text: str) -> None:
        self.language = language
        self._sections = {part[: part.index(":")]: part for part in _SECTION.split(text)[1:]}
        self._read: dict[str, Any] = {}
        self._marks = str.maketrans(
            {
                ".": self("digits.decimal"),
                ",": self("digits.thousands"),
                "%": self("digits.percent"),
            }
        )

    def _read_section(self, name: str) -> None:
        import yaml

        section = yaml.load(self._sections[name], yaml.CBaseLoader)[name]
        self._read |= {f"{name}.{key}": sentence for key, sentence in section.items()}

    @cached_property
    def sentences(self) -> dict[str, Any]:
        """All of them, by id."""
        for name in self._sections:
            self._read_section(name)
        return self._read

    def __call__(self, id: str, /, **fields: object) -> str:
        if id not in self._read:
            self._read_section(id.partition(".")[0])
        sentence = self._read[id]
        if not fields:
            return str(sentence)
        if isinstance(sentence, dict):
            sentence = sentence["one" if fields["count"] == 1 else "other"]
        counts = {key: self.whole(value) for key, value in fields.items() if type(value) is int}
        return str(sentence.format_map(fields | counts))

    def digits(self, figure: str) -> str:
        """A figure that is written the English way, in this language's."""
        return figure.translate(self._marks)

    def whole(self, count: int) -> str:
        return self.digits(f"{count:,}")

    def listing(self, words: Iterable[str], most: int | None = 8) -> str:
        """Words joined as in a sentence, with a count in place of a long tail."""
        words = list(words)
        if most is not None and len(words) > most:
            words = [*words[: most - 1], self("list.more", count=len(words) - most + 1)]
        if len(words) < 2:
            return "".join(words)
        return self("list.and", others=", ".join(words[:-1]), last=words[-1])


@cache
def find_locale(language: str) -> Locale:
    if language not in LANGUAGES:
        hint = f"the languages are {listing(LANGUAGES)}"
        raise problem("language", f"nothing can be written in '{language}'", hint=hint)
    return Locale(language, (_FOLDER / f"{language}.yaml").read_text(encoding="utf-8"))
