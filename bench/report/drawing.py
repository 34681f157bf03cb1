"""Draws plots as SVG with matplotlib, which is imported only when the first one is drawn."""

import enum
import functools
import io
import math
import os
import re
import statistics
import tempfile
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from markupsafe import Markup

from bench.report import wording
from graze_tools.report.pictures import SVG_NAMESPACE

RED = "#b3261e"
LABEL_HEIGHT = 14
_LEFT, _FOOT, _LETTER_WIDTH = 56, 38, 7.5
_MOST_TICK_LETTERS = 22
_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))

Point = tuple[float, float]
Axes = Any


class Unit(enum.Enum):
    TIME = enum.auto()
    NUMBER = enum.auto()
    SHARE = enum.auto()  # the only one on a linear scale, since it is often 0


@dataclass(frozen=True)
class Curve:
    label: str
    colour: str
    points: Sequence[Point]
    band: Sequence[Point] = ()  # the outline of the intervals
    wrong: Sequence[Point] = ()
    line_style: str = "solid"
    bold: bool = False


@dataclass(frozen=True)
class Plot:
    """Curves over a logarithmic x axis, each labelled at its end."""

    heading: str
    y_title: str
    x_title: str
    unit: Unit
    curves: Sequence[Curve]
    also_spans: Sequence[Point] = ()  # so that several plots share their scales
    width: int = 345


def inline(plot: Plot, name: str = "") -> Markup:
    """For a page. `name` tells a screen reader what a plot without a heading is of."""
    root = _element(axes_of(plot))
    about = f"{name or plot.heading}: {plot.y_title} by {plot.x_title}"
    root.attrib = {"class": "plot", "viewBox": root.attrib["viewBox"], "role": "img", "aria-label": about}
    return Markup(ElementTree.tostring(root, "unicode"))


def file(axes: Axes) -> str:
    root = _element(axes)
    root.set("xmlns", SVG_NAMESPACE)
    return ElementTree.tostring(root, "unicode") + "\n"


def axes_of(plot: Plot) -> Axes:
    right = min(26 + _LETTER_WIDTH * max((len(curve.label) for curve in plot.curves), default=0), 150)
    width, height = plot.width - _LEFT - right, max(150, (LABEL_HEIGHT + 3) * len(plot.curves))
    axes = new_axes(width, height, _LEFT, right, 42 if plot.heading else 26, _FOOT)
    left = (2 - _LEFT) / width
    axes.text(left, 1 + 28 / height, plot.heading, transform=axes.transAxes, weight="bold", color="#1c2330")
    axes.set_xlabel(plot.x_title, va="baseline")
    axes.set_ylabel(plot.y_title, rotation=0, ha="left", va="baseline")
    axes.xaxis.set_label_coords(0.5, (5 - _FOOT) / height)
    axes.yaxis.set_label_coords(left, 1 + 12 / height)
    _scale(axes, plot)
    _draw_labelled(axes, plot, width, height)
    return axes


def new_axes(width: float, height: float, left: float, right: float, top: float, foot: float) -> Axes:
    """Axes of this size within these margins, all in points."""
    across, down = left + width + right, top + height + foot
    figure = _matplotlib().figure.Figure((across / 72, down / 72))
    return figure.add_axes((left / across, foot / down, width / across, height / down))


def polygons(axes: Axes, outlines: Any, colour: str) -> None:
    """Outlines with equally many corners, as one path: an element for each would make a page heavy."""
    library = _matplotlib()
    path = library.path.Path.make_compound_path_from_polys(outlines)
    fill = library.colors.to_rgba(colour, 0.3)
    axes.add_artist(library.patches.PathPatch(path, facecolor=fill, edgecolor=colour, clip_on=False))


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


@functools.cache
def _matplotlib() -> Any:
    """With none of the user's settings, and without the font cache that it would leave in their home."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(MPLCONFIGDIR=folder, MPLBACKEND="svg")
        import matplotlib.figure
        import matplotlib.style
    matplotlib.style.use(["default", Path(__file__).with_name("drawing.mplstyle")])
    return matplotlib


def _draw_labelled(axes: Axes, plot: Plot, width: float, height: float) -> None:
    to_shares = axes.transData + axes.transAxes.inverted()
    curves = sorted(_visible(plot), key=lambda curve: (curve.points[-1][1], curve.points[0][1]))
    ends = [to_shares.transform(curve.points[-1]) for curve in curves]
    levels = spaced([y for _, y in ends], LABEL_HEIGHT / height, 0, 1)
    for i, (curve, (x, y), level) in enumerate(zip(curves, ends, levels)):
        _draw(axes, curve, f"curve-{i}")
        style = {"color": curve.colour, "gid": f"curve-{i}", "transform": axes.transAxes}
        axes.plot([x, 1, 1 + 14 / width], [y, y, level], lw=0.5, alpha=0.55, clip_on=False, **style)
        axes.text(1 + 17 / width, level - 4 / height, curve.label, weight="bold" if curve.bold else "normal",
                  **style)


def _visible(plot: Plot) -> Iterator[Curve]:
    """A logarithmic axis has no place for 0, nor XML for a control character."""
    for curve in plot.curves:
        if points := [point for point in curve.points if point[1] > 0 or plot.unit == Unit.SHARE]:
            yield replace(curve, points=points, label=re.sub("[\0-\x1f]", " ", curve.label))


def _draw(axes: Axes, curve: Curve, group: str) -> None:
    style = {"gid": group, "clip_on": False}
    if curve.band:
        axes.fill(*zip(*curve.band), color=curve.colour, alpha=0.13, lw=0, **style)
    axes.plot(*zip(*curve.points), color=curve.colour, ls=curve.line_style, lw=2.8 if curve.bold else 1.4,
              marker="o", **style)
    if curve.wrong:
        axes.plot(*zip(*curve.wrong), "x", color=RED, markersize=8, markeredgewidth=1.8, **style)


def _scale(axes: Axes, plot: Plot) -> None:
    points = [*plot.also_spans, *(point for curve in plot.curves for point in (*curve.points, *curve.band))]
    places, values = sorted({x for x, _ in points}), [y for _, y in points]
    axes.set(xscale="log", xlim=(places[0] / 1.15, max(places[-1], 2 * places[0])))
    few = sum(len(_amount(place)) + 1 for place in places) <= _MOST_TICK_LETTERS
    _set_ticks(axes.xaxis, _amount, places if few else ())

    if plot.unit == Unit.SHARE:
        axes.set_ylim(0, max(0.04, 1.05 * max(values)))
        axes.locator_params("y", nbins=6, steps=(1, 2, 5, 10))
        axes.yaxis.set_major_formatter("{x:.0%}")
    else:
        positive = [value for value in values if value > 0] or [1]
        low, high = min(positive), max(positive)
        middle = math.sqrt(low * high)  # A narrow range would make much of nothing.
        axes.set(yscale="log", ylim=(min(low / 1.2, middle / 3), max(high * 1.2, middle * 3)))
        _set_ticks(axes.yaxis, wording.duration if plot.unit == Unit.TIME else _amount)
    axes.minorticks_off()


def _set_ticks(axis: Any, say: Callable[[float], str], places: Sequence[float] = ()) -> None:
    """At round numbers unless given. Only those in view are made, since ticks take most of the time."""
    low, high = axis.get_view_interval()
    steps = (1, 2, 5) if high / low < 60 else (1, 3) if high / low < 2000 else (1,)
    places = places or _matplotlib().ticker.LogLocator(subs=steps, numticks=7).tick_values(low, high)
    axis.set_major_formatter(lambda place, _: say(place))
    axis.set_ticks([place for place in places if low <= place <= high])


def _amount(number: float) -> str:
    return wording.size(round(number)) if number >= 100 else f"{number:g}"


def _element(axes: Axes) -> ElementTree.Element:
    """The figure without namespaces, dates and excess digits: light, and the same on every machine."""
    written = io.StringIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # The browser draws the text, in its own fonts.
        axes.figure.savefig(written, format="svg", metadata=_NO_METADATA)
    root = ElementTree.fromstring(written.getvalue())
    for node in root.iter():
        node.tag, node.tail = node.tag.rpartition("}")[2], None
        node.text = node.text if node.tag in ("text", "style") else None
        node.attrib = {name.rpartition("}")[2]: _shortened(value) if name in ("d", "x", "y") else value
                       for name, value in node.items() if name != "transform" or "rotate(-0" not in value}
    _group_curves(root)
    return root


def _shortened(numbers: str) -> str:
    return " ".join(re.sub(r"\d+\.\d+", lambda number: f"{float(number[0]):.1f}", numbers).split())


def _group_curves(root: ElementTree.Element) -> None:
    """Makes one group of each curve's parts, so that the page can highlight it under the pointer."""
    groups: dict[str, ElementTree.Element] = {}
    for parent in list(root.iter()):
        for part in parent.findall("g[@id]"):
            if (name := part.attrib.pop("id")).startswith("curve-"):
                if name not in groups:
                    groups[name] = ElementTree.SubElement(parent, "g", {"class": "curve"})
                groups[name].extend(part)
                parent.remove(part)
