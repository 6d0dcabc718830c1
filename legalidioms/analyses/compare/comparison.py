"""Two cases side by side, with the gap between them shared out among their differences."""

from __future__ import annotations

import math
from itertools import compress

import numpy as np
from msgspec.structs import replace

from legalidioms import limits
from legalidioms.analyses.compare.average import average, read_odds
from legalidioms.analyses.compare.differences import Swap, check_question, swaps
from legalidioms.analyses.compare.hybrids import Choices, Hybrids
from legalidioms.analyses.compare.shapley import Design, every_order, sampled_orders
from legalidioms.analyses.in_turn import joined, paired_questions
from legalidioms.analyses.inputs import amendment
from legalidioms.analyses.marginals import Marginals
from legalidioms.analyses.outline import outline
from legalidioms.analyses.question import answer
from legalidioms.casefile.tree import Scalar
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import CaseError, listing, problem, too_large
from legalidioms.inference.protocol import Engine
from legalidioms.network.graph import reach
from legalidioms.progress import Progress, no_progress
from legalidioms.records.comparison import Comparison, Detail, Difference

MOST_EXACT = 12  # differences
MOST_EXACT_STRUCTURAL = 8


def compare_in_turn(
    first: Model,
    second: Model,
    engine: Engine,
    odds: Scalar | None,
    progress: Progress = no_progress,
) -> Comparison:
    parts = []
    for ours, theirs in paired_questions(first, second):
        averaged = average([ours, theirs], read_odds(odds, 2), engine) if odds else None
        parts.append(replace(compare(ours, theirs, engine, progress), average=averaged))
    return joined(parts)


def compare(
    first: Model, second: Model, engine: Engine, progress: Progress = no_progress
) -> Comparison:
    check_question(first, second)
    ours, theirs = (answer(Marginals(model, engine, []), engine) for model in (first, second))
    has_priors = ours.posterior is not None and theirs.posterior is not None
    ends = [a.log10_posterior_odds if has_priors else a.log10_lr for a in (ours, theirs)]
    is_finite = all(a.log10_lr is not None and math.isfinite(a.log10_lr) for a in (ours, theirs))
    # A mix of the two cases could depend on an open hypothesis even where neither does.
    is_finite = is_finite and not _may_be_open(first, second)
    gap = (ends[1] or 0.0) - (ends[0] or 0.0) if is_finite else None
    found = swaps(first, second)
    if len(found) > limits.DIFFERENCES:
        raise too_large("the cases have too many differences", limits.DIFFERENCES, None)
    differences, orders = list(map(_difference, found)), None
    if is_finite and found:
        differences, orders = _shared_out(first, second, found, engine, has_priors, progress)
        if not math.isclose(
            sum(d.log10_odds_share or 0 for d in differences), gap or 0, abs_tol=1e-6
        ):
            raise _inseparable()
    return Comparison(
        ours,
        theirs,
        "posterior odds" if has_priors else "ratio",
        gap,
        sorted(differences, key=lambda d: -round(abs(d.log10_odds_share or 0), 9)),
        orders,
        sorted(node.name for node in first.nodes if node.name not in second.network.tables),
        sorted(node.name for node in second.nodes if node.name not in first.network.tables),
        cases=[outline(first), outline(second)],
        amendments=[[amendment(m, change) for change in m.changes] for m in (first, second)],
        question_name=first.question_name,
    )


def _may_be_open(first: Model, second: Model) -> bool:
    names = {node.name for model in (first, second) for node in model.open_nodes}
    if not names:
        return False
    parents = {
        n: first.network.parents.get(n, []) + second.network.parents.get(n, [])
        for n in first.network.tables | second.network.tables
    }
    known = [name for model in (first, second) for name in model.suppositions | model.findings]
    return not names.isdisjoint(reach(parents, [first.question.node.name, *known]))


def _inseparable() -> CaseError:
    message = "the gap between these cases cannot be shared out among their differences"
    return problem("inseparable", message, hint="report this as a bug, with both files")


def _difference(swap: Swap) -> Difference:
    details = [
        Detail(p.kind, p.name, p.first, p.second, shapes=p.shapes) for p in swap if p.is_shown
    ]
    names = list(dict.fromkeys(detail.name for detail in details))
    kinds = {detail.kind for detail in details}
    is_one_item = len(names) == 1 and kinds == {"finding", "structure"}
    kind = "finding" if is_one_item else kinds.pop() if len(kinds) == 1 else "structure"
    return Difference(kind, listing(names, 4), details)


def _design(count: int, structural: int, nodes: int) -> Design:
    if count <= MOST_EXACT and structural <= MOST_EXACT_STRUCTURAL:
        return every_order(count)
    pairs = min(500, 3_000_000 // (count * nodes), 10_000 // count, 400 // max(structural, 1))
    return sampled_orders(count, max(pairs, 4))


def _shared_out(
    first: Model,
    second: Model,
    found: list[Swap],
    engine: Engine,
    has_priors: bool,
    progress: Progress,
) -> tuple[list[Difference], int | None]:
    """Swaps are merged until every mix of them is a valid case, and then given their shares."""
    while True:
        hybrids = Hybrids(first, second, found, engine)
        design = _design(len(found), len(hybrids.shaping()), len(first.nodes) + len(second.nodes))
        figures = hybrids.figures(design.choices, progress)
        invalid = design.choices[~np.isfinite(figures).all(axis=0)]
        if not len(invalid):
            break
        knot = _knot(hybrids, invalid[invalid.sum(axis=1).argmin()])
        if knot.sum() < 2:
            raise _inseparable()
        merged = tuple(sorted(part for swap in compress(found, knot) for part in swap))
        found = sorted([merged, *compress(found, ~knot)])
    shares, errors = design.shares(figures[0 if has_priors else 1])
    ratio_shares, _ = design.shares(figures[1])
    differences = list(map(_difference, found))
    for position, difference in enumerate(differences):
        difference.log10_odds_share = float(shares[position])
        difference.log10_lr_share = float(ratio_shares[position])
        difference.standard_error = None if errors is None else float(errors[position])
    return differences, design.orders


def _knot(hybrids: Hybrids, invalid: Choices) -> Choices:
    """The swaps that must go together, given a choice of swaps that makes no valid case.

    First swaps are dropped from that choice for as long as it stays invalid, which leaves those
    that do the harm. Then, from the choice of all swaps, the others are dropped for as long as it
    stays valid, which leaves the harmful ones with those that they need.
    """

    def shrunk(choice: Choices, spare: Choices, stays_valid: bool) -> Choices:
        for swap in np.flatnonzero(spare):
            trial = choice.copy()
            trial[swap] = False
            if np.isfinite(hybrids.figures(trial[None])).all() == stays_valid:
                choice = trial
        return choice

    least = shrunk(invalid, invalid, False)
    return shrunk(np.ones_like(least), ~least, True)
