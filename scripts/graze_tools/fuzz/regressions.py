"""Replays what earlier nights stored."""

import contextlib
import itertools
from pathlib import Path

from graze_tools.fuzz import libfuzzer
from graze_tools.fuzz.corpus import TRACKED, Corpus
from graze_tools.fuzz.finding import Finding, read_findings
from graze_tools.fuzz.groups import Group, Groups
from graze_tools.fuzz.job import ASAN, FAST, Job
from graze_tools.fuzz.options import DEFAULT_SUBJECT, Options
from graze_tools.fuzz.replay import REPRODUCED, Replayed, decode, replay
from graze_tools.fuzz.stored import Unreadable
from graze_tools.fuzz.summary import CANNOT_RUN, FIXED, NEW, Share
from graze_tools.fuzz.targets import TARGETS

_CASES_A_PROCESS = 20


def regression_files(corpus: Corpus, options: Options) -> list[Path]:
    return corpus.regression_files() + ([] if options.corpus else TRACKED.regression_files())


def need_sanitizers(files: list[Path]) -> bool:
    """Whether graze-replay may turn to its own sanitized build for any of them."""
    for file in files:
        with contextlib.suppress(Unreadable):
            if any(found.detail("kind") in ("crash", "sanitizer", "leak") for found in read_findings(file)):
                return True
    return False


def replay_regressions(job: Job, groups: Groups, until: float) -> None:
    files = regression_files(job.corpus, job.options)
    stored = list({finding.line: finding for file in files for finding in _read(job, file, groups)}.values())
    ours = [finding for finding in stored if job.concerns(finding)]
    if len(ours) < len(stored):
        job.note(f"Stored findings of other subjects, which were not replayed: {len(stored) - len(ours)}.")
    ours = [finding for finding in ours if _is_fair(job, finding)]
    outcomes = recheck(job, ours, until)
    for finding, outcome in zip(ours, outcomes):
        if outcome and (finding.details or _is_news(job, outcome)):
            groups.add(_group(finding, outcome))
    job.summary.regressions = Share(sum(bool(it and it.status != CANNOT_RUN) for it in outcomes), len(ours))
    if None in outcomes and not job.pool.stopping:
        job.problem(f"Time ran out with {outcomes.count(None)} of the stored regressions not yet replayed.")


def recheck(job: Job, findings: list[Finding], until: float) -> list[Replayed | None]:
    """Whether each fault is still there. None for those that time did not reach."""
    def is_raw(finding: Finding) -> bool:
        return finding.raw is not None and finding.detail("target") in TARGETS and not job.options.is_blind

    cases = [finding for finding in findings if not is_raw(finding)]
    batches = [cases[at:at + _CASES_A_PROCESS] for at in range(0, len(cases), _CASES_A_PROCESS)]
    replayed = itertools.chain(*job.pool.each(lambda batch: replay(job, batch, until), batches))
    rerun = iter(job.pool.each(lambda finding: _rerun(job, finding, until), filter(is_raw, findings)))
    return [next(rerun if is_raw(finding) else replayed) for finding in findings]


def _is_fair(job: Job, finding: Finding) -> bool:
    """An engine that has never heard of motion would take a sweep for a pair, and may choke on a terrain."""
    if job.options.subject == DEFAULT_SUBJECT or finding.details:
        return True
    marks = {"terrain": ['"terrain":'], "simulate": ['"duration":'],
             "sweep": ['"motion":', '"continuous":true']}
    needed = next((name for name in marks if any(mark in finding.line for mark in marks[name])), None)
    return needed is None or any(each.name == needed for each in job.options.targets)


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
    if rerun.death and rerun.death.crash.signature(target.name) == finding.signature:
        return Replayed(REPRODUCED)
    if rerun.death:
        # Another fault must not hide behind this one's place in --known.
        libfuzzer.record(job, preset, target, rerun.death)
        return Replayed(CANNOT_RUN, reason="Its input now ends in another fault.")
    replayed = replay(job, [finding], until)[0] if rerun.done else None
    if replayed and replayed.status == CANNOT_RUN:
        # The rerun settles it, unless the bytes have come to mean another case.
        return Replayed(FIXED) if decode(job, target.name, raw).problem == finding.problem else replayed
    return replayed


def _group(finding: Finding, outcome: Replayed) -> Group:
    status = NEW if outcome.status == REPRODUCED else outcome.status
    # A case that now fails in another way must not hide behind its old signature's place in --known.
    signature = outcome.signature or finding.signature or f"case/{finding.id}"
    return Group(finding, signature, status, earlier=True,
                 explanation=outcome.reason if status == CANNOT_RUN else "")


def _read(job: Job, file: Path, groups: Groups) -> list[Finding]:
    try:
        return read_findings(file)
    except Unreadable as error:
        job.problem(f"A stored regression is damaged, so it guards nothing ({error}).")
        stub = Finding({"id": file.stem, "note": str(error)})
        groups.add(Group(stub, f"unreadable/{file.name}", CANNOT_RUN, earlier=True, explanation=str(error)))
        return []
