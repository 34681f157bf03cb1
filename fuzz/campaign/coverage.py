"""Line and branch coverage of core, from the corpus."""

import json
from pathlib import Path
from typing import Any

from fuzz.campaign.corpus_replay import CorpusReplay
from fuzz.campaign.fuzzing import Fuzzing
from fuzz.campaign.job import COVERAGE, Job
from fuzz.campaign.pool import Command
from fuzz.campaign.schedule import now
from fuzz.campaign.summary import Coverage, Covered, Share
from graze_tools.checkout import ROOT, BrokenJob, llvm_tool

GEOMETRY = "core/src"
_SECONDS_FOR_A_TOOL = 60


def measure_coverage(job: Job, fuzzing: Fuzzing, until: float) -> None:
    with job.workspace.scratch() as folder:
        # With %m, all processes add to one file.
        replay = CorpusReplay(job, fuzzing, COVERAGE, LLVM_PROFILE_FILE=f"{folder}/%m.profraw")
        replay.advance(until)
        entries = sum(map(replay.share, job.options.targets), Share())
        if job.pool.stopping:
            return
        if not any(profile.stat().st_size for profile in folder.glob("*.profraw")):
            job.problem("Time ran out before any coverage was measured.")
            return
        job.summary.coverage = coverage_from(json.loads(_export(job, folder)), entries)


def coverage_from(export: Any, entries: Share) -> Coverage:
    """`export` is what `llvm-cov export` prints."""
    files = {}
    for file in export["data"][0]["files"]:
        path = Path(file["filename"]).resolve()
        if path.is_relative_to(ROOT / "core"):
            lines, branches = file["summary"]["lines"], file["summary"]["branches"]
            files[str(path.relative_to(ROOT))] = Covered(Share(lines["covered"], lines["count"]),
                                                         Share(branches["covered"], branches["count"]))
    geometry = [covered for name, covered in files.items() if Path(name).is_relative_to(GEOMETRY)]
    return Coverage(entries, sum(geometry, Covered()), sum(files.values(), Covered()), files)


def _export(job: Job, folder: Path) -> str:
    merged = folder / "all.profdata"
    _tool(job, [llvm_tool("llvm-profdata"), "merge", "-sparse", "-o", merged, *folder.glob("*.profraw")])
    return _tool(job, [llvm_tool("llvm-cov"), "export", "-summary-only", f"-instr-profile={merged}",
                       job.programs[COVERAGE] / "fuzzer"])


def _tool(job: Job, command: Command) -> str:
    ended = job.run(command, now() + _SECONDS_FOR_A_TOOL)
    if ended.status != 0:
        raise BrokenJob(f"{command[0]} ended with {ended.last_words}")
    return ended.output
