"""The options that choose a case and change it, declared once for all commands that take one."""

import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from legalidioms.casefile.tree import Scalar, typed
from legalidioms.cli import options
from legalidioms.diagnostics import problem

if TYPE_CHECKING:
    from legalidioms.api import Case

Command = Callable[..., None]


class Chosen(NamedTuple):
    path: options.CasePath = None
    set: options.Set = None
    unset: options.Unset = None
    param: options.Param = None
    variant: options.Variant = None
    question: options.Question = None
    alternative: options.Alternative = None
    scale: options.ScaleName = None
    engine: options.EngineName = options.DEFAULT_ENGINE

    @property
    def has_changes(self) -> bool:
        return bool(self.set or self.unset or self.param or self.variant)

    def as_filed(self, numbers: bool = True) -> "Case":
        from legalidioms.api import load

        path = self.path
        if path is None or path.is_dir():
            from legalidioms.analyses.checking.files import default_case

            path = default_case(path or Path())
        return load(
            path,
            question=self.question,
            alternative=self.alternative,
            scale=self.scale,
            engine=self.engine,
            numbers=numbers,
        )

    def changed(self, case: "Case") -> "Case":
        settings = assignments("--set", self.set, "true")
        parameters = assignments("--param", self.param, "0.5")
        return case.vary(settings, names(self.unset, case), parameters, self.variant)

    def case(self, numbers: bool = True) -> "Case":
        return self.changed(self.as_filed(numbers))


def takes_case(*left_out: str) -> Callable[[Command], Command]:
    """Show typer the fields of `Chosen` in place of the command's first parameter."""
    fields = [p for p in inspect.signature(Chosen).parameters.values() if p.name not in left_out]

    def spread(command: Command) -> Command:
        def run(**given: Any) -> None:
            command(Chosen(**{field.name: given.pop(field.name) for field in fields}), **given)

        own = list(inspect.signature(command).parameters.values())[1:]
        parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own, *fields)]
        vars(run)["__signature__"] = inspect.Signature(parameters)
        run.__annotations__ = {p.name: p.annotation for p in parameters}
        run.__doc__ = command.__doc__
        return run

    return spread


def names(texts: Iterable[str] | None, case: "Case") -> list[str]:
    """Names with commas between, unless the commas are part of one name."""
    known = case.evidence()
    return [name for text in texts or () for name in ([text] if text in known else text.split(","))]


def assignments(
    option: str, texts: Iterable[str] | None, example: str
) -> list[tuple[Scalar, Scalar]]:
    """Each `name=value`, with both parts placed in what was typed."""
    pairs = []
    for text in texts or ():
        whole = typed(option, text)
        name, equals, value = whole.text.partition("=")
        if not (equals and value.strip()):
            hint = f"write it like {option} {name or 'Name'}={example}"
            raise problem("usage", f"{option} needs a name, '=' and a value", whole, hint)
        pairs.append((whole.part(name.strip()), whole.part(value, len(name) + 1)))
    return pairs
