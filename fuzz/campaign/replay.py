"""The driver's uses of graze-replay."""

import base64
import contextlib
import json
import math
import os
from dataclasses import dataclass
from pathlib import Path

from fuzz.campaign import stored
from fuzz.campaign.finding import Finding, parse_findings
from fuzz.campaign.job import RELEASE, Job
from fuzz.campaign.options import BadUsage
from fuzz.campaign.pool import Command, ProcessPool, Ended
from fuzz.campaign.schedule import RERUN_FACTOR, now
from fuzz.campaign.summary import CANNOT_RUN, FIXED
from graze_tools.checkout import BrokenJob, Status

REPRODUCED = "reproduced"
HANG = "hang"
#: Obstacles, as graze-replay names them.
MACHINE, SHAPES, ABSTENTION, UNJUDGED = "machine", "shapes", "abstention", "unjudged"
_SECONDS_TO_DECODE = 5
_SECONDS_TO_START = 300
_TEXTS = ("signature", "reason", "explanation", "kind", "obstacle")


@dataclass(frozen=True)
class Replayed:
    #: "reproduced", "fixed" or "cannot-run".
    status: str
    signature: str = ""
    reason: str = ""
    explanation: str = ""
    kind: str = ""
    #: Why it cannot run.
    obstacle: str = ""
    error: float | None = None
    picture: str = ""

    @property
    def has_ended(self) -> bool:
        """Whether the case ran, and did not hang."""
        if self.status == REPRODUCED:
            return self.kind != HANG
        return self.status == FIXED or self.obstacle in (ABSTENTION, UNJUDGED)


def check_subject(job: Job) -> None:
    """Refuses shapes or a subject that do not exist, and a command that cannot start, without delay."""
    with job.workspace.scratch() as folder:
        case = folder / "case.json"
        case.write_text('{"a": "POINT (0 0)", "b": "POINT (0 0)"}\n')
        # Shapes that leave this case out would keep the subject from starting.
        for shapes in dict.fromkeys([job.options.shapes, ""]):
            ended = job.run([*_command(job, shapes), "--json", case], now() + _SECONDS_TO_START, None,
                            GRAZE_SUBJECT_TIMEOUT=os.environ.get("GRAZE_SUBJECT_TIMEOUT", ""))
            complaint = ended.log.strip().rpartition("\n")[2].removeprefix("graze: ")
            if ended.status == Status.BAD_INPUT:
                raise BadUsage(complaint)
            if ended.status == Status.BROKEN and not ended.output:
                raise BrokenJob(complaint or ended.last_words)


def replay(job: Job, findings: list[Finding], until: float, draw: bool = False,
           flags: Command = (), **environment: str) -> list[Replayed | None]:
    """None for each that time did not reach. Only a single finding can be drawn."""
    with job.workspace.scratch() as folder:
        files, svg = _write(findings, folder), folder / "picture.svg"
        command: Command = [*_command(job), *flags, "--json", *(["--svg", str(svg)] if draw else []), *files]
        ended = job.run(command, until, None, **environment)
        answers = _answers(ended.output, svg.read_text(errors="replace") if svg.exists() else "")
    if ended.status not in (None, *Status):
        raise BrokenJob(f"graze-replay ended with {ended.last_words}")
    if ended.status == Status.BAD_INPUT:
        job.problem(f"A stored case is not valid, so it guards nothing ({ended.last_words}).")
    unanswered = None if ended.status is None else Replayed(CANNOT_RUN, reason=ended.last_words)
    return [answers.get(file.name, unanswered) for file in files]


def replay_patiently(job: Job, finding: Finding) -> Replayed | None:
    """With far more time than a campaign gives a case, even past its end. None if it is interrupted."""
    timeout = job.schedule.rerun_timeout
    with contextlib.suppress(KeyError, ValueError):
        timeout = RERUN_FACTOR * float(os.environ["GRAZE_SUBJECT_TIMEOUT"])
    return replay(job, [finding], math.inf, True, [f"--hang-seconds={job.schedule.rerun_seconds}"],
                  GRAZE_SUBJECT_TIMEOUT=str(timeout))[0]


def shrink(job: Job, finding: Finding, until: float, keep_error: bool = False) -> Finding | None:
    """None if time ran out. A finding that cannot be shrunk comes back as it is."""
    with job.workspace.scratch() as folder:
        flags = ["--shrink", "--json", *(["--keep-error"] if keep_error else [])]
        ended = job.run([*_command(job), *flags, *_write([finding], folder)], until)
    if ended.status is None:
        return None
    shrunk = _finding_in(ended)
    if shrunk is None or shrunk.id == finding.id:
        return finding
    if finding.raw is None:
        return shrunk
    # Only the sanitized program's report tells such faults apart.
    return shrunk.with_details(**{name: finding.details[name] for name in ("signature", "log", "raw")})


def decode(job: Job, target: str, raw: bytes) -> Finding:
    """The case that a raw input stands for, or just the bytes if decoding is what fails."""
    with job.workspace.scratch() as folder:
        (folder / "input").write_bytes(raw)
        command: Command = [*_command(job), "--decode", "--target", target, folder / "input"]
        # A pool of its own, since a crash must be saved even while the campaign is stopping.
        ended = ProcessPool(1).run(command, job.environment(), now() + _SECONDS_TO_DECODE)
    details = {"version": stored.VERSION, "target": target, "subject": job.options.subject,
               "commit": job.summary.commit, "input": base64.b64encode(raw).decode()}
    bare = Finding({"finding": details})
    return _finding_in(ended) or Finding({"id": bare.id} | bare.members)


def _command(job: Job, shapes: str | None = None) -> Command:
    options = job.options
    shapes = options.shapes if shapes is None else shapes
    return [job.programs[RELEASE] / "graze-replay", f"--subject={options.subject}",
            f"--tolerance={options.tolerance!r}", *([f"--shapes={shapes}"] if shapes else [])]


def _write(findings: list[Finding], folder: Path) -> list[Path]:
    files = [folder / f"{number}.json" for number in range(len(findings))]
    for file, finding in zip(files, findings):
        file.write_text(finding.line)
    return files


def _answers(output: str, picture: str) -> dict[str, Replayed]:
    answers = {}
    for line in output.splitlines():
        # The last line is torn if the program was cut short, and a refused case has no status.
        with contextlib.suppress(ValueError, KeyError):
            said = json.loads(line)
            texts = {name: said.get(name) or "" for name in _TEXTS}
            replayed = Replayed(said["status"], error=said.get("relative_error"), picture=picture, **texts)
            answers[Path(said["file"]).name] = replayed
    return answers


def _finding_in(ended: Ended) -> Finding | None:
    try:
        finding = parse_findings(ended.output)[0]
    except ValueError:
        return None
    return finding if finding.details else None
