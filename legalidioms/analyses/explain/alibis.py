"""A discredited alibi's effect, split into the alibi lost and the lie found.

An alibi is worth something to the suspect at face value. Discrediting it takes that back, at most
to where the odds stood without the alibi: that is the lost alibi. Whatever goes beyond is the lie.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from legalidioms.analyses.sides import findings_at_once, minus, weigh_sides
from legalidioms.arithmetic import LN10
from legalidioms.compiler.model import Model
from legalidioms.inference.protocol import Conditions, Engine
from legalidioms.network.graph import reach
from legalidioms.network.kinds import Alibi, MissingPrior
from legalidioms.network.logs import Floats
from legalidioms.network.network import Network
from legalidioms.records.explanation import AlibiSplit
from legalidioms.scales.scale import AT_LIMIT


class _Discredit(NamedTuple):
    """What is known that tells against an alibi, each in the file's order."""

    doubts: list[str]  # about the witness
    contradictions: list[str]  # about the opportunity


def alibi_splits(model: Model, engine: Engine, names: Iterable[str]) -> dict[str, AlibiSplit]:
    """Of those among the named findings that are alibis, given and then discredited."""
    network, known = model.network, model.suppositions | model.findings
    alibis = network.of_kind(Alibi)
    given = [name for name in names if name in alibis and known[name] == alibis[name].report]
    if not given:
        return {}
    question = model.question.node.name
    related = reach(network.children, reach(network.parents, [question]))
    order = {name: position for position, name in enumerate(known)}
    stops = {question, *alibis}
    found = {name: _discredit(network, alibis[name], order, stops, related) for name in given}
    missing = network.of_kind(MissingPrior).keys()  # without a supposition, these have no value
    discredited = [
        (name, against)
        for name, against in found.items()
        if any(against) and missing.isdisjoint([*against.doubts, *against.contradictions])
    ]
    splits, at_once = {}, findings_at_once(model) // 2
    for first in range(0, len(discredited), at_once):
        some = _telling_against(model, engine, discredited[first : first + at_once])
        if not some:
            continue
        for (name, against), odds in zip(some, _log10_odds(model, engine, some), strict=True):
            by = sorted([*against.doubts, *against.contradictions], key=order.__getitem__)
            if split := _split(odds, [str(known[item]) for item in by]):
                splits[name] = split
    return splits


def _discredit(
    network: Network, alibi: Alibi, known: dict[str, int], stops: set[str], related: set[str]
) -> _Discredit:
    def under(names: list[str]) -> set[str]:
        return reach(network.children, names, stops) - stops

    qualities = [quality.node.name for quality in alibi.qualities]
    about_witness = under(qualities)
    against = about_witness | under([alibi.opportunity.node.name])
    found = _Discredit([], [])
    for item in sorted(filter(known.__contains__, against), key=known.__getitem__):
        # What also bears on the question in its own right is counted like any other finding.
        is_doubt = item in qualities or (
            item in about_witness
            and related.isdisjoint(reach(network.parents, [item], qualities) - about_witness)
        )
        (found.doubts if is_doubt else found.contradictions).append(item)
    return found


def _telling_against(
    model: Model, engine: Engine, alibis: list[tuple[str, _Discredit]]
) -> list[tuple[str, _Discredit]]:
    """Leaves out what is about an alibi but bears it out, such as a camera that shows nobody.

    An item tells against an alibi if, by itself, it is more probable with the opportunity than
    without. Each alibi has a column for either, in which none of its items is held.
    """
    known, kinds = model.suppositions | model.findings, model.network.of_kind(Alibi)
    conditions = Conditions(2 * len(alibis))
    columns = np.arange(2 * len(alibis))
    held: dict[str, NDArray[np.bool_]] = defaultdict(lambda: np.ones(len(columns), dtype=bool))
    for row, (name, against) in enumerate(alibis):
        conditions.hold([kinds[name].opportunity], columns == 2 * row)
        conditions.hold([~kinds[name].opportunity], columns == 2 * row + 1)
        for item in (*against.doubts, *against.contradictions):
            held[item][2 * row : 2 * row + 2] = False
    conditions.hold(p for n, p in known.items() if n not in held)
    for item, where in held.items():
        conditions.hold([known[item]], where)
    found = engine.weigh(model.network, conditions, list(held))
    log_lrs = {}
    for item in held:
        chances = minus(found.joint(known[item]), found.total)
        log_lrs[item] = minus(chances[0::2], chances[1::2])
    kept = []
    for row, (name, against) in enumerate(alibis):
        opportunity = kinds[name].opportunity
        told = {item for items in against for item in items if not log_lrs[item][row] < AT_LIMIT}
        told.discard(opportunity.node.name)  # its own columns say nothing of it
        if known.get(opportunity.node.name) == opportunity:
            told.add(opportunity.node.name)
        if told:
            kept.append((name, _Discredit(*([i for i in items if i in told] for items in against))))
    return kept


def _log10_odds(model: Model, engine: Engine, alibis: list[tuple[str, _Discredit]]) -> Floats:
    """A row for each alibi: with and without it, before any discredit and then as things stand.

    Without the alibi, doubts about its witness are beside the point, and are left out too.
    """
    shape = len(alibis), 4
    held: dict[str, NDArray[np.bool_]] = defaultdict(lambda: np.ones(shape, dtype=bool))
    for row, (name, against) in enumerate(alibis):
        held[name][row] = True, False, True, False
        for item in against.doubts:
            held[item][row] = False, False, True, False
        for item in against.contradictions:
            held[item][row] = False, False, True, True
    known = model.suppositions | model.findings
    conditions = Conditions(math.prod(shape)).hold(p for n, p in known.items() if n not in held)
    for name, where in held.items():
        conditions.hold([known[name]], where.ravel())
    odds = weigh_sides(engine, model.network, model.question, conditions).log_odds
    return odds.reshape(shape) / LN10


def _split(odds: Floats, discredited_by: list[str]) -> AlibiSplit | None:
    if not np.isfinite(odds).all():
        return None
    with_it_before, without_it_before, with_it, without_it = odds.tolist()
    face, now = with_it_before - without_it_before, with_it - without_it
    against = -math.copysign(1, face)  # the direction in which discredit moves the odds
    if abs(face) < AT_LIMIT or (now - face) * against < AT_LIMIT:
        return None
    lie = now if now * against > AT_LIMIT else 0.0
    return AlibiSplit(discredited_by, face, now - lie - face, lie)
