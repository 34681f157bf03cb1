"""The inputs that a campaign judges with no mutant on, with their times and the mutants that each reaches."""

import subprocess
import tempfile
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path

from fuzz.campaign.corpus import TRACKED
from fuzz.campaign.libfuzzer import MOST_MEGABYTES
from fuzz.campaign.schedule import Schedule
from fuzz.campaign.targets import TARGETS
from fuzz.mutation.program import Input, MutantProgram
from graze_tools.checkout import BrokenJob
from graze_tools.files import replace_file

CORES = 2
#: Between its rounds, a campaign may give up to a fifth of the later two thirds to the replay under ASan.
FUZZING_SHARE = 1 - 0.2 * 2 / 3
REGRESSIONS = "regressions"
_TARGETS = [target for target in TARGETS.values() if target.by_default]


def fuzzing_seconds(campaign_seconds: float) -> float:
    """The CPU time that such a campaign surely has for its targets."""
    return CORES * FUZZING_SHARE * Schedule(campaign_seconds, start=0).closing


@dataclass(frozen=True)
class InputRecorder:
    program: MutantProgram
    seed: int
    #: CPU time for all targets together.
    seconds: float
    folder: Path

    def inputs(self, pool: Executor) -> list[Input]:
        """In order of time, as if the targets ran side by side, each at the pace of its weight."""
        recorded = pool.map(self._inputs_of, [REGRESSIONS, *(each.name for each in _TARGETS)])
        return sorted((each for inputs in recorded for each in inputs), key=lambda each: each.time)

    def _inputs_of(self, target: str) -> list[Input]:
        # Regressions come before the fuzzing, and take none of its time.
        weights = sum(each.weight for each in _TARGETS)
        pace = 0 if target == REGRESSIONS else weights / TARGETS[target].weight
        stored = self.folder / f"{target}.txt"
        if not stored.exists():
            replace_file(stored, self._run(target, self.seconds / pace if pace else 3600))
        inputs, before = [], 0.0
        for time, bits, data in map(str.split, stored.read_text().splitlines()):
            inputs.append(Input(target, data, pace * float(time), float(time) - before, int(bits[::-1], 2)))
            before = float(time)
        return inputs

    def _run(self, target: str, seconds: float) -> bytes:
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "new").mkdir()
            flags = () if target == REGRESSIONS else (*TARGETS[target].flags, "new")
            files = TRACKED.regression_files() if target == REGRESSIONS else TRACKED.root.glob(target)
            settings = {"GRAZE_RECORD": target, "GRAZE_SECONDS": str(seconds), "GRAZE_FUZZ_OUT": scratch}
            run = subprocess.run(
                [self.program.path, f"-seed={self.seed}", "-verbosity=0", "-print_funcs=0",
                 f"-rss_limit_mb={MOST_MEGABYTES}", *flags, *files],
                cwd=scratch, capture_output=True,
                env=self.program.environment(self.program.mutants) | settings)
        if run.returncode != 0:
            report = run.stderr[-2000:].decode(errors="replace")
            raise BrokenJob(f"{target} failed with no mutant on:\n{report}")
        return run.stdout
