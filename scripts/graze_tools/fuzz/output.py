"""A campaign's output folder, and its line in history."""

import contextlib
import dataclasses
from pathlib import Path

from graze_tools.files import replace_file
from graze_tools.fuzz import locks, state
from graze_tools.fuzz.groups import Group
from graze_tools.fuzz.junit import junit_xml
from graze_tools.fuzz.options import BadUsage
from graze_tools.fuzz.page import whole_page
from graze_tools.fuzz.stored import Unreadable
from graze_tools.fuzz.summary import Summary, read_summary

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
        self._clear()
        if given is None:
            state.point_latest_at(self.folder)
        self.publish(dataclasses.replace(summary, problems=[UNFINISHED], notes=[]), [])

    def publish(self, summary: Summary, groups: list[Group]) -> None:
        try:
            self._write(summary, groups)
        except OSError as error:
            summary.problems.append(f"The results could not be written: {error}")
            self._withdraw_verdict()
            with contextlib.suppress(OSError):
                self._write(summary, [])
            raise

    def close(self) -> None:
        with self._lock:
            if self.folder.parent == state.state_folder() / "nights":
                state.cap_nights()

    def _write(self, summary: Summary, groups: list[Group]) -> None:
        for group in groups:
            replace_file(self.folder / group.entry.file, group.finding.line)
            if group.picture:
                replace_file(self.folder / group.entry.picture, group.picture)
        self._add_history(summary)
        replace_file(self.folder / "report.html", whole_page(summary, self.folder))
        replace_file(self.folder / "junit.xml", junit_xml(summary, self.folder))
        summary.write(self.folder)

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
        with contextlib.suppress(Unreadable):
            for entry in read_summary(self.folder).findings:
                (self.folder / entry.file).unlink(missing_ok=True)
                (self.folder / entry.picture).unlink(missing_ok=True)
        self._withdraw_verdict()
        (self.folder / "findings").mkdir(exist_ok=True)

    def _withdraw_verdict(self) -> None:
        for name in ("summary.json", "report.html", "junit.xml"):
            (self.folder / name).unlink(missing_ok=True)
