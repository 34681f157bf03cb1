"""Turns the faults that fuzzers wrote into stored findings: one a signature, shrunk, explained and drawn."""

import threading
from pathlib import Path

from graze_tools.fuzz.finding import Finding, read_findings, smallest_first
from graze_tools.fuzz.groups import Group, Groups
from graze_tools.fuzz.job import Job
from graze_tools.fuzz.regressions import recheck
from graze_tools.fuzz.replay import REPRODUCED, replay, shrink
from graze_tools.fuzz.schedule import now, part_way
from graze_tools.fuzz.stored import Unreadable
from graze_tools.fuzz.summary import NEW
from graze_tools.fuzz.workspace import INHERITED

#: Running these again would take as long, or as much memory, as it did the first time.
_TOO_COSTLY_TO_REPEAT = ("hang", "memory")


class Triage:
    def __init__(self, job: Job, groups: Groups) -> None:
        self._job = job
        self._groups = groups
        self._lock = threading.Lock()
        #: Subjects and signatures, as they were before shrinking, that are dealt with.
        self._settled: set[tuple[str, str]] = set()
        self._explained: set[str] = set()

    def sort_inherited(self, until: float) -> None:
        """A killed campaign's faults count as tonight's if they are still there. The rest are just stored."""
        job = self._job
        faults = self._read(job.workspace.faults(INHERITED))
        ours = {file: finding for file, finding in faults.items() if job.concerns(finding)}
        outcomes = zip(ours, recheck(job, list(ours.values()), until))
        gone = {file: ours[file] for file, outcome in outcomes if outcome and outcome.status != REPRODUCED}
        for finding in _one_a_signature(gone):
            job.corpus.keep(finding)
        for file in gone:
            file.unlink()

    def advance(self, until: float) -> None:
        self.shrink(part_way(0.8, until))
        self.explain(until)

    def explain(self, until: float) -> None:
        self._job.pool.each(lambda group: self._explain(group, until), self._groups.open())

    def shrink(self, until: float) -> None:
        """What it has no time for stays in the workspace."""
        self._job.pool.each(lambda finding: self._shrink(finding, until), self._waiting())

    def finish(self) -> None:
        """Stores what is still waiting, as it is."""
        for finding in self._waiting():
            self._store(finding, finding.with_details(unshrunk=True))
        self._discard_settled()

    def _waiting(self) -> list[Finding]:
        """The smallest fault of each signature that is still to be stored."""
        return _one_a_signature(self._discard_settled())

    def _discard_settled(self) -> dict[Path, Finding]:
        """Returns the faults that are left."""
        faults = self._read(self._job.workspace.faults())
        for file, finding in list(faults.items()):
            if _key(finding) in self._settled or self._is_open(finding):
                file.unlink()
                del faults[file]
        return faults

    def _is_open(self, finding: Finding) -> bool:
        return self._job.concerns(finding) and self._groups.is_open(finding.signature)

    def _shrink(self, finding: Finding, until: float) -> None:
        job = self._job
        if not job.concerns(finding) or finding.detail("kind") in _TOO_COSTLY_TO_REPEAT:
            self._store(finding, finding)
        elif shrunk := shrink(job, finding, self._patience(until)):
            self._store(finding, shrunk)
        elif job.pool.has_time(until):
            self._store(finding, finding.with_details(unshrunk=True))

    def _store(self, found: Finding, finding: Finding) -> None:
        job = self._job
        with self._lock:
            if not job.concerns(finding):
                job.corpus.keep(finding)
            elif not self._is_open(finding):
                # It counts even if the disk is too full to store it.
                group = Group(finding, finding.signature, NEW)
                self._groups.add(group)
                group.finding = job.corpus.keep(finding)
                group.ids.add(group.finding.id)
                job.progress.say(f"found {finding.signature} ({group.finding.id})")
            self._settled.add(_key(found))

    def _explain(self, group: Group, until: float) -> None:
        if group.signature in self._explained:
            return
        replayed = replay(self._job, [group.finding], self._patience(until), draw=True)[0]
        if replayed:
            group.explanation, group.picture = replayed.explanation, replayed.picture
        if replayed or self._job.pool.has_time(until):
            self._explained.add(group.signature)

    def _patience(self, until: float) -> float:
        """One stubborn finding must not take the time of all the others."""
        return min(until, now() + min(max(self._job.schedule.seconds / 10, 3), 120))

    def _read(self, files: list[Path]) -> dict[Path, Finding]:
        faults = {}
        for file in files:
            try:
                faults[file] = read_findings(file)[0]
            except Unreadable as error:
                self._job.problem(f"A fault was found, but its record is damaged: {error}")
                file.unlink()
        return faults


def _key(finding: Finding) -> tuple[str, str]:
    return finding.detail("subject"), finding.signature


def _one_a_signature(faults: dict[Path, Finding]) -> list[Finding]:
    chosen: dict[tuple[str, str], Finding] = {}
    for finding in smallest_first(list(faults.values())):
        chosen.setdefault(_key(finding), finding)
    return list(chosen.values())
