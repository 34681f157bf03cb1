"""Replays what earlier nights stored."""

import contextlib
import itertools
from pathlib import Path

from fuzz.campaign import libfuzzer
from fuzz.campaign.corpus import TRACKED, Corpus
from fuzz.campaign.finding import Finding, read_findings
from fuzz.campaign.groups import Group, Groups, occurrence_of
from fuzz.campaign.job import ASAN, FAST, Job
from fuzz.campaign.options import DEFAULT_SUBJECT, Options
from fuzz.campaign.replay import (ABSTENTION, HANG, MACHINE, REPRODUCED, SHAPES, UNJUDGED, Replayed, decode,
                                  replay, replay_with_long_timeout)
from fuzz.campaign.signature import former
from fuzz.campaign.stored import Unreadable
from fuzz.campaign.summary import CANNOT_RUN, FIXED, NEW, Share
from fuzz.campaign.targets import TARGETS

_CASES_A_PROCESS = 20
_ANOTHER_FAULT = "another fault"


def regression_files(corpus: Corpus, options: Options) -> list[Path]:
    return corpus.regression_files() + ([] if options.corpus else TRACKED.regression_files())


def need_sanitizers(files: list[Path]) -> bool:
    """Whether graze-replay may turn to its own sanitized build for any of them."""
    for file in files:
        with contextlib.suppress(Unreadable):
            if any(found.detail("kind") in ("crash", "sanitizer", "leak") for found in read_findings(file)):
                return True
    return False


class Regressions:
    def __init__(self, job: Job, groups: Groups) -> None:
        self._job = job
        self._groups = groups
        self._slow: list[Finding] = []

    def replay(self, until: float) -> None:
        """All but the slow ones."""
        job = self._job
        files = regression_files(job.corpus, job.options)
        stored = list({each.line: each for file in files for each in _read(job, file, self._groups)}.values())
        ours = [finding for finding in stored if job.concerns(finding)]
        if others := len(stored) - len(ours):
            job.note(f"Stored findings of other subjects or targets, which were not replayed: {others}.")
        ours = [finding for finding in ours if _is_fair(job, finding)]
        job.summary.regressions = Share(0, len(ours))
        self._slow = [finding for finding in ours if finding.is_slow]
        quick = [finding for finding in ours if not finding.is_slow]
        outcomes = recheck(job, quick, until)
        for finding, outcome in zip(quick, outcomes):
            if outcome and outcome.status == REPRODUCED and outcome.kind == HANG:
                self._slow.append(finding)
            elif outcome:
                self._add(finding, outcome)
        if (left := outcomes.count(None)) and not job.pool.stopping:
            job.problem(f"Time ran out with {left} of the stored regressions not yet replayed.")
        self._groups.accepted = _accepted_cases(job, stored, dict(zip(map(id, quick), outcomes)), until)

    def replay_slow(self) -> None:
        """This may outlast the campaign."""
        job, slow, self._slow = self._job, self._slow, []
        if slow:
            job.progress.stage("replaying slow regressions")
        outcomes = job.pool.each(lambda each: replay_with_long_timeout(job, each), slow)
        for finding, outcome in zip(slow, outcomes):
            if outcome:
                self._add(finding, outcome)

    def _add(self, finding: Finding, outcome: Replayed) -> None:
        job = self._job
        job.summary.regressions.done += outcome.status != CANNOT_RUN
        if not finding.details and not _is_news(job, outcome):
            return
        self._groups.add(_group(finding, outcome))
        if outcome.status == CANNOT_RUN and not _is_excused(finding, outcome):
            advice = " If that is meant, delete it or leave it out with --shapes."
            job.problem(f"The stored finding {finding.id} cannot run, so it guards nothing: "
                        f"{outcome.reason.rstrip('.')}.{advice if outcome.obstacle == ABSTENTION else ''}")


def recheck(job: Job, findings: list[Finding], until: float) -> list[Replayed | None]:
    """Whether each fault is still there. None for those that time did not reach."""
    def is_raw(finding: Finding) -> bool:
        return finding.raw is not None and finding.detail("target") in TARGETS and not job.options.is_blind

    cases = [finding for finding in findings if not is_raw(finding)]
    batches = [cases[at:at + _CASES_A_PROCESS] for at in range(0, len(cases), _CASES_A_PROCESS)]
    replayed = itertools.chain(*job.pool.each(lambda batch: replay(job, batch, until), batches))
    rerun = iter(job.pool.each(lambda finding: _rerun(job, finding, until), filter(is_raw, findings)))
    return [next(rerun if is_raw(finding) else replayed) for finding in findings]


def _accepted_cases(job: Job, stored: list[Finding], outcomes: dict[int, Replayed | None],
                    until: float) -> list[Finding]:
    """The cases that a list was written for, each with its error. `outcomes` goes by the cases' identity."""
    known = job.options.known
    if known is None or known.baseline:
        return []
    listed = [finding for finding in stored if finding.details and known.lists(finding)]
    cases = list(known.cases)
    # The same engine may have been named by another command then.
    for source in (list(filter(job.concerns, listed)), listed):
        bounded = {case.group for case in cases}
        cases += [case for case in source if case.group not in bounded]
    unmeasured = [case for case in cases if case.error is None and id(case) not in outcomes
                  and job.fuzzes(case.target) and not case.is_costly and case.raw is None]
    outcomes = outcomes | dict(zip(map(id, unmeasured), recheck(job, unmeasured, until)))
    return [_with_error(case, outcomes.get(id(case))) for case in cases]


def _with_error(finding: Finding, outcome: Replayed | None) -> Finding:
    """Earlier releases recorded none. One that is fixed, or now fails in another way, accepts no error."""
    if finding.error is not None or outcome is None or outcome.status == CANNOT_RUN:
        return finding
    is_same = outcome.status == REPRODUCED and outcome.kind == finding.detail("kind")
    return finding.with_details(relative_error=outcome.error if is_same else 0)


def _is_excused(finding: Finding, outcome: Replayed) -> bool:
    """Whether a finding that cannot run is one that this machine need not run."""
    # A crash or a broken law may come of a case that the oracles have never had an answer to.
    was_never_judged = outcome.obstacle == UNJUDGED and "expect" not in finding.members
    return was_never_judged or outcome.obstacle in (MACHINE, SHAPES, _ANOTHER_FAULT)


def _is_fair(job: Job, finding: Finding) -> bool:
    """An engine that has never heard of motion would take a sweep for a pair, and may choke on a terrain."""
    if job.options.subject == DEFAULT_SUBJECT or finding.details:
        return True
    if finding.has_buffers and "buffer" not in (job.options.shapes or "").lower():
        return False
    return finding.target not in ("terrain", "simulate", "sweep", "contact") or job.fuzzes(finding.target)


def _is_news(job: Job, outcome: Replayed) -> bool:
    """A plain case that passes is no finding, nor is one that tonight's subject need not answer."""
    must_answer = job.options.subject == DEFAULT_SUBJECT and not job.options.shapes
    return outcome.status == REPRODUCED or (outcome.status == CANNOT_RUN and must_answer)


def _rerun(job: Job, finding: Finding, until: float) -> Replayed | None:
    """Only a sanitized program can see a sanitizer's finding again, and it takes the raw input."""
    target, raw = TARGETS[finding.detail("target")], finding.raw or b""
    with job.workspace.scratch() as folder:
        (folder / "input").write_bytes(raw)
        preset = ASAN if "address" in finding.detail("sanitizer") else FAST
        rerun = libfuzzer.rerun(job, preset, target, [folder / "input"], until)
    if rerun.crashed and rerun.crashed.crash.signature(target.name) == finding.signature:
        return Replayed(REPRODUCED)
    if rerun.crashed and rerun.crashed.crash.kind == HANG:
        return Replayed(REPRODUCED, kind=HANG)
    if rerun.crashed:
        # Another fault must not hide behind this one's place in --known.
        libfuzzer.record(job, preset, target, rerun.crashed)
        return Replayed(CANNOT_RUN, reason="Its input now ends in another fault.", obstacle=_ANOTHER_FAULT)
    replayed = replay(job, [finding], until)[0] if rerun.done else None
    if replayed and replayed.status == CANNOT_RUN:
        # The rerun settles it, unless the bytes have come to mean another case.
        return Replayed(FIXED) if decode(job, target.name, raw).problem == finding.problem else replayed
    return replayed


def _group(finding: Finding, outcome: Replayed) -> Group:
    status = NEW if outcome.status == REPRODUCED else outcome.status
    # A case that now fails in another way must not hide behind its old signature's place in --known.
    signature = outcome.signature or finding.signature or f"case/{finding.id}"
    if status != NEW:
        return Group(finding, finding.group or signature, status, earlier=True,
                     explanation=outcome.reason if status == CANNOT_RUN else "")
    if signature != finding.signature == former(signature):
        finding = finding.with_details(signature=signature)
    group = finding.group if signature == finding.signature else signature
    shown = _with_error(finding, outcome) if finding.details and outcome.error else finding
    # Only a slow one is drawn here, since it could not be run again in the time that drawing has.
    return Group(shown, group, NEW, True, outcome.explanation if outcome.picture else "", outcome.picture,
                 occurrences=[occurrence_of(shown, signature, outcome.error, is_tonights=False)])


def _read(job: Job, file: Path, groups: Groups) -> list[Finding]:
    try:
        return read_findings(file)
    except Unreadable as error:
        job.problem(f"A stored regression is damaged, so it guards nothing ({error}).")
        stub = Finding({"id": file.stem, "note": str(error)})
        groups.add(Group(stub, f"unreadable/{file.name}", CANNOT_RUN, earlier=True, explanation=str(error)))
        return []
