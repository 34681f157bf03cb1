"""A subject that stops answering what it has answered leaves the night without a verdict on it."""

from fuzz.campaign.acceptance import compare_answers
from fuzz.campaign.finding import read_findings
from fuzz.campaign.job import Job
from fuzz.campaign.replay import ABSTENTION, replay
from fuzz.campaign.schedule import now

#: An engine that fails once in a while has not stopped.
_REFUSALS = 6


def check_for_lapses(job: Job) -> None:
    for target, counts in job.summary.stats.items():
        if counts.lapses or (counts.answered < counts.cases and _refuses_an_answered_case(job, target)):
            job.problem(f"The subject stopped answering cases of the target {target} that it had answered.")
    if job.options.known:
        compare_answers(job.options.known, job.summary)


def _refuses_an_answered_case(job: Job, target: str) -> bool:
    """A fuzzer sees a lapse within its own turn. This sees one that began between two turns."""
    if not job.options.subject.startswith("exec:"):
        return False
    for file in sorted(job.workspace.output(target).glob("answered/[!.]*.json"))[:1]:
        outcomes = replay(job, read_findings(file) * _REFUSALS, now() + job.schedule.grace)
        return all(outcome and outcome.obstacle == ABSTENTION for outcome in outcomes)
    return False
