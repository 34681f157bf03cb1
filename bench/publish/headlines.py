"""The README's table: a column for each vector target."""

import statistics
from collections.abc import Sequence

from bench.publish import tables
from bench.publish.markdown import table
from bench.report import exactness, verdict, wording
from bench.report.results import Results
from bench.report.rows import Workload

_EXAMPLES = {
    "The overlaps among 100,000 teleporting boxes": ("broad/uniform", 100_000),
    "A whole frame of 100,000 octagons": ("frame/octagons", 100_000),
    "A ray among 10,000 octagons": ("query/rays", 10_000),
    "Two convex 8-gons": ("pair/polygon-polygon", 8),
    "The depth, normal and points of two convex 8-gons": ("contact/polygon-polygon", 8),
    "Two stars of 4,096 edges": ("pair/stars", 4096),
    "A point and a turned segment, half of them touching exactly": ("pair/point-segment", 1),
    "Two discs": ("pair/disc-disc", 1),
}


def headlines(runs: Sequence[Results]) -> str:
    columns = [_figures(run) for run in runs]
    titles = dict.fromkeys(title for column in columns for title in column)
    return table(["work", *(f"on {run.vector_target}" for run in runs)],
                 ([title, *(column.get(title, "") for column in columns)] for title in titles))


def _figures(run: Results) -> dict[str, str]:
    means = {f"{each.title}, geometric mean": wording.ratio(each.mean)
             for each in verdict.group_summaries(run) if each.mean}
    examples = {title: ratio for title, (key, size) in _EXAMPLES.items()
                if (workload := run.workload(key)) and not workload.not_in_summary
                and (ratio := tables.ratio(workload, size))}
    return means | examples | _against_float(run)


def _against_float(run: Results) -> dict[str, str]:
    def mean(workloads: list[Workload]) -> float:
        return statistics.geometric_mean(each.peer.median / each.graze.median for workload in workloads
                                         for each in exactness.row_pairs(workload))

    groups = ([each for each in group if not each.not_in_summary] for group in exactness.compared(run))
    return {f"{workloads[0].kind.title}, against inexact hand-written code": wording.ratio(mean(workloads))
            for workloads in groups if workloads and workloads[0].group in ("frame", "pair")}
