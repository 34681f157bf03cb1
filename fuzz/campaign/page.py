"""The morning page, rendered from a campaign's output folder."""

import math
import shlex
from dataclasses import dataclass, replace
from pathlib import Path

from markupsafe import Markup

from fuzz.campaign.signature import cause_of
from fuzz.campaign.summary import FIXED, STATUSES, Entry, Summary, duration, read_summary
from graze_tools.checkout import COMMAND
from graze_tools.report.page import render

LONGEST_CASE_SHOWN = 4000
LONGEST_PROGRAM_SHOWN = 20_000
LARGEST_PICTURE_SHOWN = 1_000_000


@dataclass
class FindingView:
    """A finding as the page shows it. What is missing or too large to show is empty."""

    entry: Entry
    command: str
    case: str
    picture: str
    worst_command: str
    worst_picture: str
    program: str


@dataclass
class Cause:
    """The findings of one kind of wrong answer on the same kinds of shape."""

    name: str
    #: The first is the one that is shown: of the most severe, the smallest.
    views: list[FindingView]

    @property
    def worst(self) -> FindingView:
        return max(self.views, key=lambda each: each.entry.worst_error or 0)

    @property
    def count(self) -> int:
        return sum(each.entry.count for each in self.views)

    @property
    def extent(self) -> str:
        return replace(self.worst.entry, count=self.count).extent

    @property
    def rank(self) -> tuple[int, float, str]:
        """A fault with no size, such as a crash, is one that no tolerance forgives."""
        error = self.worst.entry.worst_error or math.inf
        return STATUSES.index(self.views[0].entry.status), -error, self.name


def section(out: Path) -> Markup:
    """The page's body, for a page that also includes fuzz/templates/night.css in its style."""
    return _body(read_summary(out), out)


def whole_page(summary: Summary, out: Path) -> str:
    return render("fuzz/campaign/templates/report.html", summary=summary, body=_body(summary, out))


def replay_command(entry: Entry, subject: str, out: Path) -> str:
    return _replay_command(entry.file, subject, out)


def _replay_command(file: str, subject: str, out: Path) -> str:
    words = [COMMAND, "replay", str(out.resolve() / file)]
    # A command is never run because a file names it.
    return shlex.join(words + (["--subject", subject] if subject.startswith("exec:") else []))


def _body(summary: Summary, out: Path) -> Markup:
    views = [
        FindingView(entry, replay_command(entry, summary.subject, out),
                    _text(out / entry.file, LONGEST_CASE_SHOWN),
                    _text(out / entry.picture, LARGEST_PICTURE_SHOWN),
                    _replay_command(entry.worst_file, summary.subject, out),
                    _text(out / entry.worst_picture, LARGEST_PICTURE_SHOWN),
                    _text(out / entry.program, LONGEST_PROGRAM_SHOWN))
        for entry in summary.findings
    ]
    return Markup(render("fuzz/campaign/templates/night.html", summary=summary, causes=_causes(views),
                         duration=duration))


def _causes(views: list[FindingView]) -> list[Cause]:
    def rank(view: FindingView) -> tuple[int, bool, bool, int]:
        entry = view.entry
        return STATUSES.index(entry.status), entry.unshrunk, not view.case, len(view.case)

    causes: dict[str, Cause] = {}
    for view in sorted(views, key=rank):
        if view.entry.status != FIXED:
            name = cause_of(view.entry.signature)
            causes.setdefault(name, Cause(name, [])).views.append(view)
    return sorted(causes.values(), key=lambda cause: cause.rank)


def _text(file: Path, limit: int) -> str:
    return file.read_text(errors="replace") if file.is_file() and file.stat().st_size <= limit else ""
