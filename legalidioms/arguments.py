"""The Python API's plain values, checked and made into what a case file would hold.

A problem's place is then the argument's name.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real
from pathlib import Path
from typing import TypeAlias

import numpy as np

from legalidioms.casefile import tree
from legalidioms.casefile.tree import Scalar, Value, typed
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import CaseError, problem
from legalidioms.progress import Progress, no_progress

# Values are read as in a case file, so False, "no", 0.8 and "80%" all do.
Settings: TypeAlias = Mapping[str, object] | Iterable[tuple[str, object]]
OneOrMore: TypeAlias = str | Iterable[str]


def _refusal(argument: str, expected: str, given: object) -> CaseError:
    return problem("bad-argument", f"'{argument}' takes {expected}, not {given!r}")


def text(argument: str, given: object) -> Scalar:
    if not isinstance(given, str):
        raise _refusal(argument, "text", given)
    return typed(argument, given)


def path(argument: str, given: object) -> Path:
    if not isinstance(given, str | os.PathLike):
        raise _refusal(argument, "a path", given)
    return Path(given)


def whole(argument: str, given: object, least: int = 0) -> int:
    if isinstance(given, bool) or not isinstance(given, Integral) or int(given) < least:
        raise _refusal(argument, f"a whole number from {least}", given)
    return int(given)


def value(argument: str, given: object) -> Scalar:
    """A state or a number; or several states, in a list."""
    if isinstance(given, list | tuple | set | frozenset) and given:
        return typed(argument, "|".join(sorted(value(argument, item).text for item in given)))
    if isinstance(given, bool | np.bool_):
        return typed(argument, str(given).lower())
    if isinstance(given, str | Integral):
        return typed(argument, str(given))
    if not isinstance(given, Real | Decimal):
        raise _refusal(argument, "a state or a number for each name", given)
    if isinstance(given, Fraction):  # in a file, 49/51 could be odds
        return typed(argument, f"({given})")
    # And 1.525 could have a point between its thousands.
    return typed(argument, re.sub(r"^-?[1-9]\d{0,2}\.\d{3}$", r"\g<0>e0", str(given)))


def watcher(given: Progress | None) -> Progress:
    if given is not None and not callable(given):
        raise _refusal("progress", "a function of the work done and the work in all", given)
    return given or no_progress


def names(argument: str, given: object) -> tuple[Scalar, ...]:
    if isinstance(given, str):
        given = [given]
    if not isinstance(given, Iterable):
        raise _refusal(argument, "a name or a list of names", given)
    return tuple(text(argument, name) for name in given)


def settings(argument: str, given: object) -> tuple[tuple[Scalar, Value], ...]:
    expected = "a mapping from names to values, or a list of such pairs"
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise _refusal(argument, expected, given)
    items = list(given.items() if isinstance(given, Mapping) else given)
    if not all(isinstance(item, tuple | list) and len(item) == 2 for item in items):
        raise _refusal(argument, expected, given)
    return tuple((text(argument, name), value(argument, item)) for name, item in items)


def asked(proposition: Scalar | None, alternative: Scalar | None, model: Model) -> Value | None:
    """A question as a file would write it. An alternative alone keeps the case's proposition."""
    if alternative is None:
        return proposition
    proposition = proposition or alternative.part(str(model.question.proposition))
    keys = tree.Mapping(proposition.source, 1, 1)
    keys.put(proposition.part("proposition"), proposition)
    keys.put(proposition.part("alternative"), alternative)
    return keys


def threshold(given: object) -> Scalar | None:
    return None if given is None else value("threshold", given)
