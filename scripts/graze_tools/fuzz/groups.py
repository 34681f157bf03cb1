"""A night's findings, grouped by signature."""

import dataclasses
from dataclasses import dataclass, field

from graze_tools.fuzz.finding import Finding
from graze_tools.fuzz.summary import KNOWN, NEW, STATUSES, Entry


@dataclass
class Group:
    """The finding that stands for a signature."""

    finding: Finding
    signature: str
    status: str
    earlier: bool = False
    explanation: str = ""
    picture: str = ""
    #: The ids of the findings that it stands for, its own included.
    ids: set[str] = field(default_factory=set)

    @property
    def unshrunk(self) -> bool:
        return bool(self.finding.details.get("unshrunk"))

    @property
    def entry(self) -> Entry:
        # A sanitizer's report says more than a replay in a build without one.
        log = self.finding.detail("log") if self.status in (NEW, KNOWN) else ""
        return Entry(self.finding.id, f"findings/{self.finding.id}.json", self.signature, self.status,
                     self.earlier, self.unshrunk, self.finding.detail("description"), log or self.explanation)

    @property
    def rank(self) -> tuple[int, bool, bool, int]:
        """The lower of two stands for both: the graver, and then the easier to understand."""
        return STATUSES.index(self.status), self.unshrunk, not self.picture, len(self.finding.line)


class Groups:
    def __init__(self) -> None:
        self._groups: dict[str, Group] = {}

    def add(self, group: Group) -> None:
        other = self._groups.get(group.signature, group)
        best = min(other, group, key=lambda candidate: candidate.rank)
        best.ids = group.ids | other.ids | {group.finding.id}
        self._groups[group.signature] = best

    def is_open(self, signature: str) -> bool:
        return signature in self._groups and self._groups[signature].status in (NEW, KNOWN)

    def open(self) -> list[Group]:
        return [group for group in list(self._groups.values()) if self.is_open(group.signature)]

    def judged(self, known: frozenset[str] | None) -> list[Group]:
        """Gravest first, each with an id of its own. If `known` is given, it alone spares a finding."""
        groups: dict[str, Group] = {}
        for group in self._groups.values():
            judged = dataclasses.replace(group)
            if known is not None and self.is_open(group.signature):
                judged.status = KNOWN if known & (group.ids | {group.signature}) else NEW
            while judged.finding.id in groups:
                judged.finding = judged.finding.with_longer_id()
            groups[judged.finding.id] = judged
        return sorted(groups.values(), key=lambda group: (*group.rank[:2], group.earlier, group.signature))
