"""Scenes and polygons far larger than a fuzzer would make, which long campaigns judge between rounds."""

from fuzz.campaign import stored
from fuzz.campaign.counts import read_counts
from fuzz.campaign.finding import Finding, parse_findings
from fuzz.campaign.job import RELEASE, Job
from fuzz.campaign.options import DEFAULT_SUBJECT, Options
from fuzz.campaign.pool import Command, Ended
from fuzz.campaign.schedule import LONG_CAMPAIGN, now, part_way
from graze_tools.checkout import Status

LARGE = "large"
_SHARE_OF_THE_TIME = 0.08
_HANG_SECONDS = 900
#: A scene and a pair.
_CASES_A_PROCESS = 2


def wants_large_cases(options: Options) -> bool:
    names = {target.name for target in options.targets}
    is_unlimited = options.subject in (DEFAULT_SUBJECT, "float32") and not options.shapes
    return options.time >= LONG_CAMPAIGN and {"pair", "scene"} <= names and is_unlimited


class LargeCases:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._started = 0
        self._seconds = 0.0
        self._failed = False

    def catch_up(self) -> None:
        """Judges large cases on every job until they have had their share of the time so far."""
        job = self._job
        while (self._seconds <= _SHARE_OF_THE_TIME * (now() - job.schedule.start) and not self._failed
               and job.pool.has_time(job.schedule.closing)):
            job.progress.stage("judging large cases")
            began, until = now(), part_way(0.5, job.schedule.closing)
            job.pool.each(lambda number: self._judge(self._started + number, until), range(job.pool.jobs))
            self._started += job.pool.jobs
            self._seconds += now() - began

    def _judge(self, number: int, until: float) -> None:
        job = self._job
        command: Command = [job.programs[RELEASE] / "fuzz-large", "--seed", str(job.seed(LARGE, number)),
                            "--count", str(_CASES_A_PROCESS)]
        out, deadline = job.workspace.output(f"{LARGE}-{number}"), now() + _HANG_SECONDS
        ended = job.run(command, min(until, deadline), GRAZE_FUZZ_OUT=str(out))
        if ended.status == 0 or (ended.status is None and now() < deadline):
            return
        self._failed = True
        if ended.status in (Status.BAD_INPUT, Status.BROKEN):
            job.problem(f"fuzz-large ended with {ended.last_words}")
        else:
            self._record(command, read_counts(out).cases, ended)

    def _record(self, command: Command, judged: int, ended: Ended) -> None:
        """The case that it died on is the first that it did not count."""
        job = self._job
        kind = "hang" if ended.status is None else "crash"
        printed = job.run([*command, "--print"], job.schedule.end)
        if printed.status != 0:
            job.problem(f"fuzz-large met a {kind} with {' '.join(map(str, command[1:]))}.")
            return
        case = Finding(parse_findings(printed.output)[min(judged, _CASES_A_PROCESS - 1)].problem)
        ending = f"no answer in {_HANG_SECONDS} s" if kind == "hang" else ended.last_words
        job.workspace.add_fault(Finding({"id": case.id} | case.members).with_details(
            version=stored.VERSION, target=LARGE, kind=kind, signature=f"{LARGE}/{kind}",
            description=f"fuzz-large ended with {ending}", subject=job.options.subject,
            commit=job.summary.commit))
