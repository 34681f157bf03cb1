"""Pictures of case files, from `graze draw`."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

LARGEST_SVG = 8_000_000


@dataclass(frozen=True)
class Picture:
    svg: str = ""
    why_missing: str = ""


def draw(programs: Path, file: Path) -> Picture:
    drawn = subprocess.run([programs / "graze-draw", file.absolute()], stdin=subprocess.DEVNULL,
                           capture_output=True, encoding="utf-8", errors="replace")
    if not drawn.stdout.rstrip().endswith("</svg>"):
        return Picture(why_missing=f"graze draw ended with status {drawn.returncode}")
    if len(drawn.stdout) > LARGEST_SVG:
        return Picture(why_missing="it is too large for this page, but graze draw will write it")
    return Picture(drawn.stdout)
