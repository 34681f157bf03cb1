"""The straightened arc beside the exact sweep: the member "straightening" of benchmarks.json."""

import math
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from bench.report import oracle_sample
from bench.report.estimates import stored_median
from bench.report.oracle_sample import OracleSample
from bench.report.programs import json_from

FORMAT = 2
PROGRAM = "graze-straightening"


@dataclass(frozen=True)
class Trial:
    radius: float
    degrees: float
    exact_nanoseconds: float
    straightened_nanoseconds: float
    missed: float
    invented: float
    time_error: float
    point_error: float


@dataclass(frozen=True)
class Straightening:
    sweeps: int  # in each trial
    trials: list[Trial]
    oracle: OracleSample  # of the exact sweeps

    def wrong(self, trial: Trial) -> float:
        return (trial.missed + trial.invented) / self.sweeps

    def good_from(self, most_wrong: float) -> float | None:
        """The least radius from which it is wrong no more often than that, at any angle."""
        worst = max((trial.radius for trial in self.trials if self.wrong(trial) > most_wrong), default=0)
        return min((trial.radius for trial in self.trials if trial.radius > worst), default=None)

    @property
    def speed_up(self) -> float:
        return (sum(trial.exact_nanoseconds for trial in self.trials)
                / sum(trial.straightened_nanoseconds for trial in self.trials))


def measure(programs: Path, *, quick: bool, vector_target: str | None = None) -> Any:
    return json_from(programs / PROGRAM, quick=quick, vector_target=vector_target)


def read(document: Any) -> Straightening:
    """Raises KeyError, TypeError or ValueError if the document is not what `measure` gives."""
    if int(document["format"]) > FORMAT:
        raise ValueError("the straightened arc was measured by a newer graze")
    sweeps = int(document["sweeps"])
    trials = list(map(_trial, document["points"]))
    if not trials or not all(_is_sound(trial, sweeps) for trial in trials):
        raise ValueError("the straightened arc's measurements are missing or out of range")
    return Straightening(sweeps, trials, oracle_sample.read(document["points"]))


def _trial(point: Any) -> Trial:
    return Trial(*(stored_median(point[name]) if name.endswith("nanoseconds") else float(point[name])
                   for name in (field.name for field in fields(Trial))))


def _is_sound(trial: Trial, sweeps: int) -> bool:
    positive = (sweeps, trial.radius, trial.degrees, trial.exact_nanoseconds, trial.straightened_nanoseconds)
    return (all(0 <= number < math.inf for number in vars(trial).values()) and min(positive) > 0
            and trial.missed + trial.invented <= sweeps)
