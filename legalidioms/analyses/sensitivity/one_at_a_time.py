"""The result as a function of each number by itself, for many numbers at once.

Most numbers are a probability in one table, whose cells are then linear in it. So is every total:
T(p) = p T(1) + (1 - p) T(0). Two sets of totals therefore give
such a number's whole curve, and all these curves are a few array operations. A stated ratio r is
the same with p = r / (1 + r), since only the proportions within its table count. Any other number
has its tables filled afresh at each point.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from legalidioms.analyses.logs import SAME
from legalidioms.analyses.sensitivity.ranges import ParameterRange
from legalidioms.analyses.sensitivity.variation import Affected, TableCells, Variation
from legalidioms.analyses.sides import Totals, minus
from legalidioms.arithmetic import ONE, ZERO
from legalidioms.network.distributions import Bernoulli, Categorical, Distribution, NoisyOr
from legalidioms.network.kinds import Measurement, StatedLevel, StatedRatio
from legalidioms.network.logs import Floats, log_sum
from legalidioms.network.numbers import Valuation

# By the state that has the probability: a row for each state, and columns for p = 0 and p = 1.
_BERNOULLI_ENDS = np.array([[[-np.inf, 0], [0, -np.inf]], [[0, -np.inf], [-np.inf, 0]]])


class OneAtATime:
    def __init__(self, variation: Variation, ranges: list[ParameterRange]) -> None:
        self.variation = variation
        self.ranges = ranges
        self._affected = [variation.affected([each.name]) for each in ranges]
        ends = [self._ends(*pair) for pair in zip(ranges, self._affected, strict=True)]
        has_ends = np.array([cells is not None for cells in ends])
        is_idle = np.array([not affected.tables for affected in self._affected])
        self._is_linear = has_ends | is_idle
        self._totals = np.zeros((2, len(Totals._fields), len(ranges)))  # at p = 0 and at p = 1
        if linear := [cells for cells in ends if cells is not None]:
            self._totals[:, :, has_ends] = variation.totals_by_gradients(linear)
        self._totals[:, :, is_idle] = variation.own_totals[:, None]

    def monotone_ends(self) -> Floats:
        """The outcomes at p = 0 and p = 1, or NaN where they might not bound the whole curve.

        A quotient of two linear totals is monotone. The ratio is one such over another, and so is
        monotone if the number leaves the prior odds as they are.
        """
        ends = Totals(*self._totals.transpose(1, 0, 2))
        prior_odds = minus(ends.prior_proposition, ends.prior_alternative)
        is_monotone = self._is_linear & (abs(minus(*prior_odds)) < SAME)
        return np.where(is_monotone, ends.outcomes, np.nan)

    def _ends(self, each: ParameterRange, affected: Affected) -> TableCells | None:
        """The number's one table at p = 0 and p = 1, if the table is linear in it."""
        network = self.variation.model.network
        if len(affected.tables) != 1:
            return None
        if any(type(network.numbers[name].expression) is not str for name in affected.derived):
            return None
        (name,) = affected.tables
        is_ratio = isinstance(network.tables[name].kind, StatedRatio | StatedLevel)
        rows = [row.distribution for row in affected.rows]
        if (
            each.domain == "probability"
            and not affected.siblings
            and len(rows) == 1
            and type(rows[0]) is Bernoulli
        ):
            logs = _BERNOULLI_ENDS[rows[0].state]  # as most numbers are
        elif is_ratio and each.domain == "positive":
            never = self.variation.logs_with({each.name: ZERO}, affected, 1)
            if_true, if_false = np.split(never, 2)
            logs = np.hstack([never, np.vstack([if_false, if_true])])
        elif each.domain == "probability" and _is_linear(affected, each.name, network.values):
            logs = np.hstack(
                [self.variation.logs_with({each.name: p}, affected, 1) for p in (ZERO, ONE)]
            )
        else:
            return None
        return self.variation.cells_with(logs, affected)

    def at(self, owners: NDArray[np.intp], positions: Floats) -> Floats:
        """The two outcomes at each position of its owner, the owners being in rising order."""
        curves = np.empty((2, len(owners)))
        is_linear = self._is_linear[owners]
        curves[:, is_linear] = self._linear(owners[is_linear], positions[is_linear]).outcomes
        together: dict[str | int, list[int]] = {}
        for owner in np.flatnonzero(np.bincount(owners[~is_linear])).tolist():
            together.setdefault(self._batch_of(owner), []).append(owner)
        bounds = np.searchsorted(owners, np.arange(len(self.ranges) + 1)).tolist()
        for group in together.values():
            points = np.concatenate([np.arange(bounds[n], bounds[n + 1]) for n in group])
            ranges = [self.ranges[owner] for owner in group]
            is_moved = owners[points] == np.array(group)[:, None]
            trials = np.where(is_moved, positions[points], [[each.position] for each in ranges])
            affected = self.variation.affected([each.name for each in ranges])
            curves[:, points] = self.variation.outcomes(ranges, trials, affected)
        return curves

    def _batch_of(self, owner: int) -> str | int:
        """The numbers of one measurement are tried in one batch, each in columns of its own.

        In the other columns it stands as a float, so one that needs fractions is tried alone. So is
        the value measured, whose range does not say how many of its digits matter.
        """
        if self.ranges[owner].step or self.ranges[owner].number.is_datum:
            return owner
        affected, network = self._affected[owner], self.variation.model.network
        if len(affected.tables) == 1 and not (affected.derived or affected.siblings):
            (name,) = affected.tables
            if isinstance(network.tables[name].kind, Measurement):
                return name
        return owner

    def _linear(self, owners: NDArray[np.intp], log_odds: Floats) -> Totals:
        """Each total times 1 / max(p, 1 - p), which cancels in the outcomes."""
        terms = self._totals.take(owners, axis=2)
        terms[0] -= np.maximum(log_odds, 0)
        terms[1] += np.minimum(log_odds, 0)
        return Totals(*log_sum(terms, (0,))[0])


def _is_linear(affected: Affected, name: str, own: Valuation) -> bool:
    """Whether each row reads the number once, under any of its names, as a probability.

    A row may also be all the outcomes of the number's experiment, which move in step with it.
    """
    names = {name, *affected.siblings, *affected.derived}

    def is_linear(row: Distribution) -> bool:
        is_experiment = affected.siblings and isinstance(row, Categorical)
        if is_experiment and all(each in names or not own[each] for each in row.names):
            return True
        is_once = sum(each in names for each in row.names) == 1
        return is_once and isinstance(row, Bernoulli | NoisyOr | Categorical)

    return all(is_linear(row.distribution) for row in affected.rows)
