import json
import math
from pathlib import Path

import pytest

from bench.report import report
from bench.report.baseline import Baseline, Comparison, compare
from bench.report.results import Results, Unreadable
from bench.report.tests.synthetic import Machine, document, one_size, rows, steady
from graze_tools.checkout import Status

FIXTURE = Path(__file__).parent / "fixtures" / "version-1"
RUNS = {
    "wide": rows(3, (1000, 10000, 100000), ["graze-grid", "graze-sap", "cgal"]),
    "one size": rows(1, (1000,), ["graze", "graze-grid", "graze-sap", "cgal", "boost"]),
    "one row": rows(1, (1000,), ["graze-grid"]),
}


def judged(names, before, now):
    """Only a short run is followed by further timings."""
    earlier, later = ((each.run if len(names) > 20 else each.short_run)(names) for each in (before, now))
    return compare(Baseline(Path("before"), earlier), later, now.run, seconds=math.inf)


def statuses(run, before=0.0, now=0.0, pairs=2, **changed):
    """Of pairs of runs, on a machine that is disturbed for these shares of the time."""
    return {judged(RUNS[run], Machine(seed, before), Machine(seed + 1000, now, **changed)).status
            for seed in range(pairs)}


def once(before, now):
    return Comparison(Baseline(Path("before"), before), now)


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize("before, now", [(0, 0), (0.5, 0.5), (0, 0.7), (0.7, 0)])
def test_ten_unchanged_runs_pass(run, before, now):
    assert statuses(run, before, now, pairs=10) == {Status.FINE}


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize("disturbed", [0, 0.5])
@pytest.mark.parametrize("slowed", [{"graze-grid": 1.3}, {"graze": 1.3}, {"/": 1.3}, {"/": 2.2}],
                         ids=["a strategy", "graze", "graze and its peers", "all far more"])
def test_a_slowdown_of_30_percent_is_a_regression(run, disturbed, slowed):
    assert statuses(run, disturbed, disturbed, slowed=slowed) == {Status.FAULT}


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize("changed", [dict(pace=1.5), dict(now=1), dict(pace=0.6, slowed={"graze-grid": 1.4})],
                         ids=["slower", "never at rest", "faster, which would hide a slowdown"])
def test_a_machine_that_has_changed_cannot_tell(run, changed):
    assert statuses(run, **changed) == {Status.BROKEN}


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize("changed", [dict(pace=0.6), dict(slowed={"graze": 0.5}), dict(slowed={"cgal": 2}),
                                     dict(slowed={"cgal": 0.1, "boost": 0.1})],
                         ids=["a faster machine", "a faster graze", "a slower peer", "faster peers"])
def test_what_is_no_slowdown_of_grazes_passes(run, changed):
    assert statuses(run, **changed) == {Status.FINE}


def test_a_slowdown_beyond_a_slower_machines_is_a_regression():
    assert statuses("one size", pace=1.5, slowed={"graze-grid": 1.3}) == {Status.FAULT}


def test_a_run_that_cannot_tell_says_why():
    found = judged(RUNS["one row"], Machine(1), Machine(2, pace=1.5))
    assert found.summary.startswith("CANNOT TELL") and "the machine stayed 50% slower" in found.summary
    assert "cannot tell</td>" in report.page(found.run, comparison=found)


def test_a_noisy_baseline_does_not_hide_a_slowdown():
    before = Results(document({"broad/w/graze/10": [100, 135, 150, 170, 200, 260]}))
    assert once(before, one_size(graze=100)).status == Status.FINE
    assert "baseline is noisy" in once(before, one_size(graze=135)).summary


@pytest.mark.parametrize("slowed, named", [("graze-sap", "broad/*/graze-sap/*"),
                                           ("w2/graze-sap", "broad/w2/graze-sap/*"),
                                           ("w2/graze-sap/100000", "broad/w2/graze-sap/100000")])
def test_a_regression_is_named_once_and_as_widely_as_it_reaches(slowed, named):
    found = judged(RUNS["wide"], Machine(1), Machine(2, slowed={slowed: 1.4}))
    assert [change.name for change in found.regressions] == [named]
    assert named in found.summary and named in report.page(found.run, comparison=found)


def test_only_the_suspects_are_timed_again_and_a_passing_slowdown_is_cleared():
    before, slow = one_size(graze=100, graze_sap=100, cgal=500), one_size(graze=160, graze_sap=100, cgal=800)
    assert once(before, slow).status == Status.FAULT
    asked = []
    found = compare(Baseline(Path("before"), before), slow, lambda names: asked.append(names) or before,
                    seconds=math.inf)
    assert (found.status, asked) == (Status.FINE, [["broad/w/graze/10"]])


def test_the_floor_of_further_timings_follows_the_stored_times():
    def floor(time):
        stored = {"floors": {"broad/w/graze/1": {"share": 0.5, "best_speed": 18, "usual_speed": 18}}}
        return Results(document({"broad/w/graze/1": [time] * 6}) | stored).floors["broad/w/graze/1"]
    assert (floor(100).nanoseconds, floor(60).nanoseconds) == (50, 30)


@pytest.mark.parametrize("time, status", [(1e6, Status.FAULT), (8e8, Status.FINE)])
def test_being_skipped_is_a_regression_only_from_far_inside_the_limit(time, status):
    assert once(one_size(graze=5, graze_sap=time), one_size(graze=5, graze_sap=None)).status == status


@pytest.mark.parametrize("now", [one_size(graze_sap=5), one_size(cgal=5)])
def test_sharing_no_row_of_grazes_is_not_a_pass(now):
    found = once(one_size(graze=5, cgal=5), now)
    assert found.status == Status.BAD_INPUT
    assert "nothing was compared" in report.page(now, comparison=found)


def test_a_scene_played_otherwise_is_not_compared():
    def scene(time, about):
        return steady({"frame/s/graze/3": time}, notes={"scene:frame/s": "0", "workload:frame/s": about})
    assert once(scene(5, "drifting"), scene(50, "teleporting")).status == Status.BAD_INPUT
    assert once(scene(5, "drifting"), scene(50, "drifting")).status == Status.FAULT


@pytest.mark.parametrize("member, time, status", [
    ("compiler", 100, Status.FINE), ("compiler", 130, Status.FAULT),
    ("processor", 30, Status.FINE), ("processor", 100, Status.BROKEN), ("processor", 400, Status.FAULT),
])
def test_another_processor_leaves_doubt_and_another_compiler_none(member, time, status):
    found = once(one_size(graze=100), steady({"broad/w/graze/10": time}, notes={member: "other"}))
    assert found.status == status
    assert f"another {member}" in " ".join([found.summary, *found.notes()])


@pytest.mark.parametrize("time", [1, 100, 10_000])
@pytest.mark.parametrize("before", [{"vector_target": "AVX3"}, {}], ids=["recorded", "of an older graze"])
def test_vector_targets_are_never_compared(before, time):
    forced = {"vector_target": "AVX2", "vector_target_option": "AVX2"}
    found = once(steady({"broad/w/graze/10": 100}, notes=before),
                 steady({"broad/w/graze/10": time}, notes=forced))
    assert (found.status, found.suspects()) == (Status.BROKEN, [])
    assert "this run on AVX2" in found.summary


@pytest.mark.parametrize("factor, status", [(1, Status.FINE), (1.3, Status.FAULT)])
def test_a_baseline_of_format_1_is_read(factor, status):
    stored = Baseline.read(FIXTURE)
    times = {name: floor.nanoseconds * factor for name, floor in stored.results.floors.items()}
    now = steady(times, notes={"processor": stored.results.context["processor"], "vector_target": "AVX2"})
    assert stored.results.quick
    assert Comparison(stored, now).status == status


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
    (json.dumps(document({"broad/w/graze/1": [5]})
                | {"floors": {"broad/w/graze/1": {"share": 0}}}), "not a positive"),
], ids=range(11))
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
