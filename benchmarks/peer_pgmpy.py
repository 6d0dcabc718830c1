"""The work in pgmpy. As a script it takes a key of `WORK`, and specs."""

import json
import math
import sys
import warnings
from pathlib import Path

warnings.simplefilter("ignore")

from pgmpy.factors.discrete import TabularCPD  # noqa: E402
from pgmpy.inference import VariableElimination  # noqa: E402
from pgmpy.models import DiscreteBayesianNetwork  # noqa: E402


def build(spec):
    model = DiscreteBayesianNetwork()
    model.add_nodes_from(spec["tables"])
    for name, (parents, cells) in spec["tables"].items():
        model.add_edges_from((parent, name) for parent in parents)
        values = [cells, [1 - p for p in cells]]
        model.cpds.append(TabularCPD(name, 2, values, parents or None, [2] * len(parents) or None))
    return model


def _asker(model):
    engine = VariableElimination(model)
    return lambda name, evidence: engine.query([name], evidence, show_progress=False).values


def _log10_odds(values):
    return math.log10(values[0] / values[1])


def _evidence(spec):
    return {name: 0 if state else 1 for name, state in spec["observed"].items()}


def evaluate(model, spec):
    """All posteriors, and both ratios of every finding."""
    ask, evidence = _asker(model), _evidence(spec)
    posteriors = {n: float(ask(n, evidence)[0]) for n in spec["tables"] if n not in evidence}
    prior, whole = _log10_odds(ask("Guilty", {})), _log10_odds(ask("Guilty", evidence))
    ratios = {}
    for name, state in evidence.items():
        rest = {other: value for other, value in evidence.items() if other != name}
        alone = _log10_odds(ask("Guilty", {name: state})) - prior
        ratios[name] = [alone, whole - _log10_odds(ask("Guilty", rest))]
    return {"posteriors": posteriors, "ratios": ratios}


def check(spec, is_thorough=False):
    """The ratio and the posterior, as the case stands and with its first laboratory at fault.

    A thorough check also has every hypothesis' posterior as the case stands.
    """
    ask, evidence = _asker(build(spec)), _evidence(spec)
    figures = []
    for given in ({}, {"Laboratory0": 1}):
        posterior = ask("Guilty", evidence | given)
        ratio = _log10_odds(posterior) - _log10_odds(ask("Guilty", given))
        figures.append([ratio, {"Guilty": float(posterior[0])}])
    for name in spec["tables"].keys() - evidence.keys() - {"Guilty"} if is_thorough else ():
        figures[0][1][name] = float(ask(name, evidence)[0])
    return figures


WORK = {
    "evaluate": lambda spec: evaluate(build(spec), spec),
    "question": check,
    "hypotheses": lambda spec: check(spec, True),
}

if __name__ == "__main__":
    specs = (json.loads(Path(path).read_text()) for path in sys.argv[2:])
    print(json.dumps([WORK[sys.argv[1]](spec) for spec in specs]))
