"""The tables of one benchmark run. Each follows the rows that the run has, and is empty without any."""

from collections.abc import Sequence

from bench.publish.markdown import table
from bench.report import exactness, ranking, verdict, wording
from bench.report.claims import evidence, movers
from bench.report.results import Results
from bench.report.rows import DEFAULT, FLOAT, Row, Workload
from bench.report.scoreboard import Score

_USUAL_BODIES = 100_000
_SMALL, _LARGE = 8, 4096


def summary(run: Results) -> str:
    outcomes = ("faster", "tied", "slower")

    def line(group_summary: verdict.GroupSummary) -> list[str]:
        ends = [f"{wording.ratio(value)} ({row.name.split('/')[1]}, {row.size:,})"
                for value, row in group_summary.ratios[:1] + group_summary.ratios[-1:]]
        figures = [wording.ratio(group_summary.mean), *ends] if group_summary.mean else ["", "", ""]
        return [group_summary.title, *figures, *(str(group_summary.count(outcome)) for outcome in outcomes)]

    return table(["work", "geometric mean", "lowest row", "highest row",
                  *(f"rows {outcome}" for outcome in outcomes)], map(line, verdict.group_summaries(run)))


def ratios(workloads: Sequence[Workload]) -> str:
    sizes = sorted({size for workload in workloads for size in verdict.row_pairs(workload)})
    return table(["workload", *(f"{workloads[0].kind.size} = {size:,}" for size in sizes)],
                 ([workload.name, *(ratio(workload, size) for size in sizes)]
                  for workload in verdict.with_peers(workloads)))


def strategies(workloads: Sequence[Workload]) -> str:
    """The time an item, at the largest size up to a usual one."""
    engines = sorted({row.engine for workload in workloads for row in workload.rows if row.role == "graze"})

    def line(workload: Workload) -> list[str]:
        size = _largest(workload, _USUAL_BODIES)
        return [workload.name, f"{size:,}", *(time(workload.row(engine, size), size) for engine in engines),
                _named(_best_peer(workload, size), size)]

    return table(["workload", workloads[0].kind.size, *map(ranking.strategy, engines), "best peer"],
                 map(line, workloads))


def resources(workloads: Sequence[Workload]) -> str:
    """Of the default, at the largest size that also ran on two threads."""
    rows = ((workload, row) for workload in workloads
            for row in [row for row in workload.of(DEFAULT) if 2 in row.speed_ups][-1:])
    return table(["workload", workloads[0].kind.size, "speed on two threads", "peak memory"],
                 ([workload.name, f"{row.size:,}", wording.ratio(row.speed_ups[2]),
                   f"{wording.memory(row.peak_bytes / row.size)} a {workload.kind.item}"
                   if row.peak_bytes else ""] for workload, row in rows))


def times(workloads: Sequence[Workload]) -> str:
    return table(["workload", "size", "graze", "best peer", "ratio", "baselines"],
                 ([workload.name, f"{size:,}", time(workload.row(DEFAULT, size)),
                   _named(_best_peer(workload, size)), ratio(workload, size),
                   ", ".join(_named(row) for row in workload.at(size)
                             if row.role == "baseline" and row.time and row.engine != FLOAT)]
                  for workload in workloads for size in _small_and_large(workload)))


def against_float(run: Results) -> str:
    found = ((workload, size, exactness.row_pair(workload, size)) for workloads in exactness.compared(run)
             for workload in workloads for size in _small_and_large(workload))
    return table(["workload", "size", "graze", FLOAT, "ratio"],
                 ([workload.key, f"{size:,}", time(each.graze), time(each.peer),
                   wording.ratio(each.peer.median / each.graze.median)]
                  for workload, size, each in found if each))


def scenes(run: Results) -> str:
    frames = (each for file in run.scenes() for each in run.of_scene(file) if each.group == "frame")
    return table(["scene", "shapes", "graze", "best peer", "ratio"],
                 ([workload.name, f"{size:,}", time(workload.row(DEFAULT, size)),
                   _named(_best_peer(workload, size)), ratio(workload, size)]
                  for workload in frames for size in workload.sizes))


def scoreboard(run: Results) -> str:
    return table(["query", "engine", "time", "answered", "abstained", "wrong", "beyond its promises",
                  "worst error"],
                 ([each.title if score is each.scores[0] else "", score.engine, *_score(score)]
                  for each in (run.scoreboard.tables if run.scoreboard else []) for score in each.scores))


def claims(run: Results) -> str:
    def said(claim: evidence.Claim, engine: str) -> str:
        return ", ".join(filter(None, [str(claim.verdict(engine)), claim.exceptions(engine)]))

    return table(["", "claim", *evidence.ENGINES],
                 ([claim.name, claim.statement, *(said(claim, engine) for engine in evidence.ENGINES)]
                  for claim in run.claims))


def wrong_answers(run: Results) -> str:
    suites = (each for claim in run.claims for each in claim.evidence
              if isinstance(each, evidence.AccuracySuite))
    return table(["C8", *(f"wrong by {engine}" for engine in evidence.ENGINES)],
                 ([suite.about, *(f"{suite.scores[engine].wrong:,} of {suite.scores[engine].judged:,}"
                                  for engine in evidence.ENGINES)] for suite in suites))


def missed_contacts(run: Results) -> str:
    fastest = ((each.bodies, points[-1]) for claim in run.claims for each in claim.evidence
               if isinstance(each, movers.Movers) for points in each.by_movers.values())
    return table(["C9", "contacts", "missed by naive", "by graze, frame by frame", "by graze, continuous"],
                 ([f"{point.movers:,} of {bodies:,} shapes move {point.speed:g} diameters a frame",
                   f"{point.contacts:,}", *(f"{point.engines[engine].missed:,}" for engine in movers.ENGINES)]
                  for bodies, point in fastest))


def ratio(workload: Workload, size: int) -> str:
    row_pair = verdict.row_pairs(workload).get(size)
    if not row_pair:
        return ""
    if not row_pair.ratio:
        return str(row_pair)
    return wording.ratio(row_pair.ratio.value) + " (tie)" * (row_pair.outcome == "tied")


def time(row: Row | None, items: int = 1) -> str:
    return wording.duration(row.median / items) + "†" * bool(row.wrong) if row and row.time else ""


def _named(row: Row | None, items: int = 1) -> str:
    return f"{time(row, items)} ({row.engine})" if row and row.time else ""


def _best_peer(workload: Workload, size: int) -> Row | None:
    row_pair = verdict.row_pairs(workload).get(size)
    return row_pair.peer if row_pair else None


def _largest(workload: Workload, most: int) -> int:
    return max((size for size in workload.sizes if size <= most), default=workload.sizes[0])


def _small_and_large(workload: Workload) -> list[int]:
    if len(workload.sizes) <= 2:
        return workload.sizes
    large = _USUAL_BODIES if workload.kind.item else _LARGE
    return sorted({_largest(workload, _SMALL), _largest(workload, large)})


def _score(score: Score) -> list[str]:
    mark = f" {wording.runtime(score.runtime)}" if score.runtime else ""
    shares = (score.share(count) if score.answered else "" for count in (score.wrong, score.beyond_promises))
    return [wording.duration(score.nanoseconds) + mark if score.nanoseconds else "", f"{score.answered:,}",
            f"{score.abstained:,}", *shares, score.error]
