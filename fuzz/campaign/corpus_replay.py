"""Runs the corpus, newest entries first, through another build of the targets."""

from collections import defaultdict
from pathlib import Path

from fuzz.campaign.corpus import TRACKED
from fuzz.campaign.fuzzing import FILES_A_PROCESS, Fuzzing
from fuzz.campaign.job import COVERAGE, Job
from fuzz.campaign.schedule import part_way
from fuzz.campaign.summary import Share
from fuzz.campaign.targets import Target

Batch = tuple[Target, list[Path]]


class CorpusReplay:
    def __init__(self, job: Job, fuzzing: Fuzzing, preset: str, **environment: str) -> None:
        self._job = job
        self._fuzzing = fuzzing
        self._preset = preset
        self._environment = environment
        self._done: dict[str, set[str]] = defaultdict(set)

    def advance(self, until: float) -> None:
        """Runs entries that it has not run yet. Quick targets pass on what is left of their time."""
        targets = sorted(self._job.options.targets, key=lambda target: -target.entries_a_second)
        for place, target in enumerate(targets):
            slice_end = part_way(1 / (len(targets) - place), until)
            self._job.pool.each(lambda batch: self._run(batch, slice_end), self._batches(target))

    def share(self, target: Target) -> Share:
        names = {file.name for file in self._fuzzing.runnable_entries(target)}
        return Share(len(names & self._done[target.name]), len(names))

    def _batches(self, target: Target) -> list[Batch]:
        files = [file for file in self._fuzzing.runnable_entries(target)
                 if file.name not in self._done[target.name]]
        if self._preset == COVERAGE:
            # The tracked seeds were chosen to cover the most, and time may run out.
            seeds = {seed.name for seed in TRACKED.entries(target.name)}
            files.sort(key=lambda file: file.name not in seeds)
        return [(target, files[at:at + FILES_A_PROCESS]) for at in range(0, len(files), FILES_A_PROCESS)]

    def _run(self, batch: Batch, until: float) -> None:
        target, entries = batch
        if not self._job.pool.has_time(until):
            return
        with self._job.workspace.scratch(entries) as folder:
            files = [file for entry in entries if (file := folder / entry.name).exists()]
            done = self._fuzzing.rerun(self._preset, target, files, until, **self._environment)
        self._done[target.name].update(file.name for file in files[:done])
