"""The result as a function of the case's numbers."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from legalidioms.analyses.sensitivity.ranges import ParameterRange, samples_at
from legalidioms.analyses.sides import (
    MOST_REWEIGHED,
    WITH_FINDINGS,
    Sides,
    Totals,
    reweigh_sides,
    supposed,
    totals_conditions,
    weigh_sides,
)
from legalidioms.arithmetic import ONE, Quantity, evaluate, names_in
from legalidioms.compiler.model import Model
from legalidioms.inference.protocol import ChangedLogs, Engine, LogProbabilities
from legalidioms.network.distributions import Distribution
from legalidioms.network.graph import reach
from legalidioms.network.logs import Floats, log_sum
from legalidioms.network.numbers import Valuation
from legalidioms.progress import Progress, between, no_progress

_FEW_IN = 16  # up to one table in so many are weighed along their own paths alone


class UsedRow(Struct, frozen=True):
    slot: int  # of its first state, in the network's logs
    size: int
    distribution: Distribution
    table: str


class Affected(Struct, frozen=True):
    """What changes with some numbers."""

    siblings: list[str]  # the other outcomes of one counted number, which share what it leaves
    derived: list[str]
    rows: list[UsedRow]
    slots: list[int]
    tables: set[str]
    stated: frozenset[str]  # the numbers among all these that move within a stated range


class TableCells(Struct, frozen=True):
    """All the logs of one table's rows, with a column for each trial."""

    first_slot: int
    logs: Floats


class Filled(NamedTuple):
    """The affected slots, with a column for each trial."""

    logs: Floats
    log_scale: Floats  # what the likelihoods of the affected weights were divided by, in all


class _Varied(Valuation):
    """Only the values that differ; the rest are the case's own."""

    base: Valuation

    @property
    def own(self) -> Valuation:
        return self.base

    def __missing__(self, name: str) -> Quantity:
        return self.base[name]


class Variation:
    def __init__(self, model: Model, engine: Engine) -> None:
        self.model = model
        self.engine = engine
        network = model.network
        self._order = {name: position for position, name in enumerate(network.numbers)}
        self._readers: dict[str, list[str]] = {name: [] for name in network.numbers}
        self._members: dict[str, list[str]] = {}
        for name, number in network.numbers.items():
            if number.member_of:
                self._members.setdefault(number.member_of, []).append(name)
            for inner in names_in(number.expression):
                self._readers[inner].append(name)
        watched = [model.question.node.name, *model.suppositions, *model.findings]
        relevant = reach(network.parents, watched)  # the other tables sum to 1, whatever they hold
        self._rows: dict[str, list[UsedRow]] = {}
        for table, slot, distribution in network.slots(blocks=False):
            if table.node.name in relevant:
                row = UsedRow(slot, table.layout.size, distribution, table.node.name)
                for name in dict.fromkeys(distribution.names):
                    self._rows.setdefault(name, []).append(row)

    def affected(self, names: Collection[str]) -> Affected:
        numbers = self.model.network.numbers
        siblings = self._siblings(*names) if len(names) == 1 else []
        chosen = [*names, *siblings]
        moved = reach(self._readers, chosen)
        if len(moved) == 1:  # as for most numbers by themselves
            rows, derived = self._rows.get(chosen[0], []), []
        else:
            by_slot = {row.slot: row for name in moved for row in self._rows.get(name, ())}
            rows = [by_slot[slot] for slot in sorted(by_slot)]
            derived = sorted(moved.difference(chosen), key=self._order.__getitem__)
        slots: list[int] = []
        tables = set()
        for row in rows:
            slots += range(row.slot, row.slot + row.size)
            tables.add(row.table)
        ranged = [name for name in names if numbers[name].has_own_range]
        stated = frozenset(reach(self._readers, ranged) if ranged else ())
        return Affected(siblings, derived, rows, slots, tables, stated)

    def _siblings(self, name: str) -> list[str]:
        number = self.model.network.numbers[name]
        if not (number.counted and number.member_of):
            return []
        return [member for member in self._members[number.member_of] if member != name]

    def logs_with(self, moved: dict[str, Quantity], affected: Affected, width: int) -> Floats:
        """The affected slots' logs under other values, each exact or a batch of this width.

        A column has NaN in it where its values make no valid table.
        """
        return self._filled(moved, affected, width).logs

    def _filled(self, moved: dict[str, Quantity], affected: Affected, width: int) -> Filled:
        network = self.model.network
        values = _Varied(moved)
        values.base, values.stated = network.values, affected.stated
        values.varied = frozenset([*moved, *affected.siblings, *affected.derived])
        if affected.siblings:
            ((name, value),) = moved.items()
            rescaling = (ONE - value) / (ONE - values.base[name])
            values.update({each: rescaling * values.base[each] for each in affected.siblings})
        logs = np.empty((len(affected.slots), width))
        with np.errstate(invalid="ignore", over="ignore", divide="ignore"):
            for name in affected.derived:
                values[name] = evaluate(network.numbers[name].expression, values.__getitem__)
            slot = 0
            for row in affected.rows:
                for log in row.distribution.logs(values):
                    logs[slot] = log
                    slot += 1
            return Filled(
                logs, sum((scale for *_, scale in values.scaled.values()), np.zeros(width))
            )

    def outcomes(
        self, ranges: list[ParameterRange], positions: Floats, affected: Affected
    ) -> Floats:
        """As `Totals.outcomes`. `positions` has a row for each range, a column for each trial."""
        return self.totals(ranges, positions, affected)[0].outcomes

    def totals(
        self,
        ranges: list[ParameterRange],
        positions: Floats,
        affected: Affected,
        progress: Progress = no_progress,
    ) -> tuple[Totals, Floats]:
        """With each trial's `Filled.log_scale`."""
        try:
            width = positions.shape[1]
            logs, log_scale = self._filled(samples_at(ranges, positions), affected, width)
        except FloatingPointError:
            singly = [self._exactly(ranges, column, affected) for column in positions.T]
            logs, log_scale = map(np.hstack, zip(*singly, strict=True))
        return self._totals_with(logs, affected, progress), log_scale

    def _exactly(self, ranges: list[ParameterRange], column: Floats, affected: Affected) -> Filled:
        """One trial in fractions, for numbers beyond the range of floats."""
        try:
            moved = {r.name: r.exact(float(x)) for r, x in zip(ranges, column, strict=True)}
            return self._filled(moved, affected, 1)
        except (ArithmeticError, ValueError):
            return Filled(np.full((len(affected.slots), 1), np.nan), np.zeros(1))

    def _totals_with(self, logs: Floats, affected: Affected, progress: Progress) -> Totals:
        is_invalid = np.isnan(logs.max(axis=0, initial=0))
        if is_invalid.any():
            logs[:, is_invalid] = self.model.network.logs[affected.slots]
        if not affected.tables:
            totals = self.own_totals[:, None].repeat(logs.shape[1], axis=1)
        elif len(affected.tables) == 1:
            totals = self._totals_of_one(self.cells_with(logs, affected))
        elif self._are_few(affected, logs.shape[1]) and self._before and self._after:
            changed = ChangedLogs(affected.slots, logs)
            totals = np.array([*self._before(changed)[:2], *self._after(changed)])
        else:
            totals = self._totals_by_weighing(logs, affected, progress)
        totals[:, is_invalid] = np.nan
        return Totals(*totals)

    def cells_with(self, logs: Floats, affected: Affected) -> TableCells:
        """The one affected table, with these logs in its affected slots."""
        network, (name,) = self.model.network, affected.tables
        first, table = network.start[name], network.tables[name]
        own = network.logs[first : first + len(table.rows) * table.layout.size]
        if len(own) == len(logs):
            return TableCells(first, logs)
        cells = own.repeat(logs.shape[1], axis=1)
        cells[np.array(affected.slots) - first] = logs
        return TableCells(first, cells)

    def _totals_of_one(self, table: TableCells) -> Floats:
        """As `totals_by_gradients`, but quick for many trials: a row for each total."""
        gradients = self._gradients.gradients
        assert gradients is not None
        own = gradients[table.first_slot : table.first_slot + len(table.logs)]
        matters = own.max(axis=1) > -np.inf  # unlike the states of a finding that were not found
        with np.errstate(divide="ignore"):
            totals = log_sum(own[matters, :, None] + table.logs[matters, None], (0,))
        return totals.squeeze(0)

    def totals_by_gradients(self, tables: list[TableCells]) -> Floats:
        """The totals with each table changed alone: axes for the trial, the total and the table.

        A total is the sum over one table's cells of each cell times the total's gradient there.
        """
        gradients = self._gradients.gradients
        assert gradients is not None
        lengths = np.array([len(table.logs) for table in tables])
        starts = lengths.cumsum() - lengths
        shifts = np.array([table.first_slot for table in tables]) - starts
        slots = np.arange(lengths.sum()) + shifts.repeat(lengths)
        terms = (
            np.concatenate([table.logs for table in tables])[:, :, None] + gradients[slots, None]
        )
        return np.moveaxis(np.logaddexp.reduceat(terms, starts), 0, -1)

    @property
    def own_totals(self) -> Floats:
        return self._gradients.total

    @cached_property
    def _gradients(self) -> LogProbabilities:
        """With a column for each of `Totals`."""
        model = self.model
        conditions = totals_conditions(model.question).hold(model.suppositions.values())
        conditions.hold(model.findings.values(), WITH_FINDINGS)
        # With the target that the answer had, the answer's plan serves again.
        return self.engine.weigh(
            model.network, conditions, [model.question.node.name], gradients=True
        )

    def _are_few(self, affected: Affected, trials: int) -> bool:
        is_small_part = _FEW_IN * len(affected.tables) <= len(self.model.network.tables)
        return is_small_part and trials <= MOST_REWEIGHED

    @cached_property
    def _before(self) -> Callable[[ChangedLogs], Sides] | None:
        return reweigh_sides(self.engine, self.model, [])

    @cached_property
    def _after(self) -> Callable[[ChangedLogs], Sides] | None:
        return reweigh_sides(self.engine, self.model, self.model.findings.values())

    @cached_property
    def _is_prior(self) -> NDArray[np.bool_]:
        """For each slot, whether its table bears on the question before there are findings."""
        model, network = self.model, self.model.network
        above = reach(network.parents, [model.question.node.name, *model.suppositions])
        lengths = np.diff([*network.start.values(), len(network.logs)])
        return np.repeat([name in above for name in network.start], lengths)

    def _totals_by_weighing(self, logs: Floats, affected: Affected, progress: Progress) -> Floats:
        model, width = self.model, logs.shape[1]
        weigh = partial(weigh_sides, self.engine, model.network, model.question)
        slots = np.array(affected.slots)
        is_prior = self._is_prior[slots]
        share = float(is_prior.mean()) / 2  # of the work, roughly
        if share:
            changed = ChangedLogs(slots[is_prior], logs[is_prior])
            before = weigh(supposed(model, width), changed, between(progress, 0, share))
        else:
            before = weigh(supposed(model))
        found = supposed(model, width).hold(model.findings.values())
        after = weigh(found, ChangedLogs(slots, logs), between(progress, share, 1))
        return np.array(np.broadcast_arrays(before.proposition, before.alternative, *after))
