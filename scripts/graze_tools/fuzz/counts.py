"""What the fuzz programs counted. Each process keeps one file, and the files add up."""

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from graze_tools.fuzz import stored


@dataclass
class Answers:
    """One pair of shape kinds. An exact touch is counted as neither a hit nor a miss."""

    hit: int = 0
    miss: int = 0
    touch: int = 0
    cpu_seconds: float = 0

    @property
    def cases(self) -> int:
        return self.hit + self.miss + self.touch


@dataclass
class Counts:
    cases: int = 0
    cpu_seconds: float = 0
    unchecked: int = 0
    fast_unsure: int = 0
    abstained: dict[str, int] = field(default_factory=dict)
    kinds: dict[str, Answers] = field(default_factory=dict)

    @property
    def judged(self) -> int:
        return self.cases - self.unchecked


def total(parts: Iterable[Counts]) -> Counts:
    result = Counts()
    for part in parts:
        result = _add(result, part)
    return result


def read_counts(folder: Path) -> Counts:
    """The counts of every process that had `folder` as its GRAZE_FUZZ_OUT."""
    return total(stored.read(Counts, file) for file in folder.glob("stats/[!.]*.json"))


def _add(a: Any, b: Any) -> Any:
    if dataclasses.is_dataclass(a):
        return type(a)(**_add(vars(a), vars(b)))
    if isinstance(a, dict):
        return a | {key: _add(a[key], value) if key in a else value for key, value in b.items()}
    return a + b
