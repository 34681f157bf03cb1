"""Google Benchmark's aggregates, which it cannot compute itself for a row that is timed in rounds."""

import statistics
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

Entry = dict[str, Any]

# These describe an entry. Its other members are its times and counters.
_DESCRIPTIVE = {"name", "family_index", "per_family_instance_index", "run_name", "run_type", "repetitions",
                "threads", "iterations", "time_unit", "label"}
_OF_ONE_REPETITION = {"repetition_index", "round"}


def _deviation(values: Sequence[float]) -> float:
    return statistics.stdev(values) if len(values) > 1 else 0.0


def _variation(values: Sequence[float]) -> float:
    """0 for zeros, since JSON cannot hold NaN."""
    return _deviation(values) / statistics.fmean(values) if any(values) else 0.0


_AGGREGATES: dict[str, Callable[[Sequence[float]], float]] = {
    "mean": statistics.fmean, "median": statistics.median, "stddev": _deviation, "cv": _variation}


def with_aggregates(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Each row's repetitions, and then its aggregates."""
    for _, row in groupby(entries, key=itemgetter("name")):
        repetitions = list(row)
        yield from repetitions
        yield from (_aggregate(repetitions, name) for name in _AGGREGATES)


def _aggregate(repetitions: Sequence[Entry], name: str) -> Entry:
    first = repetitions[0]
    entry = {member: value if member in _DESCRIPTIVE
             else _AGGREGATES[name]([repetition[member] for repetition in repetitions])
             for member, value in first.items() if member not in _OF_ONE_REPETITION}
    return entry | {"name": f"{first['name']}_{name}", "run_type": "aggregate", "aggregate_name": name,
                    "aggregate_unit": "percentage" if name == "cv" else "time",
                    "iterations": len(repetitions)}
