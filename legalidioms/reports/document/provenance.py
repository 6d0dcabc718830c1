"""What a report was made from. It names no folder outside the case's own, and no date."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Container, Iterator
from pathlib import PurePath

from legalidioms import __version__
from legalidioms.casefile.records import VariantRecord
from legalidioms.casefile.tree import Mapping, Scalar, Value
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import Place, Source
from legalidioms.reports.document.content import Block, Column, Paragraph, Section, table
from legalidioms.reports.document.wording import Wording


def file_name(model: Model, source: Source) -> str:
    """As seen from the case's folder, and so the same wherever the command is run."""
    folder = os.path.dirname(model.record.sources[0].path)
    return PurePath(os.path.relpath(source.path, folder or os.curdir)).as_posix()


def line_of(model: Model, place: Place) -> str | None:
    return f"{file_name(model, place.source)}:{place.line}" if place.source.is_file else None


def _written(value: Value, say: Wording) -> str:
    """A state, a number or a question, without the keys of its long form."""
    if isinstance(value, Mapping):
        keys = [key for key in ("value", "proposition", "alternative") if key in value.values]
        return say("versus").join(_written(value.values[key], say) for key in keys)
    return value.text.strip() if isinstance(value, Scalar) else ""


def describe(change: VariantRecord, say: Wording, listed: Container[str] | None = None) -> str:
    """With `listed`, no other parameter is named: it may be a prior."""
    parts = [f"{name.text}={_written(value, say)}" for name, value in change.set]
    parts += [say("left out", name=name.text) for name in change.unset]
    for name, value in change.parameters:
        is_shown = listed is None or name.text in listed
        parts.append(
            f"{name.text} = {say.written(_written(value, say))}"
            if is_shown
            else say("other number")
        )
    if change.question:
        parts.append(say("asked", question=_written(change.question, say)))
    return "; ".join(parts)


def _has_other_scale(model: Model) -> bool:
    return model.scale._replace(file=None) != model.level_scale._replace(file=None)


def changes(model: Model, say: Wording, listed: Container[str]) -> Iterator[str]:
    """How the case reported differs from its file."""
    for change in model.changes:
        text = describe(change, say, listed)
        names = [name for name, variant in model.record.variants.items() if variant is change]
        yield say("variant", name=names[0], changes=text) if names else text
    if _has_other_scale(model):
        yield say("other scale", name=model.scale.name)


def record_section(model: Model, engine: str, say: Wording) -> Section:
    sources = filter(None, [*model.record.sources, model.level_scale.file])
    files = [(file_name(model, source), source) for source in sources]
    if model.scale.file and _has_other_scale(model):
        files.append((f"{os.path.basename(model.scale.file.path)} (--scale)", model.scale.file))
    rows = [(name, hashlib.sha256(source.raw or b"").hexdigest()) for name, source in files]
    blocks: list[Block] = [
        Paragraph(say("made by", version=__version__, engine=engine)),
        table([Column(say("file"), "text"), Column("SHA-256", "code")], rows),
    ]
    return Section("record", say("record"), blocks, say.language)
