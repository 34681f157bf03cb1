"""Makes mutants of the library by rule, and reports the share that a campaign on two cores kills."""

import argparse
import fcntl
import hashlib
import json
import os
import re
import shutil
import sys
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path

from fuzz.campaign.corpus import TRACKED
from fuzz.campaign.targets import TARGETS
from fuzz.mutation.measure import MutationRun
from fuzz.mutation.mutants import sample
from fuzz.mutation.program import Builder, MutantProgram, digest
from fuzz.mutation.recording import InputRecorder, fuzzing_seconds
from fuzz.mutation.score import EQUIVALENT, WANTED_SHARE, Score, read_equivalent, read_results, save_results
from graze_tools.checkout import ROOT, BrokenJob, Status, commit
from graze_tools.command import guarded
from graze_tools.files import replace_file

EPILOG = f"""\
Exits 0 if at least {WANTED_SHARE:.0%} of the mutants are killed, and 1 if not. Those listed as equivalent
do not count; the list covers the default sample. The same command goes on where it was stopped.

examples:
  scripts/mutate --fuzz-seed 7
  scripts/mutate --match 'core/src/filter/.*error-bound' --together 1
"""
#: How much of the recording's CPU time each mutant first gets alone.
FIRST_SECONDS = 0.25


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
    add = parser.add_argument
    add("--seed", type=positive, default=1, help="chooses the sample (default 1)")
    add("--count", type=positive, default=750, help="the least size of the sample (default 750)")
    add("--match", type=pattern, default="", help="samples only mutants whose line in --list matches")
    add("--list", action="store_true", help="prints the sample, and runs nothing")
    add("--seconds", type=positive, default=60, help="the campaign's length (default 60)")
    add("--fuzz-seed", type=positive, default=1, help="seeds the campaign (default 1)")
    add("--together", type=positive, default=4, help="how many survivors are on at once (default 4)")
    add("--jobs", type=positive, default=os.cpu_count(), help="programs at once (default: all cores)")
    add("--out", type=Path, default=ROOT / "build" / "mutate", help="for the JSON (default build/mutate)")
    return parser


def folder_for(program: MutantProgram, options: argparse.Namespace) -> Path:
    """A recording and its results hold for one program, corpus and campaign. Only the last is kept."""
    entries = (entry for target in TARGETS for entry in TRACKED.entries(target))
    files = [program.path, *TRACKED.regression_files(), *entries]
    contents = sorted(hashlib.sha256(file.read_bytes()).digest() for file in files)
    name = digest(contents, TARGETS, options.fuzz_seed, options.seconds)
    folder = ROOT / "build" / "mutate" / "recordings" / name
    for stale in set(folder.parent.glob("*")) - {folder}:
        shutil.rmtree(stale)
    return folder


def measure(options: argparse.Namespace, pool: Executor) -> Status:
    equivalent = read_equivalent(EQUIVALENT)
    print("Finding the mutants", file=sys.stderr)
    builder = Builder()
    population = [mutant for mutant in builder.all_mutants() if options.match.search(mutant.label)]
    if not (mutants := sample(population, options.seed, options.count)):
        print("mutate: no mutant matches --match", file=sys.stderr)
        return Status.BAD_INPUT
    if options.list:
        print("\n".join(mutant.label for mutant in mutants))
        return Status.FINE

    print(f"Building {len(mutants)} of {len(population)} mutants into one program", file=sys.stderr)
    program, built_at = builder.program(mutants), commit()
    if not program.mutants:
        raise BrokenJob("none of the mutants could be built")
    print("Recording a campaign with no mutant on", file=sys.stderr)
    folder, seconds = folder_for(program, options), fuzzing_seconds(options.seconds)
    inputs = InputRecorder(program, options.fuzz_seed, seconds, folder).inputs(pool)

    print(f"Replaying its {len(inputs):,} inputs under the mutants that they reach", file=sys.stderr)
    stored = folder / "results.json"
    results = read_results(stored, mutants)
    measurement = MutationRun(program, inputs, results, lambda: save_results(stored, results))
    measurement.try_each(FIRST_SECONDS, pool)
    unlisted = [mutant for mutant in program.mutants if mutant.key not in equivalent]
    measurement.finish(unlisted, options.together, pool)

    score = Score(mutants, results, equivalent)
    setup = {"version": 1, "commit": built_at, "seed": options.seed, "fuzz_seed": options.fuzz_seed,
             "seconds": options.seconds, "cpu_seconds": seconds, "inputs": len(inputs),
             "together": options.together, "population": len(population)}
    replace_file(options.out / "mutation.json", json.dumps(setup | score.as_json(), indent=1))
    print(score.summary())
    return Status.FINE if score.passed else Status.FAULT


def run(options: argparse.Namespace) -> Status:
    (ROOT / "build").mkdir(exist_ok=True)
    with (ROOT / "build" / "mutate.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise BrokenJob("another run is using this checkout's build") from error
        pool = ThreadPoolExecutor(options.jobs)
        try:
            return measure(options, pool)
        finally:
            pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    arguments = make_parser().parse_args()
    sys.exit(guarded("mutate", lambda: run(arguments)))
