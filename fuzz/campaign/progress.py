"""Progress on standard error: one line that keeps changing on a terminal, plain lines in a log."""

import contextlib
import os
import threading
from collections.abc import Callable, Iterator
from typing import TextIO

from fuzz.campaign.schedule import Schedule, now
from fuzz.campaign.stored import Unreadable
from fuzz.campaign.summary import duration

_ERASE_LINE = "\r\x1b[K"


def printable(text: str) -> str:
    """Text from a file or a subject cannot then steer the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


class Progress:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._live = stream.isatty() and os.environ.get("TERM") != "dumb"
        self._stage = ""

    def say(self, text: str) -> None:
        self._write(f"{_ERASE_LINE if self._live else ''}graze fuzz: {printable(text)}\n")

    def stage(self, name: str) -> None:
        self._stage = name
        if not self._live:
            self.say(name)

    @contextlib.contextmanager
    def ticking(self, schedule: Schedule, tally: Callable[[], str]) -> Iterator[None]:
        done = threading.Event()

        def tick() -> None:
            while not done.wait(0.5 if self._live else min(max(schedule.seconds / 20, 5), 300)):
                # A failure to read the counts is reported by the step that needs them.
                with contextlib.suppress(OSError, Unreadable):
                    clock = f"{duration(now() - schedule.start)} of {duration(schedule.seconds)}"
                    self._show(f"{clock}, {self._stage}: {tally()}")

        thread = threading.Thread(target=tick)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()
            self._write(_ERASE_LINE if self._live else "")

    def _show(self, status: str) -> None:
        if self._live:
            width = os.get_terminal_size(self._stream.fileno()).columns or 80
            self._write(_ERASE_LINE + status[:width - 1])
        else:
            self.say(status)

    def _write(self, text: str) -> None:
        # A log that is full or a terminal that has gone must not end the night.
        with contextlib.suppress(OSError):
            self._stream.write(text)
            self._stream.flush()
