"""Runs the benchmark program, and stores what it measured with where and how."""

import json
import platform
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from graze_tools import checkout
from graze_tools.bench import counts, results, scoreboard, spreadsheet, straightening
from graze_tools.bench.claims import measure as claims
from graze_tools.bench.claims.evidence import graze_was_wrong
from graze_tools.bench.results import Results
from graze_tools.checkout import BrokenJob, Status
from graze_tools.files import replace_file

PROGRAM = "graze-bench"
PROGRAMS = (PROGRAM, counts.PROGRAM, scoreboard.PROGRAM, straightening.PROGRAM, *claims.PROGRAMS)


@dataclass(frozen=True)
class Plan:
    """The benchmark program's options. It checks them itself."""

    quick: bool = False
    filter: str | None = None
    scenes: Sequence[Path] = ()
    motion: str | None = None
    moving: str | None = None
    copies: str | None = None

    @property
    def runs_everything(self) -> bool:
        return self.filter in ("", ".") or (self.filter is None and not self.scenes)

    def arguments(self) -> list[str]:
        values = {"filter": "." if self.filter == "" else self.filter, "motion": self.motion,
                  "moving": self.moving, "copies": self.copies}
        return [*["--quick"] * self.quick, *(f"--scene={scene}" for scene in self.scenes),
                *(f"--{option}={value}" for option, value in values.items() if value is not None)]


def measure(programs: Path, plan: Plan, out: Path, command: str) -> tuple[Status, Results | None]:
    """Writes the JSON and the CSV into `out`. There are no results if bad input let nothing run."""
    if claims.asks_for_claims(plan.filter) and not plan.scenes:
        status, document = Status.FINE, claims.measure(programs, quick=plan.quick, pattern=plan.filter)
    else:
        status, document = _run(programs, plan)
    if document is None:
        return Status.BAD_INPUT, None
    if plan.runs_everything:
        document["scoreboard"] = scoreboard.measure(programs, quick=plan.quick)
        document["claims"] = claims.measure(programs, quick=plan.quick)["claims"]
    document["context"] |= {"processor": _processor(), "commit": checkout.commit(), "command": command,
                            "effort": "quick" if plan.quick else "full"}
    if any(entry["name"].startswith("pair/") for entry in document["benchmarks"]):
        document["counts"] = counts.measure(programs, quick=plan.quick, pattern=plan.filter)
    if any(entry["name"].startswith("sweep/turn/straightened/") for entry in document["benchmarks"]):
        document["straightening"] = straightening.measure(programs, quick=plan.quick)
    replace_file(out / results.FILE, json.dumps(document, indent=1) + "\n")
    measured = Results(document)
    replace_file(out / spreadsheet.FILE, spreadsheet.spreadsheet(measured))
    was_wrong = graze_was_wrong(measured.claims) or measured.graze_lost_marks
    return max(status, Status.FAULT) if was_wrong else status, measured


def measure_again(programs: Path, plan: Plan, rows: Sequence[str]) -> Results:
    """Times some rows of a plan in a new process, quietly, and stores nothing."""
    _, document = _run(programs, replace(plan, filter=matching(rows)), stderr=subprocess.DEVNULL)
    if document is None:
        raise BrokenJob("the benchmark program refused to time its own rows again")
    return Results(document)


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
