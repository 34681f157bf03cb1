import math
import random

import pytest

from bench.report.estimates import Estimate, exponent, median

SIZES = [1e3, 3e3, 1e4, 3e4, 1e5]


@pytest.mark.parametrize("power", [0, 0.5, 1, 2])
def test_the_exponent_of_an_exact_series_is_found(power):
    fit = exponent(SIZES, [7 * size**power for size in SIZES])
    assert (fit.low, fit.value, fit.high) == pytest.approx((power,) * 3, abs=1e-6)


def test_n_log_n_is_a_little_over_linear():
    fit = exponent(SIZES, [size * math.log(size) for size in SIZES])
    assert 1.05 < fit.low < fit.high < 1.15


def test_two_sizes_give_no_exponent():
    assert exponent([1, 2], [1, 2]) is None


def test_the_exponents_interval_holds_the_truth_95_times_in_100():
    noise = random.Random(1)
    fits = [exponent(SIZES, [size * noise.lognormvariate(0, 0.2) for size in SIZES]) for _ in range(1000)]
    assert 930 <= sum(fit.low <= 1 <= fit.high for fit in fits) <= 970


@pytest.mark.parametrize("count, expected",
                         [(1, (1, 1, 1)), (7, (4, 1, 7)), (9, (5, 2, 8)), (20, (10.5, 6, 15))])
def test_the_medians_interval_is_that_of_the_sign_test(count, expected):
    assert median(range(count, 0, -1)) == Estimate(*expected)
