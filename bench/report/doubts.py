"""What differs between two runs beside the code, and how far that alone may move a time."""

import math
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bench.report.regressions import Compared
from bench.report.results import Results

_BETWEEN_PROCESSORS = 3
# On a machine at rest the clock wanders by this much, and so do a row's fastest repetitions.
_WANDER = 1.1


@dataclass(frozen=True)
class Doubt:
    cause: str
    least: float  # factors on the times of the new run
    most: float = 1


def doubts(baseline: Results, run: Results, rows: Sequence[Compared]) -> Iterator[Doubt]:
    if _other_vector_target(baseline, run):
        yield Doubt(f"the baseline ran on {baseline.vector_target or 'the best vector target'}, and this run "
                    f"on {run.vector_target or 'the best vector target'}", 0, math.inf)
    then, now = (str(each.context.get("processor", "unknown")) for each in (baseline, run))
    if then != now:
        yield Doubt(f"the baseline had another processor ({then!r}, now {now!r})",
                    1 / _BETWEEN_PROCESSORS, _BETWEEN_PROCESSORS)
    elif (gain := _machine_gain(rows)) > _WANDER:
        yield Doubt(f"the machine is {gain - 1:.0%} faster than it was for the baseline", _WANDER / gain)
    if (scatter := _scatter(baseline, rows)) > _WANDER:
        yield Doubt(f"the baseline is noisy, with its fastest repetitions {scatter - 1:.0%} apart",
                    _WANDER / scatter)


def _other_vector_target(baseline: Results, run: Results) -> bool:
    """An older graze did not record its target, and always took the best."""
    if baseline.vector_target and run.vector_target:
        return baseline.vector_target != run.vector_target
    return baseline.vector_target_was_forced or run.vector_target_was_forced


def _machine_gain(rows: Sequence[Compared]) -> float:
    """Goes by the quietest quarter of each run, where a slower engine would show."""
    speeds = [(row.before.best_speed, row.now.best_speed) for row in rows if row.before.best_speed]
    if not speeds:
        return 1
    before, now = (sorted(each)[len(each) * 3 // 4] for each in zip(*speeds))
    return float(now / before)


def _scatter(baseline: Results, rows: Sequence[Compared]) -> float:
    """How far a row's floor usually lies above its fastest repetition. Wide apart, both may be too slow."""
    fastest = {row.name: min(row.samples) for row in baseline.rows if row.samples}
    return statistics.median([row.before.nanoseconds / fastest[row.name] for row in rows] or [1])
