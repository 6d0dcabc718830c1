"""The two-level model of measurements: sources vary, and so do the replicates of one source.

After Aitken and Lucy (2004). Replicates are normal about their source's mean, with covariance U.
The means are normal with covariance C, or follow a kernel estimate. Both covariances are the
analysis-of-variance estimates, for sources with any numbers of replicates. Arrays have a row for
each measurement or source, and a column for each feature.
"""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from msgspec import Struct

from legalidioms.network.logs import Floats


class Population(Struct, frozen=True):
    rows: Floats
    source_means: Floats
    mean: Floats
    within: Floats  # U
    between: Floats  # C

    @property
    def bandwidth(self) -> float:
        sources, features = self.source_means.shape
        return float((4 / ((2 * features + 1) * sources)) ** (1 / (features + 4)))

    def distances(self, rows: Floats) -> Floats:
        """Of single measurements from the mean, in standard deviations (Mahalanobis)."""
        whitened, _ = _whitened(rows - self.mean, self.between + self.within)
        return np.asarray(np.sqrt((whitened**2).sum(axis=1)))

    def log_density(self, mean: Floats, replicates: int, is_kernel: bool) -> float:
        """Of the mean of so many replicates, from a source drawn at random."""
        noise = self.within / replicates
        if not is_kernel:
            return _log_normal(mean[None] - self.mean, self.between + noise)
        return _log_normal(mean - self.source_means, self.bandwidth**2 * self.between + noise)

    def log_ratio(self, control: Floats, recovered: Floats, is_kernel: bool) -> float:
        """ln of the likelihood ratio for one source against two."""
        sets = control, recovered, np.vstack([control, recovered])
        first, second, both = (self.log_density(s.mean(axis=0), len(s), is_kernel) for s in sets)
        gap = control.mean(axis=0) - recovered.mean(axis=0)
        similarity = _log_normal(gap[None], self.within * (1 / len(control) + 1 / len(recovered)))
        return similarity + both - first - second

    def marginal(self, feature: int) -> Population:
        one = slice(feature, feature + 1)
        means, within, between = self.mean[one], self.within[one, one], self.between[one, one]
        return Population(self.rows[:, one], self.source_means[:, one], means, within, between)


def fit(rows: Floats, sources: Any) -> Population:
    """`sources` numbers each row's source from 0. There are two or more, and some replicate."""
    sizes = np.bincount(sources)
    total, count = len(rows), len(sizes)
    means = np.array([np.bincount(sources, column) for column in rows.T]).T / sizes[:, None]
    mean = rows.mean(axis=0)
    residuals, gaps = rows - means[sources], means - mean
    within = residuals.T @ residuals / (total - count)
    usual_size = (total - (sizes**2).sum() / total) / (count - 1)
    between = ((gaps.T * sizes) @ gaps / (count - 1) - within) / usual_size
    return Population(rows, means, mean, within, between)


def _whitened(gaps: Floats, covariance: Floats) -> tuple[Floats, float]:
    """The gaps as independent standard normals, and ln of the volume by which that shrinks them."""
    scales = np.sqrt(covariance.diagonal())  # features may differ in size by many powers of ten
    root = np.linalg.cholesky(covariance / np.outer(scales, scales))
    whitened = np.asarray(np.linalg.solve(root, (gaps / scales).T).T, dtype=float)
    return whitened, float(np.log(root.diagonal() * scales).sum())


def _log_normal(gaps: Floats, covariance: Floats) -> float:
    """ln of the mean, over the rows, of the normal density."""
    whitened, log_volume = _whitened(gaps, covariance)
    log_mean = float(np.logaddexp.reduce(-0.5 * (whitened**2).sum(axis=1))) - math.log(len(gaps))
    return log_mean - log_volume - 0.5 * len(covariance) * math.log(2 * math.pi)
