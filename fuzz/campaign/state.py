"""The default places for the corpus, the nights' outputs and their history, and the caps on the last two."""

import contextlib
import os
import re
import time
import uuid
from pathlib import Path

from fuzz.campaign import locks, stored
from fuzz.campaign.corpus import Corpus
from fuzz.campaign.summary import KNOWN, NEW, Night, Summary
from fuzz.campaign.written import WrittenFiles

MOST_NIGHTS = 60
MOST_BYTES_OF_NIGHTS = 1 << 30
MOST_HISTORY = 1000
NIGHTS_IN_A_TREND = 30
_NIGHT_NAME = re.compile(r"\d{4}-\d\d-\d\dT\d{6}Z-[0-9a-f]+")


def state_folder() -> Path:
    given = Path(os.environ.get("XDG_STATE_HOME", ""))
    return (given if given.is_absolute() else Path.home() / ".local" / "state") / "graze"


def night_name(started: str) -> str:
    """Sorts by time, also within one second, and differs for campaigns that start together."""
    return f"{started.replace(':', '')}-{time.time_ns() // 1000:014x}{uuid.uuid4().hex[:4]}"


def point_latest_at(out: Path) -> None:
    latest = state_folder() / "latest"
    if os.path.lexists(latest) and not (latest.is_symlink() and latest.readlink().parent == Path("nights")):
        return
    draft = state_folder() / f".{uuid.uuid4().hex}.draft"
    draft.symlink_to(out.relative_to(state_folder()))
    draft.replace(latest)


def cap_nights() -> None:
    """Removes the oldest outputs, but none that is being written. Their findings stay in the corpus."""
    size = 0
    folders = [file.parent for file in state_folder().glob("nights/*/summary.json")]
    nights = [folder for folder in folders if _NIGHT_NAME.fullmatch(folder.name) and not folder.is_symlink()]
    for number, folder in enumerate(sorted(nights, reverse=True)):
        # Another campaign may be removing the same ones.
        with contextlib.suppress(FileNotFoundError):
            size += sum(file.lstat().st_size for file in folder.rglob("*"))
            if (number >= MOST_NIGHTS or size > MOST_BYTES_OF_NIGHTS) and (held := locks.try_lock(folder)):
                with held:
                    _remove_night(folder)


def _remove_night(folder: Path) -> None:
    """Whatever the user put there stays, and the folder with it."""
    WrittenFiles(folder).remove_all()
    Corpus(folder / "corpus").drop_own_entries()
    if [file.name for file in folder.iterdir()] == [locks.NAME]:
        (folder / locks.NAME).unlink()
        folder.rmdir()


def night_of(summary: Summary) -> Night:
    return Night(summary.started, summary.subject, summary.commit, summary.verdict, summary.seconds,
                 summary.judged, len(summary.with_status(NEW, KNOWN)),
                 summary.coverage.geometry.branches if summary.coverage else None)


def remember(name: str, night: Night) -> None:
    stored.write(state_folder() / "history" / f"{name}.json", night)
    for file in _history()[:-MOST_HISTORY]:
        with contextlib.suppress(stored.Unreadable):
            stored.read(Night, file)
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
    return sorted(file for file in state_folder().glob("history/*.json") if _NIGHT_NAME.fullmatch(file.stem))
