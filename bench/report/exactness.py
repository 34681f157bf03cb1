"""What exactness costs: graze against the baseline `float`."""

from bench.report.results import Results
from bench.report.rows import DEFAULT, FLOAT, Workload
from bench.report.verdict import RowPair


def row_pair(workload: Workload, size: int) -> RowPair | None:
    ours, inexact = workload.row(DEFAULT, size), workload.row(FLOAT, size)
    return RowPair(ours, inexact) if ours and ours.time and inexact and inexact.time else None


def row_pairs(workload: Workload) -> list[RowPair]:
    return [each for size in workload.sizes if (each := row_pair(workload, size))]


def compared(results: Results) -> list[list[Workload]]:
    """Group by group, the workloads in which both were timed."""
    groups = ([each for each in workloads if row_pairs(each)] for workloads in results.built_in().values())
    return [workloads for workloads in groups if workloads]
