"""Medians and growth exponents, each with a confidence interval."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from scipy.special import stdtrit

CONFIDENCE = 0.95
# Times this close change places from one run to the next, however steady each run is.
LEAST_LEAD = 1.05


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def beats(self, other: "Estimate") -> bool:
        """Whether this time is shorter beyond the noise. If neither beats the other, they tie."""
        return self.high < other.low and self.value * LEAST_LEAD < other.value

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
    x, y = [math.log(size) for size in sizes], [math.log(time) for time in times]
    slope, intercept = statistics.linear_regression(x, y)
    freedom = len(x) - 2
    scatter = sum((at_y - intercept - slope * at_x)**2 for at_x, at_y in zip(x, y)) / freedom
    error = math.sqrt(scatter / (len(x) * statistics.pvariance(x)))
    reach = float(stdtrit(freedom, (1 + CONFIDENCE) / 2)) * error
    return Estimate(slope, slope - reach, slope + reach)
