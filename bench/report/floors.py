"""A row's floor: its time when nothing disturbs it.

Other work on the machine only ever adds time, so the floor is read from the fastest repetitions.
"""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Floor:
    nanoseconds: float
    #: The machine's speed beside the repetitions, at best and for most of them. An older graze gives 0.
    best_speed: float = 0
    usual_speed: float = 0


def of_repetitions(times: Sequence[float], speeds: Sequence[float]) -> Floor:
    """Takes the second fastest, since the clock now and then gives a repetition less than it took."""
    time = sorted(times)[:2][-1]
    return Floor(time, sorted(speeds)[-2:][0], statistics.median(speeds)) if speeds else Floor(time)


def lowest(floors: Sequence[Floor]) -> Floor:
    """Of several timings of one row."""
    return Floor(min(floor.nanoseconds for floor in floors), max(floor.best_speed for floor in floors),
                 max(floor.usual_speed for floor in floors))


def entry(floor: Floor, first: Floor) -> dict[str, float]:
    """For the member "floors". Times stand only in "benchmarks", so this one is a share of the `first`."""
    return {"share": floor.nanoseconds / first.nanoseconds, "best_speed": floor.best_speed,
            "usual_speed": floor.usual_speed}


def read(stored: Any, first: Floor) -> Floor:
    """Raises KeyError, TypeError or ValueError if `stored` is not what `entry` gives."""
    return Floor(first.nanoseconds * positive(stored["share"]), positive(stored["best_speed"]),
                 positive(stored["usual_speed"]))


def positive(number: Any) -> float:
    if not 0 < float(number) < math.inf:
        raise ValueError(f"{number!r} is not a positive number")
    return float(number)
