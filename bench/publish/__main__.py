"""Writes docs/results.md, its chart and the README's figures from the raw results in bench/results."""

import argparse
import sys
from pathlib import Path

from bench.publish import pages, tracked
from graze_tools.checkout import ROOT, Status
from graze_tools.command import guarded
from graze_tools.files import replace_file

EXAMPLES = """\
examples:
  scripts/graze bench --filter . --scene map.geojson && scripts/results --from build/bench
  scripts/graze fuzz --time 10m --out night && scripts/results --from night

Exit status: 0 fine, 2 bad input, 3 the command broke."""


def main(arguments: list[str], root: Path = ROOT) -> Status:
    parser = argparse.ArgumentParser(prog="scripts/results", description=__doc__, epilog=EXAMPLES,
                                     formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False)
    parser.add_argument("--from", dest="sources", metavar="DIR", type=Path, action="append", default=[],
                        help="first track what graze bench or graze fuzz wrote there, in place of the last "
                             "run on that vector target or the last campaign; may be repeated")
    folder = root / tracked.FOLDER
    try:
        new = [tracked.accept(source) for source in parser.parse_args(arguments).sources]
    except tracked.Refused as error:
        parser.error(f"--from {error}")
    for name, content in new:
        _write(folder / name, content)
    for path, text in pages.generate(root).items():
        _write(path, text)
    return Status.FINE


def _write(path: Path, content: str | bytes) -> None:
    replace_file(path, content)
    print(f"Wrote {path}")


if __name__ == "__main__":
    sys.exit(guarded("scripts/results", lambda: main(sys.argv[1:])))
