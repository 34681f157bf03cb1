import json
from pathlib import Path

import pytest

from graze_tools.bench import report
from graze_tools.bench.baseline import Baseline, Comparison, compare
from graze_tools.bench.results import Results, Unreadable
from graze_tools.bench.tests.synthetic import PEERS, STRATEGIES, Machine, document, race, rows, steady
from graze_tools.checkout import Status

FIXTURE = Path(__file__).parent / "fixtures" / "version-1"
SEEDS = range(10)
RUNS = {
    "wide": rows(3, (1000, 10000), STRATEGIES + PEERS),
    "one race": rows(1, (1000,), STRATEGIES + PEERS),
    "no other strategy": rows(8, (1000,), ["graze-grid", "cgal", "boost"]),
}


def judged(names, before, now):
    return compare(Baseline(Path("before"), before.run(names)), now.run(names), now.run, seconds=60)


def failures(names, before=0.0, now=0.0, **changed):
    """Of the pairs of runs, on a machine that is disturbed for these shares of the time."""
    found = (judged(names, Machine(seed, before), Machine(seed + 1000, now, **changed)) for seed in SEEDS)
    return sum(each.status == Status.FAULT for each in found)


def once(before, now):
    return Comparison(Baseline(Path("before"), before), [now])


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize("before, now", [(0, 0), (0.5, 0.5), (0, 0.7), (0.7, 0)])
def test_two_runs_of_one_build_pass(run, before, now):
    assert failures(RUNS[run], before, now) == 0


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize("pace", [0.6, 1.7])
def test_a_machine_of_another_speed_passes(run, pace):
    assert failures(RUNS[run], 0.2, 0.2, pace=pace) == 0


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize("pace", [0.7, 1, 1.5])
def test_one_strategy_slowed_by_30_percent_fails(run, pace):
    assert failures(RUNS[run], pace=pace, slowed={"graze-grid": 1.3}) == len(SEEDS)


@pytest.mark.parametrize("run, least", [("wide", 10), ("one race", 6), ("no other strategy", 10)])
def test_it_fails_on_a_noisy_machine_too(run, least):
    """A lone race can hide it, if the baseline's was disturbed from start to end."""
    assert failures(RUNS[run], 0.5, 0.5, slowed={"graze-grid": 1.3}) >= least


def test_all_of_graze_slowed_fails():
    assert failures(RUNS["wide"], 0.3, 0.3, slowed={"graze": 1.3}) == len(SEEDS)


def test_a_slower_peer_is_no_regression():
    assert failures(RUNS["wide"], slowed={"cgal": 2}) == 0


@pytest.mark.parametrize("slowed, named", [("graze-sap", "broad/*/graze-sap/*"),
                                           ("w2/graze-sap", "broad/w2/graze-sap/*"),
                                           ("w2/graze-sap/10000", "broad/w2/graze-sap/10000")])
def test_a_regression_is_named_once_and_as_widely_as_it_reaches(slowed, named):
    found = judged(RUNS["wide"], Machine(1), Machine(2, slowed={slowed: 1.4}))
    assert [change.name for change in found.regressions] == [named]
    assert named in found.summary and named in report.page(found.looks[0], comparison=found)


def test_a_second_look_clears_a_passing_slowdown():
    before, slow = race(graze=100, cgal=500), race(graze=160, cgal=500)
    assert once(before, slow).status == Status.FAULT
    found = compare(Baseline(Path("before"), before), slow, lambda names: before, seconds=60)
    assert (found.status, len(found.looks)) == (Status.FINE, 2)


def test_the_limit_of_a_row_rises_with_the_number_of_comparisons():
    def limit(workloads):
        names = rows(workloads, (1000,), ["graze", "cgal", "boost"])
        jitter = {name: 1000 * (1.1 if i % 2 else 0.9) for i, name in enumerate(names)}
        found = once(steady(jitter), steady(dict.fromkeys(names, 1000)))
        return min(change.limit for change in found.changes if len(change.shifts) == 1)
    assert limit(100) > 1.05 * limit(4)


@pytest.mark.parametrize("time, status", [(100, Status.FINE), (130, Status.FAULT)])
def test_a_row_without_a_peer_is_held_to_its_own_time(time, status):
    found = once(race(graze=100), race(graze=time))
    assert found.status == status
    assert "No peer" in " ".join(found.notes())


@pytest.mark.parametrize("time, status", [(1e6, Status.FAULT), (8e8, Status.FINE)])
def test_sitting_out_is_a_regression_only_from_far_inside_the_limit(time, status):
    assert once(race(graze=5, graze_sap=time), race(graze=5, graze_sap=None)).status == status


@pytest.mark.parametrize("now", [race(graze_sap=5), race(cgal=5)])
def test_sharing_no_row_of_grazes_is_not_a_pass(now):
    found = once(race(graze=5, cgal=5), now)
    assert found.status == Status.BAD_INPUT
    assert "nothing was compared" in report.page(now, comparison=found)


def test_a_scene_played_otherwise_is_not_compared():
    def scene(time, about):
        return steady({"frame/s/graze/3": time}, notes={"scene:frame/s": "0", "workload:frame/s": about})
    assert once(scene(5, "drifting"), scene(50, "teleporting")).status == Status.BAD_INPUT
    assert once(scene(5, "drifting"), scene(50, "drifting")).status == Status.FAULT


@pytest.mark.parametrize("member", ["processor", "compiler"])
def test_another_machine_or_compiler_is_named_and_allowed_for(member):
    def found(time):
        return once(race(graze=100, cgal=500),
                    steady({"broad/w/graze/10": time, "broad/w/cgal/10": 500}, notes={member: "other"}))
    assert f"another {member}" in " ".join(found(120).notes())
    assert (found(120).status, found(130).status) == (Status.FINE, Status.FAULT)


@pytest.mark.parametrize("factor, status", [(1, Status.FINE), (1.3, Status.FAULT)])
def test_a_baseline_of_format_1_is_read(factor, status):
    stored = Baseline.read(FIXTURE)
    times = {row.name: row.median * (factor if row.role == "graze" else 1) for row in stored.results.rows}
    now = steady(times, notes={key: stored.results.context[key] for key in ("processor", "compiler")})
    assert stored.results.quick
    assert Comparison(stored, [now]).status == status


@pytest.mark.parametrize("text, cause", [
    (None, "No such file"),
    ('{"context": {"graze_for', "not JSON"),
    ("[" * 100_000, "not JSON"),
    ("[]", "not in graze's format"),
    ('{"context": {}, "benchmarks": []}', "graze_format"),
    ('{"context": {"graze_format": "2"}}', "newer"),
    (json.dumps(document({})), "no times"),
    (json.dumps(document({"broad/w/graze/1": [0]})), "not a positive number"),
    (json.dumps(document({"broad/w/graze/1": [float("nan")]})), "not a positive number"),
    (json.dumps(document({"broad/w/graze/1": [None]})), "not in graze's format"),
], ids=range(10))
def test_a_missing_or_damaged_baseline_is_refused_with_the_cause(tmp_path, text, cause):
    if text:
        (tmp_path / "benchmarks.json").write_text(text)
    with pytest.raises(Unreadable, match=cause):
        Baseline.read(tmp_path)


def test_a_baseline_that_the_run_will_replace_is_copied(tmp_path):
    text = json.dumps(document({"broad/w/graze/1": [5]}))
    (tmp_path / "benchmarks.json").write_text(text)
    stored = Baseline.read(tmp_path)
    assert stored.set_aside(tmp_path / "other") is stored
    copy = stored.set_aside(tmp_path / ".").file
    assert copy != stored.file and copy.read_text() == text
    assert isinstance(Baseline.read(copy).results, Results)
