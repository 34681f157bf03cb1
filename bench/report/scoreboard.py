"""Each engine's time a pair test beside its mistakes, on ordinary, touching and far cases."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bench.report.estimates import stored_median
from bench.report.programs import json_from

FORMAT = 2
PROGRAM = "graze-score"
_COUNTS = ("answered", "abstained", "false_hits", "false_misses", "documented", "rounded", "timed")


@dataclass(frozen=True)
class Score:
    engine: str
    nanoseconds: float | None
    answered: int
    abstained: int
    false_hits: int
    false_misses: int
    #: Of the mistakes, those that the engine's manual foretells; and of the others, those within rounding.
    documented: int
    rounded: int
    timed: int

    @property
    def mistakes(self) -> int:
        return self.false_hits + self.false_misses

    @property
    def unexcused(self) -> int:
        return self.mistakes - self.documented - self.rounded


@dataclass(frozen=True)
class Table:
    name: str
    about: str
    scores: list[Score]

    @property
    def timed(self) -> int:
        return max(score.timed for score in self.scores)


@dataclass(frozen=True)
class Scoreboard:
    rounding: float
    tables: list[Table]

    def mistakes(self) -> dict[str, int]:
        totals: dict[str, int] = {}
        for table in self.tables:
            for score in table.scores:
                totals[score.engine] = totals.get(score.engine, 0) + score.mistakes
        return totals

    @property
    def graze_was_wrong(self) -> bool:
        return self.mistakes().get("graze", 0) > 0

    @property
    def summary(self) -> str:
        cases = sum(table.scores[0].answered + table.scores[0].abstained for table in self.tables)
        counts = ", ".join(f"{engine} {count:,}" for engine, count in self.mistakes().items())
        return f"wrong answers in {cases:,} pairs: {counts}"


def measure(programs: Path, *, quick: bool, vector_target: str | None = None) -> Any:
    return json_from(programs / PROGRAM, quick=quick, vector_target=vector_target)


def read(document: Any) -> Scoreboard:
    """Raises KeyError, TypeError or ValueError if the document is not what `measure` gives."""
    if int(document["format"]) > FORMAT:
        raise ValueError("the scoreboard was written by a newer graze")
    tables = [Table(str(table["name"]), str(table["about"]), list(map(_score, table["rows"])))
              for table in document["tables"]]
    if not all(table.scores for table in tables):
        raise ValueError("a table of the scoreboard is empty")
    return Scoreboard(float(document["rounding"]), tables)


def _score(row: Any) -> Score:
    time = stored_median(row["nanoseconds"]) if row["nanoseconds"] else None
    return Score(str(row["engine"]), time, **{name: int(row[name]) for name in _COUNTS})
