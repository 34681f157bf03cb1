"""The quick benchmarks, with the user's scenes among them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bench.report import previews, verdict
from bench.report.measure import Plan, measure
from bench.report.results import Results
from graze_tools.checkout import BrokenJob, Status
from graze_tools.report.pictures import Picture
from graze_tools.run.outcome import Outcome


@dataclass
class Timed(Outcome):
    results: Results | None = None
    previews: dict[str, Picture] = field(default_factory=dict)


def time_all(programs: Path, folder: Path, command: str, scenes: Sequence[Path], full: bool) -> Timed:
    plan = Plan(quick=True, small=not full, filter=".", scenes=scenes)
    _, results = measure(programs, plan, folder, command)
    if not results:
        raise BrokenJob("the benchmark program refused to run")
    if results.wrong_sections:
        return Timed(Status.FAULT, verdict.headline(results), results=results)
    # A bad case beside a good scene is already on the user's line of the verdict.
    return Timed(Status.FAULT if verdict.wrong_rows(results) else Status.FINE, verdict.headline(results),
                 results=results, previews=previews.of_workloads(results, programs))
