"""Finding the YAML files under some paths, and telling cases from the rest."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path

from legalidioms.casefile import format
from legalidioms.casefile.includes import YAML_ENDINGS
from legalidioms.casefile.parser import parse, read_source
from legalidioms.casefile.tree import Mapping, Value, is_empty
from legalidioms.diagnostics import CaseError, Problems, Source, closest, listing, problem
from legalidioms.scales.files import SCALE

_TELLING = ("question", "hypotheses", "evidence", "idioms")
_TELLING_LINE = re.compile(rf"\b({'|'.join(_TELLING)})['\"]?\s*:", re.IGNORECASE)


def yaml_files(paths: Iterable[Path]) -> dict[Path, bool]:
    """Each file, with whether it was named outright. Hidden folders are not searched."""

    def unreadable(error: OSError) -> None:
        raise problem("unreadable", f"{error.filename} cannot be searched: {error.strerror}")

    found: dict[str, tuple[Path, bool]] = {}
    walked: set[str] = set()
    for path in paths:
        if not path.exists():
            raise problem("unreadable", f"{path} does not exist")
        if not path.is_dir():
            found[os.path.abspath(path)] = (path, True)
        for folder, folders, names in (
            os.walk(path, onerror=unreadable, followlinks=True) if path.is_dir() else ()
        ):
            is_new = os.path.realpath(folder) not in walked
            walked.add(os.path.realpath(folder))
            is_wanted = is_new and "pyvenv.cfg" not in names
            folders[:] = sorted(f for f in folders if is_wanted and not f.startswith("."))
            for name in sorted(names) if is_wanted else ():
                if name.lower().endswith(YAML_ENDINGS) and not name.startswith(("._", ".#")):
                    found.setdefault(
                        os.path.abspath(Path(folder, name)), (Path(folder, name), False)
                    )
    return dict(found.values())


def kind_of(tree: Value) -> str:
    """`case`, `shared`, `scale` or `other`. Whatever may be a broken case counts as a case."""
    if not isinstance(tree, Mapping):
        return "case" if is_empty(tree) or _TELLING_LINE.search(tree.source.text) else "other"
    keys = tree.keys.keys()
    if any(key in keys for key in _TELLING):
        return "case"
    if "levels" in keys and sum(key not in SCALE.by_name for key in keys) <= 1:
        return "scale"
    if keys <= format.SHARED.by_name.keys() and keys - {"title", "format"}:
        return "shared"
    if keys <= format.CASE.by_name.keys() or sum(bool(closest(key, _TELLING)) for key in keys) > 1:
        return "case"
    return "case" if len(set(_TELLING_LINE.findall(tree.source.text))) > 2 else "other"


def is_foreign(source: Source, error: CaseError) -> bool:
    """Whether a file that cannot be read is sound YAML of some other program's."""
    is_sound = error.diagnostics[0].id in ("yaml-tag", "several-documents")
    return is_sound and not _TELLING_LINE.search(source.text)


def default_case(folder: Path) -> Path:
    """`case.yaml` in the folder, or the only case there."""
    for name in ("case.yaml", "case.yml"):
        if (folder / name).exists():
            return folder / name
    candidates = sorted(p for p in folder.glob("*") if p.name.lower().endswith(YAML_ENDINGS))
    cases = [path for path in candidates if not path.name.startswith(".") and _may_be_case(path)]
    if len(cases) == 1:
        return cases[0]
    if cases:
        message = f"this folder has several cases: {listing(map(str, cases))}"
        raise problem("no-case", message, hint="name the one that you mean")
    hint = "name a case file, or start one with 'lidiom init'"
    raise problem("no-case", "there is no case.yaml in this folder, nor any other case", hint=hint)


def _may_be_case(path: Path) -> bool:
    source = None
    try:
        source = read_source(path)
        return kind_of(parse(source, Problems())) == "case"
    except CaseError as error:
        return not (source and is_foreign(source, error))
