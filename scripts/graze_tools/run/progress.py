"""Says what is running, and that it still is."""

import contextlib
import sys
import threading
import time
from collections.abc import Iterator

HEARTBEAT_SECONDS = 15


@contextlib.contextmanager
def announce(title: str) -> Iterator[None]:
    print(f"\n== {title}", file=sys.stderr)
    start = time.monotonic()
    done = threading.Event()

    def beat() -> None:
        while not done.wait(HEARTBEAT_SECONDS):
            print(f"   ... {title}: {time.monotonic() - start:.0f} s so far", file=sys.stderr)

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        done.set()
