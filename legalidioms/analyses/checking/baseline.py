"""Which conclusions have moved since an earlier run."""

from __future__ import annotations

import json
import math
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any, TypeVar

from legalidioms.analyses.logs import SAME
from legalidioms.arithmetic import LN10
from legalidioms.casefile.inputs import note_input
from legalidioms.diagnostics import problem
from legalidioms.records.checking import FileResult, Moved, Summary
from legalidioms.records.results import probability

T = TypeVar("T")

# Conclusions by path and variant.
Baseline = dict[tuple[str, str | None], Summary]


def _key(path: str, variant: str | None) -> tuple[str, str | None]:
    """One spelling of a path, on whichever system the baseline was made."""
    path = os.path.normpath(PureWindowsPath(path).as_posix())
    if os.path.isabs(path):
        with suppress(ValueError):  # no relative path leads to another drive
            path = os.path.relpath(path)
    return path.replace(os.sep, "/"), variant


def _named(
    own: T, variants: Mapping[str, T], questions: Mapping[str, T]
) -> list[tuple[str | None, T]]:
    further = ((f"question {name}", conclusion) for name, conclusion in questions.items())
    return [(None, own), *variants.items(), *further]


def read_baseline(path: Path) -> Baseline:
    """From what `lidiom check --format json` printed."""
    try:
        note_input(path)
        return {
            _key(file["path"], variant): _conclusion(data)
            for file in json.loads(path.read_bytes())["files"]
            for variant, data in _named(
                file["conclusion"], file["variants"], file.get("questions", {})
            )
            if data
        }
    except OSError as error:
        raise problem("unreadable", f"{path} cannot be read: {error.strerror}") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
        hint = "make one with 'lidiom check --format json > results.json'"
        raise problem(
            "bad-baseline", f"{path} is not an earlier run's results", hint=hint
        ) from None


def _conclusion(data: dict[str, Any]) -> Summary:
    ratio, odds, chance = (
        None if data[key] is None else float(data[key])
        for key in ("log10_lr", "log10_posterior_odds", "posterior")
    )
    posterior = None
    if chance is not None:
        is_inside = 0 < chance < 1 - 1e-9
        log_odds = math.log(chance / (1 - chance)) if is_inside else (odds or 0) * LN10
        posterior = probability(log_odds, chance)
    level = None if data["level"] is None else int(data["level"])
    ends = (float(data[key]) for key in ("log10_low", "log10_high") if data.get(key) is not None)
    sides = str(data["proposition"]), str(data["alternative"])
    return Summary(*sides, ratio, level, str(data["scale"]), posterior, odds, *ends)


def moved_since(baseline: Baseline, results: list[FileResult]) -> list[Moved]:
    now: Baseline = {
        _key(result.path, variant): conclusion
        for result in results
        for variant, conclusion in _named(result.conclusion, result.variants, result.questions)
        if conclusion
    }
    pairs = ((key, baseline.get(key), now.get(key)) for key in now | baseline)
    return [
        Moved(*key, old, new) for key, old, new in pairs if not (old and new and _same(old, new))
    ]


def _same(old: Summary, new: Summary) -> bool:
    def near(name: str) -> bool:
        a, b = getattr(old, name), getattr(new, name)
        return bool(a == b or (isinstance(a, float) and isinstance(b, float) and abs(a - b) < SAME))

    return all(map(near, Summary.__struct_fields__))
