"""The member "claims" of benchmarks.json, read into claims with their evidence."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from bench.report import wording
from bench.report.claims import judge, movers
from bench.report.claims.judge import Verdict
from bench.report.estimates import Estimate, median

FORMAT = 2
ENGINES = ("naive", "graze")
STATEMENTS = {
    "C1": "The ten pairs without a polygon cost O(1).",
    "C2": "A polygon's outer bound and inner volume answer in O(1), whatever E.",
    "C3": "A polygon against a point, segment, arc or sector costs O(E).",
    "C4": "Two polygons cost O(E₁ + E₂) on average and O(E₁·E₂) at worst.",
    "C5": "A pair whose relative pose is unchanged costs O(1).",
    "C6": "The grid makes O(n) pair tests a frame on average and O(n²) at worst.",
    "C7": "A frame costs O(n) at best, O(n·E) on average and O((n·E)²) at worst.",
    "C8": "Every answer is right, teleports included.",
    "C9": "It fails slightly when a few shapes move fast, and badly when many do.",
}


class Evidence(Protocol):
    """One workload that bears on a claim. templates/claims.html has a macro for each `kind`."""

    @property
    def kind(self) -> str: ...

    @property
    def workload(self) -> str: ...

    def verdict(self, engine: str) -> Verdict: ...


@dataclass(frozen=True)
class Curve:
    """One engine along a series. Times are nanoseconds an iteration."""

    sizes: list[int]
    times: list[Estimate]
    tests: list[float]
    stopped_early: bool = False
    big_o: str = ""
    rms: float = 0

    @property
    def time_exponent(self) -> Estimate | None:
        return judge.growth(self.sizes, [time.value for time in self.times])

    @property
    def tests_exponent(self) -> Estimate | None:
        return judge.growth(self.sizes, self.tests)


@dataclass(frozen=True)
class Series:
    workload: str
    about: str
    axis: str
    claimed: int
    curves: dict[str, Curve]
    kind = "series"

    def verdict(self, engine: str) -> Verdict:
        curve = self.curves[engine]
        return judge.on_cost(curve.time_exponent, curve.tests_exponent, self.claimed)


@dataclass(frozen=True)
class Score:
    right: int
    wrong: int
    abstained: int

    @property
    def judged(self) -> int:
        return self.right + self.wrong


@dataclass(frozen=True)
class AccuracySuite:
    workload: str
    about: str
    scores: dict[str, Score]
    kind = "accuracy"

    def verdict(self, engine: str) -> Verdict:
        return judge.on_answers(self.scores[engine].right, self.scores[engine].wrong)


@dataclass(frozen=True)
class Claim:
    name: str
    statement: str
    evidence: Sequence[Evidence]

    def verdict(self, engine: str) -> Verdict:
        return judge.on_all(each.verdict(engine) for each in self.evidence)

    def exceptions(self, engine: str) -> str:
        """Where a verdict comes from or is bettered, such as "on stars and convex". Empty if all agree."""
        whole = self.verdict(engine)
        notable = Verdict.BEATEN if whole == Verdict.HOLDS else whole
        names = [each.workload for each in self.evidence if each.verdict(engine) == notable]
        if len(names) in (0, len(self.evidence)):
            return ""
        return f"{'beaten ' * (notable != whole)}on {wording.listed(names)}"


def graze_was_wrong(claims: Sequence[Claim]) -> bool:
    return any(claim.name in ("C8", "C9") and claim.verdict("graze") == Verdict.FAILS for claim in claims)


def summary(claims: Sequence[Claim], engine: str) -> str:
    """Such as "C1 and C2 hold; C4 fails"."""
    verbs = {Verdict.HOLDS: ("holds", "hold"), Verdict.BEATEN: ("is beaten", "are beaten"),
             Verdict.UNCLEAR: ("is unclear", "are unclear"), Verdict.FAILS: ("fails", "fail")}
    names = {verdict: [claim.name for claim in claims if claim.verdict(engine) == verdict]
             for verdict in verbs}
    return "; ".join(f"{wording.listed(those)} {verbs[verdict][len(those) > 1]}"
                     for verdict, those in names.items() if those)


def read(document: Any) -> list[Claim]:
    """Raises KeyError, TypeError or ValueError if the document is not what `measure` gives."""
    if int(document["format"]) > FORMAT:
        raise ValueError("the claims were written by a newer graze")
    evidence: dict[str, list[Evidence]] = {name: [] for name in STATEMENTS}
    for series in document["series"]:
        evidence[series["claim"]].append(_series(series))
    evidence["C8"] += [_accuracy_suite(suite) for suite in document["answers"]]
    evidence["C9"] += [movers.read(document["movers"])] if "movers" in document else []
    return [Claim(name, STATEMENTS[name], found) for name, found in evidence.items() if found]


def _series(series: Any) -> Series:
    curves = {engine: _curve(series["engines"][engine]) for engine in ENGINES}
    return Series(str(series["workload"]), str(series["about"]), str(series["axis"]), int(series["exponent"]),
                  curves)


def _curve(curve: Any) -> Curve:
    points = curve["points"]
    return Curve(sizes=[int(_positive(point["size"])) for point in points],
                 times=[median([_positive(time) for time in point["nanoseconds"]]) for point in points],
                 tests=[_positive(point["tests"]) for point in points],
                 stopped_early=bool(curve["stopped_early"]),
                 big_o=str(curve["big_o"]), rms=float(curve["rms"]))


def _positive(number: Any) -> float:
    if not 0 < float(number) < math.inf:
        raise ValueError(f"a claim's series holds {number!r}, which is not a positive number")
    return float(number)


def _accuracy_suite(suite: Any) -> AccuracySuite:
    scores = {engine: Score(*(int(suite["engines"][engine][what])
                              for what in ("right", "wrong", "abstained")))
              for engine in ENGINES}
    return AccuracySuite(str(suite["workload"]), str(suite["about"]), scores)
