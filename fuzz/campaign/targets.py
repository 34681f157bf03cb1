"""The libFuzzer targets. Adding one takes a line here and a program named fuzz-NAME."""

from dataclasses import dataclass

from graze_tools.checkout import ROOT

_PARSE_WORDS = f"-dict={ROOT}/fuzz/targets/parse.dict"
#: With so many features, the entropic schedule's bookkeeping takes a large part of the time.
_EVEN_SCHEDULE = "-entropic=0"


@dataclass(frozen=True)
class Target:
    name: str
    #: Its part of the time, against the other targets' weights.
    weight: int
    #: How many corpus entries it starts from for each second that it has, so that a short turn still fuzzes.
    entries_a_second: int
    #: For libFuzzer, while it fuzzes.
    flags: tuple[str, ...]
    #: False if it tests graze's own code whatever the subject is.
    uses_subject: bool = True
    #: False if, with a subject other than graze, it runs only when it is named.
    for_any_subject: bool = True

    @property
    def program(self) -> str:
        return f"fuzz-{self.name}"


TARGETS = {
    target.name: target
    for target in (
        Target("parse", weight=2, entries_a_second=1000, flags=(_PARSE_WORDS,), uses_subject=False,
               for_any_subject=False),
        Target("pair", weight=9, entries_a_second=100, flags=(_EVEN_SCHEDULE,)),
        Target("distance", weight=2, entries_a_second=50, flags=(_EVEN_SCHEDULE,), for_any_subject=False),
        Target("scene", weight=7, entries_a_second=25, flags=(_EVEN_SCHEDULE,)),
        Target("sweep", weight=5, entries_a_second=10, flags=(_EVEN_SCHEDULE,), for_any_subject=False),
        Target("terrain", weight=3, entries_a_second=20, flags=(_EVEN_SCHEDULE,), for_any_subject=False),
        Target("simulate", weight=2, entries_a_second=10, flags=(_EVEN_SCHEDULE,), uses_subject=False,
               for_any_subject=False),
    )
}
