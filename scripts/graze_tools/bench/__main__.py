"""Runs benchmarks, checks every engine's answers, and writes report.html and benchmarks.json."""

import argparse
import shlex
import sys
import tempfile
from pathlib import Path

from graze_tools import checkout
from graze_tools.bench import report, verdict
from graze_tools.bench.measure import measure
from graze_tools.bench.table import table
from graze_tools.checkout import Status
from graze_tools.command import guarded
from graze_tools.files import replace_file
from graze_tools.report import pictures

EXAMPLES = """\
examples:
  graze bench --quick
  graze bench --filter 'broad/uniform/.*/100000$'
  graze bench --scene level.geojson --out level-timings

Exit status: 0 fine, 1 graze gave a wrong answer, 2 bad input, 3 the run broke."""


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="graze bench", description=__doc__, epilog=EXAMPLES,
                                     formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False)
    parser.add_argument("--quick", action="store_true",
                        help="fewer sizes and shorter repetitions: under a minute, not up to half an hour")
    parser.add_argument("--filter", metavar="REGEX",
                        help="run the rows whose GROUP/WORKLOAD/ENGINE/SIZE holds a match")
    parser.add_argument("--scene", metavar="FILE", type=Path, action="append", default=[],
                        help="time a scene of your own, and without --filter nothing else; may be repeated")
    parser.add_argument("--out", metavar="DIR", type=Path, default=checkout.ROOT / "build" / "bench",
                        help="where to write (default: build/bench in the checkout)")
    options = parser.parse_args(arguments)
    for scene in options.scene:
        if not scene.is_file():
            parser.error(f"--scene {str(scene)!r}: there is no such file")
    try:
        options.out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=options.out).close()
    except OSError as error:
        parser.error(f"--out {str(options.out)!r}: cannot write there: {error.strerror}")
    return options


def main(arguments: list[str]) -> Status:
    options = parse(arguments)
    programs = checkout.build("release", "graze-bench", *["graze-draw"] * bool(options.scene))
    command = shlex.join(["scripts/graze", "bench", *arguments])
    status, results = measure(programs, options.out, command, quick=options.quick, pattern=options.filter,
                              scenes=options.scene)
    if results:
        print("Writing the report", file=sys.stderr)
        scenes = [(file, pictures.draw(programs, file)) for file in options.scene]
        replace_file(options.out / "report.html", report.page(results, scenes))
        print(table(results), f"\nVerdict: {verdict.headline(results)}.", sep="\n")
        print(f"Report: {options.out / 'report.html'}")
    return status


if __name__ == "__main__":
    sys.exit(guarded("graze bench", lambda: main(sys.argv[1:])))
