"""How much slower each row has become since a baseline, and how much of that the machine explains.

A shift is the logarithm of the new time over the old. Other work on the machine only ever adds time, so a
row's time here is its floor: the fastest that it ran in any look at it.
"""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from graze_tools.bench.results import Results
from graze_tools.bench.rows import Row, Workload

# A neighbour on the same physical core costs dense vector code far more than the peers. In logarithms
# graze has been seen to lose this many times what they do, as when they take 1.3 times as long and it 1.8.
_SENSITIVITY = 2.2
_WIDEST_SWING = math.log(2)

Race = tuple[str, int]  # GROUP/WORKLOAD and SIZE: the rows that are timed together


@dataclass(frozen=True)
class Shift:
    workload: Workload
    before: Row
    looks: int
    raw: float
    machine: float = 0  # what the other engines in its race lead one to expect
    leeway: float = 0  # how much more a passing disturbance could explain
    leeway_alone: float = 0  # the same, where no other rows even out this one's luck

    @property
    def race(self) -> Race:
        return self.workload.key, self.before.size

    @property
    def is_grazes(self) -> bool:
        return self.before.role == "graze"

    @property
    def excess(self) -> float:
        return self.raw - self.machine


def shared(baseline: Results, run: Results) -> Iterator[tuple[Workload, Row, Row]]:
    """Each row that the baseline timed, and the same in the run. A scene must also have been played alike."""
    for workload in run.workloads:
        earlier = baseline.workload(workload.key)
        if earlier and (workload.scene is None or workload.about == earlier.about):
            for now in workload.rows:
                before = earlier.row(now.engine, now.size)
                if before and before.time:
                    yield workload, before, now


def shifts(baseline: Results, looks: Sequence[Results]) -> list[Shift]:
    """The first look is the run, and the others timed some of its races again."""
    seen = defaultdict(list)
    for row in (row for look in looks for row in look.rows if row.samples):
        seen[row.name].append(min(row.samples))
    races: dict[Race, list[Shift]] = defaultdict(list)
    for workload, before, _ in shared(baseline, looks[0]):
        if floors := seen[before.name]:
            shift = Shift(workload, before, len(floors), math.log(min(floors) / _floor(before)))
            races[shift.race].append(shift)

    paces = sorted(pace for race in races.values() if (pace := _pace(race)) is not None)
    return [_explained(shift, [other for other in race if other is not shift], paces)
            for race in races.values() for shift in race]


def _floor(before: Row) -> float:
    """The baseline cannot be timed again, so one lucky repetition must not set its floor."""
    return sorted(before.samples)[:2][-1]


def _depth(before: Row) -> float:
    """How far the floor lies below the row's slow repetitions."""
    return math.log(sorted(before.samples)[-2:][0] / _floor(before))


def _pace(race: Sequence[Shift]) -> float | None:
    peers = [shift.raw for shift in race if not shift.is_grazes]
    return statistics.median(peers) if peers else None


def _explained(shift: Shift, others: Sequence[Shift], paces: Sequence[float]) -> Shift:
    """`others` are the rest of its race, and `paces` the peers' shift in every race, sorted."""
    pace = _pace(others)
    if not shift.is_grazes:
        return replace(shift, machine=shift.raw if pace is None else pace)
    # A machine that is simply slower is so in every race. Whatever else a race shows was a disturbance.
    steady = max(0, statistics.median(paces or [0]))
    if pace is None and paces:
        pace = statistics.median(paces)
    machine = _expected(pace, sorted(other.raw for other in others if other.is_grazes))

    # A disturbance now may have cost this row more than the others.
    worst = pace + (_SENSITIVITY - 1) * (pace - steady) if pace is not None and pace > steady else machine
    # One in the baseline may have spared it: the more likely, the deeper its floor lies than theirs.
    deeper = _depth(shift.before) - statistics.median(_depth(each.before) for each in others or [shift])
    luck = max(0, min(steady - machine, deeper))
    whole_run = min(steady, paces[len(paces) * 9 // 10]) if len(paces) > 1 else machine
    leeway = max(0, worst - machine) + luck
    return replace(shift, machine=machine, leeway=leeway, leeway_alone=max(leeway, whole_run - machine))


def _expected(pace: float | None, siblings: Sequence[float]) -> float:
    """graze's other strategies feel a disturbance alike, but the peers bound what they excuse."""
    sibling = siblings[len(siblings) * 2 // 3] if siblings else None
    if pace is None:
        return min(sibling, _WIDEST_SWING) if sibling and len(siblings) > 1 else 0
    return pace if sibling is None else statistics.median([pace, sibling, _SENSITIVITY * pace])
