"""Runs programs on a number of cores, each until a deadline, and never lets one outlive the driver."""

import contextlib
import os
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TypeVar

from fuzz.campaign.schedule import now

Item = TypeVar("Item")
Result = TypeVar("Result")
Command = Sequence[str | Path]

_LONGEST_LOG = 1 << 20
_GRACE_WHEN_STOPPING = 1.0
_GRACE_FOR_A_REPORT = 5.0
_START_OF_A_REPORT = re.compile(r"ERROR: \w+(?:Sanitizer|Fuzzer): |runtime error: ")


@dataclass(frozen=True)
class Ended:
    #: None if it was cut short, or never started, for lack of time.
    status: int | None
    output: str = ""
    log: str = ""

    @property
    def last_words(self) -> str:
        ending = f"signal {-self.status}" if self.status and self.status < 0 else f"status {self.status}"
        return ": ".join([ending, *self.log.strip().splitlines()[-1:]])[:400]


class ProcessPool:
    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        #: Set by a signal or a failure. Every deadline then counts as passed.
        self.stopping = False

    def has_time(self, until: float) -> bool:
        return not self.stopping and now() < until

    def each(self, work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        def guarded(item: Item) -> Result:
            try:
                return work(item)
            except BaseException:
                self.stopping = True
                raise

        with ThreadPoolExecutor(self.jobs) as threads:
            return list(threads.map(guarded, items))

    def run(self, command: Command, environment: dict[str, str], until: float,
            stop: tuple[Path, float] | None = None) -> Ended:
        """Kills the program at `until`. `stop` is a file that asks it to end, and when to make that file."""
        if not self.has_time(until):
            return Ended(None)
        folder = environment["TMPDIR"]
        with tempfile.TemporaryFile(dir=folder) as output, tempfile.TemporaryFile(dir=folder) as log:
            with _tethered(command, environment, output, log) as process:
                status = self._wait(process, until, stop)
                if status is None and _START_OF_A_REPORT.search(_read(log, _LONGEST_LOG)):
                    # Cut short before its stack, the report would give the fault a second signature.
                    with contextlib.suppress(subprocess.TimeoutExpired):
                        status = process.wait(_GRACE_FOR_A_REPORT)
            return Ended(status, _read(output), _read(log, _LONGEST_LOG))

    def _wait(self, process: subprocess.Popen[bytes], until: float,
              stop: tuple[Path, float] | None) -> int | None:
        if stop and self._poll(process, min(stop[1], until)) is None:
            stop[0].write_text("libFuzzer ignores an empty file.")
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(min(_GRACE_WHEN_STOPPING, until - now()))
        return self._poll(process, until)

    def _poll(self, process: subprocess.Popen[bytes], until: float) -> int | None:
        while process.poll() is None and self.has_time(until):
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(min(0.05, until - now()))
        return process.returncode


@contextlib.contextmanager
def _tethered(command: Command, environment: dict[str, str], output: IO[bytes],
              log: IO[bytes]) -> Iterator[subprocess.Popen[bytes]]:
    """Starts a program in a process group whose leader kills the group when a pipe from us closes.

    The kernel closes the pipe even after kill -9, and the group holds the program's own children too.
    """
    leader = subprocess.Popen(["/bin/sh", "-c", "read -r _; kill -s KILL 0"], stdin=subprocess.PIPE,
                              process_group=0)
    with leader:
        process = subprocess.Popen(command, env=os.environ | environment, stdin=subprocess.DEVNULL,
                                   stdout=output, stderr=log, process_group=leader.pid)
        yield process
    process.wait()


def _read(file: IO[bytes], last: int | None = None) -> str:
    """Without seeking, since a program that is still writing shares the file's position."""
    size = os.fstat(file.fileno()).st_size
    start = 0 if last is None else max(size - last, 0)
    return os.pread(file.fileno(), size - start, start).decode(errors="replace")
