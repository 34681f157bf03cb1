"""`--baseline`: reads an earlier run, times again what looks slower, and gives the verdict."""

import json
import math
import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bench.report import regressions, wording
from bench.report.doubts import Doubt, doubts
from bench.report.regressions import Change, Compared
from bench.report.results import FILE, Results, Unreadable
from bench.report.rows import Row
from graze_tools.checkout import Status
from graze_tools.files import replace_file

_RERUNS_FOR_A_REGRESSION = 10
_MOST_RERUNS = 40
_FEWEST_RERUNS = 2
_BEYOND_ANY_DISTURBANCE = 5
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
    run: Results
    reruns: Sequence[Results] = ()  # each of the rows that still looked slower

    @cached_property
    def rows(self) -> list[Compared]:
        return regressions.compared(self.baseline.results, self.run, self.reruns)

    @cached_property
    def doubts(self) -> list[Doubt]:
        return list(doubts(self.baseline.results, self.run, self.rows))

    @cached_property
    def changes(self) -> list[Change]:
        return regressions.changes(self.rows, math.prod(doubt.least for doubt in self.doubts),
                                   math.prod(doubt.most for doubt in self.doubts))

    @cached_property
    def regressions(self) -> list[Change]:
        return regressions.widest([change for change in self.changes if change.is_regression])

    @cached_property
    def undecided(self) -> list[Change]:
        return regressions.widest([change for change in self.changes
                                   if not change.is_fine and not change.is_regression])

    @property
    def overview(self) -> list[Change]:
        """Each engine throughout each group."""
        engines: dict[tuple[str, ...], Change] = {}
        for change in self.changes:
            engines.setdefault(tuple(change.name.split("/")[::2]), change)
        return list(engines.values())

    @cached_property
    def dropped_out(self) -> list[tuple[Row, Row]]:
        """graze's rows that were far inside the time limit, and now are skipped: before and now."""
        leeway = 3 * math.prod(doubt.most for doubt in self.doubts)
        return [(before, now) for before, now in regressions.shared(self.baseline.results, self.run)
                if now.role == "graze" and leeway * before.median < _limit(now)]

    @property
    def status(self) -> Status:
        if self.regressions or self.dropped_out:
            return Status.FAULT
        if self.undecided:
            return Status.BROKEN
        return Status.FINE if self.rows else Status.BAD_INPUT

    @property
    def summary(self) -> str:
        if findings := list(self.findings()):
            word = "REGRESSION" if self.status == Status.FAULT else "CANNOT TELL"
            return f"{word}: {findings[0]}" + f"; and {len(findings) - 1} more" * (len(findings) > 1)
        if not self.rows:
            return ("nothing was compared, since it shares no timed row of graze's with this run; "
                    "give both runs the same --filter and the same scene options")
        return f"no regression in {wording.count(len(self.rows), 'row')} of graze's"

    def findings(self) -> Iterator[str]:
        for change in self.regressions:
            yield (f"{change.name} is {change.slowdown - 1:.0%} slower "
                   f"({wording.count(len(change.rows), 'row')}; the limit is {change.limit - 1:.0%})")
        for before, now in self.dropped_out:
            yield f"{now.name} took {wording.duration(before.median)} and is now skipped ({now.skip_reason})"
        for change in self.undecided:
            cause = (self.doubts[0].cause if self.doubts
                     else f"the machine stayed {change.machine_most - 1:.0%} slower than for the baseline")
            yield f"the time of {change.name} changed by {wording.change(change.slowdown)}, but {cause}"

    def notes(self) -> Iterator[str]:
        """How far the verdict reaches."""
        if not self.rows:
            return
        earlier = self.baseline.results
        for doubt in self.doubts if self.status != Status.BROKEN else self.doubts[1:]:
            yield f"The verdict allows that {doubt.cause}."
        if self.undecided:
            yield "Make both runs on one idle machine, with one vector target."
        if self.regressions and not any(row.before.best_speed for row in self.rows):
            yield "This baseline does not hold the machine's speed, so a slower machine would look the same."
        if (then := earlier.context.get("compiler")) != (now := self.run.context.get("compiler")):
            yield f"The baseline had another compiler ({then!r}, now {now!r})."
        if earlier.quick != self.run.quick:
            yield "Only one of the runs was quick, and a quick run cycles through fewer pair cases."
        if new := sum(row.role == "graze" for row in self.run.rows if row.time) - len(self.rows):
            yield f"The baseline has no like time for {wording.count(new, 'row')} of graze's."

    def suspects(self) -> list[str]:
        """The rows whose floors, if they fell, could clear a change. Another machine's doubt stays."""
        names = (row.name for change in self.changes
                 if change.is_regression or (not change.is_fine and change.machine_least > 1 / 2)
                 for row in change.rows if row.slowdown > regressions.LIMIT * change.machine_least)
        return list(dict.fromkeys(names))


def compare(baseline: Baseline, run: Results, retime: Retime, seconds: float) -> Comparison:
    """A disturbance passes and a regression stays, so suspects are timed again, for up to about `seconds`."""
    comparison = Comparison(baseline, run)
    deadline = time.monotonic() + seconds
    for done in range(_MOST_RERUNS):
        worst = max((change.slowdown for change in comparison.regressions), default=0)
        may_stop = time.monotonic() > deadline or worst > _BEYOND_ANY_DISTURBANCE
        is_settled = (worst and done >= _RERUNS_FOR_A_REGRESSION) or (may_stop and done >= _FEWEST_RERUNS)
        if is_settled or not (suspects := comparison.suspects()):
            break
        comparison = Comparison(baseline, run, [*comparison.reruns, retime(suspects)])
    return comparison


def _limit(row: Row) -> float:
    """The nanoseconds an iteration that a row which was skipped is known to exceed, or else 0."""
    match = _LIMIT.search(row.skip_reason)
    return float(match[1]) * 1e9 / int(match[2] or 1) if match else 0
