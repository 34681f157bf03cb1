"""The benchmark page, and what another page needs to show its sections."""

from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace

from graze_tools.bench import plots, verdict, wording
from graze_tools.bench.groups import GROUPS
from graze_tools.bench.results import Results
from graze_tools.report.page import render
from graze_tools.report.pictures import Picture

# What bench/templates/sections.html expects as `bench`.
HELPERS = SimpleNamespace(groups=GROUPS, plots=plots, verdict=verdict, wording=wording)


def page(results: Results, scenes: Sequence[tuple[Path, Picture]]) -> str:
    return render("bench/templates/report.html", bench=HELPERS, results=results, scenes=scenes)
