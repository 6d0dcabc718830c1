"""The compiled network: every table, and where each number came from."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from legalidioms.analyses.inputs import FileNames
from legalidioms.analyses.logs import log10
from legalidioms.analyses.marginals import log_odds_of_states
from legalidioms.analyses.numbers import Use, block_sizes, is_logical, sole_uses
from legalidioms.arithmetic import as_float, ln
from legalidioms.compiler.model import Model
from legalidioms.network.densities import Kernel
from legalidioms.network.distributions import ScaledLikelihood
from legalidioms.network.experiments import Counted
from legalidioms.network.kinds import (
    Measurement,
    MissingPrior,
    Prior,
    StatedLevel,
    TwoLevel,
    Weight,
)
from legalidioms.network.logs import Floats
from legalidioms.network.network import Network
from legalidioms.network.numbers import Number
from legalidioms.network.tables import Table
from legalidioms.records.listing import (
    Listing,
    NumberOrigin,
    ShownCounts,
    ShownNumber,
    ShownRow,
    ShownTable,
)
from legalidioms.records.results import probability


def show(model: Model) -> Listing:
    network = model.network
    known = model.suppositions | model.findings | model.set_aside
    order = [node.name for node in model.nodes]
    files, log_odds = FileNames(model), _row_log_odds(network)
    tables = {}
    for name in dict.fromkeys([*order, *network.tables]):
        table = network.tables[name]
        node, origin = table.node, table.origin
        densities = table.kind.densities if isinstance(table.kind, Measurement) else ()
        kernels = {
            str(table.parents[0].at(state)): density
            for state, density in enumerate(densities)
            if isinstance(density, Kernel)
        }
        tables[name] = ShownTable(
            node.role,
            node.text,
            node.source,
            list(node.states),
            known[name].written_states if name in known else None,
            network.parents[name],
            origin.idiom,
            origin.group,
            str(origin.place),
            _ShownRows(table, network, log_odds),
            node=node,
            measured=model.measured_value(name),
            line=files.line_of(origin.place),
            has_prior=not isinstance(table.kind, MissingPrior),
            reference_values={when: kernel.reference for when, kernel in kernels.items()},
            reference_files={when: files.name_of(k.file) for when, k in kernels.items() if k.file},
        )
    numbers = shown_numbers(model, network.numbers)
    data = [file for kind in network.of_kind(Weight).values() for file in kind.files]
    paths = list(dict.fromkeys(source.path for source in (*model.record.sources, *data)))
    return Listing(model.record.title, paths, tables, numbers, block_sizes(network, network.tables))


def shown_numbers(model: Model, names: Iterable[str]) -> dict[str, ShownNumber]:
    network, files = model.network, FileNames(model)
    uses = sole_uses(network)
    made: dict[str, NumberOrigin] = {}
    made |= {kind.number: "level" for kind in network.of_kind(StatedLevel).values()}
    made |= {kind.number: "two_level" for kind in network.of_kind(TwoLevel).values()}
    return {
        number.name: _number(
            number,
            made.get(number.name) or _origin(number),
            uses.get(number.name),
            files,
        )
        for number in map(network.numbers.__getitem__, names)
    }


def _row_log_odds(network: Network) -> Floats:
    """For each of the network's `logs`, the log odds of that state within its row."""
    firsts: dict[int, list[int]] = {}
    for name, table in network.tables.items():
        size, start = table.layout.size, network.start[name]
        firsts.setdefault(size, []).extend(range(start, start + size * len(table.rows), size))
    log_odds = np.empty(len(network.logs))
    for size, starts in firsts.items():
        slots = np.array(starts)[:, None] + np.arange(size)
        log_odds[slots] = log_odds_of_states(network.logs[slots, 0])
    return log_odds


class _ShownRows(Sequence[ShownRow]):
    """The rows that count, each made when it is read: a view shows few of a large table's."""

    def __init__(self, table: Table, network: Network, log_odds: Floats) -> None:
        self._table = table
        self._network = network
        self._log_odds = log_odds
        self._used = range(len(table.rows)) if table.block else sorted(table.layout.used)

    def __len__(self) -> int:
        return len(self._used)

    def __getitem__(self, index: Any) -> Any:
        chosen = self._used[index]
        return list(map(self._row, chosen)) if isinstance(index, slice) else self._row(chosen)

    def _row(self, number: int) -> ShownRow:
        table, row = self._table, self._table.rows[number]
        when: dict[str, list[str]] = {}
        for condition in row.when:
            earlier = when.get(condition.node.name, condition.state_names)
            when[condition.node.name] = [s for s in earlier if s in condition.state_names]
        if isinstance(row.distribution, ScaledLikelihood):
            own = row.distribution.own
            is_unmeasured = isinstance(table.kind, Measurement) and not table.kind.measured
            likelihood = None if is_unmeasured else log10(own.log(self._network.values))
            return ShownRow(when, None, likelihood, list(own.names))
        p, states = None, table.node.states
        if not isinstance(table.kind, MissingPrior):
            first = self._network.start[table.node.name] + number * len(states)
            log_odds = self._log_odds[first : first + len(states)].tolist()
            p = dict(zip(states, map(probability, log_odds), strict=True))
        return ShownRow(when, p, None, list(row.distribution.names))


def _origin(number: Number) -> NumberOrigin:
    if number.is_default:
        return "default"
    if number.counted:
        return "counted"
    if isinstance(number.expression, str):
        return "alias"
    if not isinstance(number.expression, Fraction):
        return "derived"
    if number.is_datum:
        return "measured"
    return "logical" if is_logical(number) else "stated"


def _counts(counted: Counted) -> ShownCounts:
    whole = counted.experiment
    outcomes, prior_count = len(whole.counts), float(whole.prior_count)
    return ShownCounts(whole.name, counted.times, whole.size, outcomes, prior_count)


def _number(number: Number, origin: NumberOrigin, use: Use | None, files: FileNames) -> ShownNumber:
    return ShownNumber(
        number.written,
        as_float(number.value),
        log10(ln(number.value)),
        [as_float(end) for end in number.range] if number.range else None,
        number.source,
        number.text,
        str(number.place),
        number.is_parameter,
        number.is_default,
        str(number.overrides) if number.overrides else None,
        number.basis,
        _counts(number.counted) if number.counted else None,
        exact=number.value,
        exact_range=number.range,
        origin=origin,
        is_changed=number.is_varied,
        is_read=number.is_read,
        meaning=use and use.meaning,
        prior_of=use.table.node if use and isinstance(use.table.kind, Prior) else None,
        line=files.line_of(number.place),
        overridden_line=files.line_of(number.overrides) if number.overrides else None,
    )
