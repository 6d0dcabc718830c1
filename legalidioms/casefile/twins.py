"""Names that a reader cannot tell from one another, or from a number."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping

from legalidioms.diagnostics import CaseError, Place, problem

# For each Latin letter, the Cyrillic, Greek and other letters that are printed like it.
_PRINTED_ALIKE = {
    "A": "\u0410\u0391", "B": "\u0412\u0392", "C": "\u0421\u03f9", "E": "\u0415\u0395",
    "H": "\u041d\u0397", "I": "\u0406\u0399\u04c0", "J": "\u0408", "K": "\u041a\u039a",
    "M": "\u041c\u039c", "N": "\u039d", "O": "\u041e\u039f", "P": "\u0420\u03a1",
    "S": "\u0405", "T": "\u0422\u03a4", "X": "\u0425\u03a7", "Y": "\u0423\u03a5\u04ae",
    "Z": "\u0396", "a": "\u0430\u0251", "c": "\u0441\u03f2", "d": "\u0501", "e": "\u0435",
    "g": "\u0261", "h": "\u04bb", "i": "\u0456", "j": "\u0458\u03f3", "l": "\u04cf",
    "o": "\u043e\u03bf\u0585", "p": "\u0440", "q": "\u051b", "s": "\u0455", "w": "\u051d",
    "x": "\u0445", "y": "\u0443", "-": "\u2010\u2012\u2013\u2212", "'": "\u2018\u2019\u02bc",
}  # fmt: skip
_AS_LATIN = {ord(twin): latin for latin, twins in _PRINTED_ALIKE.items() for twin in twins}
# Blank fillers and variation selectors, which Unicode does not class as format characters.
_UNSEEN = "[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\U000e0100-\U000e01ef]"
_MAY_DECEIVE = re.compile(r"[^ -~\n]|  |(?<=.)I")
_AS_DIGITS = str.maketrans("OolI", "0011")
_NUMBER_WORDS = r"(?i)\b(in|out of|a)\b|(thousand|[mb]illion|trillion|per ?cent)\b"


def appearance(name: str) -> str:
    """The name as it looks, with what is invisible left out and lookalikes made Latin."""
    if not name.isascii():
        letters = re.sub(_UNSEEN, "", unicodedata.normalize("NFKD", name.translate(_AS_LATIN)))
        name = "".join(c for c in letters.translate(_AS_LATIN) if unicodedata.category(c) != "Cf")
    return " ".join(name.split())


def twins(places: Mapping[str, Place], what: str) -> list[CaseError]:
    """A problem for each name that differs from an earlier one, but looks the same."""
    if not _MAY_DECEIVE.search("\n".join(places)):
        return []
    seen: dict[str, str] = {}
    found = []
    for name, place in places.items():
        look = appearance(name)
        # Within a word, a capital I passes for a small L.
        first = seen.setdefault(look[:1] + look[1:].replace("I", "l") if look[3:] else look, name)
        if first != name:
            message = (
                f"{what} {name!a} looks the same as {first!a}, at {places[first]}, "
                "but is another name"
            )
            hint = "if they are one, keep one and retype its uses; if two, rename one"
            found.append(problem("twin-names", message, place, hint))
    return found


def looks_like_number(name: str) -> bool:
    """Whether it would pass for a number, as `O.1` and `1 in 1,000` do."""
    look = appearance(name)
    if look.isascii() and look.isidentifier():
        return look[0] in "lI" and len(look) > 2 and not look[1:].strip("0O")
    look = re.sub(_NUMBER_WORDS, " ", look)
    if any(character.isdigit() for character in look):
        look = re.sub(r"(?<=[\d.]) *[eEx] *(?=[-+]?\d)", " ", look.translate(_AS_DIGITS))
    is_signs_only = not any(character.isalpha() for character in look)
    return is_signs_only and any(character.isnumeric() for character in look)
