"""The files that are made from the tracked results."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from bench.publish import fuzzing, tables, tracked
from bench.publish.headlines import headlines
from bench.publish.markdown import escaped
from bench.report import drawing, plots
from bench.report.report import HELPERS
from bench.report.results import Results
from fuzz.campaign.summary import duration
from graze_tools.checkout import BrokenJob
from graze_tools.report.page import render

START, END = "<!-- scripts/results writes from here -->", "<!-- to here -->"
_CHARTED = "broad/uniform"


def generate(root: Path) -> dict[Path, str]:
    runs, campaign = tracked.runs(root / tracked.FOLDER), tracked.campaign(root / tracked.FOLDER)
    if not runs:
        raise BrokenJob(f"{root / tracked.FOLDER} holds no benchmark run; give one with --from")
    page = _markdown("results.md", runs=runs, tables=tables, campaign=campaign, fuzzing=fuzzing,
                     duration=duration)
    figures = _markdown("figures.md", runs=runs, headlines=headlines(runs))
    return {root / "docs/results.md": page, root / "docs/results.svg": _chart(runs),
            root / "README.md": _between_markers((root / "README.md").read_text(), figures)}


def _markdown(template: str, **values: object) -> str:
    text = render(f"bench/publish/templates/{template}", bench=HELPERS, text=escaped, **values)
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"


def _chart(runs: Sequence[Results]) -> str:
    for run in runs:
        if (workload := run.workload(_CHARTED)) and workload.scales:
            heading = f"The overlaps among n teleporting boxes, on {run.vector_target}"
            return drawing.file(drawing.axes_of(replace(plots.of_workload(workload), heading=heading)))
    raise BrokenJob(f"no tracked run has {_CHARTED} at two sizes, so there is no chart")


def _between_markers(readme: str, figures: str) -> str:
    before, _, rest = readme.partition(START)
    _, end, after = rest.partition(END)
    if not end:
        raise BrokenJob(f"README.md lacks the lines {START} and {END}")
    return f"{before}{START}\n\n{figures}\n{END}{after}"
