"""What the report says of terrain: the gain over a visit to each pixel, and an update against a rebuild."""

from collections.abc import Sequence

from bench.report.colours import colour
from bench.report.drawing import Curve, Plot, Unit
from bench.report.rows import DEFAULT, Workload

_BASELINE = "naive"
#: Each workload's label in the plot, and the engine whose colour it takes.
_CURVES = {"build": ("rebuild", _BASELINE), "carve": ("carve", DEFAULT), "stamp": ("stamp", "graze-strips")}


def gain(workload: Workload, size: int) -> float | None:
    """The baseline's time over graze's."""
    ours, theirs = workload.row(DEFAULT, size), workload.row(_BASELINE, size)
    return theirs.median / ours.median if ours and theirs and ours.time and theirs.time else None


def update_against_rebuild(workloads: Sequence[Workload]) -> Plot | None:
    """Nothing unless graze ran a build and an update, each at several sizes."""
    curves = []
    for workload in workloads:
        if workload.name in _CURVES and len(series := workload.series(DEFAULT)) > 1:
            label, engine = _CURVES[workload.name]
            curves.append(Curve(label, colour(engine), [(row.size, time.value) for row, time in series]))
    if len(curves) < 2 or all(curve.label != "rebuild" for curve in curves):
        return None
    return Plot("one region against the whole", "graze's time", "side of the terrain, in pixels", Unit.TIME,
                curves)


def bits_a_pixel(workloads: Sequence[Workload]) -> tuple[int, float] | None:
    """The largest side that graze stamped on, and its peak memory there."""
    rows = [row for workload in workloads if workload.name == "stamp" for row in workload.of(DEFAULT)]
    if not rows or not (peak := rows[-1].peak_bytes):
        return None
    return rows[-1].size, 8 * peak / rows[-1].size ** 2
