"""What was measured of one engine at one size, and of one workload at all of them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from bench.report.estimates import Estimate, exponent, median
from bench.report.groups import EXCEPTIONS, GROUPS, Group
from bench.report.oracle_sample import OracleSample

DEFAULT = "graze"
FLOAT = "float"  # the hand-written inexact baseline
ROLES = ("graze", "peer", "baseline")


@dataclass(frozen=True, eq=False)
class Row:
    """Times are nanoseconds an iteration. What an engine or an older graze cannot tell is None."""

    name: str
    engine: str
    size: int
    role: str
    samples: tuple[float, ...] = ()  # the CPU time of each repetition; none if the engine was skipped
    machine_speeds: tuple[float, ...] = ()  # beside each repetition
    skip_reason: str = ""
    runtime: str = ""  # what a command ran through, unless it is native code; such a row is not ranked
    wrong: int = 0
    oracle_checked: int = 0
    oracle_unchecked: int = 0
    wall_time: float | None = None
    p99: float | None = None
    frames_timed: int = 0
    peak_bytes: float | None = None
    allocations: float | None = None
    candidates_a_hit: float | None = None
    threaded: dict[int, float] = field(default_factory=dict)  # wall time by the number of threads

    @cached_property
    def time(self) -> Estimate | None:
        return median(self.samples) if self.samples else None

    @property
    def median(self) -> float:
        """For sorting: an engine that was skipped comes last."""
        return self.time.value if self.time else float("inf")

    @property
    def speed_ups(self) -> dict[int, float]:
        return {threads: self.wall_time / time for threads, time in self.threaded.items() if self.wall_time}

    def beats(self, other: "Row") -> bool:
        return self.time is not None and (other.time is None or self.time.beats(other.time))


@dataclass(eq=False)
class Workload:
    group: str
    name: str
    about: str
    scene: int | None  # which of the user's files it came from
    not_in_summary: str = ""  # why its ratios stay out of its group's summary, if they do
    rows: list[Row] = field(default_factory=list)

    @property
    def key(self) -> str:
        return f"{self.group}/{self.name}"

    @property
    def kind(self) -> Group:
        return EXCEPTIONS.get(self.key) or GROUPS[self.group]

    @property
    def includes_preparation(self) -> bool:
        return self.scene is not None and self.name.endswith("-unprepared")

    @property
    def sizes(self) -> list[int]:
        return sorted({row.size for row in self.rows})

    @property
    def engines(self) -> list[str]:
        """graze first, then its strategies, its peers and the baselines."""
        order = {row.engine: (ROLES.index(row.role), row.engine) for row in self.rows}
        return sorted(order, key=order.__getitem__)

    @property
    def has_one_size(self) -> bool:
        return len(self.sizes) == 1

    @property
    def scales(self) -> bool:
        """Whether there is a curve to draw."""
        return len({row.size for row in self.rows if row.time}) > 1

    def at(self, size: int) -> list[Row]:
        """The fastest first, with native code before the rest."""
        return sorted((row for row in self.rows if row.size == size),
                      key=lambda row: (not row.time, bool(row.runtime), row.median))

    def oracle_sample(self, size: int) -> OracleSample:
        return OracleSample(*max((row.oracle_checked, row.oracle_unchecked) for row in self.at(size)))

    def row(self, engine: str, size: int) -> Row | None:
        return next((row for row in self.rows if row.engine == engine and row.size == size), None)

    def of(self, engine: str) -> list[Row]:
        return sorted((row for row in self.rows if row.engine == engine), key=lambda row: row.size)

    def series(self, engine: str) -> list[tuple[Row, Estimate]]:
        return [(row, row.time) for row in self.of(engine) if row.time]

    def exponent(self, engine: str) -> Estimate | None:
        series = self.series(engine)
        return exponent([row.size for row, _ in series], [time.value for _, time in series])


def by_sizes(workloads: Iterable[Workload]) -> list[tuple[list[int], list[Workload]]]:
    """Shares the workloads out among tables with a column a size, so that few cells stay empty."""
    tables: list[tuple[set[int], list[Workload]]] = []
    for workload in workloads:
        own = set(workload.sizes)
        table = next((table for table in tables if own <= table[0] or own >= table[0]), None)
        if table is None:
            tables.append((own, [workload]))
        else:
            table[0].update(own)
            table[1].append(workload)
    return [(sorted(sizes), members) for sizes, members in tables]
