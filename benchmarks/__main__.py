"""`python -m benchmarks [NAME...]` prints its tables as Markdown."""

import sys
import tempfile
from pathlib import Path

from benchmarks import commands, networks, races

BENCHMARKS = (
    races.small,
    races.ratios,
    races.posteriors,
    races.medium,
    races.growth,
    races.library,
    races.draws,
    races.sensitivity,
    networks.networks,
    commands.refusals,
    commands.commands,
)

by_name = {benchmark.__name__: benchmark for benchmark in BENCHMARKS}
if unknown := set(sys.argv[1:]) - by_name.keys():
    sys.exit(f"no benchmark is called {', '.join(unknown)}; there are {', '.join(by_name)}")
for name in sys.argv[1:] or by_name:
    with tempfile.TemporaryDirectory() as folder:
        by_name[name](Path(folder))
