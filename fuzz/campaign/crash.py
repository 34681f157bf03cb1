"""Reads the report with which libFuzzer or a sanitizer ended a process."""

import re
from dataclasses import dataclass

_LONGEST_LOG = 8000

#: A kind of finding and the line that announces it, most telling first.
_REPORTS = (
    ("hang", r"ERROR: libFuzzer: timeout.*"),
    ("memory", r"ERROR: libFuzzer: out-of-memory.*"),
    ("memory", r"ERROR: \w+Sanitizer: (?:allocator is out of memory|requested allocation size).*"),
    ("leak", r"ERROR: LeakSanitizer: detected memory leaks"),
    ("sanitizer", r"runtime error: .*"),
    ("crash", r"ERROR: \w+Sanitizer: (?:SEGV|ABRT|FPE|ILL|BUS|stack-overflow)"),
    ("sanitizer", r"ERROR: \w+Sanitizer: [\w-]+"),
    ("crash", r"terminate called .*(?:\n  what\(\).*)?|Assertion .* failed"),
    ("crash", r"ERROR: libFuzzer: .*"),
)
_FRAME = re.compile(r"^ +#\d+ 0x[0-9a-f]+ in (.+) (/\S.*):\d+(?::\d+)?$", re.MULTILINE)
_SYSTEM_FILE = re.compile(r"^/usr/|^/lib/|/conda/(?:bin|lib|include|\w+-conda-linux-gnu)/|/compiler-rt/")


@dataclass(frozen=True)
class Crash:
    kind: str
    description: str
    #: The innermost function outside the system's libraries, if it tells this fault from others.
    function: str
    log: str

    def signature(self, target: str) -> str:
        return "/".join(filter(None, (target, self.kind, self.function)))


def read_crash(log: str) -> Crash | None:
    for kind, pattern in _REPORTS:
        if match := re.search(pattern, log):
            report = log[log.rfind("\n", 0, match.start()) + 1:]
            # Where the clock or the memory ran out is chance.
            function = "" if kind in ("hang", "memory") else _innermost_function(report)
            return Crash(kind, " ".join(match[0].removeprefix("ERROR: ").split()), function,
                         report[:_LONGEST_LOG])
    return None


def _innermost_function(report: str) -> str:
    for function, file in _FRAME.findall(report):
        if not _SYSTEM_FILE.search(file) and (name := _bare_name(function)):
            return name
    return ""


def _bare_name(function: str) -> str:
    """Without namespaces, types and arguments, which depend on what the compiler inlined."""
    name = function.replace("(anonymous namespace)", "")
    while (shorter := re.sub(r"<[^<>]*>", "", name)) != name:
        name = shorter
    words: list[str] = re.findall(r"\w+", name.partition("(")[0])
    return words[-1] if words and words[-1] != "operator" else ""
