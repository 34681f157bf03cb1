"""Holds case files and the corpus against the oracles."""

import json
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from graze_tools.checkout import BrokenJob, Status
from graze_tools.run.outcome import Outcome, count, status_of

Line = dict[str, Any]
ENGINES = {"subject": "graze", "cgal": "CGAL", "boost": "Boost.Geometry"}
LONGEST_ANSWER = 200
_JUDGEMENTS = {True: "agreed", False: "disagreed", None: "unchecked"}


@dataclass
class Checked(Outcome):
    has_scene: bool = False
    disagreed: bool = False  # the status hides this if some input was also bad


def check(programs: Path, path: Path) -> Checked:
    status, lines, messages = _json_lines([programs / "graze-check", "--json", path.absolute()])
    cases = [line for line in lines if "error" not in line]
    counts = Counter("refused" if "error" in line else _JUDGEMENTS[line["ok"]] for line in lines)
    status = _vouched(status, clean=counts["agreed"], faults=counts["disagreed"])

    parts = [f"{counts['agreed']:,} of {count(len(lines), 'case')} agreed with the oracles"]
    parts += [f"{counts[what]:,} {what}" for what in ("disagreed", "unchecked", "refused") if counts[what]]
    scenes = [case["subject"] for case in cases if isinstance(case["subject"], list)]
    if len(lines) == 1 and scenes and counts["agreed"]:
        parts.append(count(len(scenes[0][0]), "hitting pair") + " at the start" * (len(scenes[0]) > 1))
    details = [_disagreement(case) for case in cases if case["ok"] is False]
    return Checked(status, ", ".join(parts), details + messages, bool(scenes), counts["disagreed"] > 0)


def replay(programs: Path, corpus: Path) -> Outcome:
    # One finding that needs ASan would double the time of a first run.
    options = ["--json", "--subject", "graze", "--without-asan"]
    status, lines, messages = _json_lines([programs / "graze-replay", *options, corpus])
    counts = Counter(line.get("status") for line in lines)
    status = _vouched(status, clean=counts["fixed"], faults=counts["reproduced"])

    summary = f"{counts['fixed']:,} of {len(lines):,} corpus entries replayed clean"
    if counts["cannot-run"]:
        summary += f", {counts['cannot-run']:,} cannot run here"
    others = [line for line in lines if line.get("status") != "fixed"]
    return Outcome(status, summary, [line.get("explanation", json.dumps(line)) for line in others] + messages)


def _vouched(status: Status, clean: int, faults: int) -> Status:
    """A program's word that all is fine counts only if its results bear it out."""
    return status or (Status.FAULT if faults else Status.FINE if clean else Status.BROKEN)


def _json_lines(command: list[str | Path]) -> tuple[Status, list[Line], list[str]]:
    """A program's status, its results, and its messages, which are also passed on."""
    ran = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8",
                         errors="replace")
    sys.stderr.write(ran.stderr)
    name = Path(command[0]).name
    if ran.returncode < 0:
        raise BrokenJob(f"{name} was ended by signal {-ran.returncode}")
    try:
        lines = [json.loads(line) for line in ran.stdout.split("\n") if line]
    except ValueError as error:
        raise BrokenJob(f"the output of {name} cannot be read: {error}") from error
    return status_of(ran.returncode), lines, ran.stderr.splitlines()


def _disagreement(case: Line) -> str:
    answers = "; ".join(f"{name} {json.dumps(case[key])[:LONGEST_ANSWER]}" for key, name in ENGINES.items())
    return f"Case {json.dumps(case['id'])} disagrees with an oracle or with what it expects: {answers}"
