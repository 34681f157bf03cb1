"""The benchmark page, and what another page needs to show its sections."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import SimpleNamespace

from bench.report import contacts, drawing, exactness, plots, ranking, terrain, verdict, volumes, wording
from bench.report.baseline import Comparison
from bench.report.claims import evidence
from bench.report.colours import colour
from bench.report.estimates import Estimate
from bench.report.groups import GROUPS
from bench.report.results import Results
from bench.report.rows import Workload, by_sizes
from graze_tools.report.page import render
from graze_tools.report.pictures import Picture


def exponents(workloads: Sequence[Workload]) -> dict[Workload, dict[str, Estimate]]:
    fits = {workload: {engine: fit for engine in workload.engines
                       if not volumes.is_choice(engine) and (fit := workload.exponent(engine))}
            for workload in workloads}
    return {workload: fit for workload, fit in fits.items() if fit}


# What the macros in bench/report/templates expect as `bench`. They also need `results` and `previews`.
HELPERS = SimpleNamespace(groups=GROUPS, by_sizes=by_sizes, colour=colour, exponents=exponents, plots=plots,
                          ranking=ranking, verdict=verdict, volumes=volumes, wording=wording, claims=evidence,
                          draw=drawing.inline, terrain=terrain, contacts=contacts, exactness=exactness)


def page(results: Results, scenes: Sequence[tuple[Path, Picture]] = (),
         previews: Mapping[str, Picture] | None = None, comparison: Comparison | None = None) -> str:
    return render("bench/report/templates/report.html", bench=HELPERS, results=results, scenes=scenes,
                  previews=previews or {}, comparison=comparison)
