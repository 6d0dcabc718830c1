"""Each command beside release 0.1.0, which is taken from git and run on the same libraries."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path
from statistics import median

from benchmarks.shapes import witnesses
from benchmarks.timing import heading, process, row, shown

ROOT = Path(__file__).parents[1]
RELEASE = "2b89646"
MOST = 1.1
# lidiom, from the package in the folder that is the first argument.
LAUNCH = "import sys; sys.path[0] = sys.argv.pop(1); import legalidioms.cli.main as m; m.main()"
# CASE and OTHER are the two sides of a case, and FINDING is one of its findings.
COMMANDS = (
    "evaluate CASE",
    "whatif CASE --unset FINDING",
    "explain CASE",
    "sensitivity CASE",
    "preassess CASE --unset FINDING",
    "compare CASE OTHER",
    "show CASE",
    "check --no-verify CASE",
    "report CASE --force -o OUT.html",
    "export CASE --force -o OUT.net",
    "import OUT.net --question Guilty --force -o OUT.yaml",
)


def _released(folder):
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(folder / "released", filter="data")
    return folder / "released"


def _side_by_side(old, arguments):
    """The two take turns, so that a slow spell of the machine falls on both of a pair."""
    times = {old: [], ROOT: []}
    while len(times[old]) < 5 or (len(times[old]) < 25 and sum(times[old]) < 8):
        for tree, own in times.items():
            own.append(process(sys.executable, "-c", LAUNCH, tree, *arguments)[0])
    multiple = median(now / before for before, now in zip(*times.values(), strict=True))
    return f"{shown(min(times[ROOT]))}, {multiple:.2f}x" + (", missed" if multiple > MOST else "")


def release(folder):
    old = _released(folder)
    clark = old / "cases" / "sally-clark"
    large, other = witnesses(1000, 0).write(folder, "large")[0], folder / "other.yaml"
    other.write_text(large.read_text().replace("{prior: 0.", "{prior: 0.1", 5))
    cases = {
        "Sally Clark": (clark / "trial.yaml", clark / "appeal.yaml", "BruisingA"),
        "1,000 findings": (large, other, "Report1"),
    }
    title = f"Whole process, and its multiple of the time at 0.1.0 (target: at most {MOST}x)"
    heading(title, "Command", *cases)
    for command in COMMANDS:
        cells = []
        for number, given in enumerate(cases.values()):
            words = dict(zip(("CASE", "OTHER", "FINDING"), given, strict=True))
            out = str(folder / f"out{number}")
            cells.append(
                _side_by_side(old, [words.get(w, w.replace("OUT", out)) for w in command.split()])
            )
        row(f"`{command.split()[0]}`", *cells)
    shelf = folder / "library"
    shelf.mkdir()
    for seed in range(300):
        witnesses(9, seed).write(shelf, f"case{seed}")
    row("`check`, 300 cases", _side_by_side(old, ["check", "--no-verify", shelf]), "")
    for command in ("--help", "scale 250"):
        row(f"`{command}`", _side_by_side(old, command.split()), "")
