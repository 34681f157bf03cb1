"""A round of fuzzing: every worker runs its time slices, and a fuzzer that dies is started again."""

import os
import random
from collections import defaultdict
from pathlib import Path

from fuzz.campaign import libfuzzer
from fuzz.campaign.blind import fuzz_blind
from fuzz.campaign.corpus import entry_name, files_in
from fuzz.campaign.job import FAST, Job
from fuzz.campaign.libfuzzer import CrashedRun
from fuzz.campaign.replay import HANG
from fuzz.campaign.schedule import SHORTEST_SLICE, TimeSlice, now, part_way, share_round
from fuzz.campaign.targets import Target

FILES_A_PROCESS = 100


class Fuzzing:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._rounds = 0
        self._recorded: set[str] = set()
        #: By target, the inputs that crash it. They stay in the corpus, but are not run again tonight.
        self.crashing: dict[str, set[str]] = defaultdict(set)
        #: By target, the time that its fuzzers have had.
        self.seconds: dict[str, float] = defaultdict(float)

    def run_round(self, targets: list[Target], until: float) -> None:
        self._rounds += 1
        workers = share_round(targets, self._job.pool.jobs, until - now())
        for taken in self._job.pool.each(lambda worker: self._run_slices(*worker), enumerate(workers)):
            for time_slice in taken:
                self.seconds[time_slice.target.name] += time_slice.seconds
        self._job.workspace.save_entries()

    def runnable_entries(self, target: Target) -> list[Path]:
        """Newest first."""
        return [file for file in self._job.corpus.entries(target.name)
                if file.name not in self.crashing[target.name]]

    def rerun(self, preset: str, target: Target, files: list[Path], until: float, **environment: str) -> int:
        """Runs files in turn, going on after those that crash, and returns how far it got."""
        done = 0
        while batch := files[done:done + FILES_A_PROCESS]:
            rerun = libfuzzer.rerun(self._job, preset, target, batch, until, **environment)
            done += rerun.done
            if rerun.crashed:
                self._record_crash(preset, target, rerun.crashed)
            elif rerun.done < len(batch):
                break
        return done

    def _run_slices(self, worker: int, time_slices: list[TimeSlice]) -> list[TimeSlice]:
        """Returns them with the time that each took."""
        until, taken = now(), []
        for time_slice in time_slices:
            # A time slice that a hang has delayed still gets a moment, or its target would judge nothing.
            until = max(until + time_slice.seconds, now() + min(time_slice.seconds, SHORTEST_SLICE))
            seeds = random.Random(self._job.seed(self._rounds, worker, time_slice.target.name))
            began = now()
            if self._job.options.is_blind:
                fuzz_blind(self._job, time_slice.target, seeds, until)
            else:
                with self._job.workspace.scratch(self._sample(time_slice, seeds)) as sample:
                    self._fuzz_until(time_slice.target, sample, seeds, until)
            taken.append(TimeSlice(time_slice.target, now() - began))
        return taken

    def _sample(self, time_slice: TimeSlice, chance: random.Random) -> list[Path]:
        """All entries if there is time to load them; else the newest, and a choice of the others."""
        entries = self.runnable_entries(time_slice.target)
        half = max(int(time_slice.seconds * time_slice.target.entries_a_second / 2), 10)
        return entries[:half] + chance.sample(entries[half:], min(half, len(entries[half:])))

    def _fuzz_until(self, target: Target, sample: Path, seeds: random.Random, until: float) -> None:
        while crashed := self._fuzz(target, sample, seeds.randrange(1, 2**31), until):
            # libFuzzer always starts with the empty input, so it would never get past a crash there.
            if (not crashed.input and crashed.crash.kind != HANG) or not self._job.pool.has_time(until):
                return
            (self._job.workspace.new_entries(target.name) / entry_name(crashed.input)).unlink(missing_ok=True)
            if _drop(crashed.input, sample):
                # Restarting for each crashing entry would load all the others again each time.
                self.rerun(FAST, target, files_in(sample), part_way(0.5, until))
                for name in list(self.crashing[target.name]):
                    (sample / name).unlink(missing_ok=True)

    def _fuzz(self, target: Target, sample: Path, seed: int, until: float) -> CrashedRun | None:
        job = self._job
        job.check_disk()
        with job.workspace.artifacts(target.name) as artifacts, job.workspace.scratch() as folder:
            ended = job.run(
                [*libfuzzer.command(job, FAST, target, artifacts), *target.flags, f"-seed={seed}",
                 f"-stop_file={folder / 'stop'}", job.workspace.new_entries(target.name), sample],
                until + job.schedule.grace, (folder / "stop", until),
                GRAZE_FUZZ_OUT=str(job.workspace.output(target.name)),
                # The entries that it loads get every check under ASan and in pruning.
                GRAZE_CHECKS=os.environ.get("GRAZE_CHECKS") or "sampled")
            if crashed := libfuzzer.crashed_run_in(job, target, ended, artifacts):
                self._record_crash(FAST, target, crashed)
            elif ended.status is None and not job.pool.stopping:
                # An input that hangs would have been reported by now, so it was still loading its entries.
                job.note(f"{target.program} was still busy long after its time slice, and was stopped.")
        return crashed

    def _record_crash(self, preset: str, target: Target, crashed: CrashedRun) -> None:
        name = entry_name(crashed.input)
        self.crashing[target.name].add(name)
        # One slow input says nothing of the next, which may truly hang.
        key = crashed.crash.signature(target.name) + (name if crashed.crash.kind == HANG else "")
        if key not in self._recorded:
            self._recorded.add(key)
            libfuzzer.record(self._job, preset, target, crashed)


def _drop(content: bytes, sample: Path) -> bool:
    """Whether the sample held that input. Entries put in by hand may have any name."""
    copies = [file for file in files_in(sample)
              if file.stat().st_size == len(content) and file.read_bytes() == content]
    for file in copies:
        file.unlink()
    return bool(copies)
