from pathlib import Path

import pytest

from graze_tools.bench import plots, report, verdict, wording
from graze_tools.bench.results import Results
from graze_tools.bench.table import table
from graze_tools.checkout import BrokenJob
from graze_tools.report.pictures import Picture

ROLES = {"graze": "graze", "graze-grid": "graze", "naive": "baseline"}
HOSTILE = "<img src=x onerror=alert(1)>$^$"


def results(times, wrong=(), notes=None):
    """A time of None sat out. The others get seven repetitions, within 3% of it."""
    context = {"graze_format": "1", "processor": "p", "num_cpus": 2, "load_avg": [0.5], "date": "d",
               "commit": "c", "cpu_scaling_enabled": False, "compiler": "g++", "command": "graze bench"}
    runs = []
    for name, time in times.items():
        group, workload, engine, _ = name.split("/")
        context |= {f"workload:{group}/{workload}": "", f"engine:{group}/{engine}": "",
                    f"role:{group}/{engine}": ROLES.get(engine, "peer")}
        if time is None:
            context[f"sat_out:{name}"] = "over 1 s a frame"
            continue
        runs += [{"name": name, "run_type": "iteration", "cpu_time": time * (1 + step / 100),
                  "time_unit": "ns", "wrong": int(name in wrong)} for step in range(-3, 4)]
        runs.append({"name": name + "_stddev", "run_type": "aggregate"})
    return Results({"context": context | (notes or {}), "benchmarks": runs})


def race(wrong=(), **times):
    return results({f"broad/w/{engine}/10": time for engine, time in times.items()}, wrong)


@pytest.mark.parametrize("times, outcome, shown", [
    (dict(graze=10, cgal=80, boost=50, naive=20), "faster", "5.0×"),
    (dict(graze=100, cgal=104), "tied", "tie"),
    (dict(graze=100, cgal=None, boost=25), "slower", "0.25×"),
    (dict(graze=None, cgal=25), "slower", "sat out"),
    (dict(graze=25, cgal=None), "faster", "peers sat out"),
])
def test_graze_is_held_against_its_fastest_peer(times, outcome, shown):
    duel = verdict.duels(race(**times).workloads[0])[10]
    assert (duel.outcome, str(duel)) == (outcome, shown)


def test_without_a_peer_there_is_no_ratio():
    assert "no ratio" in verdict.headline(race(graze=1, naive=5))


def test_a_wrong_answer_is_shown_beside_its_time_and_only_grazes_changes_the_verdict():
    peer_wrong = race(["broad/w/cgal/10"], graze=10, cgal=80)
    assert "80 ns, 1 wrong" in report.page(peer_wrong, [])
    assert "WRONG" in table(peer_wrong)
    assert "WRONG" not in verdict.headline(peer_wrong)
    assert "WRONG" in verdict.headline(race(["broad/w/graze/10"], graze=10, cgal=80))


def test_the_page_gives_exponents_and_says_who_sat_out():
    times = {f"broad/w/graze/{size}": size**2 for size in (10, 100, 1000)}
    page = report.page(results(times | {"broad/w/naive/10": 5, "broad/w/naive/100": None}), [])
    assert "2.00 ± 0.00" in page
    assert "naive sat out from n = 100: over 1 s a frame" in page


def test_users_text_stays_text():
    notes = {f"scene:frame/{HOSTILE}": "0", "command": HOSTILE}
    scene = results({f"frame/{HOSTILE}/graze/3": 5}, notes=notes)
    page = report.page(scene, [(Path(HOSTILE), Picture(f"<svg>{HOSTILE}</svg>"))])
    assert "<img src=x" not in page
    assert "&lt;img src=x" in page


def test_a_newer_format_is_refused():
    with pytest.raises(BrokenJob, match="newer"):
        results({}, notes={"graze_format": "2"})


def test_labels_keep_apart_and_inside_the_plot():
    assert plots.spaced([0.2, 0.2, 0.95, 1.0], 0.1) == pytest.approx([0.2, 0.3, 0.9, 1.0])


def test_durations_have_three_digits():
    shown = [wording.duration(time) for time in (1.234, 999.7, 45678, 2.5e9)]
    assert shown == ["1.23 ns", "1 µs", "45.7 µs", "2.5 s"]
