"""Numbers as the report and the terminal show them."""

from graze_tools.bench.estimates import Estimate


def _digits(number: float, significant: int) -> str:
    return f"{float(f'{number:.{significant}g}'):,g}"


def duration(nanoseconds: float) -> str:
    for unit, scale in (("s", 1e9), ("ms", 1e6), ("µs", 1e3)):
        if nanoseconds >= 0.9995 * scale:
            return f"{_digits(nanoseconds / scale, 3)} {unit}"
    return f"{_digits(nanoseconds, 3)} ns"


def spread(estimate: Estimate) -> str:
    """The interval, relative to the estimate."""
    return f"−{1 - estimate.low / estimate.value:.0%} +{estimate.high / estimate.value - 1:.0%}"


def ratio(value: float) -> str:
    return f"{value:,.0f}×" if value >= 9.95 else f"{value:.1f}×" if value >= 1.5 else f"{value:#.2g}×"


def plus_minus(estimate: Estimate) -> str:
    return f"{round(estimate.value, 2) + 0:.2f} ± {estimate.high - estimate.value:.2f}"


def size(count: float) -> str:
    for suffix, scale in (("M", 1_000_000), ("k", 1_000)):
        if count >= scale and count % scale == 0:
            return f"{count // scale:.0f}{suffix}"
    return f"{count:.0f}"
