"""summary.json: all that a campaign learnt. The page and the JUnit file are made from it alone."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from fuzz.campaign import stored
from fuzz.campaign.counts import Counts
from fuzz.campaign.signature import former
from fuzz.campaign.targets import TARGETS
from graze_tools.checkout import Status

NEW, KNOWN, CANNOT_RUN, FIXED = STATUSES = ("new", "known", "cannot-run", "fixed")
GREEN, RED, BROKEN = "green", "red", "broken"

SAFE_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,79}")
_WITHOUT_A_SUBJECT = [target.name for target in TARGETS.values() if not target.uses_subject]


@dataclass
class Entry:
    """The findings of one signature, shown by the smallest, or by the one that makes them new."""

    id: str
    file: str
    signature: str
    status: str
    #: Whether it was in the corpus before this campaign.
    earlier: bool = False
    #: Whether time ran out before it could be shrunk.
    unshrunk: bool = False
    description: str = ""
    explanation: str = ""
    #: Why --known does not cover it.
    why_new: str = ""
    #: How many of tonight's cases had it, and the signatures that they had before shrinking.
    count: int = 0
    found_as: list[str] = field(default_factory=list)
    #: As a share of the shapes' size, and the file of that case.
    worst_error: float | None = None
    worst_file: str = ""
    #: The files of its other cases.
    cases: list[str] = field(default_factory=list)
    #: Of the worst case, if that is another.
    worst_explanation: str = ""
    #: What a command wrote to standard error before it failed.
    log: str = ""
    #: The file of a standalone program for the case that is shown.
    program: str = ""

    def __post_init__(self) -> None:
        if not SAFE_ID.fullmatch(self.id) or self.file != f"findings/{self.id}.json":
            raise ValueError(f"the finding {self.id!r} is not in findings/ID.json")
        if not all(re.fullmatch(rf"cases/{SAFE_ID.pattern}\.json", case) for case in self.cases):
            raise ValueError(f"a case of the finding {self.id} is not in cases/ID.json")
        if self.worst_file not in ("", self.file, *self.cases):
            raise ValueError(f"the worst case of the finding {self.id} is none of its cases")
        if self.program and not re.fullmatch(rf"programs/{SAFE_ID.pattern}\.\w+", self.program):
            raise ValueError(f"the program of the finding {self.id} is not in programs/")
        if self.status not in STATUSES:
            raise ValueError(f"the finding {self.id} has the unknown status {self.status!r}")

    @property
    def picture(self) -> str:
        return f"pictures/{self.id}.svg"

    @property
    def worst_picture(self) -> str:
        return f"pictures/{Path(self.worst_file or self.file).stem}.svg"

    @property
    def extent(self) -> str:
        """How often and how badly, in words."""
        seen = f"Cases tonight: {self.count:,}." if self.found_as else ""
        if self.worst_error:
            return f"{seen} Worst error: up to {self.worst_error:g} × the shapes' size."
        return seen

    @property
    def is_open(self) -> bool:
        return self.status in (NEW, KNOWN)


@dataclass
class Share:
    done: int = 0
    of: int = 0

    def __add__(self, other: "Share") -> "Share":
        return Share(self.done + other.done, self.of + other.of)

    @property
    def percent(self) -> str:
        """Rounded down, so that 100% means all."""
        return f"{1000 * self.done // self.of / 10:g}%"


@dataclass
class Covered:
    lines: Share = field(default_factory=Share)
    branches: Share = field(default_factory=Share)

    def __add__(self, other: "Covered") -> "Covered":
        return Covered(self.lines + other.lines, self.branches + other.branches)


@dataclass
class Coverage:
    #: The corpus entries that were run.
    entries: Share
    geometry: Covered
    core: Covered
    files: dict[str, Covered]


@dataclass
class Night:
    """What history keeps of a campaign."""

    started: str
    subject: str
    commit: str
    verdict: str
    seconds: float
    judged: int
    open_findings: int
    geometry_branches: Share | None = None


@dataclass
class Shard:
    index: int
    count: int

    def __str__(self) -> str:
        return f"{self.index}/{self.count}"


@dataclass
class MergedCampaign:
    """What one campaign adds to a merge."""

    #: The same in every copy of its summary.
    id: str
    shard: Shard | None
    jobs: int
    stats: dict[str, Counts]
    sanitized: dict[str, Share]


@dataclass
class Summary:
    commit: str
    seed: int
    subject: str
    started: str
    findings: list[Entry]
    #: Why the job broke. Any problem makes the verdict "broken".
    problems: list[str]
    interrupted: bool = False
    seconds: float = 0
    jobs: int = 0
    tolerance: float = 0
    precision: float = 0
    shapes: str = ""
    #: The name and version that the subject declares.
    engine: str = ""
    writes_programs: bool = False
    #: False in the summaries of releases that called a disc a sector.
    names_discs: bool = False
    shard: Shard | None = None
    #: What a reader should know, though it changes no verdict.
    notes: list[str] = field(default_factory=list)
    stats: dict[str, Counts] = field(default_factory=dict)
    regressions: Share = field(default_factory=Share)
    #: Corpus entries replayed under AddressSanitizer, by target.
    sanitized: dict[str, Share] = field(default_factory=dict)
    #: Corpus entries that pruning looked at, by target.
    pruned: dict[str, Share] = field(default_factory=dict)
    #: Entries left in the corpus, by target.
    corpus: dict[str, int] = field(default_factory=dict)
    coverage: Coverage | None = None
    trend: list[Night] = field(default_factory=list)
    #: Of a merge: the campaigns in it.
    parts: list[MergedCampaign] = field(default_factory=list)

    def spell(self, signature: str) -> str:
        """As this summary would have it."""
        return signature if self.names_discs else former(signature)

    def with_status(self, *statuses: str) -> list[Entry]:
        return [entry for entry in self.findings if entry.status in statuses]

    def faults_of(self, signatures: Collection[str], least_error: float = 0) -> int:
        return sum(each.faults_of(name, least_error) for each in self.stats.values() for name in signatures)

    @property
    def judged(self) -> int:
        return sum(counts.judged for counts in self.stats.values())

    @property
    def answered(self) -> Share:
        """Of the cases that were put to the subject."""
        asked = [counts for name, counts in self.stats.items() if name not in _WITHOUT_A_SUBJECT]
        return Share(sum(counts.answered for counts in asked), sum(counts.cases for counts in asked))

    @property
    def slow(self) -> int:
        return sum(counts.slow for counts in self.stats.values())

    @property
    def verdict(self) -> str:
        if self.problems:
            return BROKEN
        if self.with_status(NEW):
            return RED
        return BROKEN if self.interrupted or self.judged == 0 else GREEN

    @property
    def exit_status(self) -> Status:
        return {GREEN: Status.FINE, RED: Status.FAULT, BROKEN: Status.BROKEN}[self.verdict]

    @property
    def headline(self) -> str:
        tally = [f"{len(found)} {status}" for status in STATUSES if (found := self.with_status(status))]
        findings = ", ".join(tally).replace(CANNOT_RUN, "that cannot run here") or "none"
        cut = " Interrupted before its time was up." if self.interrupted else ""
        asked = self.answered
        answered = f" The subject answered {asked.percent} of {asked.of:,}." if asked.of else ""
        slow = f" Slow cases: {self.slow:,}." if self.slow else ""
        return (f"{self.judged:,} cases judged in {duration(self.seconds)}.{answered}{slow} "
                f"Findings: {findings}.{cut}")

    @property
    def text(self) -> str:
        executions = sum(counts.cases for counts in self.stats.values())
        return stored.text_of(self, verdict=self.verdict, executions=executions,
                              answered=vars(self.answered), slow=self.slow)


def read_summary(out: Path) -> Summary:
    return stored.read(Summary, out / "summary.json")


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 60:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"
