"""The search for the likeliest account, against every account in fractions."""

import math
import random
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from legalidioms.analyses.explain.likeliest import likeliest_states
from legalidioms.inference.logspace import LogSpace
from legalidioms.progress import no_progress
from tests.inference.networks import ln, network_of


def random_tables(rng):
    """Rows in small whole proportions, so that there are ties and zeros."""
    sizes = [rng.choice((2, 2, 3, 4)) for _ in range(8)]
    parents = [rng.sample(range(n), min(n, rng.randint(0, 2))) for n in range(len(sizes))]
    shares = rng.choice(((1,), (1, 1, 2), (0, 1, 2, 3), range(10, 20)))
    tables = []
    for size, own in zip(sizes, parents, strict=True):
        tables.append({})
        for given in product(*(range(sizes[parent]) for parent in own)):
            row = [rng.choice(shares) for _ in range(size)]
            row[rng.randrange(size)] += not any(row)
            tables[-1][given] = [Fraction(share, sum(row)) for share in row]
    return sizes, parents, tables


def expected_account(worlds, order):
    """As the manual has it: nodes are added while a greedy choice stays above 1 in 500."""

    def accounts(count):
        chances = Counter()
        for world, chance in worlds.items():
            chances[tuple(world[node] for node in order[:count])] += chance
        return chances

    greedy, total = (), sum(worlds.values())
    for count in range(1, len(order) + 1):
        longer = {states: p for states, p in accounts(count).items() if states[:-1] == greedy}
        if greedy and max(longer.values()) < total / 500:
            break
        greedy = max(sorted(longer), key=longer.get)
    return greedy, accounts


@pytest.mark.parametrize("seed", range(40))
def test_no_account_is_likelier_and_ties_go_to_the_first(seed):
    rng = random.Random(seed)
    sizes, parents, tables = random_tables(rng)
    choices = [
        np.arange(len(table)).reshape([sizes[parent] for parent in own])
        for table, own in zip(tables, parents, strict=True)
    ]
    logs = [ln(p) for table in tables for row in table.values() for p in row]
    network, nodes = network_of(sizes, parents, choices, logs)
    found, *order = rng.sample(range(len(sizes)), rng.randint(5, len(sizes)))
    worlds = {
        world: math.prod(
            table[tuple(world[parent] for parent in own)][state]
            for table, own, state in zip(tables, parents, world, strict=True)
        )
        for world in product(*map(range, sizes))
        if world[found] == 0
    }
    asked = [nodes[node] for node in order]
    account = likeliest_states(LogSpace(), network, [nodes[found].at(0)], asked, no_progress)
    if not any(worlds.values()):
        assert account == {}
        return
    greedy, accounts = expected_account(worlds, order)
    chances = accounts(len(greedy))
    assert list(account) == asked[: len(greedy)]
    assert tuple(account.values()) == max(sorted(chances), key=chances.get)
