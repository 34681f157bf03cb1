"""Runs the programs that time and count the claims."""

import json
import subprocess
from pathlib import Path
from typing import Any

from graze_tools.checkout import ROOT, BrokenJob, Status

TIMER = "graze-claims"
COUNTER = "graze-claim-counts"
PROGRAMS = (TIMER, COUNTER)
CORPUS = ROOT / "fuzz" / "corpus" / "naive"


def asks_for_claims(pattern: str | None) -> bool:
    """Whether a filter names the claims, and so nothing else."""
    return pattern is not None and pattern.removeprefix("^").startswith("claims")


def measure(programs: Path, *, quick: bool, pattern: str | None = None) -> Any:
    """A benchmarks.json with no rows and the member "claims"; None if the pattern was refused."""
    arguments = ["--quick"] * quick + [f"--filter={pattern or '.'}", f"--corpus={CORPUS}"]
    ran = subprocess.run([programs / TIMER, *arguments], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
    if ran.returncode == Status.BAD_INPUT and pattern:
        return None
    if ran.returncode:
        raise BrokenJob(f"{TIMER} ended with status {ran.returncode}")
    try:
        document = json.loads(ran.stdout)
        _add_counts(programs, document["claims"])
    except ValueError as error:
        raise BrokenJob(f"the measurements of the claims cannot be read: {error}") from error
    return document


def _add_counts(programs: Path, claims: Any) -> None:
    """Counting takes another build of both engines, which must not be timed."""
    points = {f"claims/{series['claim']}-{series['workload']} {engine} {point['size']}\n": (point, "tests")
              for series in claims["series"] for engine, curve in series["engines"].items()
              for point in curve["points"]}
    points |= {f"claims/C9-movers {engine} {point['number']}\n": (passage, "spared")
               for point in claims.get("movers", {}).get("points", [])
               for engine, passage in point["engines"].items()}
    ran = subprocess.run([programs / COUNTER], input="".join(points), stdout=subprocess.PIPE, text=True)
    if ran.returncode:
        raise BrokenJob(f"{COUNTER} ended with status {ran.returncode}")
    for (point, member), count in zip(points.values(), ran.stdout.split(), strict=True):
        point[member] = float(count)
