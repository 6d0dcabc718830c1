"""The engines by name. Each is imported only when it is used."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from legalidioms.diagnostics import problem, suggest

if TYPE_CHECKING:
    from legalidioms.inference.protocol import Engine

DEFAULT_ENGINE = "logspace"
ENGINES = {"logspace": "logspace", "pgmpy": "pgmpy_engine"}


@cache
def find_engine(name: str) -> Engine:
    if name not in ENGINES:
        hint = suggest(name, ENGINES, "engines")
        raise problem("unknown-engine", f"there is no engine '{name}'", hint=hint)
    engine: Engine = import_module(f"legalidioms.inference.{ENGINES[name]}").ENGINE
    return engine
