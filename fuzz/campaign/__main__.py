import contextlib
import os
import sys

from fuzz.campaign.cli import main
from graze_tools.checkout import Status

status = Status.BROKEN
with contextlib.suppress(OSError):  # As when --help meets a closed pipe.
    try:
        status = main(sys.argv[1:])
    finally:
        sys.stdout.flush()

# Python's own exit would flush again, and change the status if the log's disk is full.
os._exit(status)
