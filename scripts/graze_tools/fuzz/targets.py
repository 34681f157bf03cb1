"""The libFuzzer targets. Adding one takes a line here and a program named fuzz-NAME."""

from dataclasses import dataclass
from pathlib import Path

from graze_tools.checkout import ROOT


@dataclass(frozen=True)
class Target:
    name: str
    #: Its part of the time, against the other targets' weights.
    weight: int
    #: How many corpus entries it starts from for each second that it has, so that a short turn still fuzzes.
    entries_a_second: int
    #: False if it tests graze's own code whatever the subject is.
    uses_subject: bool = True

    @property
    def program(self) -> str:
        return f"fuzz-{self.name}"

    @property
    def dictionaries(self) -> list[Path]:
        return list(ROOT.glob(f"fuzz/targets/{self.name}.dict"))


TARGETS = {
    target.name: target
    for target in (
        Target("parse", weight=2, entries_a_second=1000, uses_subject=False),
        Target("pair", weight=9, entries_a_second=100),
        Target("scene", weight=9, entries_a_second=25),
    )
}
