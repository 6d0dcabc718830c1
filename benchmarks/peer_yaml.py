"""The pgmpy script for a library, which reads each case from its YAML file.

It knows only the entries that `shapes.witnesses` writes, and checks nothing. It takes the work,
the name of a loader, and the files.
"""

import json
import sys
from itertools import product
from pathlib import Path

import yaml

from benchmarks.peer_pgmpy import check


def _first_match(rows, parents):
    for states in product((True, False), repeat=len(parents)):
        world = dict(zip(parents, states, strict=True))
        yield next(row["p"] for row in rows if row.get("when", {}).items() <= world.items())


def spec_of(path, loader):
    case = yaml.load(path.read_bytes(), loader)
    tables = {name: ([], [entry["prior"]]) for name, entry in case["hypotheses"].items() if entry}
    for idiom in case["idioms"]:
        if entry := idiom.get("evidence"):
            tables[entry["report"]] = ([entry["hypothesis"]], [entry["if_true"], entry["if_false"]])
        else:
            rows = idiom["table"]["rows"]
            parents = list(dict.fromkeys(name for row in rows for name in row.get("when", ())))
            tables[idiom["table"]["node"]] = (parents, list(_first_match(rows, parents)))
    observed = {name: entry["observed"] for name, entry in case["evidence"].items()}
    return {"tables": tables, "observed": observed}


if __name__ == "__main__":
    is_thorough, loader = sys.argv[1] == "hypotheses", getattr(yaml, sys.argv[2])
    print(json.dumps([check(spec_of(Path(path), loader), is_thorough) for path in sys.argv[3:]]))
