"""A campaign's output folder, and its line in history."""

import contextlib
import dataclasses
from pathlib import Path

from fuzz.campaign import locks, state
from fuzz.campaign.finding import Finding
from fuzz.campaign.groups import Group
from fuzz.campaign.junit import junit_xml
from fuzz.campaign.options import BadUsage
from fuzz.campaign.page import whole_page
from fuzz.campaign.summary import Entry, Summary
from fuzz.campaign.written import REPORTS, WrittenFiles

UNFINISHED = "The campaign has not finished: it is still running, or it was killed."


class Output:
    def __init__(self, given: Path | None, summary: Summary) -> None:
        """Marks the folder as broken at once, so that an earlier green page cannot stand for this night."""
        self._name = state.night_name(summary.started)
        self.folder = given or state.state_folder() / "nights" / self._name
        self.folder.mkdir(parents=True, exist_ok=True)
        if (held := locks.try_lock(self.folder)) is None:
            raise BadUsage(f"another campaign is writing to {self.folder}")
        self._lock = held
        self._files = WrittenFiles(self.folder)
        self._clear()
        if given is None:
            state.point_latest_at(self.folder)
        self.publish(dataclasses.replace(summary, problems=[UNFINISHED], notes=[]), [])

    def publish(self, summary: Summary, groups: list[Group]) -> None:
        try:
            self._write_findings(summary, groups)
            self._write_reports(summary)
        except OSError as error:
            summary.problems.append(f"The results could not be written: {error}")
            self._withdraw_verdict()
            with contextlib.suppress(OSError):
                self._write_reports(summary)
            raise

    def close(self) -> None:
        with self._lock:
            if self.folder.parent == state.state_folder() / "nights":
                state.cap_nights()

    def _write_findings(self, summary: Summary, groups: list[Group]) -> None:
        files: dict[str, str] = {}
        summary.findings = [self._entry(group, summary, files) for group in groups]
        for name, content in files.items():
            self._files.write(name, content)

    def _entry(self, group: Group, summary: Summary, files: dict[str, str]) -> Entry:
        """Adds the group's files to `files`."""
        shown = self._named(group.finding, "findings", files, group.picture)
        drawn = {case.id: group.drawn.get(case.id, ("", "")) for case in group.other_cases()}
        others = {f"cases/{self._named(case, 'cases', files, drawn[case.id][1]).id}.json": case
                  for case in group.other_cases()}
        file, worst = f"findings/{shown.id}.json", group.worst
        log = shown.detail("log") if group.is_open else ""
        # A sanitizer's report says more than a replay in a build without one.
        is_report = shown.raw is not None or shown.detail("kind") in ("sanitizer", "leak")
        explanation = log if is_report and log else group.explanation
        entry = Entry(shown.id, file, group.signature, group.status, group.earlier, group.unshrunk,
                      shown.detail("description"), explanation, group.why_new, cases=[*others],
                      log="" if is_report else log)
        if group.program:
            name = f"programs/{shown.id}{group.program.extension}"
            if not self._files.is_in_the_way(name, group.program.text):
                entry.program, files[name] = name, group.program.text
        if group.is_open:
            entry.found_as = sorted(group.found_as)
            # A fuzzer that dies counts nothing.
            is_tonights = any(each.is_tonights for each in group.occurrences)
            entry.count = summary.faults_of(entry.found_as) or int(is_tonights)
        if worst:
            entry.worst_error = worst.error
            files_of_it = (name for name, case in others.items() if case.id == worst.finding.id)
            entry.worst_file = next(files_of_it, file)
            entry.worst_explanation = drawn.get(worst.finding.id, ("", ""))[0]
        return entry

    def _named(self, finding: Finding, folder: str, files: dict[str, str], picture: str = "") -> Finding:
        """Under an id that neither another finding nor a file of the user's has taken."""
        while True:
            own = {f"{folder}/{finding.id}.json": finding.line}
            own |= {f"pictures/{finding.id}.svg": picture} if picture else {}
            if not any(name in files or self._files.is_in_the_way(name, text) for name, text in own.items()):
                files |= own
                return finding
            finding = finding.with_longer_id()

    def _write_reports(self, summary: Summary) -> None:
        self._add_history(summary)
        self._files.write("report.html", whole_page(summary, self.folder))
        self._files.write("junit.xml", junit_xml(summary, self.folder))
        self._files.write("summary.json", summary.text)

    def _add_history(self, summary: Summary) -> None:
        """A shard is only part of a night: --merge records the whole."""
        if summary.shard:
            return
        night = state.night_of(summary)
        summary.trend = [night]
        try:
            summary.trend = state.nights_before(self._name, summary.subject) + [night]
            state.remember(self._name, night)
        except OSError as error:
            summary.notes.append(f"This night could not be added to history: {error}")

    def _clear(self) -> None:
        """Removes what an earlier campaign wrote here, and nothing else."""
        for name in filter(self._files.is_foreign, REPORTS):
            raise BadUsage(f"{self.folder / name} is not as a campaign wrote it, and would be replaced. "
                           "Move it, or give another folder to --out")
        self._withdraw_verdict()
        self._files.remove_all()
        (self.folder / "findings").mkdir(exist_ok=True)

    def _withdraw_verdict(self) -> None:
        for name in REPORTS:
            self._files.remove(name)
