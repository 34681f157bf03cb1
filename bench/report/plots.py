"""Lays out log-log curves, each labelled at the end of its line. templates/plot.html draws them."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from bench.report import volumes, wording
from bench.report.rows import Workload

WIDTH = 400
LABEL_HEIGHT = 14
_LEFT, _RIGHT, _TOP, _FOOT = 50, 276, 24, 34
_LEAST_HEIGHT = 150
_DIGIT_WIDTH = 7

Point = tuple[float, float]
Tick = tuple[float, str]


@dataclass(frozen=True)
class Scale:
    """Maps the values from `low` to `high`, by their logarithms, onto the pixels from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        share = math.log(value / self.low, self.high / self.low)
        return round(self.start + share * (self.end - self.start), 1)


@dataclass
class Curve:
    engine: str
    role: str
    points: list[Point]
    band: list[Point]  # the outline of the intervals
    wrong: list[Point]
    label: float = 0


@dataclass(frozen=True)
class Plot:
    x: Scale
    y: Scale
    x_ticks: list[Tick]
    y_ticks: list[Tick]
    curves: list[Curve]

    @property
    def height(self) -> float:
        return self.y.start + _FOOT


def plot(workload: Workload) -> Plot:
    """The workload must have times at two sizes."""
    engines = [engine for engine in workload.engines if workload.series(engine)]
    engines = [engine for engine in engines if not volumes.is_choice(engine)] or engines
    times = [bound / _items(workload, row.size) for engine in engines for row, time in workload.series(engine)
             for bound in (time.low, time.high)]
    # A narrow range would make much of nothing.
    middle = math.sqrt(min(times) * max(times))
    bottom = _TOP + max(_LEAST_HEIGHT, (LABEL_HEIGHT + 5) * len(engines))
    y = Scale(min(min(times) / 1.1, middle / 3), max(max(times) * 1.1, middle * 3), bottom, _TOP)
    x = Scale(workload.sizes[0], workload.sizes[-1], _LEFT + 6, _RIGHT)

    curves = [_curve(workload, engine, x, y) for engine in engines]
    curves.sort(key=lambda curve: curve.points[-1][1])
    ends = [curve.points[-1][1] for curve in curves]
    for curve, label in zip(curves, spaced(ends, LABEL_HEIGHT, _TOP, bottom)):
        curve.label = round(label, 1)
    return Plot(x, y, _size_ticks(workload.sizes, x), _time_ticks(y), curves)


def spaced(wanted: Sequence[float], gap: float, start: float, end: float) -> list[float]:
    """Places from `start` to `end`, `gap` apart, as near as can be to the sorted `wanted` ones."""
    # Less the room that earlier ones need, the places must only keep their order: pool those that do not.
    pools: list[list[float]] = []
    for i, place in enumerate(wanted):
        pools.append([place - i * gap])
        while len(pools) > 1 and statistics.fmean(pools[-2]) > statistics.fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    last = end - gap * (len(wanted) - 1)
    levels = [min(max(statistics.fmean(pool), start), last) for pool in pools for _ in pool]
    return [level + i * gap for i, level in enumerate(levels)]


def _items(workload: Workload, size: int) -> int:
    return size if workload.kind.item else 1


def _curve(workload: Workload, engine: str, x: Scale, y: Scale) -> Curve:
    series = workload.series(engine)
    low, middle, high = ([(x(row.size), y(getattr(time, part) / _items(workload, row.size)))
                          for row, time in series] for part in ("low", "value", "high"))
    wrong = [point for point, (row, _) in zip(middle, series) if row.wrong]
    return Curve(engine, series[0][0].role, middle, low + high[::-1], wrong)


def _size_ticks(sizes: Sequence[int], x: Scale) -> list[Tick]:
    """A size whose label would touch the one before it gets a bare tick."""
    ticks = []
    taken = -math.inf
    for size in sizes:
        label = wording.size(size)
        reach = len(label) * _DIGIT_WIDTH / 2 + 1
        fits = x(size) - reach >= taken
        taken = x(size) + reach if fits else taken
        ticks.append((x(size), label if fits else ""))
    return ticks


def _time_ticks(y: Scale) -> list[Tick]:
    span = y.high / y.low
    steps = (1, 2, 5) if span < 60 else (1, 3) if span < 3000 else (1,)
    decades = range(math.floor(math.log10(y.low)), math.ceil(math.log10(y.high)))
    times = (step * 10.0**decade for decade in decades for step in steps)
    return [(y(time), wording.duration(time)) for time in times if y.low <= time <= y.high]
