"""The smallest sets of moves that change the outcome.

A move leaves out one finding, or supposes that one source fails. Sets are searched by size. Each
set that has not changed the outcome is a column, and every node that a move is about is a target.
The engine gives a target's joints without its own entry, so one pass tries every further move on
every such set: leaving a finding out sums over all its states, and a failing source over some.
"""

from __future__ import annotations

import math
from collections import defaultdict
from contextlib import suppress
from itertools import combinations

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from legalidioms import limits
from legalidioms.analyses.clashes import Clash
from legalidioms.analyses.inputs import whatif_command
from legalidioms.analyses.marginals import Marginals
from legalidioms.analyses.open_hypotheses import as_given
from legalidioms.analyses.outline import outline
from legalidioms.analyses.question import answer, no_ratio
from legalidioms.analyses.sensitivity.curves import level_boundaries
from legalidioms.analyses.sides import WITH_FINDINGS, Totals, totals_conditions
from legalidioms.compiler.model import Model
from legalidioms.diagnostics import problem, too_large
from legalidioms.inference.protocol import Engine
from legalidioms.network.logs import Floats
from legalidioms.network.nodes import Node, Proposition
from legalidioms.progress import Progress, no_progress
from legalidioms.records.challenge import Challenge, MoveSet
from legalidioms.records.question import Answer
from legalidioms.records.results import probability

_SETS_AT_ONCE = 4096

Positions = tuple[int, ...]  # the positions of some moves, in rising order


class _Move(Struct, frozen=True):
    node: Node
    allows: Proposition  # all its states, if it is a finding that is left out

    @property
    def is_unset(self) -> bool:
        return self.node.role == "evidence"


class _Outcome(Struct, frozen=True):
    log_odds: float  # of the posterior; NaN where there is none
    log10_lr: float
    level: int | None


def challenge(
    model: Model, engine: Engine, up_to: int, progress: Progress = no_progress
) -> Challenge:
    question = answer(Marginals(model, engine, []), engine)
    if question.undefined:
        raise no_ratio(question, "no outcome to challenge")
    if question.meets_threshold is None and not model.scale.bands:
        hint = "a verdict needs a prior, a threshold, and levels that do not leave it open"
        message = "there is no verdict against a threshold, and no level, to challenge"
        raise problem("usage", message, hint=hint)
    search = _Search(model, engine, question)
    found = search.run(up_to, progress) if search.aim != "weaker" or question.level != 0 else []
    sets = [
        _move_set(model, question, [search.moves[n] for n in chosen], end) for chosen, end in found
    ]
    return Challenge(
        model.record.title,
        question,
        search.aim,
        len(search.moves),
        up_to,
        sets,
        case=outline(model),
    )


def _moves(model: Model) -> list[_Move]:
    question = model.question.node
    findings = [finding.node for finding in model.findings.values()]
    moves = [_Move(node, Proposition(node, tuple(range(len(node.states))))) for node in findings]
    for quality in model.sources:
        node, failing = quality.node, ~quality
        if (
            node.role == "hypothesis"
            and node is not question
            and model.suppositions.get(node.name) != failing
        ):
            moves.append(_Move(node, failing))
    return moves


class _Search:
    def __init__(self, model: Model, engine: Engine, question: Answer) -> None:
        self.model, self.engine, self.question = model, engine, question
        self.moves = _moves(model)
        self.aim = {None: "weaker", True: "below", False: "above"}[question.meets_threshold]
        # A conclusion that is the weakest level of a span needs the whole answer for each set.
        self.is_singly = bool(model.open_nodes) or (question.has_levels and self.aim == "weaker")
        self.side = math.copysign(1, question.level or question.log10_lr or 0)

    def run(self, up_to: int, progress: Progress) -> list[tuple[Positions, _Outcome]]:
        count = len(self.moves)
        up_to = min(up_to, count)
        total, done = self._size(up_to), 0
        found: dict[Positions, _Outcome] = {}
        unchanged: list[Positions] = [()]
        for size in range(1, up_to + 1):
            smaller, longer = set(unchanged), []
            for first in range(0, len(unchanged), _SETS_AT_ONCE):
                progress(done, total)
                bases = unchanged[first : first + _SETS_AT_ONCE]
                may_add = self._may_add(bases)
                log_odds, ratios, levels = (
                    self._singly(bases, may_add) if self.is_singly else self._at_once(bases)
                )
                changes = self._changes(log_odds, ratios, levels)
                for base, move in np.argwhere(may_add & (changes | (size < up_to))).tolist():
                    chosen = (*bases[base], move)
                    if not smaller.issuperset(combinations(chosen, size - 1)):
                        continue  # it contains a set that is already found
                    if changes[base, move]:
                        level = levels[base, move]
                        figures = float(log_odds[base, move]), float(ratios[base, move])
                        found[chosen] = _Outcome(*figures, None if np.isnan(level) else int(level))
                    else:
                        longer.append(chosen)
                done += int(may_add.sum())
            unchanged = longer
        return sorted(found.items(), key=lambda item: (len(item[0]), self._shortfall(item[1])))

    def _size(self, up_to: int) -> int:
        """How many sets there are, if they are few enough."""
        count, hint = len(self.moves), "give a smaller --up-to"
        limit = limits.CHALLENGE_SETS_SINGLY if self.is_singly else limits.CHALLENGE_SETS
        total = 0
        for size in range(1, up_to + 1):
            total += math.comb(count, size)
            if total > limit:
                what = f"{count:,} moves make too many sets of up to {up_to} to search"
                raise too_large(what, limit, None, hint)
        if (
            up_to
            and math.comb(count, up_to - 1) * len(self.model.network.logs) > limits.CHALLENGE_CELLS
        ):
            what = f"the case has too many table values to weigh for every set of up to {up_to}"
            raise too_large(what, limits.CHALLENGE_CELLS, None, hint)
        return total

    def _made(self, bases: list[Positions]) -> NDArray[np.bool_]:
        """A row for each set, and a column for each move."""
        made = np.zeros((len(bases), len(self.moves)), dtype=bool)
        np.put_along_axis(made, np.array(bases, dtype=np.intp), True, axis=1)
        return made

    def _may_add(self, bases: list[Positions]) -> NDArray[np.bool_]:
        """Each set is built once, in rising order, and has at most one move about a node."""
        last = np.array([max(chosen, default=-1) for chosen in bases])
        may_add = np.arange(len(self.moves)) > last[:, None]
        names = np.array([move.node.name for move in self.moves])
        for position in np.array(bases, dtype=np.intp).T:
            may_add &= names != names[position, None]
        return np.asarray(may_add)

    def _at_once(self, bases: list[Positions]) -> Floats:
        """The posterior's log odds, the ratio and its level, for each set and each further move."""
        model, made = self.model, self._made(bases)
        kinds = len(Totals._fields)
        conditions = totals_conditions(model.question, len(bases))
        is_moved: dict[str, NDArray[np.bool_]] = defaultdict(lambda: np.zeros(len(bases), bool))
        for move, where in zip(self.moves, made.T, strict=True):
            is_moved[move.node.name] = is_moved[move.node.name] | where
            if not move.is_unset:
                conditions.hold([move.allows], np.tile(where, kinds))
        for name, item in (model.suppositions | model.findings).items():
            columns = WITH_FINDINGS if name in model.findings else [True] * kinds
            conditions.hold([item], np.outer(columns, ~is_moved[name]).ravel())
        targets = list(dict.fromkeys(move.node.name for move in self.moves))
        found = self.engine.weigh(model.network, conditions, targets)
        joints = np.array([found.joint(move.allows) for move in self.moves]).T
        ratios, log_odds = Totals(*joints.reshape(kinds, len(bases), -1)).outcomes
        levels = np.array([*model.scale.levels, np.nan])[
            level_boundaries(model.scale).bands(ratios)
        ]
        return np.array([log_odds, ratios, np.where(np.isfinite(ratios), levels, np.nan)])

    def _singly(self, bases: list[Positions], may_add: NDArray[np.bool_]) -> Floats:
        figures = np.full((3, *may_add.shape), np.nan)
        for base, move in np.argwhere(may_add).tolist():
            with suppress(Clash):
                moved = _after(self.model, [self.moves[n] for n in (*bases[base], move)])
                own = answer(Marginals(moved, self.engine, []), self.engine)
                log_odds = None if own.posterior is None else own.posterior.log_odds
                figures[:, base, move] = np.array([log_odds, own.log10_lr, own.level], dtype=float)
        return figures

    def _changes(self, log_odds: Floats, ratios: Floats, levels: Floats) -> NDArray[np.bool_]:
        if self.model.threshold and self.aim != "weaker":
            boundary: float = self.model.threshold.boundary
            return log_odds <= boundary if self.aim == "below" else log_odds > boundary
        strength = abs(self.question.level or math.inf)  # an exclusion is above every level
        return np.asarray((self.side * levels < strength) | (self.side * ratios == -math.inf))

    def _shortfall(self, outcome: _Outcome) -> float:
        """The less, the further a set goes."""
        if self.aim == "weaker":
            is_conditional = math.isnan(outcome.log10_lr)
            return round(
                self.side * ((outcome.level or 0) if is_conditional else outcome.log10_lr), 9
            )
        return round(outcome.log_odds if self.aim == "below" else -outcome.log_odds, 9)


def _after(model: Model, moves: list[_Move]) -> Model:
    left_out = {move.node.name for move in moves if move.is_unset}
    findings = {name: item for name, item in model.findings.items() if name not in left_out}
    return model._replace(findings=findings).supposing(m.allows for m in moves if not m.is_unset)


def _move_set(model: Model, question: Answer, moves: list[_Move], outcome: _Outcome) -> MoveSet:
    unset = [move.node.name for move in moves if move.is_unset]
    supposed = as_given(move.allows for move in moves if not move.is_unset)
    has_posterior = question.posterior is not None and not math.isnan(outcome.log_odds)
    # With a threshold, the span of the levels is not worked out for each set.
    level = None if question.has_levels and question.meets_threshold is not None else outcome.level
    return MoveSet(
        unset,
        supposed,
        probability(outcome.log_odds) if has_posterior else None,
        None if math.isnan(outcome.log10_lr) else outcome.log10_lr,
        level,
        whatif_command(model, supposed, unset),
    )
