"""`graze fuzz` with the programs in TOY_PROGRAMS, and with a schedule that no slow machine can upset."""

import os
import sys
from pathlib import Path

from fuzz.campaign import cli, corpus, driver, job, schedule
from graze_tools.checkout import BrokenJob


class Brisk(schedule.Schedule):
    """Fuzzes for a moment, and leaves the other steps all the time that they want."""

    hang_seconds = int(os.environ.get("TOY_HANG_SECONDS", 30))
    rounds_left = int(os.environ.get("TOY_ROUNDS", 1))

    def allows_another_round(self):
        return Brisk.rounds_left > 0

    def round_end(self, first):
        Brisk.rounds_left -= 1
        return schedule.now() + float(os.environ.get("TOY_ROUND_SECONDS", 0.1))


def build(preset, *targets):
    if os.environ.get("TOY_BROKEN_BUILD") == preset:
        raise BrokenJob(f"the {preset} build failed")
    return Path(os.environ["TOY_PROGRAMS"]) / preset


driver.Schedule = Brisk
corpus.TRACKED.__init__(Path(os.environ["TOY_TRACKED"]))
job.LEAST_FREE_BYTES = int(os.environ.get("TOY_LEAST_FREE_BYTES", 1))
sys.exit(cli.main(["--time", "5m", *sys.argv[1:]], build))
