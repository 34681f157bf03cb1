"""Cuts the corpus down to the entries that reach something which the others do not."""

from graze_tools.fuzz import libfuzzer
from graze_tools.fuzz.corpus import entry_name, files_in
from graze_tools.fuzz.fuzzing import Fuzzing
from graze_tools.fuzz.job import FAST, Job
from graze_tools.fuzz.options import DEFAULT_SUBJECT
from graze_tools.fuzz.targets import Target


def prune(job: Job, fuzzing: Fuzzing, until: float) -> None:
    job.pool.each(lambda target: _prune(job, fuzzing, target, until), job.options.targets)


def _prune(job: Job, fuzzing: Fuzzing, target: Target, until: float) -> None:
    scratch = job.workspace.scratch
    with scratch(fuzzing.harmless_entries(target)) as entries, scratch() as needed, scratch() as artifacts:
        # Whatever tonight's subject, the entries worth keeping are those that reach graze's own code.
        ended = job.run([*libfuzzer.command(job, FAST, target, artifacts), "-merge=1", needed, entries],
                        until, GRAZE_SUBJECT=DEFAULT_SUBJECT, GRAZE_SHAPES="", GRAZE_TOLERANCE="")
        # -merge passes over an input that crashes, and still ends well.
        deadly = files_in(artifacts)
        fuzzing.rerun(FAST, target, deadly, job.schedule.end)
        # On a full disk it would seem to need less than it does.
        job.check_disk()
        if ended.status == 0:
            kept = {entry_name(file.read_bytes()) for file in files_in(needed) + deadly}
            job.corpus.prune(target.name, files_in(entries), kept)
        elif ended.status is not None:
            job.problem(f"The {target.name} corpus could not be pruned ({ended.last_words}).")
        elif not job.pool.stopping:
            job.note(f"Time ran out before the {target.name} corpus was pruned.")
