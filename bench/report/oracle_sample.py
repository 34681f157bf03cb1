"""How many of graze's answers the oracle judged, in a measurement that rests on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class OracleSample:
    checked: int = 0
    unchecked: int = 0
    wrong: int = 0

    def __str__(self) -> str:
        """Such as "8 of 4,096". An older graze did not count the rest."""
        total = f" of {self.checked + self.unchecked:,}" if self.unchecked else ""
        return f"{self.checked:,}{total}"


def read(points: Sequence[Any]) -> OracleSample:
    """The sum over these points of a document. Those of an older graze count as 0."""
    return OracleSample(*(sum(int(point.get(member, 0)) for point in points)
                          for member in ("oracle_checked", "oracle_unchecked", "wrong")))
