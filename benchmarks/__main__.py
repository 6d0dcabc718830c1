"""`python -m benchmarks [--write] [NAME...]` prints its tables as Markdown.

With `--write` each also replaces its marked part of docs/performance.md.
"""

import io
import os
import re
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy loads: each side has one thread

from benchmarks import (
    analyses,
    challenges,
    commands,
    data,
    laboratory,
    networks,
    page,
    races,
    release,
)

PAGE = Path(__file__).parents[1] / "docs" / "performance.md"
BENCHMARKS = (
    races.small,
    races.ratios,
    races.posteriors,
    races.medium,
    races.growth,
    races.library,
    laboratory.rows,
    laboratory.statements,
    races.draws,
    races.sensitivity,
    data.dirichlet,
    data.two_level,
    networks.large,
    networks.others,
    networks.networks,
    networks.memory,
    networks.reading,
    analyses.analyses,
    analyses.kinds,
    analyses.dense,
    challenges.challenge,
    page.page,
    commands.commands,
    commands.refusals,
    release.release,
)


def write(name, printed):
    """A benchmark that was skipped prints no table, and leaves the page as it is."""
    if "| --- |" in printed:
        marked = re.compile(rf"(?<=<!-- bench {name} -->\n).*?(?=<!-- end -->)", re.DOTALL)
        text = PAGE.read_text(encoding="utf-8")
        # Once only: after an empty part, a second match would run on to the next part's end.
        text = marked.sub(lambda _: printed.strip() + "\n", text, count=1)
        PAGE.write_text(text, encoding="utf-8")


by_name = {benchmark.__name__: benchmark for benchmark in BENCHMARKS}
names = [argument for argument in sys.argv[1:] if argument != "--write"]
if unknown := set(names) - by_name.keys():
    sys.exit(f"no benchmark is called {', '.join(unknown)}; there are {', '.join(by_name)}")
for name in names or by_name:
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()) as printed:
        by_name[name](Path(folder))
    print(printed.getvalue(), end="", flush=True)
    if "--write" in sys.argv:
        write(name, printed.getvalue())
