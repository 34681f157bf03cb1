"""Plants faults in a copy of the library, one at a time, and fuzzes each from an empty corpus."""

import argparse
import fcntl
import re
import sys
from pathlib import Path

from fuzz.mutation.checkout_copy import CheckoutCopy
from fuzz.mutation.measure import Plan, label, measure, sample
from graze_tools.checkout import ROOT, BrokenJob, Status

EPILOG = """\
Exits 0 if at least 90% are caught, and 1 if not. The same command goes on where it was stopped.

examples:
  scripts/mutate --seed 7
  scripts/mutate --match 'core/src/broadphase/.*dropped-branch' --count 5
"""


def positive(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 2**31:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 2147483647")
    return int(text)


def pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise argparse.ArgumentTypeError(f"{text!r} is not a regular expression: {error}") from error


def make_parser() -> argparse.ArgumentParser:
    raw = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser("mutate", description=__doc__, epilog=EPILOG, formatter_class=raw)
    parser.add_argument("--seed", type=positive, default=1, help="chooses the sample (default 1)")
    parser.add_argument("--count", type=positive, default=60, help="mutants that count (default 60)")
    parser.add_argument("--seconds", type=positive, default=60, help="CPU time for each (default 60)")
    parser.add_argument("--match", type=pattern, default="", help="only mutants whose line in --list matches")
    parser.add_argument("--list", action="store_true", help="print the mutants in order, and run none")
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "mutate", help="(default build/mutate)")
    return parser


def run(plan: Plan) -> Status:
    plan.out.mkdir(parents=True, exist_ok=True)
    with (plan.out / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise BrokenJob(f"another run is using {plan.out}; choose another --out") from error
        copy = CheckoutCopy(ROOT, plan.out / "mutated-checkout")
        score = measure(sample(copy.root, plan.seed, plan.match), copy, plan)
    print(score.summary())
    if score.counted == 0:
        raise BrokenJob("no mutant was judged")
    return Status.FINE if score.passed else Status.FAULT


def main(arguments: list[str] | None = None) -> int:
    parser = make_parser()
    options = parser.parse_args(arguments)
    mutants = sample(ROOT, options.seed, options.match)
    if not mutants:
        parser.error("no mutant matches --match; --list alone prints them all")
    try:
        if options.list:
            print("\n".join(map(label, mutants)))
            return Status.FINE
        return run(Plan(options.seed, options.count, options.seconds, options.match, options.out.resolve()))
    except (BrokenJob, OSError) as error:
        print(f"mutate: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        print("mutate: stopped; the same command goes on from here", file=sys.stderr)
    return Status.BROKEN


if __name__ == "__main__":
    sys.exit(main())
