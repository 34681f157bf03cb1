"""A run's benchmarks.json, read into rows, workloads and groups."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from graze_tools.bench.estimates import Estimate, exponent, median
from graze_tools.checkout import BrokenJob

FORMAT = 1
NANOSECONDS = {"ns": 1.0, "us": 1e3, "ms": 1e6, "s": 1e9}


@dataclass(frozen=True)
class Row:
    name: str
    engine: str
    size: int
    role: str
    time: Estimate | None = None  # CPU nanoseconds an iteration; None if the engine sat out
    sat_out: str = ""
    wrong: int = 0
    oracle_checked: int = 0


@dataclass
class Workload:
    group: str
    name: str
    about: str
    scene: int | None  # which of the user's files it came from
    rows: list[Row] = field(default_factory=list)

    @property
    def sizes(self) -> list[int]:
        return sorted({row.size for row in self.rows})

    @property
    def engines(self) -> list[str]:
        """graze first, then its strategies, its peers and the baselines."""
        order = {row.engine: (["graze", "peer", "baseline"].index(row.role), row.engine) for row in self.rows}
        return sorted(order, key=order.__getitem__)

    @property
    def scales(self) -> bool:
        """Whether there is a curve to draw."""
        return len(self.sizes) > 1 and any(row.time for row in self.rows)

    @property
    def preparation(self) -> str:
        return "with preparation" if self.name.endswith("-unprepared") else "prepared"

    def oracle_checked(self, size: int) -> int:
        return max(row.oracle_checked for row in self.rows if row.size == size)

    def row(self, engine: str, size: int) -> Row | None:
        return next((row for row in self.rows if (row.engine, row.size) == (engine, size)), None)

    def series(self, engine: str) -> list[tuple[Row, Estimate]]:
        rows = sorted((row for row in self.rows if row.engine == engine), key=lambda row: row.size)
        return [(row, row.time) for row in rows if row.time]

    def exponent(self, engine: str) -> Estimate | None:
        series = self.series(engine)
        return exponent([row.size for row, _ in series], [time.value for _, time in series])


class Results:
    def __init__(self, document: dict[str, Any]) -> None:
        self.context: dict[str, Any] = document["context"]
        if int(self.context["graze_format"]) > FORMAT:
            raise BrokenJob("these benchmark results were written by a newer graze")
        self._workloads: dict[str, Workload] = {}

        repetitions = defaultdict(list)
        for run in document["benchmarks"]:
            if run["run_type"] == "iteration":
                repetitions[run["name"]].append(run)
        self.repetitions = max(map(len, repetitions.values()), default=0)
        for name, runs in repetitions.items():
            self._add(name, time=median([run["cpu_time"] * NANOSECONDS[run["time_unit"]] for run in runs]),
                      wrong=int(max(run["wrong"] for run in runs)),
                      oracle_checked=int(runs[0].get("oracle_checked", 0)))
        for name, reason in self._notes("sat_out").items():
            self._add(name, sat_out=reason)

    @property
    def workloads(self) -> list[Workload]:
        return list(self._workloads.values())

    @property
    def rows(self) -> list[Row]:
        return [row for workload in self.workloads for row in workload.rows]

    def built_in(self) -> dict[str, list[Workload]]:
        groups = defaultdict(list)
        for workload in self.workloads:
            if workload.scene is None:
                groups[workload.group].append(workload)
        return groups

    def of_scene(self, file: int) -> list[Workload]:
        return [workload for workload in self.workloads if workload.scene == file]

    def about(self, group: str, engine: str) -> str:
        return str(self.context[f"engine:{group}/{engine}"])

    def _notes(self, kind: str) -> dict[str, str]:
        prefix = f"{kind}:"
        return {key[len(prefix):]: text for key, text in self.context.items() if key.startswith(prefix)}

    def _add(self, name: str, **measured: Any) -> None:
        group, workload, engine, size = name.split("/")
        key = f"{group}/{workload}"
        if key not in self._workloads:
            scene = self.context.get(f"scene:{key}")
            about = self.context[f"workload:{key}"]
            self._workloads[key] = Workload(group, workload, about, None if scene is None else int(scene))
        role = self.context[f"role:{group}/{engine}"]
        self._workloads[key].rows.append(Row(name, engine, int(size), role, **measured))
