"""Runs the benchmark program, and stores what it measured with where and how."""

import json
import platform
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

from graze_tools import checkout
from graze_tools.bench.results import Results
from graze_tools.checkout import BrokenJob, Status
from graze_tools.files import replace_file


def measure(programs: Path, out: Path, command: str, *, quick: bool, pattern: str | None,
            scenes: Sequence[Path]) -> tuple[Status, Results | None]:
    """Writes `out`/benchmarks.json. There are no results if the input was so bad that nothing ran."""
    arguments = ["--quick"] * quick + [f"--scene={scene}" for scene in scenes]
    if pattern is not None:
        arguments.append(f"--filter={pattern or '.'}")
    ran = subprocess.run([programs / "graze-bench", *arguments], stdin=subprocess.DEVNULL,
                         stdout=subprocess.PIPE)
    if ran.returncode == Status.BAD_INPUT and not ran.stdout:
        return Status.BAD_INPUT, None
    if ran.returncode not in (Status.FINE, Status.FAULT, Status.BAD_INPUT):
        raise BrokenJob(f"the benchmark program ended with status {ran.returncode}")
    try:
        document = json.loads(ran.stdout.decode(errors="replace"))
    except ValueError as error:
        raise BrokenJob(f"the benchmark program's output cannot be read: {error}") from error

    document["context"] |= {"processor": _processor(), "commit": checkout.commit(), "command": command}
    replace_file(out / "benchmarks.json", json.dumps(document, indent=1) + "\n")
    return Status(ran.returncode), Results(document)


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"^model name\s*: (.+)", info.read_text(), re.MULTILINE) if info.exists() else None
    return model[1] if model else platform.machine()
