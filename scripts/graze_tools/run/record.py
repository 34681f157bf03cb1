"""All that a run found, as five lines and as a page."""

from dataclasses import dataclass, field
from pathlib import Path

from bench.report import wording
from bench.report.report import HELPERS
from bench.report.results import Results
from bench.report.rows import Workload
from graze_tools.checkout import Status
from graze_tools.report.page import render
from graze_tools.report.pictures import Picture
from graze_tools.run.checks import Checked
from graze_tools.run.outcome import Outcome, count, worst
from graze_tools.run.timing import Timed

_CONCLUSIONS = {
    Status.FINE: "every step ran, and none found a fault",
    Status.FAULT: "a fault was found; the report explains it",
    Status.BAD_INPUT: "some input was refused; the report says where and why",
    Status.BROKEN: "a step broke, so this run does not show that graze is right",
}
_SHORT_RUN = ("This short run fuzzes without coverage or sanitizers, and times the built-in workloads at "
              "sizes up to 1,024. scripts/run --full adds coverage, UBSan, larger sizes, the scoreboard and "
              "the claims.")


def not_run() -> Outcome:
    return Outcome(Status.BROKEN, "not run")


@dataclass
class UserFile:
    path: Path
    checked: Outcome = field(default_factory=not_run)
    picture: Picture = Picture(why_missing="it was not drawn")
    scene: int | None = None  # its place among the scenes that were timed

    @property
    def name(self) -> str:
        return self.path.name if self.path.name.isprintable() else repr(self.path.name)


@dataclass
class Record:
    """A step counts as broken until it has run."""

    files: list[UserFile]
    full: bool = False
    build: Outcome = field(default_factory=not_run)
    cases: Outcome = field(default_factory=not_run)
    corpus: Outcome = field(default_factory=not_run)
    fuzzing: Outcome = field(default_factory=not_run)
    speed: Outcome = field(default_factory=not_run)

    @property
    def scope(self) -> str:
        """What was left out."""
        return "" if self.full else _SHORT_RUN

    @property
    def results(self) -> Results | None:
        return self.speed.results if isinstance(self.speed, Timed) else None

    @property
    def status(self) -> Status:
        return self.verdict()["Verdict"].status

    def timings(self, file: UserFile) -> list[Workload]:
        return self.results.of_scene(file.scene) if self.results and file.scene is not None else []

    def verdict(self) -> dict[str, Outcome]:
        lines = {
            "Cases": Outcome(worst([self.cases, self.corpus]),
                             "; ".join(dict.fromkeys([self.cases.summary, self.corpus.summary]))),
            "Fuzzing": self.fuzzing,
            "Speed": self.speed,
            "Your files": Outcome(worst(file.checked for file in self.files), self._about_files()),
        }
        status = worst([self.build, *lines.values()])
        conclusion = self.build.summary if self.build.status else _CONCLUSIONS[status]
        if status > Status.FAULT and self._found_a_fault():
            conclusion += ". A fault was found as well"
        return lines | {"Verdict": Outcome(status, conclusion)}

    def text(self) -> str:
        verdict = self.verdict()
        width = max(len(line.word) for line in verdict.values())
        return "\n".join(f"{title + ':':11} {line.word:{width}}  {line.summary}"
                         for title, line in verdict.items())

    def page(self) -> str:
        previews = self.speed.previews if isinstance(self.speed, Timed) else {}
        return render("scripts/graze_tools/run/templates/report.html", record=self, results=self.results,
                      previews=previews,
                      bench=HELPERS)

    def _found_a_fault(self) -> bool:
        steps = [self.cases, self.corpus, self.fuzzing, self.speed, *(file.checked for file in self.files)]
        return any(step.status == Status.FAULT or (isinstance(step, Checked) and step.disagreed)
                   for step in steps)

    def _about_files(self) -> str:
        if not self.files:
            return "none given; scripts/run FILE... checks and times your own scenes"
        if len(self.files) == 1:
            file = self.files[0]
            return f"{file.name}: {file.checked.summary}{self._time_of(file)}"
        troubled = [f"; {file.name}: {file.checked.summary}" for file in self.files if file.checked.status]
        fine = len(self.files) - len(troubled)
        return f"{fine} of {count(len(self.files), 'file')} fine{''.join(troubled[:2])}"

    def _time_of(self, file: UserFile) -> str:
        times = [time for workload in self.timings(file)[:1] for _, time in workload.series("graze")]
        return f"; {wording.duration(times[0].value)} a frame" if times else ""
