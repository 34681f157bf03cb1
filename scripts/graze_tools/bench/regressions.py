"""Which slowdowns are beyond the noise: of an engine throughout a group, on one workload, or in one row."""

import math
import statistics
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from graze_tools.bench.shifts import Shift

# The chance that two runs of one build fail, shared out among all the comparisons.
FALSE_ALARMS = 0.01
_LEAST_NOISE = 0.03
_FEWEST_FOR_A_USUAL = 3
_SCOPES = ("{group}/*/{engine}/*", "{group}/{workload}/{engine}/*", "{group}/{workload}/{engine}/{size}")
_NORMAL = statistics.NormalDist()


@dataclass(frozen=True)
class Change:
    """Of some rows of one of graze's engines. `slowdown` and `limit` are factors."""

    name: str
    shifts: tuple[Shift, ...]
    slowdown: float  # beyond what the machine explains
    limit: float

    @property
    def is_regression(self) -> bool:
        return self.slowdown > self.limit

    @property
    def raw(self) -> float:
        return math.exp(statistics.median(shift.raw for shift in self.shifts))

    def covers(self, other: "Change") -> bool:
        return {shift.before for shift in self.shifts} > {shift.before for shift in other.shifts}


def changes(shifts: Sequence[Shift], tolerance: float) -> list[Change]:
    """The widest first. No limit is below the factor `tolerance`."""
    scopes = _scopes([shift for shift in shifts if shift.is_grazes])
    if not scopes:
        return []
    reach = _NORMAL.inv_cdf(1 - FALSE_ALARMS / len(scopes)) * noise(shifts)
    return [_change(name, members, reach, math.log(tolerance)) for name, members in scopes.items()]


def _change(name: str, members: tuple[Shift, ...], reach: float, tolerance: float) -> Change:
    """`reach` is how far noise may carry one row. It and `tolerance` are logarithms."""
    few = len(members) < 3
    excess = statistics.median(each.excess for each in members)
    sure = statistics.median(each.excess - (each.leeway_alone if few else each.leeway) for each in members)
    # The median of many is less certain than their mean.
    error = reach * math.sqrt((1 if few else math.pi / 2) / len(members))
    return Change(name, members, math.exp(excess), math.exp(max(tolerance, error) + excess - sure))


def noise(shifts: Sequence[Shift]) -> float:
    """The deviation of a row's excess from its engine's usual one. A few true changes do not move it."""
    engines = defaultdict(list)
    for shift in shifts:
        if shift.machine != shift.raw:
            engines[shift.workload.group, shift.before.engine].append(shift)
    deviations = [each for members in engines.values() for each in _deviations(members)]
    # Engines with too few rows for a usual excess are held against each other.
    scarce = [shift for rows in engines.values() if len(rows) < _FEWEST_FOR_A_USUAL for shift in rows]
    deviations += _deviations([shift for shift in scarce if shift.is_grazes])
    deviations += [abs(shift.excess) for shift in scarce if not shift.is_grazes]
    return max(_LEAST_NOISE, statistics.median(deviations or [0]) / _NORMAL.inv_cdf(0.75))


def _deviations(shifts: Sequence[Shift]) -> list[float]:
    if len(shifts) < _FEWEST_FOR_A_USUAL:
        return []
    usual = statistics.median(shift.excess for shift in shifts)
    return [abs(shift.excess - usual) for shift in shifts]


def widest(found: Sequence[Change]) -> list[Change]:
    """Leaves out those that another already tells of."""
    return [each for each in found if not any(other.covers(each) for other in found)]


def _scopes(shifts: Sequence[Shift]) -> dict[str, tuple[Shift, ...]]:
    named = defaultdict(list)
    for pattern in _SCOPES:
        for shift in shifts:
            named[pattern.format(group=shift.workload.group, workload=shift.workload.name,
                                 engine=shift.before.engine, size=shift.before.size)].append(shift)
    # The same rows count once, under their narrowest name.
    names = {frozenset(shift.before for shift in members): name for name, members in named.items()}
    return {name: tuple(named[name]) for name in names.values()}
