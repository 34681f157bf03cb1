"""Log-log curves, in which an engine keeps one colour and is labelled at the end of its line."""

import io
import math
import zlib
from collections.abc import Sequence
from typing import Any

import matplotlib
from matplotlib import ticker
from matplotlib.figure import Figure

from graze_tools.bench import wording
from graze_tools.bench.groups import GROUPS
from graze_tools.bench.results import Workload

_COLOURS = {"graze": "#0b5cad", "graze-grid": "#1593b5", "graze-brute": "#8a63b8", "cgal": "#c8500a",
            "boost": "#1b8049", "naive": "#6f7782"}
_SPARE_COLOURS = ["#b0367c", "#8a6d00", "#7a4a2b", "#3f3f9e", "#00786f", "#a62a2a", "#5a7d12"]
_STYLE = {"svg.fonttype": "none", "svg.hashsalt": "graze", "font.size": 9.5, "axes.spines.top": False,
          "axes.spines.right": False, "axes.edgecolor": "#9aa3b1", "xtick.color": "#5d6879",
          "ytick.color": "#5d6879", "axes.labelcolor": "#5d6879", "grid.color": "#e8ebf0"}
_LEADER = {"arrowstyle": "-", "linewidth": 0.5, "linestyle": ":", "relpos": (0, 0.5)}
_LABEL_HEIGHT = 0.072


def colour(engine: str) -> str:
    library = engine.removesuffix("-boxes")
    return _COLOURS.get(library) or _SPARE_COLOURS[zlib.crc32(library.encode()) % len(_SPARE_COLOURS)]


def spaced(wanted: Sequence[float], gap: float) -> list[float]:
    """Heights in [0, 1] near the sorted `wanted` ones, at least `gap` apart."""
    heights = list(wanted)
    for i in range(1, len(heights)):
        heights[i] = max(heights[i], heights[i - 1] + gap)
    return [min(height, 1 - gap * (len(heights) - 1 - i)) for i, height in enumerate(heights)]


def curves(workload: Workload) -> str:
    """The workload's times against its sizes, as SVG."""
    with matplotlib.rc_context(_STYLE):
        figure = Figure(figsize=(5.2, 2.9))
        axes = figure.add_axes((0.15, 0.15, 0.47, 0.8), xscale="log", yscale="log")
        engines = filter(workload.series, workload.engines)
        ends = {engine: _draw(axes, workload, engine) for engine in engines}
        _draw_axes(axes, workload)
        _label(axes, workload, ends)
        svg = io.StringIO()
        figure.savefig(svg, format="svg", metadata={"Date": None})
    return svg.getvalue()


def _draw(axes: Any, workload: Workload, engine: str) -> tuple[float, float]:
    """Returns the curve's last point."""
    series = workload.series(engine)
    sizes = [row.size for row, _ in series]
    shares = sizes if GROUPS[workload.group].item else [1] * len(sizes)
    low, middle, high = ([getattr(time, part) / share for (_, time), share in zip(series, shares)]
                         for part in ("low", "value", "high"))
    axes.fill_between(sizes, low, high, color=colour(engine), alpha=0.16, linewidth=0)
    axes.plot(sizes, middle, "o-", color=colour(engine), markersize=3,
              linewidth=2.2 if engine == "graze" else 1.2)
    for (row, _), height in zip(series, middle):
        if row.wrong:
            axes.plot(row.size, height, "x", color="#b3261e", markersize=9, markeredgewidth=2)
    return sizes[-1], middle[-1]


def _draw_axes(axes: Any, workload: Workload) -> None:
    group = GROUPS[workload.group]
    low, high = axes.get_ylim()
    middle = math.sqrt(low * high)
    axes.set_ylim(min(low, middle / 3), max(high, middle * 3))
    axes.yaxis.set_major_locator(ticker.LogLocator(subs=_steps_in_a_decade(high / low), numticks=12))
    axes.yaxis.set_major_formatter(lambda time, _: wording.duration(time))
    axes.set_xticks(workload.sizes, [wording.size(size) for size in workload.sizes], fontsize=8)
    axes.minorticks_off()
    axes.grid(axis="y")
    axes.set(xlabel=group.size, ylabel=f"time per {group.item or group.iteration}")


def _steps_in_a_decade(span: float) -> tuple[int, ...]:
    return (1, 2, 5) if span < 50 else (1, 3) if span < 2000 else (1,)


def _label(axes: Any, workload: Workload, ends: dict[str, tuple[float, float]]) -> None:
    low, high = axes.get_ylim()
    engines = sorted(ends, key=lambda engine: ends[engine][1])
    heights = spaced([math.log(ends[engine][1] / low, high / low) for engine in engines], _LABEL_HEIGHT)
    for engine, height in zip(engines, heights):
        growth = workload.exponent(engine)
        label = f"{engine}  {wording.plus_minus(growth)}" if growth else engine
        axes.annotate(label, ends[engine], (1.04, height), textcoords="axes fraction", va="center",
                      color=colour(engine), arrowprops=_LEADER | {"color": colour(engine)},
                      fontweight="bold" if engine == "graze" else "normal")
