"""What a result was made from. It names no folder outside the case's library, and no date."""

from __future__ import annotations

import os
from functools import lru_cache
from pathlib import PurePath

from legalidioms import __version__
from legalidioms.casefile.records import VariantRecord
from legalidioms.casefile.tree import Mapping, Scalar, Value
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import Place, Source
from legalidioms.inference.protocol import Engine
from legalidioms.network.kinds import Weight
from legalidioms.records.inputs import Amendment, Inputs, ModelUse


class FileNames:
    """Names as seen from the case's folder, and so the same wherever the command is run."""

    def __init__(self, model: Model) -> None:
        self._folder = os.path.dirname(model.record.sources[0].path) or os.curdir
        self._names: dict[Source, str] = {}

    def name_of(self, source: Source) -> str:
        if source not in self._names:
            self._names[source] = PurePath(os.path.relpath(source.path, self._folder)).as_posix()
        return self._names[source]

    def line_of(self, place: Place) -> str | None:
        return f"{self.name_of(place.source)}:{place.line}" if place.source.is_file else None


def inputs(model: Model, engine: Engine) -> Inputs:
    names = FileNames(model)
    sources = filter(None, [*model.record.sources, model.level_scale.file, model.filed_scale.file])
    files = [(names.name_of(source), source) for source in dict.fromkeys(sources)]
    data = (file for kind in model.network.of_kind(Weight).values() for file in kind.files)
    files += {(file.path, file.raw): (names.name_of(file), file) for file in data}.values()
    has_other_scale = model.has_other_scale
    if model.scale.file and has_other_scale:
        files.append((f"{os.path.basename(model.scale.file.path)} (--scale)", model.scale.file))
    if row := model.record.applies and model.record.applies.row:
        files.append((os.path.basename(row.source.path), row.source))
    hashes = [(name, _sha256(source)) for name, source in files]
    amendments = [amendment(model, change) for change in model.changes]
    return Inputs(
        __version__, engine.name, hashes, amendments, has_other_scale, _model_use(model, names)
    )


@lru_cache(maxsize=8)  # every row of a table of findings has the same files
def _sha256(source: Source) -> str:
    import hashlib

    return hashlib.sha256(source.raw or b"").hexdigest()


def _model_use(model: Model, names: FileNames) -> ModelUse | None:
    if (applied := model.record.applies) is None:
        return None
    is_same_scale = model.filed_scale == model.level_scale
    return ModelUse(
        names.name_of(applied.source),
        amendment(model, applied.changes),
        None if is_same_scale else model.filed_scale.name,
        (os.path.basename(applied.row.source.path), applied.row.line) if applied.row else None,
    )


def whatif_command(model: Model, supposed: dict[str, str], unset: list[str]) -> str:
    """The command that makes the case's own changes, and then these."""
    import shlex

    options: dict[tuple[str, str], tuple[str, str]] = {}  # by what each is about
    for number, change in enumerate(amendment(model, each) for each in model.changes):
        if change.variant and not number:
            options["variant", ""] = "--variant", change.variant
            continue
        options |= {("node", text.partition("=")[0]): ("--set", text) for text in change.set}
        options |= {("node", name): ("--unset", name) for name in change.unset}
        options |= {("number", name): ("--param", f"{name}={x}") for name, x in change.parameters}
        for option, side in zip(("--question", "--alternative"), change.question, strict=False):
            options[option, ""] = option, side
    if model.question_name:
        options["--question", ""] = "--question", model.question_name
    if model.has_other_scale:
        options["scale", ""] = (
            "--scale",
            _forward(model.scale.file.path) if model.scale.file else model.scale.name,
        )
    if model.threshold and model.threshold != model.record.threshold:
        options["threshold", ""] = "--threshold", model.threshold.written
    options |= {("node", name): ("--unset", name) for name in unset}
    options |= {("node", name): ("--set", f"{name}={state}") for name, state in supposed.items()}
    words = (word for pair in options.values() for word in pair)
    return shlex.join(["lidiom", "whatif", _forward(model.record.sources[0].path), *words])


def _forward(path: str) -> str:
    """With forward slashes, which every shell takes without quotes."""
    return path.replace(os.sep, "/")


def amendment(model: Model, change: VariantRecord) -> Amendment:
    variants = model.record.variants.items()
    return Amendment(
        next((name for name, variant in variants if variant is change), None),
        [f"{name.text}={'|'.join(_written(value))}" for name, value in change.set],
        [name.text for name in change.unset],
        [(name.text, "".join(_written(value))) for name, value in change.parameters],
        _written(change.question) if change.question else [],
    )


def _written(value: Value) -> list[str]:
    """States, a number or a question's sides, without the keys of a long form."""
    if isinstance(value, Scalar):
        return [value.text.strip()]
    if isinstance(value, Mapping) and value.keys.keys().isdisjoint({"value", "proposition"}):
        return [", ".join(value.keys)]  # the names of several questions, or the keys of a number
    if isinstance(value, Mapping):
        keys = ("value", "proposition", "alternative")
        parts = [value.values[key] for key in keys if key in value.values]
    else:
        parts = value.items
    return [text for part in parts for text in _written(part)]
