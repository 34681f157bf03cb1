from typing import Any

import pytest

from bench.report import counts
from graze_tools import checkout
from graze_tools.checkout import BrokenJob


def row(workload: str, engine: str, size: int, **shares: float) -> dict[str, Any]:
    return {"workload": workload, "engine": engine, "size": size, "tests": 8, "primitive_tests": 12.5,
            "shares": {stage.key: 0 for stage in counts.STAGES} | shares}


def test_rows_are_grouped_by_workload_and_by_volume() -> None:
    read = counts.read({"format": 1, "rows": [
        row("arc-arc", "graze", 1, fast=1),
        row("stars", "graze", 16, fast=0.75, outer_bound=0.25),
        row("stars", "graze-bare", 16, fast=1),
        row("stars", "graze", 4096, fast=1)]})
    assert {title: [each.size for each in rows] for title, rows in read.by_workload().items()} == {
        "without a polygon": [1], "stars": [16, 4096]}
    assert {title: [each.engine for each in rows] for title, rows in read.by_volume().items()} == {
        "stars, E = 16": ["graze", "graze-bare"]}
    assert read.rows[1].summary == "outer bound 25%, fast stage 75%"


@pytest.mark.parametrize("document, cause", [
    ({"format": 2, "rows": []}, "newer"),
    ({"format": 1, "rows": [row("stars", "graze", 16, fast=0.5)]}, "add up")])
def test_bad_counts_are_refused(document: Any, cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        counts.read(document)


def test_the_program_counts_the_same_every_time() -> None:
    programs = checkout.build("release", counts.PROGRAM)
    first, second = (counts.measure(programs, quick=True, pattern="pair/locked/graze/") for _ in range(2))
    assert first == second
    assert list(first["rows"][0]["shares"]) == [stage.key for stage in counts.STAGES]
    few, *_, many = counts.read(first).rows
    assert 0 < few.primitive_tests < many.primitive_tests
    with pytest.raises(BrokenJob, match="status 2"):
        counts.measure(programs, quick=True, pattern="no such row")


def test_every_pair_workload_can_be_counted() -> None:
    programs = checkout.build("release", counts.PROGRAM)
    rows = counts.read(counts.measure(programs, quick=True, pattern="/graze/(1|3|16)$")).rows
    assert {"clusters", "disc-disc", "stars"} <= {row.workload for row in rows}
