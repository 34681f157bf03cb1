"""The steps of scripts/run, which has already seen to the packages and refused missing files."""

import fcntl
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from typing import IO

from bench.report import measure
from graze_tools import checkout
from graze_tools.checkout import ROOT, BrokenJob, Status
from graze_tools.command import guarded
from graze_tools.files import replace_file
from graze_tools.report import pictures
from graze_tools.run import checks
from graze_tools.run.fuzzing import fuzz
from graze_tools.run.outcome import Outcome
from graze_tools.run.progress import announce
from graze_tools.run.record import Record, UserFile
from graze_tools.run.timing import time_all

FOLDER = ROOT / "build" / "run"


def step(title: str, work: Callable[[], Outcome]) -> Outcome:
    """A step that breaks is recorded as broken, and the others still run."""
    with announce(title):
        try:
            outcome = work()
        except (BrokenJob, OSError) as error:
            outcome = Outcome(Status.BROKEN, str(error))
    print(f"   {outcome.word}: {outcome.summary}", file=sys.stderr)
    return outcome


def build(full: bool) -> Outcome:
    checkout.build("release", "run_programs", *(measure.PROGRAMS if full else ()))
    return Outcome(Status.FINE, "the commands are up to date")


def examine(programs: Path, file: UserFile, scenes: list[Path]) -> Outcome:
    checked = checks.check(programs, file.path)
    file.picture = pictures.draw(programs, file.path)
    if checked.has_scene:
        file.scene = len(scenes)
        scenes.append(file.path)
    return checked


def run_steps(record: Record, command: str) -> None:
    record.build = step("Building", lambda: build(record.full))
    if record.build.status:
        return
    programs = checkout.build("release", "run_programs")
    scenes: list[Path] = []
    for file in record.files:
        file.checked = step(f"Checking {file.name}", lambda: examine(programs, file, scenes))
    record.cases = step("Checking the project's cases", lambda: checks.check(programs, ROOT / "oracle/cases"))
    record.corpus = step("Replaying the corpus", lambda: checks.replay(programs, ROOT / "fuzz/corpus"))
    record.fuzzing = step("Fuzzing", lambda: fuzz(FOLDER, record.full))
    record.speed = step("Benchmarking", lambda: time_all(programs, FOLDER, command, scenes, record.full))


def wait_for_turn(lock: IO[str]) -> None:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        with announce("Waiting for another run in this checkout"):
            fcntl.flock(lock, fcntl.LOCK_EX)


def main(arguments: list[str]) -> Status:
    report = FOLDER / "report.html"
    record = Record([UserFile(Path(argument)) for argument in arguments if argument != "--full"],
                    full="--full" in arguments)
    FOLDER.mkdir(parents=True, exist_ok=True)
    with (FOLDER / "lock").open("w") as lock:
        wait_for_turn(lock)
        report.unlink(missing_ok=True)
        run_steps(record, shlex.join(["scripts/run", *arguments]))
        with announce("Writing the report"):
            replace_file(report, record.page())
    if record.scope:
        print(f"\n{record.scope}", file=sys.stderr)
    print(f"\n{record.text()}\n{'Report:':11} {report}")
    return record.status


if __name__ == "__main__":
    sys.exit(guarded("scripts/run", lambda: main(sys.argv[1:])))
