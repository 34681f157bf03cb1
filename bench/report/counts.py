"""What graze does in a pair test, counted instead of timed: how much work, and which stage settles it."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from bench.report.programs import json_from

FORMAT = 1
PROGRAM = "graze-counts"


class Stage(NamedTuple):
    key: str
    title: str
    colour: str


# From the cheapest to the dearest. The shortcuts are green, the fast stage blue and the predicates warm.
STAGES = (
    Stage("outer_bound", "outer bound", "#9bd3ae"),
    Stage("inner_volume", "inner volume", "#2e8b57"),
    Stage("fast", "fast stage", "#6f9fe8"),
    Stage("upright_boxes", "upright boxes", "#1d3f8f"),
    Stage("plain_doubles", "predicates in plain doubles", "#f3d36b"),
    Stage("bounded", "bounded", "#ee9a3c"),
    Stage("short_exact", "short exact", "#d1492e"),
    Stage("exact", "exact", "#5c1030"),
)


@dataclass(frozen=True)
class Counted:
    workload: str
    engine: str
    size: int
    primitive_tests: float
    shares: dict[Stage, float]  # Only of the stages that settled something.

    @property
    def summary(self) -> str:
        return ", ".join(f"{stage.title} {100 * share:.3g}%" for stage, share in self.shares.items())


@dataclass(frozen=True)
class Counts:
    rows: list[Counted]
    stages = STAGES

    def by_workload(self) -> dict[str, list[Counted]]:
        """The library with its defaults."""
        tables: dict[str, list[Counted]] = {}
        for row in self.rows:
            if row.engine == "graze":
                tables.setdefault(row.workload if row.size > 1 else "without a polygon", []).append(row)
        return tables

    def by_volume(self) -> dict[str, list[Counted]]:
        """Each workload and size at which outer bounds and inner volumes were compared."""
        tables: dict[str, list[Counted]] = {}
        for row in self.rows:
            tables.setdefault(f"{row.workload}, E = {row.size:,}", []).append(row)
        return {title: rows for title, rows in tables.items() if any(row.engine != "graze" for row in rows)}


def measure(programs: Path, *, quick: bool, pattern: str | None) -> Any:
    """The JSON of the pair rows that `pattern` matches, which must be some. It is counted without vectors."""
    return json_from(programs / PROGRAM, f"--filter={pattern or '.'}", quick=quick, vector_target=None)


def read(document: Any) -> Counts:
    """Raises KeyError, TypeError or ValueError if the document is not what `measure` gives."""
    if int(document["format"]) > FORMAT:
        raise ValueError("the counts were written by a newer graze")
    return Counts([_counted(row) for row in document["rows"]])


def _counted(row: Any) -> Counted:
    shares = {stage: share for stage in STAGES if (share := float(row["shares"][stage.key])) > 0}
    if not math.isclose(sum(shares.values()), 1):
        raise ValueError(f"the stages' shares of {row['workload']!r} do not add up to 1")
    work = float(row["primitive_tests"])
    return Counted(str(row["workload"]), str(row["engine"]), int(row["size"]), work, shares)
