"""The command line."""

import argparse
import contextlib
import math
import os
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from fuzz.campaign.known import Known, read_known
from fuzz.campaign.stored import Unreadable
from fuzz.campaign.summary import Shard
from fuzz.campaign.targets import TARGETS, Target
from graze_tools.checkout import IS_INSTALLED

DEFAULT_SUBJECT = "graze"
#: The subjects that are compiled with the fuzzers, so that coverage can guide them.
_WATCHED_SUBJECTS = (DEFAULT_SUBJECT, "float32", "naive", "adapter")
_NEED_LIBFUZZER = ("parse", "cost")
_UNITS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}
_EPILOG = """\
STATE is $XDG_STATE_HOME/graze, or ~/.local/state/graze.
Exit status: 0 green, 1 red, 2 bad usage, 3 the job broke or was interrupted.

examples:
  graze fuzz --time 8h --coverage
  graze fuzz --time 30s --subject float32 --out /tmp/night
  graze fuzz --time 1m --subject "exec:python3 engine.py" --shapes convex,disc --tolerance 1e-6
  graze fuzz --merge shard-1 shard-2 --out joined"""


class BadUsage(Exception):
    """An option that could only be found wrong after the command line was read."""


@dataclass(frozen=True)
class Options:
    time: float
    targets: list[Target]
    targets_are_named: bool
    subject: str
    #: These three are None if they are not given, until the subject has been asked what it declares.
    tolerance: float | None
    precision: float | None
    #: Empty if there are no limits. graze-replay knows the words.
    shapes: str | None
    jobs: int
    seed: int
    known: Known | None
    coverage: bool
    without_asan: bool
    blind: bool
    shard: Shard | None
    merge: list[Path]
    corpus: Path | None
    out: Path | None

    @property
    def is_blind(self) -> bool:
        """Whether libFuzzer is not wanted, or would have nothing to watch."""
        return self.blind or (self.subject not in _WATCHED_SUBJECTS and not self.coverage
                              and all(target.uses_subject for target in self.targets))


def parse_options(arguments: Sequence[str]) -> Options:
    parser = _parser()
    given = parser.parse_args(arguments)
    for flag in ("target", "subject", "tolerance", "precision", "shapes", "seed", "shard"):
        if given.merge and getattr(given, flag) is not None:
            parser.error(f"--merge fuzzes nothing, so it takes no --{flag}")
    if given.out and given.out.resolve() in [folder.resolve() for folder in given.merge]:
        parser.error("--out must not be one of the folders to merge")
    if given.coverage and IS_INSTALLED:
        parser.error("--coverage speaks of graze's own sources, so run it in a checkout")
    subject = DEFAULT_SUBJECT if given.subject is None else given.subject
    if "cost" in (given.target or ()) and subject not in (DEFAULT_SUBJECT, "naive"):
        parser.error("the target cost needs a subject that counts its work: graze or naive")
    targets = _targets(given.target, subject)
    if given.blind:
        if given.coverage or given.merge or set(given.target or ()) & set(_NEED_LIBFUZZER):
            parser.error(f"--coverage, --merge and the targets {' and '.join(_NEED_LIBFUZZER)} "
                         "need libFuzzer, so they take no --blind")
        targets = [target for target in targets if target.name not in _NEED_LIBFUZZER]
    return Options(
        time=given.time, targets=targets, blind=given.blind, subject=subject, jobs=given.jobs,
        targets_are_named=bool(given.target), tolerance=given.tolerance, precision=given.precision,
        shapes=given.shapes,
        seed=secrets.randbelow(2**31) if given.seed is None else given.seed, known=given.known,
        coverage=given.coverage, without_asan=given.without_asan, shard=given.shard, merge=given.merge,
        corpus=given.corpus, out=given.out)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="graze fuzz", epilog=_EPILOG, formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
        description="Replays the regressions, fuzzes, and writes report.html, summary.json and junit.xml.")
    add = parser.add_argument
    add("--time", type=_seconds, default="10m",
        help="how long it takes after the build, but for slow cases: 30s, 1h30m, 8h (default: 10m)")
    add("--target", type=_names, action="extend", metavar="NAME",
        help=f"fuzz only this: {', '.join(sorted(TARGETS))}; may be repeated")
    add("--subject", metavar="NAME",
        help="the engine under test: graze (the default), float32, naive, box2d, chipmunk, geos, "
             "boost-double, a named engine such as rapier, adapter or exec:COMMAND")
    add("--tolerance", type=_tolerance, metavar="T",
        help="forgive mistakes that a shift of up to T would make right "
             "(default: what the subject declares, or 0)")
    add("--precision", type=_tolerance, metavar="P",
        help="also forgive this share of a case's largest length")
    add("--shapes", metavar="WORDS",
        help="make and shrink only such cases, as in convex,disc,unposed,float32,range=1000")
    add("--jobs", type=_jobs, default=len(os.sched_getaffinity(0)), metavar="N",
        help="cores to use (default: all)")
    add("--seed", type=_whole, metavar="N", help="seeds every fuzzer (default: random)")
    add("--known", type=_known, metavar="FILE",
        help="accept faults like these: an earlier summary.json, or a signature or id a line")
    add("--coverage", action="store_true", help="measure the corpus's line and branch coverage of core")
    add("--without-asan", action="store_true", help="do not replay the corpus with ASan, which saves a build")
    add("--blind", action="store_true",
        help="judge seeded cases with the release build, with no coverage or sanitizers, which saves builds")
    add("--shard", type=_shard, metavar="I/N", help="be the I-th of N campaigns that --merge will join")
    add("--merge", type=Path, nargs="+", action="extend", default=[], metavar="DIR",
        help="fuzz nothing, but join the output folders of shards")
    add("--corpus", type=_folder, metavar="DIR",
        help="the only corpus to read and add to (default: STATE/corpus, with the tracked fuzz/corpus)")
    add("--out", type=_folder, metavar="DIR", help="where the results go (default: STATE/nights/TIMESTAMP)")
    return parser


def _targets(names: list[str] | None, subject: str) -> list[Target]:
    if names:
        return [target for target in TARGETS.values() if target.name in names]
    return [target for target in TARGETS.values()
            if target.by_default and (target.for_any_subject or subject == DEFAULT_SUBJECT)]


def _names(text: str) -> list[str]:
    names = text.split(",")
    for name in names:
        if name not in TARGETS:
            raise argparse.ArgumentTypeError(f"no target is named {name!r}; try {', '.join(sorted(TARGETS))}")
    return names


def _seconds(text: str) -> float:
    number = r"[0-9]{1,9}(?:\.[0-9]+)?"
    if re.fullmatch(rf"{number}|(?:{number}[smhd])+", text):
        seconds = sum(float(count) * _UNITS[unit] for count, unit in re.findall(rf"({number})(\D?)", text))
        if seconds >= 1:
            return seconds
    raise argparse.ArgumentTypeError(f"{text!r} is not a time of a second or more, such as 30s, 10m or 1h30m")


def _tolerance(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return abs(float(text))
    raise argparse.ArgumentTypeError(f"{text!r} is not a distance of 0 or more, such as 1e-6")


def _whole(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)


def _jobs(text: str) -> int:
    if not 1 <= _whole(text) <= 1024:
        raise argparse.ArgumentTypeError("give from 1 to 1024 jobs")
    return int(text)


def _shard(text: str) -> Shard:
    match = re.fullmatch(r"([0-9]{1,4})/([0-9]{1,4})", text)
    if not match or int(match[2]) == 0 or int(match[1]) > int(match[2]):
        raise argparse.ArgumentTypeError(f"{text!r} is not I/N with I from 1 to N, such as 2/4")
    # Schedulers that count from 0 then name each shard once too.
    return Shard(int(match[1]) or int(match[2]), int(match[2]))


def _known(text: str) -> Known:
    try:
        return read_known(Path(text))
    except Unreadable as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _folder(text: str) -> Path:
    if not text or (os.path.exists(text) and not os.path.isdir(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a folder")
    return Path(text).resolve()
