"""Reading scales: the built-in ones, and a laboratory's own file."""

from __future__ import annotations

import re
from fractions import Fraction
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from legalidioms.arithmetic import ONE, log10_of
from legalidioms.casefile.includes import read_referenced, referenced_path
from legalidioms.casefile.keys import TEXT, Key, Keys, either, list_of, mapping_of
from legalidioms.casefile.library import Library
from legalidioms.casefile.numbers import read_ratio
from legalidioms.casefile.parser import parse, read_source
from legalidioms.casefile.tree import (
    Mapping,
    Scalar,
    Value,
    as_items,
    as_mapping,
    as_scalar,
    pairs,
    text_of,
)
from legalidioms.casefile.twins import appearance
from legalidioms.diagnostics import Problems, Source, doubt, problem, suggest
from legalidioms.scales.names import BUILT_IN as BUILT_IN
from legalidioms.scales.scale import AT_LIMIT, NO_SCALE, Band, Phrase, Scale

_PHRASE = either("text, or language to text", TEXT, mapping_of("", TEXT))
_SENTENCE = (
    "The conclusion, with `{words}`, `{favoured}`, `{other}` and `{proposition}` to fill in."
)

LEVEL = Keys(
    Key("level", TEXT, "Its number; by default its position, counted from 0."),
    Key("from", TEXT, "The ratio at which it starts, and which belongs to it."),
    Key("above", TEXT, "The ratio at which it starts, and which belongs to the level before."),
    Key("words", _PHRASE, "Its wording.", required=True),
    Key("sentence", _PHRASE, "Its own sentence, in place of the scale's."),
)

SCALE = Keys(
    Key("name", TEXT, "The short name that results carry; by default the file's."),
    Key("title", _PHRASE, "The full name."),
    Key("source", TEXT, "Where the scale is published."),
    Key("note", TEXT, "What a reader should know about it."),
    Key("sentence", _PHRASE, _SENTENCE),
    Key("levels", list_of("list", LEVEL.kind("")), "From level 0 upwards.", required=True),
)


@cache
def built_in(name: str) -> Scale:
    tree = parse(read_source(Path(__file__).parent / "data" / f"{name}.yaml"), Problems())
    return replace(read_scale(tree), file=None)


def scale_from_text(text: str) -> Scale:
    return read_scale(parse(Source("scale", text), Problems()))


def find_scale(reference: Scalar, library: Library | None = None) -> Scale:
    """A path in a file must lie within `library`. One in an option is the user's own choice."""
    name = reference.text.strip()
    if name.lower() == NO_SCALE.name:
        return NO_SCALE
    if name.lower() in BUILT_IN:
        return built_in(name.lower())
    if not re.search(r"[./\\]", name):
        hint = suggest(name, BUILT_IN, "built-in scales")
        raise problem("unknown-scale", f"there is no scale '{name}'", reference, hint)
    library = library or Library(Path(reference.source.path).parent)
    path = referenced_path(reference, "a scale", library)
    tree = read_referenced(path, reference, SCALE, "a scale", library)
    if "levels" not in tree.keys:
        raise problem("not-such-a-file", f"{path} is not a scale: it has no 'levels'", reference)
    return read_own_scale(tree)


def read_own_scale(tree: Value) -> Scale:
    """A scale from a user's file, which may not pass for a built-in one that it is not."""
    scale, problems = read_scale(tree), Problems()
    values = as_mapping(tree, "a scale").values
    for other in map(built_in, BUILT_IN):
        is_alike = _limits(scale) == _limits(other)
        for key in ("name", "title", "source"):
            text = getattr(scale, key)
            is_taken = key in values or key == "name"
            if not is_taken or not text or _letters(text) != _letters(getattr(other, key)):
                continue
            if not is_alike or (key == "name" and _words_differ(scale, other)):
                message = f"this {key} is that of the built-in scale '{other.name}', which differs"
                hint = f"give your scale a {key} of its own"
                place = values.get(key, tree)
                problems.note(doubt("reserved-scale", message, place, hint, key=key, text=text))
    problems.raise_any()
    return scale


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, appearance(text).casefold()))


def _limits(scale: Scale) -> list[tuple[int, Fraction, bool]]:
    return [(band.level, band.limit, band.owns_limit) for band in scale.bands]


def _words_differ(scale: Scale, other: Scale) -> bool:
    """A further language is no difference."""
    return any(
        ours.words[language] != theirs.words[language]
        for ours, theirs in zip(scale.bands, other.bands, strict=True)
        for language in ours.words.keys() & theirs.words.keys()
    )


def read_scale(tree: Value) -> Scale:
    problems = Problems()
    values = SCALE.read(tree, "a scale", problems)
    bands: list[Band] = []
    sentence = _phrase(values.get("sentence"))
    for item in as_items(values.get("levels"), "'levels'"):
        with problems:
            keys = LEVEL.read(item, "a level", problems)
            bands.append(_band(keys, item, bands[-1] if bands else None, sentence))
    problems.raise_any()
    if len(bands) < 2:
        raise problem("bad-scale", "a scale needs level 0 and at least one level above it", tree)
    name, source, note = (text_of(values.get(k), f"'{k}'") for k in ("name", "source", "note"))
    titles = _phrase(values.get("title"))
    title = titles.get("en") or next(iter(titles.values()), None)
    name = name or Path(tree.source.path).stem
    return Scale(
        name, title or name, source, note, tuple(bands), tree.source, tuple(titles.items())
    )


def _phrase(value: Value | None) -> Phrase:
    if isinstance(value, Mapping):
        return {key.text: text_of(text, "a wording") or "" for key, text in pairs(value, "")}
    text = text_of(value, "a wording")
    return {"en": text} if text else {}


def _band(keys: dict[str, Value], place: Value, before: Band | None, sentence: Phrase) -> Band:
    starts = [keys[key] for key in ("from", "above") if key in keys]
    if len(starts) > 1 or (before and not starts):
        raise problem("bad-scale", "a level starts with one of 'from' and 'above'", place)
    limit = read_ratio(as_scalar(starts[0], "a limit")) if starts else ONE
    log10_limit = log10_of(limit)
    level = read_level(keys["level"]) if "level" in keys else before.level + 1 if before else 0
    if before is None:
        if level or limit != 1 or "above" in keys:
            hint = "begin with a level that has only 'words'; ratios below 1 mirror those above"
            raise problem("bad-scale", "the first level is level 0 and starts from 1", place, hint)
    elif level <= before.level or (
        log10_limit <= before.log10_limit + 4 * AT_LIMIT
        and not (before.level == 0 and limit == 1 and "above" in keys)
    ):
        raise problem("bad-scale", "each level and its limit must be above the one before", place)
    words = _phrase(keys.get("words"))
    if "words" in keys and not (words and all(words.values())):
        raise problem("bad-scale", "a level needs its words", keys["words"])
    fallback = sentence if level else {}
    own = fallback | _phrase(keys.get("sentence"))
    return Band(level, limit, log10_limit, "above" not in keys, words, own)


def read_level(value: Value) -> int:
    written = as_scalar(value, "a level").text
    text = written.replace("−", "-").replace("–", "-").replace(" ", "")
    if not re.fullmatch(r"[-+]?[0-9]{1,6}", text):
        raise problem(
            "bad-level",
            f"'{written}' is not a level",
            value,
            "give its number, like +2, 0 or -1; 'lidiom scale' lists them",
        )
    return int(text)
