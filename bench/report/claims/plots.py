"""Lays out a claim's series in log-log. templates/claims.html draws them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bench.report import wording
from bench.report.claims.evidence import ENGINES, Series
from bench.report.claims.judge import Verdict
from bench.report.plots import LABEL_HEIGHT, Point, Scale, Tick, spaced

_LEFT, _RIGHT, _TOP, _FOOT = 56, 252, 24, 34
_LEAST_HEIGHT = 190
_MOST_TICKS = 6


@dataclass
class Line:
    name: str
    fails: bool
    points: list[Point]
    label: float = 0
    engine: str = ""  # whose colour it takes, if not the plot's


@dataclass(frozen=True)
class Plot:
    engine: str
    title: str
    axis: str
    x: Scale
    y: Scale
    x_ticks: list[Tick]
    y_ticks: list[Tick]
    lines: list[Line]

    @property
    def height(self) -> float:
        return self.y.start + _FOOT


def plots(all_series: Sequence[Series]) -> list[Plot]:
    """The times and the counts of each engine. Both engines share their scales."""
    return [_plot(all_series, engine, timed) for timed in (True, False) for engine in ENGINES]


def _values(series: Series, engine: str, timed: bool) -> list[Point]:
    curve = series.curves[engine]
    return list(zip(curve.sizes, [time.value for time in curve.times] if timed else curve.tests))


def _plot(all_series: Sequence[Series], engine: str, timed: bool) -> Plot:
    sizes, values = zip(*(point for series in all_series for each in ENGINES
                          for point in _values(series, each, timed)))
    bottom = _TOP + max(_LEAST_HEIGHT, LABEL_HEIGHT * len(all_series))
    x = Scale(min(sizes), max(sizes), _LEFT + 6, _RIGHT)
    # Whole decades, so that a level line looks level.
    y = Scale(10.0**math.floor(math.log10(min(values) / 1.1)), 10.0**math.ceil(math.log10(max(values) * 1.1)),
              bottom, _TOP)

    lines = [Line(series.workload, series.verdict(engine) == Verdict.FAILS,
                  [(x(size), y(value)) for size, value in _values(series, engine, timed)])
             for series in all_series]
    lines.sort(key=lambda line: line.points[-1][1])
    for line, label in zip(lines, spaced([line.points[-1][1] for line in lines], LABEL_HEIGHT, _TOP, bottom)):
        line.label = round(label, 1)

    say = wording.duration if timed else _amount
    return Plot(engine, "time" if timed else "primitive tests",
                ", ".join(dict.fromkeys(series.axis for series in all_series)), x, y,
                [(x(size), _amount(size)) for size in _decades(x)],
                [(y(value), say(value)) for value in _decades(y)], lines)


def _amount(number: float) -> str:
    return wording.size(number) if number >= 1 else f"{number:g}"


def _decades(scale: Scale) -> list[float]:
    first, last = math.ceil(math.log10(scale.low) - 1e-9), math.floor(math.log10(scale.high) + 1e-9)
    return [10.0**decade for decade in range(first, last + 1, 1 + max(0, last - first) // _MOST_TICKS)]
