"""The measuring programs that print one JSON document."""

import json
import subprocess
from pathlib import Path
from typing import Any

from graze_tools.checkout import BrokenJob, Status


class RefusedOptions(BrokenJob):
    """The program has told the user what is wrong with its options."""


def json_from(program: Path, *arguments: str, quick: bool, vector_target: str | None) -> Any:
    """A program that finds graze wrong ends with status 1, and says in its document where."""
    target = [] if vector_target is None else [f"--vector-target={vector_target}"]
    ran = subprocess.run([program, *["--quick"] * quick, *target, *arguments],
                         stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
    if ran.returncode not in (Status.FINE, Status.FAULT):
        failure = RefusedOptions if ran.returncode == Status.BAD_INPUT else BrokenJob
        raise failure(f"{program.name} ended with status {ran.returncode}")
    try:
        return json.loads(ran.stdout)
    except ValueError as error:
        raise BrokenJob(f"the output of {program.name} cannot be read: {error}") from error
