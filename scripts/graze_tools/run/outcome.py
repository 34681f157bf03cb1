"""What a step of the run found."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from graze_tools.checkout import Status

_WORDS = {Status.FINE: "fine", Status.FAULT: "FAULT", Status.BAD_INPUT: "BAD INPUT", Status.BROKEN: "BROKEN"}


@dataclass
class Outcome:
    status: Status
    summary: str
    details: list[str] = field(default_factory=list)

    @property
    def word(self) -> str:
        return _WORDS[self.status]

    @property
    def colour(self) -> str:
        return {Status.FINE: "good", Status.FAULT: "bad"}.get(self.status, "warn")


def worst(outcomes: Iterable[Outcome]) -> Status:
    return max((outcome.status for outcome in outcomes), default=Status.FINE)


def status_of(exit_code: int) -> Status:
    """A signal, or any code outside the four, means that the program broke."""
    return Status(exit_code) if exit_code in list(Status) else Status.BROKEN


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
