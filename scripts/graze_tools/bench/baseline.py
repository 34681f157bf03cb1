"""`--baseline`: reads an earlier run, times again what looks slower, and gives the verdict."""

import json
import math
import re
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from graze_tools.bench import wording
from graze_tools.bench.regressions import Change, changes, widest
from graze_tools.bench.results import FILE, Results, Unreadable
from graze_tools.bench.rows import Row
from graze_tools.bench.shifts import Race, Shift, shared, shifts
from graze_tools.checkout import Status
from graze_tools.files import replace_file

TOLERANCE = 1.15
TOLERANCE_ELSEWHERE = 1.25  # on another processor or compiler, engines do not keep their ratios
_RACES_A_LOOK = 12
_LOOKS_AT_A_DOUBT = 2
_LOOKS_AT_A_REGRESSION = 6
_LIMIT = re.compile(r"over ([\d.e+-]+) s (?:for (\d+) tests|a frame)")

Retime = Callable[[list[str]], Results]


@dataclass(frozen=True)
class Baseline:
    file: Path
    results: Results

    @staticmethod
    def read(place: Path) -> "Baseline":
        """`place` is a run's folder or its JSON file. Raises Unreadable, with the cause."""
        file = place / FILE if place.is_dir() else place
        try:
            results = Results(json.loads(file.read_bytes()))
        except OSError as error:
            raise Unreadable(f"cannot read {str(file)!r}: {error.strerror}") from error
        except (ValueError, RecursionError) as error:
            raise Unreadable(f"{str(file)!r} is not JSON: {error}") from error
        if not any(row.time for row in results.rows):
            raise Unreadable("these results hold no times")
        return Baseline(file, results)

    def set_aside(self, out: Path) -> "Baseline":
        """Makes a copy if a run into `out` would replace the file."""
        if not (out / FILE).exists() or not self.file.samefile(out / FILE):
            return self
        stamp = time.strftime("%Y%m%d-%H%M%S", time.gmtime(self.file.stat().st_mtime))
        copy = out / f"benchmarks-{stamp}.json"
        replace_file(copy, self.file.read_bytes())
        return Baseline(copy, self.results)


@dataclass(frozen=True)
class Comparison:
    baseline: Baseline
    looks: Sequence[Results]  # the run, then each second look at a part of it

    @cached_property
    def shifts(self) -> list[Shift]:
        return shifts(self.baseline.results, self.looks)

    @cached_property
    def changes(self) -> list[Change]:
        return changes(self.shifts, TOLERANCE_ELSEWHERE if self._differences else TOLERANCE)

    @cached_property
    def regressions(self) -> list[Change]:
        found = widest([change for change in self.changes if change.is_regression])
        return sorted(found, key=lambda change: (-len(change.shifts), -change.slowdown))

    @property
    def overview(self) -> list[Change]:
        """Each engine throughout each group."""
        engines: dict[tuple[str, str], Change] = {}
        for change in self.changes:
            engines.setdefault((change.shifts[0].workload.group, change.shifts[0].before.engine), change)
        return list(engines.values())

    @cached_property
    def dropped_out(self) -> list[tuple[Row, Row]]:
        """graze's rows that were far inside the time limit, and now sat out: before and now."""
        return [(before, now) for _, before, now in shared(self.baseline.results, self.looks[0])
                if now.role == "graze" and 3 * before.median * (self.machine or 1) < _limit(now)]

    @property
    def machine(self) -> float | None:
        """The peers' time now over their time then."""
        peers = [shift.raw for shift in self.shifts if not shift.is_grazes]
        return math.exp(statistics.median(peers)) if peers else None

    @property
    def compared(self) -> int:
        return sum(shift.is_grazes for shift in self.shifts) + len(self.dropped_out)

    @property
    def status(self) -> Status:
        if self.regressions or self.dropped_out:
            return Status.FAULT
        return Status.FINE if self.compared else Status.BAD_INPUT

    @property
    def summary(self) -> str:
        if findings := list(self.findings()):
            return f"REGRESSION: {findings[0]}" + f", and {len(findings) - 1} more" * (len(findings) > 1)
        if not self.compared:
            return ("nothing was compared, since it shares no timed row of graze's with this run; "
                    "give both runs the same --filter and the same scene options")
        return f"no regression in {wording.count(self.compared, 'row')} of graze's"

    def findings(self) -> Iterator[str]:
        for change in self.regressions:
            yield (f"{change.name} is {change.slowdown - 1:.0%} slower "
                   f"({wording.count(len(change.shifts), 'row')}; the limit is {change.limit - 1:.0%})")
        for before, now in self.dropped_out:
            yield f"{now.name} took {wording.duration(before.median)} and now sat out ({now.sat_out})"

    def notes(self) -> Iterator[str]:
        """How far the verdict reaches."""
        if not self.compared:
            return
        if self.machine is None:
            yield "No peer is in both runs, so a slower machine cannot be told from a slower graze."
        else:
            yield f"The peers' times changed by {wording.change(self.machine)}; that is the machine."
        for what, then, now in self._differences:
            yield f"The baseline had another {what} ({then!r}, now {now!r}), which alone can move a ratio."
        if self.baseline.results.quick != self.looks[0].quick:
            yield "Only one of the runs was quick, and a quick run cycles through fewer pair cases."
        timed = {row.name for row in self.looks[0].rows if row.time and row.role == "graze"}
        if new := len(timed - {shift.before.name for shift in self.shifts}):
            yield f"The baseline has no like time for {wording.count(new, 'row')} of graze's."
        if limits := [change.limit for change in self.changes if len(change.shifts) == 1]:
            yield f"At this noise, a typical row fails alone when {statistics.median(limits) - 1:.0%} slower."

    def doubtful(self) -> list[Race]:
        """The races to time again: first those behind a regression, and of those the least looked at."""
        at_a_doubt = len(self.looks) <= _LOOKS_AT_A_DOUBT
        urgency: dict[Race, tuple[bool, int, float]] = {}
        for change in self.changes:
            if change.is_regression or (at_a_doubt and change.slowdown > TOLERANCE):
                for shift in change.shifts:
                    rank = (not change.is_regression, shift.looks, -shift.excess)
                    urgency[shift.race] = min(rank, urgency.get(shift.race, rank))
        return sorted(urgency, key=urgency.__getitem__)[:_RACES_A_LOOK]

    @cached_property
    def _differences(self) -> list[tuple[str, str, str]]:
        contexts = self.baseline.results.context, self.looks[0].context
        both = ((what, *(str(context.get(what, "unknown")) for context in contexts))
                for what in ("processor", "compiler"))
        return [(what, then, now) for what, then, now in both if then != now]


def compare(baseline: Baseline, run: Results, retime: Retime, seconds: float) -> Comparison:
    """A disturbance passes and a regression stays, so rows in doubt are retimed, for about `seconds`."""
    comparison = Comparison(baseline, [run])
    deadline = time.monotonic() + seconds
    while len(comparison.looks) <= _LOOKS_AT_A_REGRESSION and (races := comparison.doubtful()):
        again = retime([shift.before.name for shift in comparison.shifts if shift.race in races])
        comparison = Comparison(baseline, [*comparison.looks, again])
        if time.monotonic() > deadline:
            break
    return comparison


def _limit(row: Row) -> float:
    """The nanoseconds an iteration that a row which sat out is known to exceed, or else 0."""
    match = _LIMIT.search(row.sat_out)
    return float(match[1]) * 1e9 / int(match[2] or 1) if match else 0
