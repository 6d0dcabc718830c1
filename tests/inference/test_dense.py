"""Knots too large to enumerate, against closed forms; and what is refused."""

import gc
import math
import random
import weakref
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

from legalidioms.diagnostics import CaseError
from legalidioms.inference import contractions, logspace, planning, stages
from legalidioms.inference.logspace import LogSpace
from legalidioms.inference.ordering import greedy
from legalidioms.inference.planning import Query, plans_for
from legalidioms.inference.protocol import ChangedLogs, Conditions
from legalidioms.inference.registry import find_engine
from legalidioms.network.logs import log_matmul
from tests.inference.networks import ln, network_of


def on_every_pair(roots, prior, table):
    """Roots with one prior, and a leaf on each pair. `table` is ln P(leaf | both), flat."""
    pairs = list(map(list, combinations(range(roots), 2)))
    size = len(prior)
    choices = [np.array(0)] * roots + [np.arange(size**2).reshape(size, size)] * len(pairs)
    sizes = [size] * roots + [2] * len(pairs)
    network, nodes = network_of(
        sizes, [[]] * roots + pairs, choices, list(map(ln, prior)) * roots + table * len(pairs)
    )
    return network, nodes[:roots], nodes[roots:]


def by_agreement(same, different, size=2):
    chances = [same if a == b else different for a in range(size) for b in range(size)]
    return [ln(p) for chance in chances for p in (chance, 1 - chance)]


TINY = Fraction(1, 10**40)
HALF, THIRD = Fraction(1, 2), Fraction(1, 3)


@pytest.mark.parametrize(
    ("same", "different"), [(HALF, THIRD), (HALF, TINY), (TINY, HALF), (HALF, Fraction(0))]
)
def test_twenty_hypotheses_with_a_finding_on_every_pair(same, different):
    """A world's weight depends only on how many hypotheses are true."""
    count, prior = 20, Fraction(1, 5)
    network, roots, leaves = on_every_pair(count, [prior, 1 - prior], by_agreement(same, different))

    def weight(true):
        unlike = true * (count - true)
        findings = different**unlike * same ** (len(leaves) - unlike)
        return prior**true * (1 - prior) ** (count - true) * findings

    joints = [
        sum(math.comb(count - 1, others) * weight(others + own) for others in range(count))
        for own in (1, 0)
    ]
    conditions = Conditions().hold(leaf.at(0) for leaf in leaves)
    found = LogSpace().weigh(network, conditions, [root.name for root in roots], gradients=True)
    assert found.total[0] == pytest.approx(ln(sum(joints)), abs=1e-9)
    assert found.joints[:, 0] == pytest.approx(list(map(ln, joints)) * count, abs=1e-9)
    by_prior = [ln(joints[0] / prior), ln(joints[1] / (1 - prior))]
    assert found.gradients[: 2 * count, 0] == pytest.approx(by_prior * count, abs=1e-9)


def test_a_finding_on_every_pair_needs_no_table_over_all_the_hypotheses():
    network, roots, leaves = on_every_pair(24, [HALF, HALF], by_agreement(HALF, THIRD))
    query = Query((roots[0].name,), frozenset(), frozenset(leaf.name for leaf in leaves))
    (plan,) = plans_for(network, query)
    assert max(plan.tree.cells) <= 2**17


@pytest.mark.parametrize("gradients", [False, True])
@pytest.mark.parametrize("donors", [4, 8])
def test_unobserved_comparisons_do_not_join_their_donors(donors, gradients):
    matches = by_agreement(Fraction(1), Fraction(0), 55)
    network, roots, leaves = on_every_pair(donors, [Fraction(1, 55)] * 55, matches)
    conditions = Conditions(2).hold([leaves[0].at(0)], [False, True])
    targets = [node.name for node in leaves + roots]
    found = LogSpace().weigh(network, conditions, targets, gradients=gradients)
    assert np.exp(found.total) == pytest.approx([1, 1 / 55])
    for leaf in leaves[1:]:
        assert np.exp(found.joint(leaf.at(0)) - found.total) == pytest.approx([1 / 55] * 2)
    assert np.exp(found.joint(roots[-1].at(7)) - found.total) == pytest.approx([1 / 55] * 2)


@pytest.mark.parametrize(("engine", "count"), [("logspace", 36), ("logspace", 80), ("pgmpy", 32)])
def test_a_knot_past_the_limits_is_refused(engine, count):
    network, roots, leaves = on_every_pair(count, [HALF, HALF], by_agreement(HALF, THIRD))
    conditions = Conditions().hold(leaf.at(0) for leaf in leaves)
    with pytest.raises(CaseError, match="too densely connected for exact inference, around N0"):
        find_engine(engine).weigh(network, conditions, [roots[0].name])


def test_what_is_the_same_in_every_column_is_computed_once(monkeypatch):
    network, roots, leaves = on_every_pair(12, [HALF, HALF], by_agreement(HALF, THIRD))
    widths = []

    def counted(*arguments):
        result = contract(*arguments)
        widths.append(result.cells.shape[-1])
        return result

    contract = contractions.contract
    monkeypatch.setattr(contractions, "contract", counted)
    monkeypatch.setattr(stages, "_FEWEST_STEPS", 10**9)
    priors = np.linspace(0.1, 0.9, 50)
    changed = ChangedLogs([22, 23], np.log([priors, 1 - priors]))
    conditions = Conditions(50).hold(leaf.at(0) for leaf in leaves)
    total = LogSpace().weigh(network, conditions, logs=changed).total
    # The findings treat both states alike, so the total does not depend on one prior.
    worlds = [Fraction(2, 3) ** (n * (12 - n)) * math.comb(12, n) for n in range(13)]
    assert total == pytest.approx([ln(sum(worlds) / 2 ** (12 + len(leaves)))] * 50)
    assert len(widths) == len(roots) + len(leaves) - 1
    assert 0 < widths.count(50) < len(widths) / 4


def test_plans_do_not_keep_a_network_alive():
    network, roots, _ = on_every_pair(3, [HALF, HALF], by_agreement(HALF, THIRD))
    engine, watched = LogSpace(), weakref.ref(network)
    engine.weigh(network, Conditions(), [roots[0].name])
    del network
    gc.collect()
    assert watched() is None


@pytest.mark.parametrize("seed", range(20))
def test_a_matrix_product_on_logarithms(seed):
    """Gaps on both sides of where cells are dropped, and of where a sum is done again."""
    rng = random.Random(seed)
    gaps = (0, 0, 1, 139, 141, 279, 281, 349, 351, 710, 750, 1e4, math.inf, math.inf)

    def matrices(*shape):
        return -np.reshape(
            [rng.choice(gaps) + rng.random() for _ in range(math.prod(shape))], shape
        )

    left, right = matrices(1, 3, 6, 4), matrices(2, 3, 4, 5)
    expected = np.logaddexp.reduce(left[..., None] + right[..., None, :, :], axis=-2)
    np.testing.assert_allclose(log_matmul(left, right), expected, rtol=0, atol=1e-11)


def test_one_plan_serves_calls_that_hold_the_same_nodes(monkeypatch):
    network, roots, leaves = on_every_pair(3, [HALF, HALF], by_agreement(HALF, THIRD))
    engine, planned = LogSpace(), []
    monkeypatch.setattr(
        logspace, "plans_for", lambda *given: planned.append(1) or plans_for(*given)
    )
    for found, state, expected in ((0, 0, 5 / 24), (0, 1, 5 / 24), (1, 1, 7 / 24)):
        conditions = Conditions().hold([leaves[0].at(found), roots[0].at(state)])
        assert np.exp(engine.weigh(network, conditions, ["N1"]).total) == pytest.approx([expected])
    assert len(planned) == 1


def test_only_some_of_many_like_nodes_are_targets(monkeypatch):
    """Eight copies of A -> V -> E <- U, whose steps share stages. Every second V is asked for."""
    monkeypatch.setattr(stages, "_FEWEST_FOR_BUFFERS", 0)
    monkeypatch.setattr(stages, "_FEWEST_STEPS", 4)
    tables = [0.2, 0.8, 0.9, 0.1, 0.4, 0.6, 0.3, 0.7, 0.9, 0.1, 0.6, 0.4, 0.5, 0.5, 0.1, 0.9]
    choices = [np.array(0), np.arange(2), np.array(0), np.arange(4).reshape(2, 2)]
    parents = [own for a in range(0, 32, 4) for own in ([], [a], [], [a + 1, a + 2])]
    network, nodes = network_of([2] * 32, parents, choices * 8, list(np.log(tables)) * 8)
    conditions = Conditions().hold(node.at(0) for node in nodes[3::4])
    true, false = 0.5 * (0.3 * 0.9 + 0.7 * 0.6), 0.5 * (0.3 * 0.5 + 0.7 * 0.1)
    for asked in (nodes[1::8], nodes[5::8]):
        found = LogSpace().weigh(network, conditions, [node.name for node in asked])
        expected = [true / (true + false), false / (true + false)] * 4
        assert np.exp(found.joints[:, 0] - found.total) == pytest.approx(expected)


def grid(side):
    """Each node is under its neighbours above and to the left, and is true or false evenly."""
    parents = [[n - side][: n // side] + [n - 1][: n % side] for n in range(side * side)]
    choices = [np.zeros([2] * len(own), dtype=np.intp) for own in parents]
    return network_of([2] * len(parents), parents, choices, [ln(HALF)] * 2 * len(parents))


def test_many_columns_repay_a_longer_search_for_an_order(monkeypatch):
    network, nodes = grid(13)
    cells = []

    def measured(*given):
        plans = plans_for(*given)
        cells.append(sum(plans[0].tree.cells))
        return plans

    monkeypatch.setattr(logspace, "plans_for", measured)
    engine = LogSpace()
    for width in (2, 1024):
        is_held = np.arange(width) % 2 == 0
        conditions = Conditions(width).hold([nodes[-1].at(0)], is_held)
        assert np.exp(engine.weigh(network, conditions).total) == pytest.approx(1 - is_held / 2)
        assert len(cells) == (1 if width == 2 else 2)
    assert cells[1] < cells[0] / 2


def test_no_order_is_sought_for_long_where_all_are_alike(monkeypatch):
    network, _, leaves = on_every_pair(16, [HALF, HALF], by_agreement(HALF, THIRD))
    tried = []
    monkeypatch.setattr(planning, "greedy", lambda *given: tried.append(1) or greedy(*given))
    plans_for(network, Query((), frozenset(), frozenset(n.name for n in leaves), columns=2**20))
    assert len(tried) < 10


@pytest.mark.parametrize("width", [0, 1, 7, 8, 9, 64, 65, 1000])
def test_each_column_keeps_its_own_condition(width):
    _, (node,) = network_of([3], [[]], [np.array(0)], [0, -np.inf, -np.inf])
    held, barred = np.random.default_rng(width).random((2, 3, width)) < 0.3
    conditions = Conditions(width)
    conditions.hold([node.at(0)], held[0]).hold([~node.at(1)], held[1])
    conditions.bar(node, barred)
    expected = [barred[0], barred[1] | held[0] | held[1], barred[2] | held[0]]
    np.testing.assert_array_equal(conditions.barred_of(node), expected)
    np.testing.assert_array_equal(conditions.barred({"N0": 1}, 4)[1:], expected)
