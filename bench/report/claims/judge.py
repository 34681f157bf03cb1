"""From measurements to a verdict on a claim."""

import enum
from collections.abc import Iterable, Sequence

from bench.report.estimates import Estimate, exponent

# Another power of the size adds 1 to an exponent. A logarithm or a lower term bends that of a count by less
# than its margin. Time is also bent by the caches, so it need only be nearest to the claimed power.
TESTS_MARGIN = 1 / 3
TIME_MARGIN = 1 / 2
# A claim is about large sizes, and the fixed costs of small ones would flatten the fit.
FITTED_SIZES = 5


class Verdict(enum.IntEnum):
    """From the best to the worst."""

    BEATEN = 0
    HOLDS = 1
    UNCLEAR = 2
    FAILS = 3

    def __str__(self) -> str:
        return self.name.lower()


def growth(sizes: Sequence[int], costs: Sequence[float]) -> Estimate | None:
    """The exponent over the largest sizes. The sizes must rise."""
    return exponent(sizes[-FITTED_SIZES:], costs[-FITTED_SIZES:])


def on_growth(fit: Estimate | None, claimed: int, margin: float) -> Verdict:
    """Whether a cost grows at most with the `claimed` power of the size.

    To fail or be beaten, the exponent must be beyond the margin, and its interval must leave out the claim.
    To hold, the interval must leave out the next power.
    """
    if fit is None:
        return Verdict.UNCLEAR
    if fit.value > claimed + margin:
        return Verdict.FAILS if fit.low > claimed else Verdict.UNCLEAR
    if fit.value < claimed - margin and fit.high < claimed and claimed > 0:
        return Verdict.BEATEN
    return Verdict.HOLDS if fit.high < claimed + 1 else Verdict.UNCLEAR


def on_cost(time: Estimate | None, tests: Estimate | None, claimed: int) -> Verdict:
    """The worse verdict of the two. Counts have no noise, so they settle what the times leave unclear."""
    by_time, by_tests = on_growth(time, claimed, TIME_MARGIN), on_growth(tests, claimed, TESTS_MARGIN)
    return by_tests if by_time == Verdict.UNCLEAR else max(by_time, by_tests)


def on_answers(right: int, wrong: int) -> Verdict:
    return Verdict.FAILS if wrong else Verdict.HOLDS if right else Verdict.UNCLEAR


def on_all(verdicts: Iterable[Verdict]) -> Verdict:
    """One failure refutes a claim, and it is beaten only if it is beaten everywhere."""
    return max(verdicts, default=Verdict.UNCLEAR)
