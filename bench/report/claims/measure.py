"""Runs the programs that time and count the claims."""

import subprocess
from pathlib import Path
from typing import Any

from bench.report.programs import RefusedOptions, json_from
from graze_tools.checkout import ROOT, BrokenJob

TIMER = "graze-claims"
COUNTER = "graze-claim-counts"
PROGRAMS = (TIMER, COUNTER)
CORPUS = ROOT / "fuzz" / "corpus" / "naive"


def asks_for_claims(pattern: str | None) -> bool:
    """Whether a filter names the claims, and so nothing else."""
    return pattern is not None and pattern.removeprefix("^").startswith("claims")


def measure(programs: Path, *, quick: bool, pattern: str | None = None,
            vector_target: str | None = None) -> Any:
    """A benchmarks.json with no rows and the member "claims"; None if the user's options were refused."""
    try:
        document = json_from(programs / TIMER, f"--filter={pattern or '.'}", f"--corpus={CORPUS}",
                             quick=quick, vector_target=vector_target)
    except RefusedOptions:
        if pattern:
            return None
        raise
    try:
        _add_counts(programs, document["claims"])
    except ValueError as error:
        raise BrokenJob(f"the counts of the claims cannot be read: {error}") from error
    return document


def _add_counts(programs: Path, claims: Any) -> None:
    """Counting takes another build of both engines, which has no vector targets and must not be timed."""
    points = {f"claims/{series['claim']}-{series['workload']} {engine} {point['size']}\n": (point, "tests")
              for series in claims["series"] for engine, curve in series["engines"].items()
              for point in curve["points"]}
    points |= {f"claims/C9-movers {engine} {point['number']}\n": (result, "spared")
               for point in claims.get("movers", {}).get("points", [])
               for engine, result in point["engines"].items()}
    ran = subprocess.run([programs / COUNTER], input="".join(points), stdout=subprocess.PIPE, text=True)
    if ran.returncode:
        raise BrokenJob(f"{COUNTER} ended with status {ran.returncode}")
    for (point, member), count in zip(points.values(), ran.stdout.split(), strict=True):
        point[member] = float(count)
