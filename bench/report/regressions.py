"""How much slower each of graze's engines has become: throughout a group, on one workload, and in one row.

A row is held to its own floor in the baseline. Neither a peer nor another strategy has a say.
"""

import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bench.report import floors
from bench.report.floors import Floor
from bench.report.results import Results
from bench.report.rows import Row

# Halfway to the 30% that must be caught.
LIMIT = 1.15
# Among many rows, a few differ by more than that from one process to the next.
LIMIT_AMONG_MANY = 1.2
_MANY_ROWS = 6
_FEW_ROWS = 2
_SCOPES = ("{group}/*/{engine}/*", "{group}/{workload}/{engine}/*", "{group}/{workload}/{engine}/{size}")


@dataclass(frozen=True)
class Compared:
    """One of graze's rows in both runs."""

    name: str
    before: Floor
    now: Floor

    @property
    def slowdown(self) -> float:
        return self.now.nanoseconds / self.before.nanoseconds

    @property
    def machine_slowdown(self) -> float:
        """At most: a quiet moment may have been too short for a repetition."""
        before, now = self.before.best_speed, self.now.usual_speed
        return before / now if before and now else 1


@dataclass(frozen=True)
class Change:
    """Of some rows of one engine. All numbers are factors."""

    name: str
    rows: tuple[Compared, ...]
    limit: float
    #: The machine alone may have multiplied these times by anything between the two.
    machine_least: float
    machine_most: float

    @property
    def slowdown(self) -> float:
        return statistics.median(row.slowdown for row in self.rows)

    @property
    def is_fine(self) -> bool:
        return self.slowdown <= self.limit * self.machine_least

    @property
    def is_regression(self) -> bool:
        return self.slowdown > self.limit * self.machine_most

    def covers(self, other: "Change") -> bool:
        return {row.name for row in self.rows} > {row.name for row in other.rows}


def shared(baseline: Results, run: Results) -> Iterator[tuple[Row, Row]]:
    """Each row that the baseline timed, and the same in the run. A scene must also have been played alike."""
    for workload in run.workloads:
        earlier = baseline.workload(workload.key)
        if earlier and (workload.scene is None or workload.about == earlier.about):
            for now in workload.rows:
                before = earlier.row(now.engine, now.size)
                if before and before.samples:
                    yield before, now


def compared(baseline: Results, run: Results, reruns: Sequence[Results]) -> list[Compared]:
    lowest = lowest_floors([run, *reruns])
    return [Compared(now.name, baseline.floors[now.name], lowest[now.name])
            for _, now in shared(baseline, run) if now.role == "graze" and now.samples]


def lowest_floors(runs: Sequence[Results]) -> dict[str, Floor]:
    """Of the first run's rows. The others timed some of them again."""
    return {name: floors.lowest([run.floors[name] for run in runs if name in run.floors])
            for name in runs[0].floors}


def floors_member(runs: Sequence[Results]) -> dict[str, object]:
    """What the first run's JSON keeps of the others."""
    lowest = lowest_floors(runs)
    return {name: floors.entry(lowest[name], runs[0].floors[name]) for run in runs[1:] for name in run.floors}


def changes(rows: Sequence[Compared], machine_least: float, machine_most: float) -> list[Change]:
    """The widest first. The two factors hold for the whole run."""
    scopes = _scopes(rows)
    among_many = {row.name for members in scopes.values() if len(members) > _MANY_ROWS for row in members}
    found = []
    for name, members in scopes.items():
        limit = LIMIT_AMONG_MANY if len(members) <= _FEW_ROWS and members[0].name in among_many else LIMIT
        meanwhile = max(1, statistics.median(row.machine_slowdown for row in members))
        found.append(Change(name, members, limit, machine_least, machine_most * meanwhile))
    return found


def widest(found: Sequence[Change]) -> list[Change]:
    """Leaves out those that another already tells of, and puts the one with the most rows first."""
    kept = (each for each in found if not any(other.covers(each) for other in found))
    return sorted(kept, key=lambda change: (-len(change.rows), -change.slowdown))


def _scopes(rows: Sequence[Compared]) -> dict[str, tuple[Compared, ...]]:
    named = defaultdict(list)
    for pattern in _SCOPES:
        for row in rows:
            group, workload, engine, size = row.name.split("/")
            named[pattern.format(group=group, workload=workload, engine=engine, size=size)].append(row)
    # The same rows count once, under their narrowest name.
    names = {frozenset(row.name for row in members): name for name, members in named.items()}
    return {name: tuple(named[name]) for name in names.values()}
