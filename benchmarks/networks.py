"""Other people's networks, imported, beside pyAgrum. NETWORKS names a folder that holds them."""

import os
from pathlib import Path

import numpy as np
import pyagrum as gum

import legalidioms
from benchmarks.races import agree, fresh
from benchmarks.timing import best, race, race_heading

FOLDER = Path(os.environ.get("NETWORKS", Path(__file__).parents[2] / "shared" / "networks"))


def _in_pyagrum(model):
    """The same tables at full precision, which pyAgrum's own readers do not keep."""
    network = gum.BayesNet()
    for cpd in model.cpds:
        network.add(cpd.variable, int(cpd.variable_card))
    for cpd in model.cpds:
        for parent in cpd.variables[1:]:
            network.addArc(parent, cpd.variable)
        network.cpt(cpd.variable).fillWith(cpd.values.ravel(order="F").tolist())
    return network


def _posteriors(engine, network, evidence):
    inference = engine(network)
    inference.setEvidence(evidence)
    inference.makeInference()
    return {n: inference.posterior(n).tolist() for n in network.names() if n not in evidence}


def _findings(case, model):
    """Up to ten leaves, each in its likeliest state given those before."""
    findings = {}
    for name in [node for node in model if not model.out_degree(node)][:10]:
        states = case.vary(set=findings).posteriors().get(name)
        findings |= {name: max(states, key=states.get)} if states else {}
    return findings


def networks(folder):
    if not FOLDER.is_dir():
        print("\nNo imported networks were timed: set NETWORKS to a folder of network files.")
        return
    race_heading("Posteriors of imported networks, up to ten findings, in process")
    for source in sorted(FOLDER.rglob("*.*")):
        try:
            text = legalidioms.import_network(source).text
        except legalidioms.CaseError:
            continue
        path = folder / "case.yaml"
        path.write_text(text, encoding="utf-8")
        model = legalidioms.load(path).to_pgmpy()
        findings = _findings(legalidioms.load(path), model)
        ours, result = best(legalidioms.Case.posteriors, lambda: fresh(path)().vary(set=findings))
        known = legalidioms.load(path).vary(set=findings).evidence()
        evidence = {name: model.states[name].index(state) for name, state in known.items()}
        network = _in_pyagrum(model)
        theirs, answer = min(
            (
                best(lambda e=e: _posteriors(e, network, evidence))
                for e in (gum.LazyPropagation, gum.ShaferShenoyInference)
            ),
            key=lambda timed: timed[0],
        )
        agree(
            np.concatenate([list(result[n].values()) for n in result]),
            np.concatenate([answer[n] for n in result]),
        )
        race(f"{source.name}, {len(model)} nodes", "pyAgrum", ours, theirs, 2)
