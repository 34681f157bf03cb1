"""The short table for the terminal."""

from graze_tools.bench import verdict, wording
from graze_tools.bench.results import Results, Row, Workload

MOST_ROWS = 36


def table(results: Results) -> str:
    """Every row if they are few; else each workload's first engine at its largest size, and any wrong row."""
    few = len(results.rows) <= MOST_ROWS
    lines = [("benchmark", "median", "interval", "best peer's time over graze's")]
    for workload in results.workloads:
        engines = workload.engines
        rows = sorted(workload.rows, key=lambda row: (row.size, engines.index(row.engine)))
        leading = workload.row(engines[0], workload.sizes[-1])
        lines += [_cells(workload, row) for row in rows if few or row.wrong or row is leading]
    width = max(len(line[0]) for line in lines)
    return "\n".join(f"{name:{width}}  {time:>8}  {spread:>10}  {note}".rstrip()
                     for name, time, spread, note in lines)


def _cells(workload: Workload, row: Row) -> tuple[str, str, str, str]:
    if not row.time:
        return row.name, "sat out", "", row.sat_out
    duel = verdict.duel(workload, row)
    note = "WRONG ANSWERS" if row.wrong else f"{duel} ({duel.peer.engine})" if duel else ""
    return row.name, wording.duration(row.time.value), wording.spread(row.time), note
