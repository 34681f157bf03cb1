"""Sets a campaign or a merge up, and makes sure that it ends in a page whatever happens."""

import contextlib
import dataclasses
import sys
import time
from collections.abc import Iterator

from fuzz.campaign import blind, merge
from fuzz.campaign.campaign import Campaign
from fuzz.campaign.corpus import Corpus
from fuzz.campaign.groups import Groups
from fuzz.campaign.job import ASAN, COVERAGE, FAST, RELEASE, Builder, Job
from fuzz.campaign.large import wants_large_cases
from fuzz.campaign.options import BadUsage, Options
from fuzz.campaign.output import Output
from fuzz.campaign.pool import ProcessPool
from fuzz.campaign.progress import Progress
from fuzz.campaign.promises import as_declared
from fuzz.campaign.regressions import need_sanitizers, regression_files
from fuzz.campaign.schedule import LONG_CAMPAIGN, Schedule, now
from fuzz.campaign.state import state_folder
from fuzz.campaign.stored import Unreadable
from fuzz.campaign.summary import Summary
from fuzz.campaign.targets import TARGETS
from fuzz.campaign.workspace import Workspace
from graze_tools import checkout
from graze_tools.checkout import BrokenJob

_REPLAY = "graze-replay"
#: It counts for the target `cost`, and for a replay of its findings.
_WORK = "graze-work"
#: All are built whatever --target says, since a stored crash of any of them is replayed.
_FUZZERS = tuple(target.program for target in TARGETS.values())


class Driver:
    def __init__(self, options: Options, build: Builder) -> None:
        self._options = options
        self._build = build
        self._pool = ProcessPool(options.jobs)
        self._progress = Progress(sys.stderr)
        self._groups = Groups()
        self._corpus = Corpus(options.corpus or state_folder() / "corpus")
        started = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        self.summary = Summary(checkout.commit(), options.seed, options.subject, started, findings=[],
                               problems=[], jobs=0 if options.merge else options.jobs, shard=options.shard,
                               tolerance=options.tolerance or 0, shapes=options.shapes or "",
                               names_discs=True)
        if options.merge:
            merge.join_reports(options.merge, self.summary, self._groups)
        self.output = Output(options.out, self.summary)

    def interrupt(self) -> None:
        self.summary.interrupted = self._pool.stopping = True

    def run(self) -> None:
        try:
            if self._options.merge:
                self._merge()
            else:
                self._fuzz()
        except (BrokenJob, Unreadable, OSError) as error:
            self.summary.problems.append(f"The job broke: {error}.")
        except Exception as error:
            reason = str(error) if isinstance(error, BadUsage) else repr(error)
            self.summary.problems.append(f"The job broke: {reason}")
            raise
        finally:
            self._publish()

    def _fuzz(self) -> None:
        with self._job(self._campaign_builds()) as prepared:
            # A command may build itself when it first starts, and building is not the campaign's time.
            self._options = as_declared(prepared)
            job = dataclasses.replace(prepared, options=self._options, schedule=Schedule(self._options.time))
            try:
                Campaign(job, self._groups).run()
            finally:
                self.summary.seconds = round(now() - job.schedule.start, 2)
        if self._options.shard:
            self._export_corpus()

    def _campaign_builds(self) -> dict[str, list[str]]:
        options = self._options
        if options.is_blind:
            return {RELEASE: [_REPLAY, blind.PROGRAM]}
        builds = {RELEASE: [_REPLAY], FAST: [*_FUZZERS]}
        if TARGETS["cost"] in options.targets:
            builds[RELEASE].append(_WORK)
        if wants_large_cases(options):
            builds[RELEASE].append("fuzz-large")
        regressions_need_asan = need_sanitizers(regression_files(self._corpus, options))
        if options.without_asan and not regressions_need_asan:
            return builds
        builds[ASAN] = [*_FUZZERS]
        # Otherwise graze-replay would build it on meeting such a finding, in the campaign's time.
        if options.time >= LONG_CAMPAIGN or options.subject == "adapter" or regressions_need_asan:
            builds[ASAN].append(_REPLAY)
        return builds

    def _merge(self) -> None:
        try:
            self._merge_corpora()
        finally:
            merge.judge(self._options.known, self.summary, self._groups)

    def _merge_corpora(self) -> None:
        merge.join_corpora(self._options.merge, self._corpus, self._groups)
        if self.summary.coverage:
            # The shards' figures cannot be added up, so the joined corpus is measured afresh.
            self._options, self.summary.coverage = dataclasses.replace(self._options, coverage=True), None
        if self.summary.stats:
            with self._job({RELEASE: [_REPLAY, _WORK], FAST: [*_FUZZERS]}) as job:
                merge.tidy(job, self._groups)

    @contextlib.contextmanager
    def _job(self, builds: dict[str, list[str]]) -> Iterator[Job]:
        if self._options.coverage:
            builds = builds | {COVERAGE: [target.program for target in self._options.targets]}
        programs = {}
        for preset, targets in builds.items():
            if self.summary.interrupted:
                raise BrokenJob("the build was interrupted")
            programs[preset] = self._build(preset, *targets)
        schedule = Schedule(self._options.time)
        with contextlib.closing(Workspace(self._corpus)) as workspace:
            yield Job(self._options, self.summary, self._pool, self._progress, self._corpus, workspace,
                      programs, schedule)
        self.summary.corpus = {target.name: self._corpus.cap(target.name) for target in self._options.targets}

    def _export_corpus(self) -> None:
        """A shard's output folder is all that --merge needs."""
        exported = Corpus(self.output.folder / "corpus")
        exported.add_regressions_of(self._corpus)
        exported.add_entries_of(self._corpus)
        for target in TARGETS:
            exported.cap(target)

    def _publish(self) -> None:
        with contextlib.closing(self.output):
            self.output.publish(self.summary, self._groups.by_severity())
