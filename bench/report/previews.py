"""A picture of each built-in workload, from the frame that the benchmark program kept of it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy

from bench.report import drawing
from bench.report.results import Results
from graze_tools.report import pictures
from graze_tools.report.pictures import Picture

_SIDE = 500
_FAR = 50  # a gap this many times as wide as all else is cut out

Boxes = Any  # an array with a row [x0, y0, x1, y1] a box


@dataclass(frozen=True)
class _Cut:
    at: float
    distance: float


def of_workloads(results: Results, programs: Path) -> dict[str, Picture]:
    """By GROUP/WORKLOAD."""
    drawn = {}
    for key, text in results.notes("picture").items():
        boxes = json.loads(text).get("boxes")
        if boxes:
            drawn[key] = of_boxes(boxes)
        elif boxes is None:
            drawn[key] = pictures.draw_scene(programs, text)
    return drawn


def of_boxes(corners: list[list[float]]) -> Picture:
    boxes = numpy.array(corners, dtype=float)
    overlapping = _overlapping(boxes)
    cut = _close_gap(boxes)
    origin = boxes[:, :2].min(axis=0)
    scale = _SIDE / ((boxes[:, 2:].max(axis=0) - origin).max() or 1)
    places = (boxes[:, :2] - origin) * scale
    sides = numpy.maximum((boxes[:, 2:] - boxes[:, :2]) * scale, 1)
    width, height = (places + sides).max(axis=0)

    axes = drawing.new_axes(width, height, left=4, right=4, top=4, foot=46 if cut else 4)
    axes.set(xlim=(0, width), ylim=(0, height))
    axes.set_axis_off()
    outlines = places[:, None] + sides[:, None] * [(0, 0), (1, 0), (1, 1), (0, 1)]
    drawing.polygons(axes, outlines[~overlapping], "#6b7686")
    drawing.polygons(axes, outlines[overlapping], "#d9600a")
    if cut:
        x = (cut.at - origin[0]) * scale
        distance = f"{cut.distance:.0e}".replace("+0", "").replace("+", "")
        axes.axvline(x, color="#5d6879", lw=2, ls="dashed")
        axes.text(min(x + 70, width), -34, f"{distance} apart", size=28, ha="right")
    return Picture(drawing.file(axes))


def _overlapping(boxes: Boxes) -> Any:
    x0, y0, x1, y1 = boxes.T
    reaches = (x0[:, None] <= x1) & (y0[:, None] <= y1)
    return (reaches & reaches.T).sum(axis=1) > 1


def _close_gap(boxes: Boxes) -> _Cut | None:
    """Moves what lies beyond a vast gap to the right of the rest, where both can be seen."""
    for axis in (0, 1):
        starts = boxes[:, axis]
        beyond = starts > (starts.min() + starts.max()) / 2
        if not beyond.any():
            continue
        near, far = _bounds(boxes[~beyond]), _bounds(boxes[beyond])
        extent = max((near[2:] - near[:2]).max(), (far[2:] - far[:2]).max())
        distance = far[axis] - near[axis + 2]
        if distance > _FAR * extent:
            corner = numpy.array([near[2] + extent / 4, (near[1] + near[3] - (far[3] - far[1])) / 2])
            boxes[beyond] = boxes[beyond] - numpy.tile(far[:2], 2) + numpy.tile(corner, 2)
            return _Cut(near[2] + extent / 8, distance)
    return None


def _bounds(boxes: Boxes) -> Any:
    return numpy.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])
