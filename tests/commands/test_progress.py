"""Long work says how far it has come, and leaves nothing of that on the terminal."""

import os
import re
import subprocess
import sys
from contextlib import suppress

import pytest

from legalidioms import CaseError, load
from legalidioms.inference import schedule
from tests.support import CASES, MINICAB, write

# Every weighing lasts until the bar has been drawn, so no clock decides a test.
SLOWED = """
import threading
from rich.progress import Progress
from legalidioms.cli import progress
from legalidioms.cli.main import main
from legalidioms.inference.logspace import LogSpace

progress._PATIENCE, drawn = 0, threading.Event()
start, weigh = Progress.start, LogSpace.weigh
Progress.start = lambda bar: (start(bar), drawn.set())
LogSpace.weigh = lambda *given, **named: drawn.wait(60) and weigh(*given, **named)
main()
"""
ROWS = "case,Identification\nA,true\nB,perhaps\nC,false\n"


def on_a_terminal(*arguments):
    """stdout, which is a file, and all that stderr was sent."""
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    env = os.environ | {"TERM": "xterm", "COLUMNS": "80"}
    with open("out.txt", "w+", encoding="utf-8") as out:
        command = [sys.executable, "-c", SLOWED, *arguments]
        with subprocess.Popen(command, stdout=out, stderr=theirs, env=env):
            os.close(theirs)
            sent = b""
            with suppress(OSError):  # which is how Linux ends a terminal's output
                while piece := os.read(ours, 4096):
                    sent += piece
        os.close(ours)
        out.seek(0)
        return out.read(), sent.decode()


def left_on_screen(sent):
    """The lines that stay, after the cursor has moved up and lines have been erased."""
    lines, row = [""], 0
    for code, text in re.findall(r"(\x1b\[[?\d;]*\w|\n)|([^\x1b\r\n]+)", sent):
        if code == "\n":
            row += 1
            lines += [""] * (row == len(lines))
        elif code == "\x1b[1A":
            row -= 1
        else:
            lines[row] = "" if code == "\x1b[2K" else lines[row] + text
    return "\n".join(lines).strip()


@pytest.mark.parametrize(
    ("command", "work"),
    [
        ("evaluate", "Weighing"),
        ("whatif --set Reliable=false", "Weighing"),
        ("explain", "Explaining"),
        ("sensitivity", "Varying numbers"),
        ("check case.yaml --no-verify", "Checking"),
        ("evaluate --findings rows.csv", "Weighing rows"),
        ("evaluate --findings rows.csv --format csv", "Weighing rows"),
        ("report --findings rows.csv --statement-only --force -o statements", "Writing"),
    ],
)
def test_a_bar_is_shown_and_then_erased(lidiom, command, work):
    write(MINICAB)
    write(ROWS, "rows.csv")
    plain = lidiom(*command.split())
    out, sent = on_a_terminal(*command.split())
    assert work in sent
    assert out == plain.out
    assert left_on_screen(sent) == plain.err.strip()
    assert sent.rindex("\x1b[?25h") > sent.rindex("\x1b[?25l"), "the cursor is left hidden"


def shares_told(work):
    shares = []
    work(lambda done, total: shares.append(done / total))
    assert shares == sorted(shares)
    assert 0 <= shares[0] <= shares[-1] <= 1
    return shares


def test_draws_tell_of_each_run_of_columns(monkeypatch):
    """On a dense network the draws of one batch take many seconds."""
    monkeypatch.setattr(schedule, "_CELLS_AT_ONCE", 1)
    monkeypatch.setattr(schedule, "_CELLS_FOR_A_STEP", 0)
    case = load(CASES / "pemberton" / "cross-examination.yaml")
    shares = shares_told(lambda progress: case.sensitivity(draws=50, progress=progress))
    assert len(set(shares)) > 50
    assert shares[-1] == 1


def test_the_search_for_an_account_is_told():
    case = load(CASES / "pemberton" / "cross-examination.yaml")
    shares = shares_told(lambda progress: case.explain(progress=progress))
    assert len({share for share in shares if share > 0.5}) > 3


def test_each_row_of_a_table_is_told(lidiom):
    table = load(write(MINICAB)).table(write(ROWS, "rows.csv"))
    thirds = [1 / 3, 2 / 3, 1]
    assert shares_told(lambda progress: list(table.answers(progress))) == thirds
    assert shares_told(lambda progress: list(table.each(repr, progress=progress))) == thirds
    with pytest.raises(CaseError, match="progress"):
        table.answers(progress=True)
