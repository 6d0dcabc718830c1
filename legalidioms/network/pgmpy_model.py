"""The network as a pgmpy model."""

from __future__ import annotations

import warnings
from typing import Any

import numpy as np

from legalidioms.diagnostics import problem
from legalidioms.network.network import Floats, Network

LN_SMALLEST = float(np.log(1e-300))


def import_pgmpy() -> Any:
    """pgmpy, without the warnings that it prints about its own modules."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import pgmpy.factors.discrete
        import pgmpy.inference
        import pgmpy.models
    return pgmpy


def float_table(network: Network, name: str, logs: Floats | None = None) -> Floats:
    """A table as ordinary floats, or a refusal where one of its numbers would become 0."""
    table = network.log_table(name, logs)
    if ((table < LN_SMALLEST) & (table > -np.inf)).any():
        raise problem(
            "beyond-floats",
            f"the table of '{name}' has a probability below 1e-300, which a float cannot hold",
            network.tables[name].origin.place,
            "only the default engine, which works in logarithms, can use this case",
        )
    return np.exp(table)


def to_pgmpy(network: Network, logs: Floats | None = None) -> Any:
    """A `DiscreteBayesianNetwork` with the network's names and states."""
    pgmpy = import_pgmpy()
    model = pgmpy.models.DiscreteBayesianNetwork()
    model.add_nodes_from(network.tables)
    for name, table in network.tables.items():
        parents = network.parents[name]
        model.add_edges_from([(parent, name) for parent in parents])
        cpd = pgmpy.factors.discrete.TabularCPD(
            name,
            table.layout.size,
            float_table(network, name, logs).reshape(-1, table.layout.size).T,
            evidence=parents or None,
            evidence_card=[len(parent.states) for parent in table.parents] or None,
            state_names={node.name: list(node.states) for node in (table.node, *table.parents)},
        )
        model.cpds.append(cpd)  # add_cpds compares each table with all before it
    return model
