"""Medians and growth exponents, each with a confidence interval."""

import functools
import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from scipy import stats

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
    dropped = _dropped_at_each_end(len(ordered))
    return Estimate(statistics.median(ordered), ordered[dropped], ordered[-1 - dropped])


def stored_median(times: float | Sequence[float]) -> float:
    """Of the repetitions in a section of benchmarks.json. Format 1 of a section holds the median itself."""
    return statistics.median(map(float, times)) if isinstance(times, Sequence) else float(times)


@functools.cache
def _dropped_at_each_end(count: int) -> int:
    return max(0, int(stats.binom.ppf((1 - CONFIDENCE) / 2, count, 0.5)) - 1)


def exponent(sizes: Sequence[float], times: Sequence[float]) -> Estimate | None:
    """The k of time = c * size^k, by least squares in log-log. An interval takes three sizes."""
    if len(sizes) < 3:
        return None
    # SciPy's linregress will not do: newer versions give NaN as the error of a constant.
    xs, ys = [math.log(size) for size in sizes], [math.log(time) for time in times]
    slope, intercept = statistics.linear_regression(xs, ys)
    freedom = len(sizes) - 2
    residuals = [y - (slope * x + intercept) for x, y in zip(xs, ys)]
    error = math.hypot(*residuals) / math.sqrt(freedom * len(xs) * statistics.pvariance(xs))
    reach = float(stats.t.ppf((1 + CONFIDENCE) / 2, freedom)) * error
    return Estimate(slope, slope - reach, slope + reach)
