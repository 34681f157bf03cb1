"""Fuzzing with the generators alone, which needs no clang and no sight of the subject's code."""

import random

from fuzz.campaign.job import RELEASE, Job
from fuzz.campaign.targets import Target
from graze_tools.checkout import BrokenJob

PROGRAM = "fuzz-blind"


def fuzz_blind(job: Job, target: Target, seeds: random.Random, until: float) -> None:
    job.check_disk()
    with job.workspace.scratch() as folder:
        stop = folder / "stop"
        ended = job.run(
            [job.programs[RELEASE] / PROGRAM, target.name, "--seed", str(seeds.randrange(2**63)),
             "--stop-file", stop],
            # A case that is being asked when the time slice ends gets the time to pass its limit.
            until + job.schedule.rerun_timeout, (stop, until),
            GRAZE_FUZZ_OUT=str(job.workspace.output(target.name)))
    if ended.status is None and not job.pool.stopping:
        job.note(f"The {target.name} target was still busy long after its time slice, and was stopped.")
    elif ended.status:
        raise BrokenJob(f"{PROGRAM} ended with {ended.last_words}")
