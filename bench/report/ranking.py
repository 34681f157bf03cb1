"""Which engine to choose for a workload, and how to select it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from bench.report import wording
from bench.report.results import Results
from bench.report.rows import DEFAULT, FLOAT, Row, Workload

# The default is meant to stay this close to the best strategy.
CLOSE = 1.2


@dataclass(frozen=True)
class Selector:
    flag: str
    code: str


@dataclass(frozen=True)
class Ranking:
    """The native engines that gave right answers at one size."""

    workload: Workload
    size: int
    order: list[Row]  # the fastest first, and never empty
    default: Row | None

    @property
    def fastest(self) -> list[Row]:
        """The fastest, or all who tie for first place."""
        return [row for row in self.order if not self.order[0].beats(row)]

    @property
    def next_fastest(self) -> Row | None:
        return next((row for row in self.order if self.order[0].beats(row)), None)

    @property
    def margin(self) -> float | None:
        return self.next_fastest.median / self.order[0].median if self.next_fastest else None

    @property
    def best_of_graze(self) -> Row | None:
        return next((row for row in self.order if row.role == "graze"), None)

    @property
    def lag(self) -> float | None:
        """The default's time over that of graze's best strategy, if that is beyond the noise."""
        best, default = self.best_of_graze, self.default
        return default.median / best.median if best and default and best.beats(default) else None

    @property
    def rates_default(self) -> bool:
        return bool(self.default) and any(_is_strategy(row) for row in self.order)

    @property
    def default_will_do(self) -> bool:
        return self.rates_default and (self.lag or 1) <= CLOSE

    @property
    def who(self) -> str:
        """Such as "graze-sap is fastest, 1.4× as fast as graze-grid"."""
        names = [row.engine for row in self.fastest]
        if len(self.order) == 1:
            native = " as native code" * any(row.runtime for row in self.workload.rows)
            return f"only {names[0]} was timed{native} with right answers"
        first = f"{wording.listed(names)} tie" if len(names) > 1 else f"{names[0]} is fastest"
        if not self.next_fastest or not self.margin:
            return first
        return f"{first}, {wording.ratio(self.margin)} as fast as {self.next_fastest.engine}"

    @property
    def advice(self) -> str:
        if not self.rates_default or not self.best_of_graze:
            return ""
        best = self.best_of_graze.engine
        if best == DEFAULT:
            return "Keep the default."
        if not self.lag:
            return f"The default is level with {best}, so you need not choose."
        return f"The default takes {wording.ratio(self.lag)} as long as {best}."

    @property
    def selector(self) -> Selector | None:
        return selector(self.workload, self.best_of_graze.engine) if self.best_of_graze else None


def _is_strategy(row: Row) -> bool:
    return row.role == "graze" and row.engine != DEFAULT


def strategy(engine: str) -> str:
    """As `--broadphase` names it. Another library's engine keeps its name."""
    return "auto" if engine == DEFAULT else engine.removeprefix(f"{DEFAULT}-")


def selector(workload: Workload, engine: str) -> Selector:
    name = strategy(engine)
    return Selector(f"--broadphase {name}", workload.kind.declaration % name.replace("auto", "automatic"))


def ranking(workload: Workload, size: int) -> Ranking | None:
    """The default runs one of the strategies and would tie with it, so it places only by beating all."""
    order = [row for row in workload.at(size)
             if row.time and not row.wrong and not row.runtime and row.engine != FLOAT]
    default = next((row for row in order if row.engine == DEFAULT), None)
    if default and any(_is_strategy(row) and not default.beats(row) for row in order):
        order.remove(default)
    return Ranking(workload, size, order, default) if order and workload.kind.declaration else None


def rankings(workloads: Iterable[Workload]) -> list[Ranking]:
    found = (ranking(workload, size) for workload in workloads for size in workload.sizes)
    return [each for each in found if each and len(each.order) > 1]


def firsts(all_ranked: Iterable[Ranking]) -> dict[str, tuple[int, int]]:
    """For each engine that came first, how often alone and how often in a tie. The most often first."""
    places = Counter((row.engine, len(ranked.fastest) > 1) for ranked in all_ranked for row in ranked.fastest)
    counts = {engine: (places[engine, False], places[engine, True]) for engine, _ in places}
    return dict(sorted(counts.items(), key=lambda item: (-sum(item[1]), -item[1][0])))


def about_default(all_ranked: Iterable[Ranking]) -> str:
    """How far the default can be trusted to choose. Empty if it met no strategy."""
    rated = [ranked for ranked in all_ranked if ranked.rates_default]
    if not rated:
        return ""
    close = sum(ranked.default_will_do for ranked in rated)
    text = (f"The default ties with graze's best strategy, or is within {CLOSE - 1:.0%} of it, in {close} of "
            f"{wording.count(len(rated), 'ranking')}.")
    worst = max(rated, key=lambda ranked: ranked.lag or 1)
    if close < len(rated) and worst.lag and worst.best_of_graze:
        text += (f" At worst it takes {wording.ratio(worst.lag)} as long as {worst.best_of_graze.engine}, on "
                 f"{worst.workload.name} at {worst.workload.kind.size} = {worst.size:,}.")
    return text


def answers(results: Results) -> list[str]:
    """What to choose, in a line for each of the user's scenes and each group that has strategies."""
    lines = []
    for ranked in rankings(results.of_scene(file)[0] for file in results.scenes()):
        lines.append(f"On your scene {ranked.workload.name}, {ranked.who}. {ranked.advice}".rstrip())
    for workloads in results.built_in().values():
        if all_ranked := rankings(workloads):
            engine, places = next(iter(firsts(all_ranked).items()))
            share = f"{sum(places)} of {wording.count(len(all_ranked), 'ranking')}"
            lines.append(f"{workloads[0].kind.title}: {engine} comes first most often, alone or in a tie, in "
                         f"{share}. {about_default(all_ranked)}".rstrip())
    return lines
