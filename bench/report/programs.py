"""The measuring programs that print one JSON document."""

import json
import subprocess
from pathlib import Path
from typing import Any

from graze_tools.checkout import BrokenJob


def json_from(program: Path, *arguments: str, quick: bool) -> Any:
    ran = subprocess.run([program, *["--quick"] * quick, *arguments], stdin=subprocess.DEVNULL,
                         stdout=subprocess.PIPE)
    if ran.returncode:
        raise BrokenJob(f"{program.name} ended with status {ran.returncode}")
    try:
        return json.loads(ran.stdout)
    except ValueError as error:
        raise BrokenJob(f"the output of {program.name} cannot be read: {error}") from error
