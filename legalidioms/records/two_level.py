"""A comparison of measurements by the two-level model."""

from __future__ import annotations

from msgspec import Struct

from legalidioms.network.nodes import Proposition
from legalidioms.records.results import ForViews, Record


class Feature(Struct):
    """One feature's measurements, beside the population's."""

    name: str
    control: list[float]
    recovered: list[float]
    mean: float
    sd_between: float
    sd_within: float
    density: list[tuple[float, float]]  # of one measurement from the population, as fitted


class TwoLevelResult(Record):
    log10_lr_raw: float
    """What the formula gives, for the same source against different sources."""
    log10_lr_bounded: float
    """The same within the bounds. This is the ratio that counts."""
    log10_bounds: list[float]
    between: str
    """`normal` or `kernel`."""
    features: list[str]
    sources: int
    """How many the population has."""
    rows: int
    control_rows: int
    recovered_rows: int
    hypothesis: ForViews[Proposition]
    """That the source is the same."""

    @property
    def is_bounded(self) -> bool:
        low, high = self.log10_bounds
        return not low <= self.log10_lr_raw <= high
