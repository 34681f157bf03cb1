"""Runs the corpus, newest entries first, through another build of the targets."""

import itertools
from collections import defaultdict
from pathlib import Path

from graze_tools.fuzz.fuzzing import FILES_A_PROCESS, Fuzzing
from graze_tools.fuzz.job import Job
from graze_tools.fuzz.summary import Share
from graze_tools.fuzz.targets import Target

Batch = tuple[Target, list[Path]]


class Sweep:
    def __init__(self, job: Job, fuzzing: Fuzzing, preset: str, **environment: str) -> None:
        self._job = job
        self._fuzzing = fuzzing
        self._preset = preset
        self._environment = environment
        self._done: dict[str, set[str]] = defaultdict(set)

    def advance(self, until: float) -> None:
        """Runs entries that it has not run yet. The targets alternate, so that each gets some of the time."""
        columns = itertools.zip_longest(*map(self._batches, self._job.options.targets))
        batches = [batch for column in columns for batch in column if batch]
        self._job.crew.each(lambda batch: self._run(batch, until), batches)

    def share(self, target: Target) -> Share:
        names = {file.name for file in self._fuzzing.harmless_entries(target)}
        return Share(len(names & self._done[target.name]), len(names))

    def _batches(self, target: Target) -> list[Batch]:
        files = [file for file in self._fuzzing.harmless_entries(target)
                 if file.name not in self._done[target.name]]
        return [(target, files[at:at + FILES_A_PROCESS]) for at in range(0, len(files), FILES_A_PROCESS)]

    def _run(self, batch: Batch, until: float) -> None:
        target, entries = batch
        if not self._job.crew.has_time(until):
            return
        with self._job.workspace.scratch(entries) as folder:
            files = [file for entry in entries if (file := folder / entry.name).exists()]
            done = self._fuzzing.rerun(self._preset, target, files, until, **self._environment)
        self._done[target.name].update(file.name for file in files[:done])
