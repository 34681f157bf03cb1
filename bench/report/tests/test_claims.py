"""The judge on series whose growth is known, and its verdicts on the page."""

import json
import math
import random
import subprocess

import pytest

from bench.report import report
from bench.report.claims import evidence
from bench.report.claims.judge import Verdict, on_growth
from bench.report.estimates import Estimate
from bench.report.results import Results, Unreadable
from graze_tools.checkout import ROOT

SIZES = [4**power for power in range(1, 9)]


def curve(time, tests=None, sizes=SIZES, noise=0.2):
    rolls = random.Random(1)
    points = [{"size": size, "tests": (tests or time)(size),
               "nanoseconds": [time(size) * math.exp(rolls.gauss(0, noise)) for _ in range(3)]}
              for size in sizes]
    return {"points": points, "stopped_early": False, "big_o": "N", "rms": 0.1}


def series(claimed, naive, workload="stars"):
    return {"claim": "C4", "workload": workload, "about": "", "axis": "E", "exponent": claimed,
            "engines": {"naive": naive, "graze": curve(lambda size: 7)}}


def suite(wrong, right=5):
    return {"workload": "pairs", "about": "", "engines": {
        "naive": {"right": 0, "wrong": 0, "abstained": 9},
        "graze": {"right": right, "wrong": wrong, "abstained": 0}}}


def document(*all_series, answers=(), version=1):
    return {"format": version, "series": list(all_series), "answers": list(answers)}


def verdict(claimed, naive):
    return evidence.read(document(series(claimed, naive)))[0].verdict("naive")


@pytest.mark.parametrize("claimed", [0, 1, 2])
@pytest.mark.parametrize("true", [0, 1, 2, 3])
def test_pure_powers_are_told_apart(true, claimed):
    expected = Verdict.HOLDS if true == claimed else Verdict.FAILS if true > claimed else Verdict.BEATEN
    assert verdict(claimed, curve(lambda size: 30 * size**true)) == expected


@pytest.mark.parametrize("cost, claimed, expected", [
    (lambda size: size * math.log(size), 1, Verdict.HOLDS),
    (lambda size: 50 + size, 1, Verdict.HOLDS),
    (lambda size: 50 + size, 0, Verdict.FAILS),
    (lambda size: 100 * size + size**2, 1, Verdict.FAILS),
    (lambda size: 1e4 + 1000 * size + size**2, 1, Verdict.FAILS),
    (math.log, 1, Verdict.BEATEN),
])
def test_bent_curves_get_their_leading_power(cost, claimed, expected):
    assert verdict(claimed, curve(cost)) == expected


def test_the_worse_of_time_and_count_decides():
    assert verdict(1, curve(lambda size: size**2, tests=float)) == Verdict.FAILS
    assert verdict(1, curve(float, tests=lambda size: size**2)) == Verdict.FAILS
    assert verdict(1, curve(lambda size: 9, tests=float)) == Verdict.HOLDS


def test_too_little_evidence_proves_nothing():
    assert verdict(1, curve(float, sizes=[4, 16])) == Verdict.UNCLEAR
    assert on_growth(Estimate(1, -1, 3), 1, 0.5) == Verdict.UNCLEAR
    assert on_growth(Estimate(1.6, 0.9, 2.3), 1, 0.5) == Verdict.UNCLEAR


def test_one_workload_refutes_a_claim():
    claims = evidence.read(document(series(1, curve(float), "convex"), series(1, curve(lambda size: size**2)),
                                    answers=[suite(0)]))
    assert claims[0].exceptions("naive") == "on stars"
    assert evidence.summary(claims, "naive") == "C8 is unclear; C4 fails"
    assert evidence.summary(claims, "graze") == "C8 holds; C4 is beaten"


def test_one_wrong_answer_refutes_c8():
    assert not evidence.graze_was_wrong(evidence.read(document(answers=[suite(0)])))
    assert evidence.graze_was_wrong(evidence.read(document(answers=[suite(0), suite(1, right=999)])))


def results(claims):
    context = {"graze_format": "1", "processor": "", "num_cpus": 1, "load_avg": [], "compiler": "",
               "cpu_scaling_enabled": False, "commit": "", "date": "", "command": ""}
    return Results({"context": context, "benchmarks": [], "claims": claims})


def test_the_page_has_plots_and_verdicts_and_keeps_text_as_text():
    page = report.page(results(document(series(1, curve(lambda size: size**2), "<i>x"), answers=[suite(0)])))
    assert page.count('<svg class="plot"') == 4
    assert '<b class="claim-fails">fails</b>' in page and '<b class="claim-beaten">beaten</b>' in page
    assert "abstained on 9" in page and "<i>x" not in page


@pytest.mark.parametrize("claims", [document(version=3), document(series(1, curve(lambda size: 0))), {}])
def test_damaged_or_newer_claims_are_refused(claims):
    with pytest.raises(Unreadable):
        results(claims)


def bench(tmp_path, pattern):
    command = [ROOT / "scripts" / "graze", "bench", "--quick", "--out", tmp_path, "--filter", pattern]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_command_measures_and_judges_the_claims_that_it_is_given(tmp_path):
    ran = bench(tmp_path, "claims/(C4-combs|C8-corpus)")
    assert ran.returncode == 0, ran.stderr
    cost, answers = Results(json.loads((tmp_path / "benchmarks.json").read_text())).claims
    combs, = cost.evidence
    assert combs.curves["naive"].tests_exponent.value == pytest.approx(2, abs=0.3)
    assert combs.curves["graze"].tests_exponent.value == pytest.approx(1, abs=0.3)
    assert [answers.verdict(engine) for engine in evidence.ENGINES] == [Verdict.FAILS, Verdict.HOLDS]
    assert "for naive: C4 holds" in ran.stdout and 'id="C8"' in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize("pattern, message", [("claims/C0", "matches no claim"), ("claims(", "regular")])
def test_a_bad_filter_is_refused(tmp_path, pattern, message):
    ran = bench(tmp_path, pattern)
    assert (ran.returncode, message in ran.stderr) == (2, True)
