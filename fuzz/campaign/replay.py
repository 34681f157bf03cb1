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
from fuzz.campaign.groups import Reproducer
from fuzz.campaign.job import RELEASE, Job
from fuzz.campaign.pool import Command, ProcessPool, Ended
from fuzz.campaign.schedule import RERUN_FACTOR, now
from fuzz.campaign.summary import CANNOT_RUN, FIXED
from graze_tools.checkout import BrokenJob, Status

REPRODUCED = "reproduced"
HANG = "hang"
#: Obstacles, as graze-replay names them.
MACHINE, SHAPES, ABSTENTION, UNJUDGED = "machine", "shapes", "abstention", "unjudged"
_SECONDS_TO_DECODE = 5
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
    program: Reproducer | None = None

    @property
    def has_ended(self) -> bool:
        """Whether the case ran, and did not hang."""
        if self.status == REPRODUCED:
            return self.kind != HANG
        return self.status == FIXED or self.obstacle in (ABSTENTION, UNJUDGED)


def replay(job: Job, findings: list[Finding], until: float, draw: bool = False,
           flags: Command = (), **environment: str) -> list[Replayed | None]:
    """None for each that time did not reach. Only a single finding can be drawn, and gets its program."""
    with job.workspace.scratch() as folder:
        files, svg = _write(findings, folder), folder / "picture.svg"
        drawing = ["--svg", str(svg)] if draw else []
        drawing += ["--program", str(folder / "program")] if draw and job.summary.writes_programs else []
        command: Command = [*replay_words(job), *flags, "--json", *drawing, *files]
        ended = job.run(command, until, None, **environment)
        programs = (Reproducer(file.suffix, file.read_text(errors="replace"))
                    for file in folder.glob("program.*"))
        answers = _answers(ended.output, svg.read_text(errors="replace") if svg.exists() else "",
                           next(programs, None))
    if ended.status not in (None, *Status):
        raise BrokenJob(f"graze-replay ended with {ended.last_words}")
    # A case that was drawn is valid, though the subject may have no program for it.
    if ended.status == Status.BAD_INPUT and not (draw and answers):
        job.problem(f"A stored case is not valid, so it guards nothing ({ended.last_words}).")
    unanswered = None if ended.status is None else Replayed(CANNOT_RUN, reason=ended.last_words)
    return [answers.get(file.name, unanswered) for file in files]


def replay_with_long_timeout(job: Job, finding: Finding) -> Replayed | None:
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
        if finding.target == "cost":
            # Such a case stays large, so its shrinking seldom ends by itself.
            flags.append(f"--shrink-seconds={min(max((until - now()) / 2, 0.1), 20):.2f}")
        ended = job.run([*replay_words(job), *flags, *_write([finding], folder)], until)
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
        command: Command = [*replay_words(job), "--decode", "--target", target, folder / "input"]
        # A pool of its own, since a crash must be saved even while the campaign is stopping.
        ended = ProcessPool(1).run(command, job.environment(), now() + _SECONDS_TO_DECODE)
    details = {"version": stored.VERSION, "target": target, "subject": job.options.subject,
               "commit": job.summary.commit, "input": base64.b64encode(raw).decode()}
    bare = Finding({"finding": details})
    return _finding_in(ended) or Finding({"id": bare.id} | bare.members)


def replay_words(job: Job) -> Command:
    options = job.options
    given = {"subject": options.subject, "tolerance": options.tolerance, "precision": options.precision,
             "shapes": options.shapes or None}
    return [job.programs[RELEASE] / "graze-replay",
            *(f"--{name}={value}" for name, value in given.items() if value is not None)]


def _write(findings: list[Finding], folder: Path) -> list[Path]:
    files = [folder / f"{number}.json" for number in range(len(findings))]
    for file, finding in zip(files, findings):
        file.write_text(finding.line)
    return files


def _answers(output: str, picture: str, program: Reproducer | None) -> dict[str, Replayed]:
    answers = {}
    for line in output.splitlines():
        # The last line is torn if the program was cut short, and a refused case has no status.
        with contextlib.suppress(ValueError, KeyError):
            said = json.loads(line)
            texts = {name: said.get(name) or "" for name in _TEXTS}
            answers[Path(said["file"]).name] = Replayed(said["status"], error=said.get("relative_error"),
                                                        picture=picture, program=program, **texts)
    return answers


def _finding_in(ended: Ended) -> Finding | None:
    try:
        finding = parse_findings(ended.output)[0]
    except ValueError:
        return None
    return finding if finding.details else None
