"""One run of a libFuzzer program, judged by what it leaves behind and not by its exit status alone."""

import base64
import re
from dataclasses import dataclass
from pathlib import Path

from fuzz.campaign.corpus import files_in
from fuzz.campaign.crash import Crash, read_crash
from fuzz.campaign.job import ASAN, FAST, Job
from fuzz.campaign.pool import Command, Ended
from fuzz.campaign.replay import HANG, decode
from fuzz.campaign.schedule import now
from fuzz.campaign.targets import Target
from graze_tools.checkout import Status, compiler

MOST_MEGABYTES = 2560
_ASAN_SLOWDOWN = 3
#: A slow input would be saved among those that kill.
_QUIET = ("-verbosity=0", "-print_funcs=0", "-report_slow_units=3600")


@dataclass(frozen=True)
class CrashedRun:
    """The input that ended a program, and the report."""

    input: bytes
    crash: Crash


@dataclass(frozen=True)
class Rerun:
    #: How many of the files ran, counting the one that it died on.
    done: int
    crashed: CrashedRun | None


def command(job: Job, preset: str, target: Target, artifacts: Path) -> Command:
    hang_seconds = job.schedule.hang_seconds * (_ASAN_SLOWDOWN if preset == ASAN else 1)
    return [job.programs[preset] / target.program, *_QUIET, f"-timeout={hang_seconds}",
            f"-rss_limit_mb={MOST_MEGABYTES}", f"-artifact_prefix={artifacts}/"]


def crashed_run_in(job: Job, target: Target, ended: Ended, artifacts: Path) -> CrashedRun | None:
    """A program that fails and leaves no input behind breaks the night."""
    inputs = files_in(artifacts)
    crashed = _crashed_run(job, target, ended, inputs[0] if inputs else None)
    if crashed is None or crashed.input or crashed.crash.kind == HANG:
        return crashed
    # A runtime that dies at start-up leaves an empty file too. Only a run of that file shows which it was.
    again = rerun(job, FAST, target, inputs[:1], now() + job.schedule.grace).crashed
    if again is None and not job.pool.stopping:
        job.problem(f"{target.program} died before any input ({crashed.crash.description}).")
    return again


def rerun(job: Job, preset: str, target: Target, files: list[Path], until: float,
          **environment: str) -> Rerun:
    """Runs the files in turn, as far as the first that kills the program."""
    with job.workspace.scratch() as artifacts:
        ended = job.run([*command(job, preset, target, artifacts), *files], until, None, **environment)
    started = len(re.findall(r"^Running: ", ended.log, re.MULTILINE))
    if ended.status == 0:
        return Rerun(len(files), None)
    crashed = _crashed_run(job, target, ended, files[started - 1] if 0 < started <= len(files) else None)
    return Rerun(started if crashed else max(started - 1, 0), crashed)


def record(job: Job, preset: str, target: Target, crashed: CrashedRun) -> None:
    """Turns a crash into a fault, which triage will find among the others."""
    job.workspace.add_fault(decode(job, target.name, crashed.input).with_details(
        kind=crashed.crash.kind, signature=crashed.crash.signature(target.name),
        description=crashed.crash.description, log=crashed.crash.log,
        compiler=compiler(job.programs[preset]),
        sanitizer="address,undefined" if preset == ASAN else "undefined",
        raw=base64.b64encode(crashed.input).decode()))


def _crashed_run(job: Job, target: Target, ended: Ended, culprit: Path | None) -> CrashedRun | None:
    if ended.status == 0 and culprit is None:
        return None
    crash = read_crash(ended.log)
    if crash and culprit and ended.status != Status.BROKEN:
        return CrashedRun(culprit.read_bytes(), crash)
    if crash or ended.status is not None:
        cause = crash.description if crash else ended.last_words
        job.problem(f"{target.program} failed, and no input is known to be the cause ({cause}).")
    return None
