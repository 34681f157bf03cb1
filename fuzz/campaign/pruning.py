"""Cuts the corpus down to the entries that reach something which the others do not."""

from pathlib import Path

from fuzz.campaign import libfuzzer
from fuzz.campaign.corpus import entry_name, files_in
from fuzz.campaign.counts import Counts
from fuzz.campaign.fuzzing import Fuzzing
from fuzz.campaign.job import FAST, Job
from fuzz.campaign.options import DEFAULT_SUBJECT
from fuzz.campaign.schedule import now, share_that_fits
from fuzz.campaign.summary import Share
from fuzz.campaign.targets import Target

#: Entries reach more code than the average case does, and so take longer.
_COST_OF_AN_ENTRY = 1.5


def _seconds_to_prune(job: Job, fuzzing: Fuzzing) -> dict[Target, float]:
    """For each target's whole corpus, at the pace of tonight's cases that had every check."""
    def seconds_a_case(target: Target) -> float:
        counts = job.summary.stats.get(target.name, Counts())
        if not counts.fully_checked:
            return 1 / target.entries_a_second
        share = 1 - counts.cgal_only_seconds / counts.cpu_seconds if counts.cpu_seconds else 1
        return share * max(fuzzing.seconds[target.name], counts.cpu_seconds) / counts.fully_checked

    return {target: _COST_OF_AN_ENTRY * seconds_a_case(target) * len(fuzzing.runnable_entries(target))
            for target in job.options.targets}


def prune(job: Job, fuzzing: Fuzzing, until: float) -> None:
    """Takes the newest entries, as many as there is time for. Pruning a part loses no coverage either."""
    seconds = _seconds_to_prune(job, fuzzing)
    share = share_that_fits(list(seconds.values()), job.pool.jobs, until - now())

    def prune_part(target: Target) -> None:
        entries = fuzzing.runnable_entries(target)
        part = entries[:int(share * len(entries))]
        is_done = not part or _prune(job, fuzzing, target, part, until)
        job.summary.pruned[target.name] = Share(len(part) if is_done else 0, len(entries))

    job.pool.each(prune_part, sorted(seconds, key=seconds.__getitem__, reverse=True))


def _prune(job: Job, fuzzing: Fuzzing, target: Target, part: list[Path], until: float) -> bool:
    scratch = job.workspace.scratch
    # A merge that is cut short yields nothing, so one that is a little late may finish.
    until += job.schedule.grace
    with scratch(part) as entries, scratch() as needed, scratch() as artifacts:
        # Whatever tonight's subject, the entries worth keeping are those that reach graze's own code.
        ended = job.run([*libfuzzer.command(job, FAST, target, artifacts), "-merge=1", needed, entries],
                        until, GRAZE_SUBJECT=DEFAULT_SUBJECT, GRAZE_SHAPES="", GRAZE_TOLERANCE="")
        # -merge passes over an input that crashes, and still ends well.
        crashing = files_in(artifacts)
        fuzzing.rerun(FAST, target, crashing, max(until, job.schedule.end))
        # On a full disk it would seem to need less than it does.
        job.check_disk()
        if ended.status == 0:
            kept = {entry_name(file.read_bytes()) for file in files_in(needed) + crashing}
            job.corpus.prune(target.name, files_in(entries), kept)
        elif ended.status is not None:
            job.problem(f"The {target.name} corpus could not be pruned ({ended.last_words}).")
        elif not job.pool.stopping:
            job.note(f"Time ran out before the {target.name} corpus was pruned.")
        return ended.status == 0
