"""graze against the best of its peers."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from bench.report import wording
from bench.report.estimates import Estimate
from bench.report.results import Results
from bench.report.rows import Row, Workload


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


@dataclass(frozen=True)
class Tally:
    """Rows of one kind of work, each against its best peer."""

    title: str
    duels: list[Duel]

    @property
    def ratios(self) -> list[tuple[float, Row]]:
        """Each with graze's row, the lowest first. A wrong answer of graze's has none."""
        found = ((each.ratio.value, each.graze) for each in self.duels if each.ratio and not each.graze.wrong)
        return sorted(found, key=lambda entry: entry[0])

    @property
    def mean(self) -> float | None:
        """The geometric mean of the ratios."""
        return statistics.geometric_mean(ratio for ratio, _ in self.ratios) if self.ratios else None

    def count(self, outcome: str) -> int:
        return sum(each.outcome == outcome for each in self.duels)

    def __str__(self) -> str:
        """Such as "6.1× as fast (geometric mean); faster in 8 of 10 rows, tied in 2"."""
        text = f"faster in {self.count('faster')} of {wording.count(len(self.duels), 'row')}"
        for outcome in ("tied", "slower", "wrong"):
            text += f", {outcome} in {self.count(outcome)}" if self.count(outcome) else ""
        return f"{wording.ratio(self.mean)} as fast (geometric mean); {text}" if self.mean else text


def tally(workloads: Sequence[Workload]) -> Tally | None:
    """Of workloads of one kind, unless none compares graze like with like against a peer."""
    found = [each for workload in workloads if not workload.not_in_summary
             for each in duels(workload).values()]
    return Tally(_title(workloads[0]), found) if found else None


def tallies(results: Results) -> list[Tally]:
    """One for each group, and then one for each way of timing the scenes."""
    kinds = defaultdict(list)
    scenes = (results.of_scene(file) for file in results.scenes())
    for workload in chain(*results.built_in().values(), *scenes):
        kinds[_title(workload)].append(workload)
    return [each for each in map(tally, kinds.values()) if each]


def left_out(workloads: Iterable[Workload]) -> list[str]:
    """A sentence for each reason why workloads that have ratios stay out of the summaries."""
    names = defaultdict(list)
    for workload in contested(workloads):
        if workload.not_in_summary:
            names[workload.not_in_summary].append(workload.key)
    return [f"The means leave out {wording.listed(keys)}: {reason}." for reason, keys in names.items()]


def _title(workload: Workload) -> str:
    if workload.scene is None:
        return workload.kind.title
    if workload.group == "broad":
        return "Boxes of scenes"
    return "Scenes with preparation" if workload.includes_preparation else "Scenes"


def wrong_rows(results: Results) -> list[Row]:
    """Those that fail the run: graze's."""
    return [row for row in results.rows if row.wrong and row.role == "graze"]


def wrong_others(results: Results) -> dict[str, int]:
    """For each other engine that gave wrong answers, in how many rows."""
    return Counter(row.engine for row in results.rows if row.wrong and row.role != "graze")


def conditions(results: Results) -> Iterator[str]:
    """What a reader must know beside any ratio."""
    if results.vector_target_was_forced:
        yield f"graze ran on the vector target {results.vector_target}, as --vector-target asked."
    elif results.vector_target:
        yield f"graze picked the vector target {results.vector_target} at run time."
    for build in results.notes("build").values():
        yield f"{build}."
    yield from left_out(results.workloads)


def headline(results: Results) -> str:
    if wrong := wrong_rows(results):
        return f"graze gave WRONG answers in {len(wrong)} of {len(results.rows)} rows, first {wrong[0].name}"
    if results.wrong_sections:
        return f"graze gave WRONG answers in {wording.listed(results.wrong_sections)}"
    found = tallies(results)
    if not found and contested(results.workloads):
        return "none of these rows compares like with like, so there is no mean"
    if not found:
        return "graze met no peer in these rows, so there is no ratio"
    means = ", ".join(f"{each.title.lower()} {wording.ratio(each.mean) if each.mean else 'no ratio'}"
                      for each in found)
    target = f" on {results.vector_target}" if results.vector_target else ""
    slower, rows = sum(each.count("slower") for each in found), sum(len(each.duels) for each in found)
    missing = f" (built without {wording.listed(results.not_built)})" if results.not_built else ""
    return (f"graze's speed{target} over the best peer's, as geometric means: {means}; "
            f"slower in {slower} of {wording.count(rows, 'row')}{missing}")
