"""Ends a command with a message and an exit status, never with a stack trace."""

import os
import signal
import sys
from collections.abc import Callable

from graze_tools.checkout import BrokenJob, Status


def guarded(name: str, body: Callable[[], Status]) -> int:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[attr-defined]
    try:
        try:
            return body()
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        print(f"{name}: interrupted", file=sys.stderr)
        return 128 + signal.SIGINT
    except (BrokenJob, OSError) as error:
        _drop_unwritable_output()
        print(f"{name}: {error}", file=sys.stderr)
    except Exception as error:  # Python's own status for this would be 1, which means a fault.
        print(f"{name}: internal error: {error!r}", file=sys.stderr)
    return Status.BROKEN


def _drop_unwritable_output() -> None:
    """Python would try it again as it ends, and print the exception."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
