"""A night's findings, grouped by signature."""

from dataclasses import dataclass, field

from fuzz.campaign.finding import Finding
from fuzz.campaign.summary import KNOWN, NEW, STATUSES


@dataclass(frozen=True)
class Occurrence:
    """A case that shows a fault."""

    finding: Finding
    error: float | None
    #: Its signature and error before it was shrunk. Those are what a campaign counts and compares.
    found_as: str
    found_error: float | None
    is_tonights: bool


@dataclass(frozen=True)
class Reproducer:
    """A case in the engine's own language."""

    #: With its dot.
    extension: str
    text: str


def occurrence_of(finding: Finding, signature: str, error: float | None, is_tonights: bool) -> Occurrence:
    if signature == finding.signature and (found_as := finding.detail("found_as")):
        return Occurrence(finding, error, found_as, finding.number("found_error"), is_tonights)
    return Occurrence(finding, error, signature, error, is_tonights)


def _worst_of(occurrences: list[Occurrence]) -> Occurrence | None:
    if not occurrences:
        return None
    return max(occurrences, key=lambda each: (each.error or 0, -len(each.finding.line)))


@dataclass
class Group:
    #: The case that stands for the signature: the smallest, unless another is why the group is new.
    finding: Finding
    signature: str
    status: str
    earlier: bool = False
    explanation: str = ""
    picture: str = ""
    why_new: str = ""
    #: Empty unless the fault is there.
    occurrences: list[Occurrence] = field(default_factory=list)
    program: Reproducer | None = None
    #: The explanation and the picture of other cases, by their ids.
    drawn: dict[str, tuple[str, str]] = field(default_factory=dict)

    @property
    def unshrunk(self) -> bool:
        return bool(self.finding.details.get("unshrunk"))

    @property
    def is_open(self) -> bool:
        return self.status in (NEW, KNOWN)

    @property
    def found_as(self) -> set[str]:
        return {each.found_as for each in self.occurrences} or {self.signature}

    @property
    def rank(self) -> tuple[int, bool, bool, int]:
        """The lower of two stands for both: the graver, and then the easier to understand."""
        return STATUSES.index(self.status), self.unshrunk, not self.picture, len(self.finding.line)

    @property
    def worst(self) -> Occurrence | None:
        return _worst_of([each for each in self.occurrences if each.error is not None])

    def worst_tonight(self, signature: str) -> Occurrence | None:
        return _worst_of([each for each in self.occurrences
                          if each.is_tonights and each.found_as == signature])

    def other_cases(self) -> list[Finding]:
        """The smallest, the worst, and tonight's worst of each signature, but for the one that is shown."""
        smallest = min(self.occurrences, key=lambda each: len(str(each.finding.problem)), default=None)
        kept = [smallest, self.worst, *map(self.worst_tonight, sorted(self.found_as))]
        cases = {each.finding.id: each.finding for each in kept if each}
        return [case for case in cases.values() if case.problem != self.finding.problem]

    def show(self, finding: Finding) -> None:
        if finding.problem != self.finding.problem:
            self.finding, self.explanation, self.picture, self.program = finding, "", "", None


class Groups:
    def __init__(self) -> None:
        self._groups: dict[str, Group] = {}
        #: The stored cases that --known lists, with their errors.
        self.accepted: list[Finding] = []

    def add(self, group: Group) -> None:
        other = self._groups.setdefault(group.signature, group)
        if other is not group:
            best = min(other, group, key=lambda candidate: candidate.rank)
            best.occurrences = other.occurrences + group.occurrences
            best.drawn = other.drawn | group.drawn
            self._groups[group.signature] = best

    def get(self, signature: str) -> Group | None:
        return self._groups.get(signature)

    def is_open(self, signature: str) -> bool:
        return signature in self._groups and self._groups[signature].is_open

    def open(self) -> list[Group]:
        return [group for group in list(self._groups.values()) if group.is_open]

    def join_unshrunk(self) -> None:
        """Moves each unshrunk group into the one that a fault of its signature has shrunk to."""
        shrunk = {name: group for group in self.open() if not group.unshrunk for name in group.found_as}
        for group in self.open():
            if group.unshrunk and group.signature in shrunk:
                shrunk[group.signature].occurrences += self._groups.pop(group.signature).occurrences

    def by_severity(self) -> list[Group]:
        return sorted(self._groups.values(), key=lambda each: (*each.rank[:2], each.earlier, each.signature))
