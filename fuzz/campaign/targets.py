"""The libFuzzer targets, as fuzz/targets/targets.json lists them for CMake too."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from graze_tools.checkout import ROOT

_FOLDER = ROOT / "fuzz" / "targets"
#: With so many features, the entropic schedule's bookkeeping takes a large part of the time.
_EVEN_SCHEDULE = "-entropic=0"
#: libFuzzer's default, which it drops in a program that has a mutator of its own.
_SHORT_INPUTS_FIRST = "-len_control=100"


@dataclass(frozen=True)
class Target:
    name: str
    #: Its place in a round of a campaign.
    order: int
    #: Its part of the time, against the other targets' weights.
    weight: int
    #: How many corpus entries it starts from for each second that it has, so that a short slice still fuzzes.
    entries_a_second: int
    #: True if its input is text, with the dictionary NAME.dict, and not choices for a decoder.
    reads_text: bool = False
    #: False if it tests graze's own code whatever the subject is.
    uses_subject: bool = True
    #: False if, with a subject other than graze, it runs only when it is named.
    for_any_subject: bool = True
    #: False if it runs only when it is named, whatever the subject.
    by_default: bool = True
    #: It runs for a subject that declares any of these.
    queries: Sequence[str] = ()

    @property
    def program(self) -> str:
        return f"fuzz-{self.name}"

    @property
    def flags(self) -> tuple[str, ...]:
        """For libFuzzer, while it fuzzes."""
        if self.reads_text:
            return f"-dict={_FOLDER / self.name}.dict", _SHORT_INPUTS_FIRST
        return (_EVEN_SCHEDULE,)


_LISTED = [Target(**members | {"queries": tuple(members.get("queries", ()))})
           for members in json.loads((_FOLDER / "targets.json").read_text())]
TARGETS = {target.name: target for target in sorted(_LISTED, key=lambda target: target.order)}
