"""What each choice of outer bound and inner volume buys a pair test."""

from collections.abc import Iterable
from dataclasses import dataclass

from bench.report.rows import DEFAULT, Row, Workload
from bench.report.verdict import RowPair

BARE = "graze-bare"


@dataclass(frozen=True)
class Gains:
    """Each choice against a polygon that has neither, at one size."""

    workload: Workload
    bare: Row
    row_pairs: dict[str, RowPair]


def is_choice(engine: str) -> bool:
    return engine == BARE or engine.startswith(("graze-outer-", "graze-inner-"))


def gains(workloads: Iterable[Workload]) -> list[Gains]:
    return [Gains(workload, bare, {row.engine: RowPair(row, bare) for row in workload.at(bare.size)
                                   if row.role == "graze" and row is not bare})
            for workload in workloads for bare, _ in workload.series(BARE)]


def columns(table: Iterable[Gains]) -> list[str]:
    """The outer bounds, the inner volumes, then the default."""
    engines = {engine for line in table for engine in line.row_pairs}
    return sorted(engines, key=lambda engine: (engine == DEFAULT, "-inner-" in engine, engine))
