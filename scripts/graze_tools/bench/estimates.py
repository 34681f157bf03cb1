"""Medians and growth exponents, each with a confidence interval."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from scipy import stats

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def overlaps(self, other: "Estimate") -> bool:
        return self.low <= other.high and other.low <= self.high

    def over(self, other: "Estimate") -> "Estimate":
        """The quotient of two positive estimates, with the widest interval that theirs allow."""
        return Estimate(self.value / other.value, self.low / other.high, self.high / other.low)


def median(samples: Sequence[float]) -> Estimate:
    """The interval runs between two of the samples, so it assumes nothing about their distribution.

    The number of samples below the true median is binomial. With under six, even their range falls short.
    """
    ordered = sorted(samples)
    count = len(ordered)
    dropped = 0
    while 2 * sum(math.comb(count, k) for k in range(dropped + 2)) / 2**count <= 1 - CONFIDENCE:
        dropped += 1
    return Estimate(statistics.median(ordered), ordered[dropped], ordered[-1 - dropped])


def exponent(sizes: Sequence[float], times: Sequence[float]) -> Estimate | None:
    """The k of time = c * size^k, by least squares in log-log. An interval takes three sizes."""
    if len(sizes) < 3:
        return None
    line = stats.linregress([math.log(size) for size in sizes], [math.log(time) for time in times])
    slope = float(line.slope)
    reach = float(stats.t.ppf((1 + CONFIDENCE) / 2, len(sizes) - 2) * line.stderr)
    return Estimate(slope, slope - reach, slope + reach)
