"""Runs the benchmark program, and stores what it measured with where and how."""

import json
import platform
import re
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from bench.report import counts, regressions, results, scoreboard, spreadsheet, straightening
from bench.report.aggregates import with_aggregates
from bench.report.claims import measure as claims
from bench.report.programs import RefusedOptions
from bench.report.results import Results
from graze_tools import checkout
from graze_tools.checkout import BrokenJob, Status
from graze_tools.files import replace_file

PROGRAM = "graze-bench"
PROGRAMS = (PROGRAM, counts.PROGRAM, scoreboard.PROGRAM, straightening.PROGRAM, *claims.PROGRAMS)
# Other work on the host can slow a core for seconds, which would cover the whole of a short run.
_SHORT_RUN_SECONDS = 30
_FURTHER_SECONDS = 5
_PAUSE_SECONDS = 0.5


@dataclass(frozen=True)
class Plan:
    """The benchmark program's options. It checks them itself."""

    quick: bool = False
    filter: str | None = None
    scenes: Sequence[Path] = ()
    motion: str | None = None
    moving: str | None = None
    copies: str | None = None
    vector_target: str | None = None
    subjects: Sequence[str] = ()
    #: Only the small sizes, timed once, and none of the sections that other programs measure.
    small: bool = False

    @property
    def runs_everything(self) -> bool:
        return self.filter in ("", ".") or (self.filter is None and not self.scenes)

    def arguments(self) -> list[str]:
        values = {"filter": "." if self.filter == "" else self.filter, "motion": self.motion,
                  "moving": self.moving, "copies": self.copies, "vector-target": self.vector_target}
        return [*["--quick"] * self.quick, *["--small"] * self.small,
                *(f"--scene={scene}" for scene in self.scenes),
                *(f"--subject={subject}" for subject in self.subjects),
                *(f"--{option}={value}" for option, value in values.items() if value is not None)]


def measure(programs: Path, plan: Plan, out: Path, command: str) -> tuple[Status, Results | None]:
    """Writes the JSON and the CSV into `out`. There are no results if bad input let nothing run."""
    start = time.monotonic()
    if claims.asks_for_claims(plan.filter) and not plan.scenes:
        status = Status.FINE
        document = claims.measure(programs, quick=plan.quick, pattern=plan.filter,
                                  vector_target=plan.vector_target)
    elif plan.filter == "scoreboard" and not plan.scenes:
        try:
            status, document = Status.FINE, _scoreboard(programs, plan)
        except RefusedOptions:
            return Status.BAD_INPUT, None
    else:
        status, document = _run(programs, plan)
    if document is None:
        return Status.BAD_INPUT, None
    if not plan.small and time.monotonic() - start < _SHORT_RUN_SECONDS:
        document["floors"] = _lower_floors(programs, plan, Results(document))
    if plan.vector_target is not None:
        document["context"]["vector_target_option"] = plan.vector_target
    if not plan.small:
        document |= _other_sections(programs, plan, [entry["name"] for entry in document["benchmarks"]])
    document["benchmarks"] = list(with_aggregates(document["benchmarks"]))
    document["context"] |= {"processor": _processor(), "commit": checkout.commit(), "command": command,
                            "effort": "quick" if plan.quick else "full"}
    replace_file(out / results.FILE, json.dumps(document, indent=1) + "\n")
    measured = Results(document)
    replace_file(out / spreadsheet.FILE, spreadsheet.spreadsheet(measured))
    return max(status, Status.FAULT) if measured.wrong_sections else status, measured


def _scoreboard(programs: Path, plan: Plan) -> Any:
    """A document that holds nothing else."""
    board = scoreboard.measure(programs, quick=plan.quick, vector_target=plan.vector_target,
                               subjects=[*plan.subjects, *scoreboard.installed_engines()])
    return {"context": board.pop("context"), "benchmarks": [], "scoreboard": board}


def _other_sections(programs: Path, plan: Plan, rows: Sequence[str]) -> dict[str, Any]:
    """The members of benchmarks.json that the other programs measure."""
    quick, target = plan.quick, plan.vector_target
    sections = {}
    if plan.runs_everything:
        sections["scoreboard"] = _scoreboard(programs, plan)["scoreboard"]
        sections["claims"] = claims.measure(programs, quick=quick, vector_target=target)["claims"]
    if any(row.startswith("pair/") for row in rows):
        sections["counts"] = counts.measure(programs, quick=quick, pattern=plan.filter)
    if any(row.startswith("sweep/turn/straightened/") for row in rows):
        sections["straightening"] = straightening.measure(programs, quick=quick, vector_target=target)
    return sections


def measure_again(programs: Path, plan: Plan, rows: Sequence[str]) -> Results:
    """Times some of graze's rows in a new process, quietly, and stores nothing."""
    _, document = _run(programs, replace(plan, filter=matching(rows), subjects=()), stderr=subprocess.DEVNULL)
    if document is None:
        raise BrokenJob("the benchmark program refused to time its own rows again")
    return Results(document)


def _lower_floors(programs: Path, plan: Plan, run: Results) -> dict[str, object]:
    """Times graze's rows again, so that a short run too can serve as a baseline."""
    names = [row.name for row in run.rows if row.role == "graze" and row.time]
    runs = [run]
    until = time.monotonic() + _FURTHER_SECONDS
    while names and time.monotonic() < until:
        time.sleep(_PAUSE_SECONDS)
        runs.append(measure_again(programs, plan, names))
    return regressions.floors_member(runs)


def matching(rows: Sequence[str]) -> str:
    """A filter for these rows. It is matched by bytes, and a scene's name need not have been UTF-8."""
    escaped = (re.sub(r"[\\^$.*+?()[\]{}|]", r"\\\g<0>", row) for row in rows)
    return "^(" + "|".join(re.sub("\ufffd+", "[^/]+", row) for row in escaped) + ")$"


def _run(programs: Path, plan: Plan, stderr: int | None = None) -> tuple[Status, Any]:
    ran = subprocess.run([programs / PROGRAM, *plan.arguments()], stdin=subprocess.DEVNULL,
                         stdout=subprocess.PIPE, stderr=stderr)
    if ran.returncode == Status.BAD_INPUT and not ran.stdout:
        return Status.BAD_INPUT, None
    if ran.returncode not in (Status.FINE, Status.FAULT, Status.BAD_INPUT):
        raise BrokenJob(f"the benchmark program ended with status {ran.returncode}")
    try:
        return Status(ran.returncode), json.loads(ran.stdout.decode(errors="replace"))
    except ValueError as error:
        raise BrokenJob(f"the benchmark program's output cannot be read: {error}") from error


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"^model name\s*: (.+)", info.read_text(), re.MULTILINE) if info.exists() else None
    return model[1] if model else platform.machine()
