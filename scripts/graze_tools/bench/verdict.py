"""graze against the best of its peers."""

import statistics
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from graze_tools.bench import wording
from graze_tools.bench.estimates import Estimate
from graze_tools.bench.results import Results
from graze_tools.bench.rows import Row, Workload


@dataclass(frozen=True)
class Duel:
    graze: Row
    peer: Row

    @property
    def ratio(self) -> Estimate | None:
        """The peer's time over graze's, unless one of them sat out."""
        return self.peer.time.over(self.graze.time) if self.peer.time and self.graze.time else None

    @property
    def outcome(self) -> str:
        if self.graze.wrong:
            return "wrong"
        if self.graze.beats(self.peer):
            return "faster"
        return "slower" if self.peer.beats(self.graze) else "tied"

    @property
    def standing(self) -> str:
        """What follows graze's name in a sentence."""
        if self.outcome in ("wrong", "tied"):
            return "was wrong" if self.graze.wrong else "ties"
        if not self.ratio:
            return "ran alone" if self.graze.time else "sat out"
        if self.outcome == "faster":
            return f"is {wording.ratio(self.ratio.value)} as fast"
        return f"takes {wording.ratio(1 / self.ratio.value)} as long"

    def __str__(self) -> str:
        if self.outcome in ("wrong", "tied"):
            return "wrong" if self.graze.wrong else "tie"
        if self.ratio:
            return wording.ratio(self.ratio.value)
        return "peers sat out" if self.graze.time else "sat out"


def duel(workload: Workload, row: Row) -> Duel | None:
    """A row of graze's against the fastest peer at its size, even one that gave wrong answers."""
    if row.role != "graze":
        return None
    best = next((peer for peer in workload.at(row.size) if peer.role == "peer"), None)
    return Duel(row, best) if best and (row.time or best.time) else None


def duels(workload: Workload) -> dict[int, Duel]:
    """By size, for graze's defaults; or for one of its strategies, if a filter left those out."""
    engine = min((row.engine for row in workload.rows if row.role == "graze"), default=None)
    found = (duel(workload, row) for row in workload.rows if row.engine == engine)
    return {each.graze.size: each for each in found if each}


def contested(workloads: Iterable[Workload]) -> list[Workload]:
    return [workload for workload in workloads if duels(workload)]


def tally(workloads: Iterable[Workload]) -> str:
    """Such as "faster in 8 of 10 races, tied in 2; median 6.1×, from 0.98× to 14×". Empty without a peer."""
    fought = [each for workload in workloads for each in duels(workload).values()]
    if not fought:
        return ""
    counts = Counter(each.outcome for each in fought)
    text = f"faster in {counts['faster']} of {wording.count(len(fought), 'race')}"
    for outcome in ("tied", "slower", "wrong"):
        text += f", {outcome} in {counts[outcome]}" if counts[outcome] else ""
    ratios = sorted(each.ratio.value for each in fought if each.ratio and not each.graze.wrong)
    if len(ratios) > 1:
        middle, low, high = map(wording.ratio, (statistics.median(ratios), ratios[0], ratios[-1]))
        return f"{text}; median {middle}, from {low} to {high}"
    return f"{text}; {wording.ratio(ratios[0])}" if ratios else text


def wrong_rows(results: Results) -> list[Row]:
    """Those that fail the run: graze's."""
    return [row for row in results.rows if row.wrong and row.role == "graze"]


def wrong_others(results: Results) -> dict[str, int]:
    """For each other engine that gave wrong answers, in how many rows."""
    return Counter(row.engine for row in results.rows if row.wrong and row.role != "graze")


def _missing(results: Results) -> str:
    return f" (built without {wording.listed(results.not_built)})" if results.not_built else ""


def headline(results: Results) -> str:
    if wrong := wrong_rows(results):
        return f"graze gave WRONG answers in {len(wrong)} of {len(results.rows)} rows, first {wrong[0].name}"
    if summary := tally(results.workloads):
        return f"against the best peer, graze is {summary}{_missing(results)}"
    return "graze met no peer in these rows, so there is no ratio"
