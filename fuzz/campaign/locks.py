"""Locks on folders. The kernel lets go of them when their holder dies, so none is ever stale."""

import fcntl
from pathlib import Path
from typing import IO

NAME = ".lock"


def lock(folder: Path) -> IO[bytes]:
    """Waits for the folder, which is held until the result is closed."""
    file = (folder / NAME).open("ab")
    fcntl.flock(file, fcntl.LOCK_EX)
    return file


def try_lock(folder: Path) -> IO[bytes] | None:
    """As `lock`, but None if the folder is in use."""
    file = (folder / NAME).open("ab")
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        file.close()
        return None
    return file
