"""`graze fuzz` as a command: signals in, the verdict out."""

import contextlib
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from fuzz.campaign.driver import Driver
from fuzz.campaign.job import Builder
from fuzz.campaign.options import BadUsage, parse_options
from fuzz.campaign.progress import Progress, printable
from fuzz.campaign.summary import FIXED, Summary
from graze_tools import checkout
from graze_tools.checkout import Status


def main(arguments: Sequence[str], build: Builder = checkout.build) -> Status:
    options = parse_options(arguments)
    try:
        driver = Driver(options, build)
        _stop_on_signals(driver)
        driver.run()
    except BadUsage as error:
        return _fail(Status.BAD_INPUT, str(error))
    except OSError as error:
        return _fail(Status.BROKEN, f"broken: the results could not be written: {error}")
    except (Exception, KeyboardInterrupt) as error:
        # Python's own status would be 1, which means a finding.
        return _fail(Status.BROKEN, f"broken: {error!r}")
    with contextlib.suppress(OSError):
        print("\n".join(map(printable, _results(driver.summary, driver.output.folder))), flush=True)
    return driver.summary.exit_status


def _stop_on_signals(driver: Driver) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
            signal.signal(number, lambda *_: driver.interrupt())


def _results(summary: Summary, out: Path) -> list[str]:
    findings = [f"  {entry.status:<10} {entry.signature}  {out / entry.file}  {entry.why_new}".rstrip()
                for entry in summary.findings if entry.status != FIXED]
    return [f"{summary.verdict}: {summary.headline}", *(f"  {problem}" for problem in summary.problems),
            *findings, f"report: {out / 'report.html'}"]


def _fail(status: Status, message: str) -> Status:
    Progress(sys.stderr).say(message)
    return status
