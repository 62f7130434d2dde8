"""95% intervals for results that come in pairs. They are those of `goraku arena`."""

from __future__ import annotations

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

_Z = statistics.NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A measured value, and the ends of its 95% interval."""

    value: float
    low: float
    high: float


def _student_t(degrees: int) -> float:
    """The 97.5th percentile, from a table and then by its series. The standard library has none."""
    if degrees <= 4:
        return (12.706, 4.303, 3.182, 2.776)[degrees - 1]
    return _Z + 2.3723 / degrees + 2.8225 / degrees**2 + 2.5558 / degrees**3


def mean(samples: Sequence[float]) -> Estimate:
    """With Student's interval."""
    count, value = len(samples), statistics.fmean(samples)
    if count == 1:
        return Estimate(value, -math.inf, math.inf)
    margin = _student_t(count - 1) * math.sqrt(statistics.variance(samples) / count)
    return Estimate(value, value - margin, value + margin)


def share(samples: Sequence[float]) -> Estimate:
    """With Wilson's interval, which holds near 0 and 1.

    It is taken for as many independent games as would give the variance seen. If all samples came
    out alike, each counts as one game.
    """
    count, value = len(samples), statistics.fmean(samples)
    variance = statistics.variance(samples) / count if count > 1 else 0
    pull = _Z**2 / (value * (1 - value) / variance if variance else count)
    centre = (value + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Estimate(value, max(centre - margin, 0), min(centre + margin, 1))
