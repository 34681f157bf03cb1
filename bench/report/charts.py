"""Lays out a few labelled lines over a logarithmic axis. templates/claims.html draws them."""

import enum
import math
from collections.abc import Mapping, Sequence

from bench.report import wording
from bench.report.claims.plots import Line, Plot
from bench.report.plots import LABEL_HEIGHT, Point, Scale, Tick, spaced

_LEFT, _RIGHT, _TOP, _BOTTOM = 62, 280, 24, 194
_MOST_TICKS = 6


class Unit(enum.Enum):
    TIME = enum.auto()
    NUMBER = enum.auto()
    SHARE = enum.auto()  # the only one on a linear scale, since it is often 0


class _Linear(Scale):
    def __call__(self, value: float) -> float:
        return round(self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start), 1)


def chart(heading: str, title: str, axis: str, unit: Unit, curves: Mapping[str, Sequence[Point]],
          colours: Mapping[str, str], span: Sequence[float] = ()) -> Plot:
    """`colours` names the engine whose colour each curve takes. The scale also holds the values in `span`."""
    drawn = {name: [point for point in points if point[1] > 0 or unit == Unit.SHARE]
             for name, points in curves.items()}
    places = sorted({x for points in curves.values() for x, _ in points})
    values = [value for points in drawn.values() for _, value in points] + list(span)
    x = Scale(places[0], max(places[-1], 2 * places[0]), _LEFT + 6, _RIGHT)
    y, ticks = _shares(values) if unit == Unit.SHARE else _decades(values or [1], unit)

    lines = [Line(name, False, [(x(place), y(value)) for place, value in points], engine=colours[name])
             for name, points in drawn.items() if points]
    lines.sort(key=lambda line: line.points[-1][1])
    ends = [line.points[-1][1] for line in lines]
    for line, label in zip(lines, spaced(ends, LABEL_HEIGHT, _TOP, _BOTTOM)):
        line.label = round(label, 1)
    return Plot(heading, title, axis, x, y, [(x(place), f"{place:g}") for place in places], ticks, lines)


def _shares(values: Sequence[float]) -> tuple[Scale, list[Tick]]:
    most = next(percent for percent in (4, 8, 20, 40, 100) if max(values) * 100 <= percent)
    y = _Linear(0, most / 100, _BOTTOM, _TOP)
    return y, [(y(percent / 100), f"{percent}%") for percent in range(0, most + 1, most // 4)]


def _decades(values: Sequence[float], unit: Unit) -> tuple[Scale, list[Tick]]:
    first, last = math.floor(math.log10(min(values) / 1.05)), math.ceil(math.log10(max(values) * 1.05))
    y = Scale(10.0**first, 10.0**last, _BOTTOM, _TOP)
    steps = (1, 2, 5) if last - first == 1 else (1,)
    marks = [step * 10.0**decade for decade in range(first, last + 1, 1 + (last - first) // _MOST_TICKS)
             for step in steps if step == 1 or decade < last]
    return y, [(y(mark), wording.duration(mark) if unit == Unit.TIME else f"{mark:g}") for mark in marks]
