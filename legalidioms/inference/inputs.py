"""The numbers that go into a plan, and which of them differ from column to column."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress

import numpy as np

from legalidioms.inference.planning import Query
from legalidioms.inference.protocol import ChangedLogs, Conditions, Indices, state_rows
from legalidioms.network.network import Floats, Network


class PlanInputs:
    def __init__(
        self,
        network: Network,
        conditions: Conditions,
        targets: Sequence[str],
        logs: Floats | ChangedLogs | None,
        gradients: bool,
    ) -> None:
        self.width, self.gradients = conditions.width, gradients
        asked = dict.fromkeys(targets)
        self.fixed: dict[str, int] = {}
        conditioned, varying, all_or_none = [], [], {0, conditions.every_column}
        for name, ruled_out in conditions.nodes.items():
            if not all_or_none.issuperset(ruled_out):
                conditioned.append(name)
                varying.append(name)
            # A target keeps its indicator, since its joints are to leave that out.
            elif ruled_out.count(0) == 1 and name not in asked:
                self.fixed[name] = ruled_out.index(0)
            else:
                conditioned.append(name)
        self.varying_indicators = frozenset(varying)
        self.start, rows = state_rows(network, asked | dict.fromkeys(conditioned))
        self.target_rows = [*self.start.values(), rows][len(asked)]
        self.barred = conditions.barred(self.start, rows)

        self.shared, self._changed = _shared_and_changed(network, logs)
        self.varying_tables: frozenset[str] = frozenset()
        if self._changed is not None:
            self._position = np.full(len(self.shared), -1)
            slots, values = np.asarray(self._changed.slots), self._changed.logs
            differs = values[:, 0] != values[:, -1]  # which settles nearly every row of draws
            differs[~differs] = (values[~differs] != values[~differs, :1]).any(axis=1)
            differing = np.flatnonzero(differs)
            self._position[slots[differing]] = differing
            varies = np.logical_or.reduceat(self._position >= 0, list(network.start.values()))
            self.varying_tables = frozenset(compress(network.start, varies.tolist()))
        # A target with an indicator is never probed, so then one plan serves with gradients too.
        every_table = gradients or bool(self.varying_tables) or asked.keys() <= set(conditioned)
        self.query = Query(tuple(asked), frozenset(conditioned), frozenset(self.fixed), every_table)

    def tables(self, slots: Indices, columns: slice) -> Floats:
        """The logs at some slots, in some columns."""
        shared = self.shared.take(slots, axis=0)
        if self._changed is None:
            return shared.repeat(columns.stop - columns.start, axis=1)
        positions = self._position[slots]
        logs: Floats = self._changed.logs[positions, columns]
        logs[positions < 0] = shared[positions < 0]
        return logs

    def indicators(self, rows: Indices, columns: slice) -> Floats:
        return np.where(self.barred[rows, columns], -np.inf, 0.0)


def _shared_and_changed(
    network: Network, logs: Floats | ChangedLogs | None
) -> tuple[Floats, ChangedLogs | None]:
    """One column of logs, and the slots that have several columns, if any do."""
    if logs is None:
        return network.logs, None
    if isinstance(logs, ChangedLogs):
        slots, values = np.asarray(logs.slots, dtype=np.intp), logs.logs
        shared = network.logs.copy()
        shared[slots] = values[:, :1]
    else:
        slots, values, shared = np.arange(len(logs)), logs, logs[:, :1].copy()
    return shared, ChangedLogs(slots, values) if len(slots) and values.shape[1] > 1 else None
