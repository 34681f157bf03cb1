"""A campaign from start to end: regressions, rounds of fuzzing, and the closing work."""

from fuzz.campaign.acceptance import compare_answers
from fuzz.campaign.corpus import TRACKED
from fuzz.campaign.corpus_replay import CorpusReplay
from fuzz.campaign.counts import Counts, read_counts, total
from fuzz.campaign.coverage import measure_coverage
from fuzz.campaign.fuzzing import Fuzzing
from fuzz.campaign.groups import Groups
from fuzz.campaign.job import ASAN, Job
from fuzz.campaign.large import LARGE, LargeCases, wants_large_cases
from fuzz.campaign.pruning import prune
from fuzz.campaign.regressions import Regressions
from fuzz.campaign.schedule import LONG_CAMPAIGN, now, part_way
from fuzz.campaign.triage import Triage


class Campaign:
    def __init__(self, job: Job, groups: Groups) -> None:
        self._job = job
        self._groups = groups
        self._fuzzing = Fuzzing(job)
        self._regressions = Regressions(job, groups)
        self._triage = Triage(job, groups)
        self._sanitized = CorpusReplay(job, self._fuzzing, ASAN)
        self._large = LargeCases(job) if wants_large_cases(job.options) else None

    def run(self) -> None:
        job = self._job
        try:
            with job.progress.ticking(job.schedule, self._tally):
                job.check_disk()
                self._replay_what_is_stored()
                self._fuzz()
                self._close()
        finally:
            job.summary.stats = self._counts()
            self._triage.finish()
            self._triage.judge(now())
        self._check_that_all_was_judged()

    def _replay_what_is_stored(self) -> None:
        job = self._job
        job.progress.stage("replaying regressions")
        if not job.options.corpus and not job.options.is_blind:
            job.corpus.add_entries_of(TRACKED)
        until = part_way(0.8, job.schedule.closing)
        self._triage.sort_inherited(part_way(0.3, until))
        self._regressions.replay(until)

    def _fuzz(self) -> None:
        self._round(first=True)
        while not self._job.pool.stopping and self._job.schedule.allows_another_round():
            self._between_rounds()
            self._round(first=False)

    def _round(self, first: bool) -> None:
        self._job.progress.stage("fuzzing")
        targets = [target for target in self._job.options.targets if target.name not in self._declined()]
        self._fuzzing.run_round(targets, self._job.schedule.round_end(first))

    def _declined(self) -> set[str]:
        """The targets that nobody asked for and that the subject has abstained on, if it answers others."""
        counts = self._counts()
        if self._job.options.targets_are_named or not any(each.judged for each in counts.values()):
            return set()
        return {name for name, each in counts.items() if 0 < each.cases == each.abstained.get("subject")}

    def _between_rounds(self) -> None:
        """Takes its time from fuzzing, so that little is left to do at the close."""
        job, closing = self._job, self._job.schedule.closing
        if closing - now() > 4 * job.schedule.rerun_seconds:
            self._rerun_slow_cases()
        self._look_into_faults(part_way(0.7, closing))
        if job.options.is_blind:
            return
        self._replay_with_asan(min(part_way(0.2, closing), now() + 120))
        if self._large:
            self._large.catch_up()

    def _close(self) -> None:
        job, end = self._job, self._job.schedule.end
        self._look_into_faults(part_way(0.6, end))
        if not job.options.is_blind:
            self._check_and_prune_corpus()
        elif job.options.blind:
            job.note("No coverage guided the cases, no sanitizer watched them, and the readers were not "
                     "fuzzed, as --blind asks.")
        self._triage.shrink(part_way(0.4, end))
        self._conclude()
        job.check_disk()

    def _conclude(self) -> None:
        """Slow cases come last. They take the time that they need, and leave the other steps theirs."""
        job, began = self._job, now()
        self._rerun_slow_cases()
        job.summary.stats = self._counts()
        self._check_for_lapses()
        end = max(job.schedule.end, began) + now() - began
        self._triage.finish()
        self._triage.judge(part_way(0.5, end))
        self._triage.explain(end, overrun=job.schedule.grace if job.summary.writes_programs else 0)

    def _check_for_lapses(self) -> None:
        """A subject that stops answering what it has answered leaves the night without a verdict on it."""
        job = self._job
        for target in (name for name, counts in job.summary.stats.items() if counts.lapses):
            job.problem(f"The subject stopped answering cases of the target {target} that it had answered.")
        if job.options.known:
            compare_answers(job.options.known, job.summary)

    def _rerun_slow_cases(self) -> None:
        self._regressions.replay_slow()
        self._triage.rerun_suspected_hangs()

    def _check_and_prune_corpus(self) -> None:
        job, end = self._job, self._job.schedule.end
        self._replay_with_asan(part_way(0.3 if job.options.coverage else 0.5, end))
        if job.options.without_asan:
            job.note("The corpus was not replayed with ASan, as --without-asan asks.")
        else:
            job.summary.sanitized = {each.name: self._sanitized.share(each) for each in job.options.targets}
        if job.options.coverage:
            job.progress.stage("measuring coverage")
            measure_coverage(job, self._fuzzing, part_way(0.5, end))
        job.progress.stage("pruning the corpus")
        job.summary.stats = self._counts()
        prune(job, self._fuzzing, part_way(0.3 if job.workspace.faults() else 0.9, end))

    def _replay_with_asan(self, until: float) -> None:
        if not self._job.options.without_asan:
            self._job.progress.stage("replaying with ASan")
            self._sanitized.advance(until)

    def _look_into_faults(self, until: float) -> None:
        if self._job.workspace.faults() or self._groups.open():
            self._job.progress.stage("shrinking and drawing findings")
            self._triage.advance(until)

    def _counts(self) -> dict[str, Counts]:
        outputs = self._job.workspace.root / "out"
        counts = {target.name: read_counts(outputs / target.name) for target in self._job.options.targets}
        if self._large:
            counts[LARGE] = total(map(read_counts, outputs.glob(f"{LARGE}-*")))
        for name, each in counts.items():
            each.slow = self._triage.slow[name]
        return dict(sorted(counts.items()))

    def _tally(self) -> str:
        cases = ", ".join(f"{name} {counts.judged:,}" for name, counts in self._counts().items())
        waiting = len(self._job.workspace.faults())
        return f"{cases}; findings {len(self._groups.open())}" + (f", {waiting} to shrink" if waiting else "")

    def _check_that_all_was_judged(self) -> None:
        job = self._job
        if job.summary.interrupted:
            return
        for name, counts in job.summary.stats.items():
            if name in self._declined():
                job.note(f"The subject abstained on every case of the target {name}.")
            elif counts.judged <= 0:
                job.problem(f"The target {name} judged nothing.")
        for name, share in job.summary.sanitized.items():
            if share.of and not share.done and job.options.time >= LONG_CAMPAIGN:
                job.problem(f"None of the {name} corpus was replayed with ASan.")
        if left := sum(share.of - share.done for share in job.summary.sanitized.values()):
            job.note(f"Time ran out with {left:,} corpus entries not replayed with ASan.")
