"""The list of commands, as typer is given it."""

from importlib import import_module
from typing import Annotated

import typer

from legalidioms import __version__

# Each has a module in `commands`, with a function `command` and its `EXAMPLES`. A summary is one
# line, so that the list fits a screen. A command's own help says more.
COMMANDS = {
    "Weigh a case": {
        "evaluate": "The ratio, its conclusion, the posteriors and the weights.",
        "whatif": "The case before and after a change, side by side.",
        "explain": "Why: the findings one by one, and their rival explanations.",
        "sensitivity": "Which numbers matter, and where the conclusion tips.",
        "challenge": "The fewest findings or sources that change the outcome.",
        "preassess": "What each item not yet observed could add.",
        "compare": "Where two cases differ, and how much each difference matters.",
    },
    "Write and check cases": {
        "init": "Write a case, or a laboratory's library, to start from.",
        "show": "Every table, and where each number came from.",
        "check": "Validate every case under the paths, and run its checks.",
        "upgrade": "Bring files from an earlier release up to date.",
        "scale": "A scale of conclusions, or one ratio's place on it.",
        "schema": "Print a JSON Schema, for an editor or a script.",
    },
    "Pass a case on": {
        "report": "A statement and all that it rests on, as a page or in Word.",
        "explore": "One offline page on which a reader changes the assumptions.",
        "export": "Write the network for another program, or as a picture.",
        "import": "Make a case from another program's network.",
    },
}
_WITHOUT_A_COMMAND = ("--help", "-h", "--version")


def _version(asked: bool) -> None:
    if asked:
        print(f"lidiom {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_version, is_eager=True)
    ] = False,
) -> None:
    """Weigh legal and forensic evidence with Bayesian networks built from legal idioms."""


def _examples(*lines: str) -> str:
    return "\n\n".join(["Examples:", *(f"lidiom {line}" for line in lines)])


def make_app(first_word: str | None = None) -> typer.Typer:
    """With the first word of a command line, only what that needs is loaded."""
    app = typer.Typer(
        name="lidiom",
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
        epilog=_examples("init", "evaluate case.yaml", "whatif --set Reliable=false"),
    )
    app.callback()(_root)
    panels = {name: panel for panel, names in COMMANDS.items() for name in names}
    for name in [first_word] if first_word in panels else panels:
        command, epilog = lambda: None, None
        if first_word not in _WITHOUT_A_COMMAND:
            module = import_module(f"legalidioms.cli.commands.{name}".replace("import", "import_"))
            command, epilog = module.command, _examples(*module.EXAMPLES)
        panel = panels[name]
        summary = COMMANDS[panel][name]
        app.command(name, epilog=epilog, short_help=summary, rich_help_panel=panel)(command)
    return app
