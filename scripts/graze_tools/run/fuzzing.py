"""A short campaign, kept apart from the nightly ones."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from fuzz.campaign import page
from fuzz.campaign.stored import Unreadable
from fuzz.campaign.summary import read_summary
from graze_tools.checkout import ROOT, BrokenJob
from graze_tools.run.outcome import Outcome, status_of


@dataclass
class Fuzzed(Outcome):
    section: Markup = Markup()


def fuzz(folder: Path, full: bool) -> Fuzzed:
    out = folder / "fuzz"
    # The corpus and the history go where the state goes.
    environment = os.environ | {"XDG_STATE_HOME": str(folder / "state")}
    # Each build with a sanitizer takes minutes, and gets seconds of this campaign.
    options = ["--time", "30s", "--without-asan" if full else "--blind", "--out", str(out)]
    ran = subprocess.run([ROOT / "scripts" / "graze", "fuzz", *options], stdin=subprocess.DEVNULL,
                         stdout=subprocess.DEVNULL, env=environment)
    try:
        summary = read_summary(out)
    except Unreadable as error:
        raise BrokenJob(f"graze fuzz ended with status {ran.returncode} and left no summary") from error
    status = max(status_of(ran.returncode), summary.exit_status)
    headline = " ".join([summary.headline, *summary.problems[:1]])
    return Fuzzed(status, " ".join(headline.split()).removesuffix("."), section=page.section(out))
