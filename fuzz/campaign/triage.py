"""Turns the faults that fuzzers wrote into stored findings: for each signature the smallest and the worst."""

import dataclasses
import functools
import threading
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from fuzz.campaign import acceptance
from fuzz.campaign.finding import Finding, read_findings, smallest_first
from fuzz.campaign.groups import Group, Groups, occurrence_of
from fuzz.campaign.job import Job
from fuzz.campaign.regressions import recheck
from fuzz.campaign.replay import HANG, REPRODUCED, replay, replay_with_long_timeout, shrink
from fuzz.campaign.schedule import now, part_way
from fuzz.campaign.stored import Unreadable
from fuzz.campaign.summary import NEW
from fuzz.campaign.workspace import INHERITED

#: A fault's subject, target and signature before shrinking.
Key = tuple[str, str, str]


class Triage:
    def __init__(self, job: Job, groups: Groups) -> None:
        self._job = job
        self._groups = groups
        self._lock = threading.Lock()
        #: For each that is dealt with, the signature that it shrank to.
        self._settled: dict[Key, str] = {}
        self._first_seen_tonight: set[str] = set()
        self._explained: set[str] = set()
        self._is_judged = False
        #: By target, the cases that passed the time limit and ended when they were given more.
        self.slow: Counter[str] = Counter()

    def sort_inherited(self, until: float) -> None:
        """A killed campaign's faults count as tonight's if they are still there. The rest are just stored."""
        job = self._job
        faults = self._read(job.workspace.faults(INHERITED))
        ours = {file: found for file, found in faults.items() if job.concerns(found) and not found.is_slow}
        outcomes = zip(ours, recheck(job, list(ours.values()), until))
        gone = {file: ours[file] for file, outcome in outcomes if outcome and outcome.status != REPRODUCED}
        for finding in _one_a_signature(smallest_first(list(gone.values()))):
            job.corpus.keep(finding)
        for file in gone:
            file.unlink()

    def advance(self, until: float) -> None:
        self.shrink(part_way(0.8, until))
        self.explain(until)

    def explain(self, until: float, overrun: float = 0) -> None:
        """Each finding's own picture and program may take `overrun` seconds more."""
        for step, end in ((self._explain, until + overrun), (self._draw_worst, until)):
            self._job.pool.each(functools.partial(step, until=end), self._groups.open())

    def shrink(self, until: float) -> None:
        """What it has no time for stays in the workspace. Then it tries what earlier nights left unshrunk."""
        self._job.pool.each(lambda finding: self._shrink(finding, until), self._waiting())
        self._groups.join_unshrunk()
        left = [group.finding for group in self._groups.open()
                if group.unshrunk and _key(group.finding) not in self._settled]
        self._job.pool.each(lambda finding: self._shrink(finding.without("unshrunk", "group"), until), left)

    def rerun_suspected_hangs(self) -> None:
        """This may outlast the campaign, but then stops at the first that hangs."""
        job, has_hung = self._job, threading.Event()

        def rerun(file: Path, suspect: Finding) -> None:
            if self._is_open(suspect) or (has_hung.is_set() and now() > job.schedule.end):
                return
            if self._rerun(file, suspect):
                has_hung.set()

        if suspects := self._suspects():
            job.progress.stage("running slow cases again, with more time")
            job.pool.each(lambda suspect: rerun(*suspect), suspects.items())

    def finish(self) -> None:
        """Stores what is still waiting, as it is. Suspected hangs stay for the next campaign."""
        if self._is_judged:
            return
        for finding in self._waiting():
            self._store(finding, finding.with_details(unshrunk=True))
        self._discard_settled()
        self._groups.join_unshrunk()
        if left := len(self._suspects()):
            self._job.note(f"Cases that passed the time limit, which the next campaign runs again: {left}.")

    def judge(self, until: float) -> None:
        """Holds the groups against --known, once. A case that this brings to the fore is shrunk as well."""
        job = self._job
        if self._is_judged or not job.options.known:
            return
        self._is_judged = True
        before = {group.signature: group.finding for group in self._groups.open()}
        acceptance.judge(self._groups.open(), job.options.known, self._groups.accepted, job.summary)
        changed = [group for group in self._groups.open() if group.finding is not before[group.signature]]
        job.pool.each(lambda group: self._shrink_worst(group, until), changed)

    def _waiting(self) -> list[Finding]:
        """The smallest fault of each signature that is still to be stored."""
        faults = [fault for fault in self._discard_settled().values() if not self._is_suspect(fault)]
        return _one_a_signature(smallest_first(faults))

    def _suspects(self) -> dict[Path, Finding]:
        return {file: fault for file, fault in self._discard_settled().items() if self._is_suspect(fault)}

    def _is_suspect(self, fault: Finding) -> bool:
        return fault.detail("kind") == HANG and self._job.concerns(fault)

    def _discard_settled(self) -> dict[Path, Finding]:
        """Keeps the worst of each signature that has its finding, and returns the faults of the others."""
        faults = self._read(self._job.workspace.faults())
        done = {file: each for file, each in faults.items()
                if _key(each) in self._settled or self._is_open(each)}
        worst_first = sorted(smallest_first(list(done.values())), key=lambda fault: -(fault.error or 0))
        for fault in filter(self._job.concerns, _one_a_signature(worst_first)):
            self._add_occurrence(fault)
        for file in done:
            file.unlink()
        return {file: fault for file, fault in faults.items() if file not in done}

    def _add_occurrence(self, fault: Finding) -> None:
        signature = self._settled.get(_key(fault), fault.signature)
        group = self._groups.get(signature) or next(
            each for each in self._groups.open() if signature in each.found_as)
        fault = self._dated(fault.with_details(unshrunk=True, group=group.signature))
        if (fault.error or 0) > (group.worst and group.worst.error or 0):
            fault = self._job.corpus.keep(fault)
        group.occurrences.append(occurrence_of(fault, fault.signature, fault.error, is_tonights=True))

    def _is_open(self, finding: Finding) -> bool:
        return self._job.concerns(finding) and self._groups.is_open(finding.signature)

    def _rerun(self, file: Path, suspect: Finding) -> bool:
        """Whether it hangs."""
        replayed = replay_with_long_timeout(self._job, suspect)
        if replayed is None:
            return False
        if replayed.status == REPRODUCED:
            suspect = suspect.with_details(kind=replayed.kind, signature=replayed.signature, slow=True,
                                           description=replayed.reason, relative_error=replayed.error)
        if replayed.status == REPRODUCED or not replayed.has_ended:
            group = self._store(suspect, suspect)
            if group and group.finding.problem == suspect.problem:
                group.explanation, group.picture = replayed.explanation, replayed.picture
        with self._lock:
            self.slow[suspect.detail("target")] += replayed.has_ended
        file.unlink()
        return not replayed.has_ended

    def _shrink(self, finding: Finding, until: float) -> None:
        job = self._job
        if not job.concerns(finding) or finding.is_costly:
            self._store(finding, finding)
        elif shrunk := shrink(job, finding, self._deadline(until)):
            self._store(finding, shrunk)
        elif job.pool.has_time(until):
            self._store(finding, finding.with_details(unshrunk=True))

    def _shrink_worst(self, group: Group, until: float) -> None:
        if not group.unshrunk or group.finding.is_costly:
            return
        if shrunk := shrink(self._job, group.finding, self._deadline(until), keep_error=True):
            shown = self._job.corpus.keep(shrunk.with_details(group=group.signature, later=True))
            group.occurrences.append(occurrence_of(shown, shown.signature, shown.error, is_tonights=False))
            group.show(shown)

    def _store(self, found: Finding, finding: Finding) -> Group | None:
        job = self._job
        with self._lock:
            self._settled[_key(found)] = finding.signature
            if not job.concerns(finding):
                job.corpus.keep(finding)
                return None
            if finding.problem != found.problem:
                finding = finding.with_details(found_as=found.signature, found_error=found.error)
            self._add(finding)
            return self._groups.get(finding.signature)

    def _add(self, finding: Finding) -> None:
        other = self._groups.get(finding.signature)
        if other is None and all(case.group != finding.signature for case in self._groups.accepted):
            self._first_seen_tonight.add(finding.signature)
        finding = self._dated(finding)
        group = Group(finding, finding.signature, NEW, bool(other and other.is_open and other.earlier))
        if other and other.is_open and other.unshrunk <= group.unshrunk:
            other.occurrences.append(
                occurrence_of(finding, finding.signature, finding.error, is_tonights=True))
            return
        # It counts even if the disk is too full to store it.
        try:
            group.finding = self._job.corpus.keep(finding)
        finally:
            group.occurrences = [
                occurrence_of(group.finding, finding.signature, finding.error, is_tonights=True)]
            self._groups.add(group)
        self._job.progress.say(f"found {finding.signature} ({group.finding.id})")

    def _dated(self, finding: Finding) -> Finding:
        """A case that joins a signature on a later night must not widen what a list of signatures accepts."""
        return finding if finding.group in self._first_seen_tonight else finding.with_details(later=True)

    def _explain(self, group: Group, until: float) -> None:
        finding = group.finding
        if finding.id in self._explained or finding.is_slow:
            return
        replayed = replay(self._job, [finding], self._deadline(until), draw=True)[0]
        if replayed:
            group.explanation, group.picture = replayed.explanation, replayed.picture
            group.program = replayed.program
        if replayed or self._job.pool.has_time(until):
            self._explained.add(finding.id)

    def _draw_worst(self, group: Group, until: float) -> None:
        """It is first made as small as its error allows."""
        worst = group.worst
        if not worst or worst.finding.problem == group.finding.problem or worst.finding.id in group.drawn:
            return
        case = worst.finding
        if case.is_costly:
            return
        if case.details.get("unshrunk"):
            small = shrink(self._job, case, self._deadline(part_way(0.5, until)), keep_error=True) or case
            small = small.with_details(group=group.signature, later=True)
            if small.problem != case.problem:
                group.occurrences.append(dataclasses.replace(worst, finding=small, is_tonights=False))
                case = (group.worst or worst).finding
        if replayed := replay(self._job, [case], self._deadline(until), draw=True)[0]:
            group.drawn[case.id] = replayed.explanation, replayed.picture

    def _deadline(self, until: float) -> float:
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


def _key(finding: Finding) -> Key:
    return finding.detail("subject"), finding.target, finding.signature


def _one_a_signature(best_first: Iterable[Finding]) -> list[Finding]:
    chosen: dict[Key, Finding] = {}
    for finding in best_first:
        chosen.setdefault(_key(finding), finding)
    return list(chosen.values())
