"""GeNIe's noisy-MAX: each parent, and a leak, proposes a state, and the earliest one counts."""

from __future__ import annotations

import math
from fractions import Fraction
from itertools import accumulate, pairwise, product

from legalidioms import limits
from legalidioms.diagnostics import too_large
from legalidioms.exchange.records import Causes, Shares, Variable, malformed
from legalidioms.exchange.rows import Mended
from legalidioms.exchange.tables import Variables, sound_row


def expand(variable: Variable, strengths: list[str], variables: Variables) -> list[Mended]:
    """Replace the parameters in `cells` with what they stand for, and return their rows.

    There is a row for each state of each parent, in the order that `strengths` lists that
    parent's states, and a last one for the leak. A parent's last row is its state without effect.
    """
    parents, size = variables.parents(variable), len(variable.states)
    sizes = [len(parent.states) for parent in parents]
    strengths = strengths or [str(state) for count in sizes for state in range(count)]
    if len(strengths) != sum(sizes) or len(variable.cells or ()) != (sum(sizes) + 1) * size:
        message = f"the noisy-MAX '{variable.id}' does not have a row for each state of its parents"
        raise malformed(message, variable.place)
    mended = [sound_row(row, variable, None) for row in variable.rows]
    *rows, leak = (row.shares for row in mended)
    effects: list[dict[int, Shares]] = []
    for parent, (start, end) in zip(parents, pairwise(accumulate(sizes, initial=0)), strict=True):
        order = strengths[start:end]
        if set(order) != set(map(str, range(end - start))) or rows[end - 1][-1] != 1:
            message = (
                f"the noisy-MAX '{variable.id}' should list each state of '{parent.id}' once, "
                "ending with the one that has no effect"
            )
            raise malformed(message, variable.place)
        effects.append(dict(zip(map(int, order), rows[start:end], strict=True)))
    if size == 2 and parents:
        causes = {
            (parent.id, state): row[0]
            for parent, effect in zip(parents, effects, strict=True)
            for state, row in list(effect.items())[:-1]
        }
        variable.cells, variable.causes = None, Causes(causes, leak[0])
    else:
        if variables.reserve(variable) * size * len(parents) > limits.TABLE_CELLS:
            what = f"the noisy-MAX '{variable.id}' takes too many products to write out"
            raise too_large(what, limits.TABLE_CELLS, variable.place)
        variable.cells = _whole_table(effects, leak)
    return mended


def _whole_table(effects: list[dict[int, Shares]], leak: Shares) -> list[Fraction]:
    def no_earlier(row: Shares) -> list[Fraction]:
        return [1 - earlier for earlier in accumulate(row, initial=Fraction(0))]

    tails = [[no_earlier(effect[state]) for state in sorted(effect)] for effect in effects]
    cells: list[Fraction] = []
    for proposals in product([no_earlier(leak)], *tails):
        joint = [math.prod(tail, start=Fraction(1)) for tail in zip(*proposals, strict=True)]
        cells += [this - following for this, following in pairwise(joint)]
    return cells
