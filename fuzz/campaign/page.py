"""The morning page, rendered from a campaign's output folder."""

import shlex
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from fuzz.campaign.summary import Entry, Summary, duration, read_summary
from graze_tools.checkout import COMMAND
from graze_tools.report.page import render

LONGEST_CASE_SHOWN = 4000
LARGEST_PICTURE_SHOWN = 1_000_000


@dataclass
class Exhibit:
    """A finding as the page shows it. What is missing or too large to show is empty."""

    entry: Entry
    command: str
    case: str
    picture: str
    worst_command: str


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
    exhibits = [
        Exhibit(entry, replay_command(entry, summary.subject, out),
                _text(out / entry.file, LONGEST_CASE_SHOWN),
                _text(out / entry.picture, LARGEST_PICTURE_SHOWN),
                _replay_command(entry.worst_file, summary.subject, out))
        for entry in summary.findings
    ]
    return Markup(render("fuzz/campaign/templates/night.html", summary=summary, exhibits=exhibits,
                         duration=duration))


def _text(file: Path, limit: int) -> str:
    return file.read_text(errors="replace") if file.is_file() and file.stat().st_size <= limit else ""
