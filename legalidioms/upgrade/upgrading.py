"""Upgrading files: compile, write in what is in doubt, and compile again until nothing is.

Nothing is written here. A case is upgraded whole or not at all, with the files that it includes.
"""

from __future__ import annotations

import difflib
import os
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from legalidioms import limits
from legalidioms.analyses.checking.files import Found, is_other, stray_link, yaml_files
from legalidioms.casefile.includes import YAML_ENDINGS
from legalidioms.casefile.library import marked_root, resolved
from legalidioms.casefile.parser import read_source
from legalidioms.collection import between_cases
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import UPGRADE, CaseError, Diagnostic, Doubt
from legalidioms.network.kinds import Alibi
from legalidioms.upgrade.document import Edit, EditableFile
from legalidioms.upgrade.mends import APPROACHES, Approach, Mend, Mender, Unmendable
from legalidioms.upgrade.trial import Drafts, try_file

MARKER_TEXT = """\
# Review (lidiom upgrade): cases under this folder may include any shared file or scale under it.
"""
_MOST_PASSES = 30  # one doubt can hide another, but only a few deep


class Upgrade(NamedTuple):
    files: int  # the cases, shared files and scales that were looked at
    edited: dict[Path, EditableFile]  # by their resolved paths
    roots: list[Path]  # the folders that need a marker
    faults: list[Diagnostic]  # of the files that are left as they are


def plan_upgrade(paths: Iterable[Path], root: Path | None = None) -> Upgrade:
    files = [file for file in yaml_files(paths, root) if not is_other(file)]
    edited: dict[Path, EditableFile] = {}
    roots: set[Path] = set()
    faults: dict[Diagnostic, None] = {}
    for file in files:
        try:
            between_cases()
            drafts = _upgraded(file, root, edited)
        except CaseError as error:
            faults.update(dict.fromkeys(error.diagnostics))
        else:
            edited = drafts.edited
            roots.update(filter(None, [drafts.marked]))
    # The nearest marker counts, so one within another's folder would hide it.
    outermost = sorted(folder for folder in roots if roots.isdisjoint(folder.parents))
    return Upgrade(len(files), edited, outermost, list(faults))


def _upgraded(file: Found, root: Path | None, edited: dict[Path, EditableFile]) -> Drafts:
    if file.leaves_library:
        raise stray_link(file.path)
    drafts = Drafts(file.path.parent, root, edited)
    try:
        model, doubts = _settle_all_but_states(file.path, drafts)
        if model is None or not doubts:
            return drafts
        settled = drafts.edited
        for approach in APPROACHES:
            drafts.edited = dict(settled)
            if _names_states(file.path, drafts, approach, model, doubts):
                return drafts
        drafts.edited = settled
        raise _left_to_the_user(doubts)
    except CaseError as error:
        listed = error.diagnostics[: limits.PROBLEMS]
        raise CaseError(*(_as_saved(fault, file.path) for fault in listed)) from None


def _settle_all_but_states(path: Path, drafts: Drafts) -> tuple[Model | None, list[Doubt]]:
    """These mends mean the same wherever they stand, so they need no checking."""
    mender = Mender(drafts.document_of, APPROACHES[0])
    for _ in range(_MOST_PASSES):
        model, doubts, faults = try_file(path, drafts)
        if outside := [doubt for doubt in doubts if doubt.diagnostic.id == "outside-root"]:
            _widen(drafts, outside[0])
            continue
        others = [doubt for doubt in doubts if doubt.diagnostic.id != "state-needed"]
        try:
            changes = list(mender.changes(others)) or _alibis(model, mender)
        except Unmendable:
            break
        if changes:
            _apply(changes, drafts)
        elif faults:
            raise CaseError(*faults)
        else:
            return model, doubts
    raise _left_to_the_user(doubts)


def _alibis(model: Model | None, mender: Mender) -> list[Mend]:
    """Even an alibi that was given could be pre-assessed, or set false with an option."""
    tables = model.network.tables.values() if model else ()
    return [
        mender.assumed_number(table.origin.place, "if_absent")
        for table in tables
        if isinstance(table.kind, Alibi) and not table.kind.weighs_absence
    ]


def _names_states(
    path: Path, drafts: Drafts, approach: Approach, before: Model, doubts: list[Doubt]
) -> bool:
    """A template or an anchor may also serve other nodes, so the tables are compared afterwards."""
    for _ in range(_MOST_PASSES):
        _apply(list(Mender(drafts.document_of, approach).changes(doubts)), drafts)
        after, doubts, _faults = try_file(path, drafts)
        if after is None or after.network.parents != before.network.parents:
            return False
        if not np.array_equal(after.network.logs, before.network.logs):
            return False
        if not doubts:
            return True
    return False


def _apply(changes: list[Mend], drafts: Drafts) -> None:
    by_file: dict[str, list[tuple[Edit, ...]]] = defaultdict(list)
    for place, edits in changes:
        by_file[place.source.path].append(tuple(edits))
    for path, edit_sets in by_file.items():
        drafts.edited[resolved(path)] = drafts.document(Path(path)).edited(edit_sets)


def _widen(drafts: Drafts, doubt: Doubt) -> None:
    """A marker goes in the nearest folder that holds both, unless that opens up too much."""
    target, here = resolved(doubt.facts["path"]), resolved(drafts.folder)
    common = Path(os.path.commonpath([drafts.marked or here, target.parent]))
    folder = Path(doubt.place.source.path).parent
    as_written = resolved(folder) / os.path.relpath(doubt.facts["path"], folder)
    through_link = Path(os.path.normpath(as_written)) != target
    public = (resolved(os.path.expanduser("~")), resolved(tempfile.gettempdir()))
    is_too_wide = any(folder.is_relative_to(common) for folder in public)
    if is_too_wide or through_link or marked_root(here) or not _is_yaml_file(target):
        raise _left_to_the_user([doubt])
    drafts.marked = common


def _is_yaml_file(path: Path) -> bool:
    return path.name.lower().endswith(YAML_ENDINGS) and os.path.isfile(path)


def _left_to_the_user(doubts: list[Doubt]) -> CaseError:
    told = "this one cannot be upgraded for you"
    found = dict.fromkeys(doubt.diagnostic for doubt in doubts)
    return CaseError(*(d._replace(hint=(d.hint or "").replace(UPGRADE, told)) for d in found))


def _as_saved(fault: Diagnostic, case: Path) -> Diagnostic:
    """With its line number in the file on the disk, which has none of the edits."""
    if fault.path is None or fault.line is None or fault.source_line is None:
        return fault._replace(path=fault.path or str(case))
    saved = read_source(Path(fault.path)).lines[: fault.line]
    shown = fault.source_line
    if shown not in saved:
        (shown,) = difflib.get_close_matches(shown, saved, n=1, cutoff=0)
    return fault._replace(line=len(saved) - saved[::-1].index(shown), source_line=shown)
