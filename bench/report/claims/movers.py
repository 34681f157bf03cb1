"""The evidence on claim C9: shapes that move fast, tested frame by frame and continuously."""

import math
from dataclasses import dataclass
from typing import Any

from bench.report import oracle_sample
from bench.report.claims.judge import Verdict
from bench.report.estimates import stored_median
from bench.report.oracle_sample import OracleSample

ENGINES = ("naive", "graze", "continuous")


@dataclass(frozen=True)
class EngineResult:
    missed: int
    nanoseconds: float
    spared: float  # the share of pair tests


@dataclass(frozen=True)
class MoverPoint:
    movers: int
    speed: float
    contacts: int
    engines: dict[str, EngineResult]

    def missed(self, engine: str) -> float:
        return self.engines[engine].missed / self.contacts


@dataclass(frozen=True)
class Movers:
    bodies: int
    points: list[MoverPoint]  # by movers, and then by speed
    oracle: OracleSample  # of the pairs that come near each other in continuous frames
    workload = "movers"
    kind = "movers"

    @property
    def by_movers(self) -> dict[int, list[MoverPoint]]:
        """By the number of movers."""
        return {movers: [point for point in self.points if point.movers == movers]
                for movers in dict.fromkeys(point.movers for point in self.points)}

    def verdict(self, engine: str) -> Verdict:
        """To fail slightly is to miss under half of the contacts. graze is judged by continuous frames."""
        if engine == "graze":
            missed = any(point.missed("continuous") for point in self.points)
            return Verdict.FAILS if missed or self.oracle.wrong else Verdict.BEATEN
        few, *_, many = [points[-1].missed(engine) for points in self.by_movers.values()]
        return Verdict.FAILS if few >= 0.5 else Verdict.HOLDS if many >= 0.5 else Verdict.BEATEN


def read(document: Any) -> Movers:
    """Raises KeyError, TypeError or ValueError if the document is not what `measure` gives."""
    points = sorted(map(_mover_point, document["points"]), key=lambda point: (point.movers, point.speed))
    found = Movers(int(document["bodies"]), points, oracle_sample.read(document["points"]))
    if len(found.by_movers) < 2:
        raise ValueError("claim C9 needs a few movers and many")
    return found


def _mover_point(point: Any) -> MoverPoint:
    engines = {name: EngineResult(int(each["missed"]), stored_median(each["nanoseconds"]),
                                  float(each["spared"]))
               for name in ENGINES for each in [point["engines"][name]]}
    found = MoverPoint(int(point["movers"]), float(point["speed"]), int(point["contacts"]), engines)
    if not (0 < found.speed < math.inf and found.contacts > 0
            and all(0 <= each.missed <= found.contacts and 0 < each.nanoseconds < math.inf
                    and 0 <= each.spared <= 1 for each in engines.values())):
        raise ValueError("a point of claim C9 holds a number that is out of range")
    return found
