"""Totals, joints and gradients against exact enumeration, with every kind of step forced."""

import random

import numpy as np
import pytest

from legalidioms.inference import contractions, planning, schedule, stages, tree
from legalidioms.inference.logspace import LogSpace
from legalidioms.inference.protocol import ChangedLogs, Conditions
from legalidioms.inference.registry import find_engine
from legalidioms.network.nodes import Proposition
from tests.inference.networks import EDGE, MILD, WILD, Trial, network_of

STAGES = [(stages, "_FEWEST_STEPS", 1), (stages, "_FEWEST_FOR_BUFFERS", 0)]
NO_STAGES = [(stages, "_FEWEST_STEPS", 10**9)]
ALL_LARGE = [*NO_STAGES, (contractions, "_FOR_MATRICES", 0)]
THRESHOLDS = {
    "as shipped": [],
    "stages": STAGES,
    "stages, then single steps": [*STAGES, (stages, "_MOST_CELLS", 8), (stages, "_MOST_ADDED", 4)],
    "small steps": NO_STAGES,
    "matrices": [*ALL_LARGE, (contractions, "_TINY", 0)],
    "tiny matrices": [*ALL_LARGE, (contractions, "_TINY", 3), (contractions, "_MANY", 0)],
    "two sides": [(tree, "_FEW", 2), (tree, "_SMALL", 0), (tree, "_WORTH_SPLITTING", 0)],
    "a column at a time": [*ALL_LARGE, (contractions, "_TINY", 0), (schedule, "_CELLS_AT_ONCE", 1)],
    "probes": [(planning, "_WORTH_A_PROBE", 0)],
    "probes among stages": [(planning, "_WORTH_A_PROBE", 0), *STAGES],
    "several trees": [(planning, "_PER_STEP", 0), (planning, "_ORDERING_PER_VARIABLE", 0)],
}


def assert_exact(trial, exact, engine, logs, gradients):
    targets = [trial.nodes[node].name for node in trial.targets]
    found = engine.weigh(trial.network, trial.conditions(), targets, logs, gradients)
    for column, expected in enumerate(exact):
        # On logs this is a relative error, and -inf is equal only to -inf.
        close = {"rtol": 0, "atol": 1e-10, "equal_nan": False}
        np.testing.assert_allclose(found.total[column], expected.total, **close)
        np.testing.assert_allclose(found.joints[:, column], expected.joints, **close)
        if gradients:
            np.testing.assert_allclose(found.gradients[:, column], expected.gradients, **close)


@pytest.mark.parametrize("powers", [MILD, EDGE, WILD], ids=["mild", "edge", "wild"])
@pytest.mark.parametrize("seed", range(45))
def test_every_kind_of_step(seed, powers):
    trial = Trial(random.Random(seed), powers, is_knot=seed % 3 == 0)
    exact = [trial.exact(column) for column in range(trial.width)]
    whole = trial.logs()
    slots = np.flatnonzero((whole != trial.network.logs).any(axis=1))
    for thresholds in THRESHOLDS.values():
        with pytest.MonkeyPatch.context() as patch:
            for threshold in thresholds:
                patch.setattr(*threshold)
            engine = LogSpace()
            assert_exact(trial, exact, engine, whole, gradients=True)
            assert_exact(trial, exact, engine, ChangedLogs(slots, whole[slots]), gradients=False)


@pytest.mark.parametrize("seed", range(8))
def test_the_pgmpy_engine(seed):
    trial = Trial(random.Random(seed), MILD)
    exact = [trial.exact(column) for column in range(trial.width)]
    whole = trial.logs()
    slots = np.flatnonzero((whole != trial.network.logs).any(axis=1))
    assert_exact(trial, exact, find_engine("pgmpy"), ChangedLogs(slots, whole[slots]), True)


@pytest.mark.parametrize("seed", range(30))
def test_copies_that_share_stages_but_not_targets(seed, monkeypatch):
    """Copies of one network side by side are independent, so their probabilities multiply."""
    monkeypatch.setattr(stages, "_FEWEST_FOR_BUFFERS", 0)
    rng = random.Random(seed)
    trial = Trial(rng, MILD, is_knot=seed % 3 == 0)
    count, copies = len(trial.sizes), 12
    trial.targets, trial.cells = list(range(count)), trial.cells[:1]
    trial.allowed = dict(list(trial.allowed.items())[: rng.randint(0, count)])
    exact = trial.exact(0)
    by_node = np.split(exact.joints, np.cumsum(trial.sizes))
    parents = [[copy * count + p for p in own] for copy in range(copies) for own in trial.parents]
    logs = trial.logs()[:, 0].tolist()
    network, nodes = network_of(
        trial.sizes * copies, parents, trial.choices * copies, logs * copies
    )
    conditions = Conditions().hold(
        Proposition(nodes[copy * count + node], tuple(columns[0]))
        for copy in range(copies)
        for node, columns in trial.allowed.items()
    )
    for share in (0.1, 0.3, 0.6, 0.9):
        targets = [number for number in range(len(nodes)) if rng.random() < share]
        found = LogSpace().weigh(network, conditions, [nodes[number].name for number in targets])
        joints = [j + (copies - 1) * exact.total for n in targets for j in by_node[n % count]]
        np.testing.assert_allclose(found.total, copies * exact.total, rtol=0, atol=1e-10)
        np.testing.assert_allclose(found.joints[:, 0], joints, rtol=0, atol=1e-10)


@pytest.mark.parametrize("powers", [MILD, WILD], ids=["mild", "wild"])
@pytest.mark.parametrize("seed", range(40))
def test_a_few_tables_changed_along_their_paths(seed, powers):
    """Each column of conditions is tried with each column of table values."""
    rng = random.Random(seed)
    trial = Trial(rng, powers, is_knot=seed % 4 == 0)
    trial.targets = []
    trial.allowed.setdefault(len(trial.sizes) - 1, [[0]] * trial.width)
    whole, network = trial.logs(), trial.network
    slots = [
        s for s, logs in enumerate(whole) if (logs != network.logs[s]).any() or rng.random() < 0.1
    ]
    reweighing = LogSpace().reweighing(network, trial.conditions())
    found = reweighing.totals(ChangedLogs(slots, whole[slots]))
    for trial_number, cells in enumerate(list(trial.cells)):
        trial.cells = [cells] * trial.width
        expected = [trial.exact(column).total for column in range(trial.width)]
        np.testing.assert_allclose(found[:, trial_number], expected, rtol=0, atol=1e-10)
