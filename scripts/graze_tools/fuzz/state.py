"""The default places for the corpus, the nights' outputs and their history, and the caps on the last two."""

import contextlib
import os
import shutil
import time
import uuid
from pathlib import Path

from graze_tools.fuzz import locks, stored
from graze_tools.fuzz.summary import KNOWN, NEW, Night, Summary

MOST_NIGHTS = 60
MOST_BYTES_OF_NIGHTS = 1 << 30
MOST_HISTORY = 1000
NIGHTS_IN_A_TREND = 30


def state_folder() -> Path:
    given = Path(os.environ.get("XDG_STATE_HOME", ""))
    return (given if given.is_absolute() else Path.home() / ".local" / "state") / "graze"


def night_name(started: str) -> str:
    """Sorts by time, also within one second, and differs for campaigns that start together."""
    return f"{started.replace(':', '')}-{time.time_ns() // 1000:014x}{uuid.uuid4().hex[:4]}"


def point_latest_at(out: Path) -> None:
    draft = state_folder() / f".{uuid.uuid4().hex}.draft"
    draft.symlink_to(out.relative_to(state_folder()))
    draft.replace(state_folder() / "latest")


def cap_nights() -> None:
    """Removes the oldest outputs, but none that is being written. Their findings stay in the corpus."""
    size = 0
    for number, folder in enumerate(sorted(state_folder().glob("nights/[0-9]*Z-*"), reverse=True)):
        # Another campaign may be removing the same ones.
        with contextlib.suppress(FileNotFoundError):
            size += sum(file.lstat().st_size for file in folder.rglob("*"))
            if (number >= MOST_NIGHTS or size > MOST_BYTES_OF_NIGHTS) and (held := locks.try_lock(folder)):
                with held:
                    shutil.rmtree(folder)


def night_of(summary: Summary) -> Night:
    return Night(summary.started, summary.subject, summary.commit, summary.verdict, summary.seconds,
                 summary.judged, len(summary.with_status(NEW, KNOWN)),
                 summary.coverage.geometry.branches if summary.coverage else None)


def remember(name: str, night: Night) -> None:
    stored.write(state_folder() / "history" / f"{name}.json", night)
    for file in _history()[:-MOST_HISTORY]:
        file.unlink(missing_ok=True)


def nights_before(name: str, subject: str) -> list[Night]:
    """Oldest first. A record that this release cannot read is left out of the trend, and left alone."""
    nights = []
    for file in _history():
        with contextlib.suppress(stored.Unreadable):
            if file.stem != name and (night := stored.read(Night, file)).subject == subject:
                nights.append(night)
    return sorted(nights, key=lambda night: night.started)[1 - NIGHTS_IN_A_TREND:]


def _history() -> list[Path]:
    return sorted(state_folder().glob("history/[0-9]*.json"))
