import subprocess
from pathlib import Path

import pytest

from bench.report.measure import Plan, measure
from graze_tools import checkout
from graze_tools.checkout import ROOT, Status
from graze_tools.run import checks
from graze_tools.run.__main__ import step
from graze_tools.run.outcome import Outcome
from graze_tools.run.record import Record, UserFile

STEPS = ("build", "cases", "corpus", "fuzzing", "speed")
HIT = '{"a": "POINT (0 0)", "b": "POINT (0 0)", "expect": %s}\n'


def record(files=(), **outcomes):
    return Record(list(files), **{name: Outcome(Status.FINE, "done") for name in STEPS} | outcomes)


def test_a_missing_file_is_refused_before_any_work(tmp_path):
    ran = subprocess.run([ROOT / "scripts" / "run", "absent.wkt"], cwd=tmp_path, capture_output=True,
                         text=True)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert ran.stderr.count("\n") == 1 and "absent.wkt" in ran.stderr


@pytest.mark.parametrize("status", Status)
@pytest.mark.parametrize("name", STEPS)
def test_any_step_decides_the_verdict(name, status):
    found = record(**{name: Outcome(status, "so")})
    lines = found.text().splitlines()
    assert found.status == status
    assert len(lines) == 5
    assert ("fine" in lines[-1]) == (status == Status.FINE)


def test_bad_input_does_not_hide_a_fault():
    both = checks.Checked(Status.BAD_INPUT, "so", disagreed=True)
    assert "fault was found" in record([UserFile(Path("a.wkt"), both)]).text().splitlines()[-1]


def test_steps_that_never_ran_are_broken():
    found = Record([UserFile(Path("a.wkt"))])
    assert found.status == Status.BROKEN
    assert "fine" not in found.text().lower() + found.page().lower()


def test_users_text_stays_text():
    found = record([UserFile(Path("<b>\n.wkt"), Outcome(Status.BAD_INPUT, "refused", ["<script>"]))])
    assert found.status == Status.BAD_INPUT
    assert len(found.text().splitlines()) == 5
    assert "<b>" not in found.page() and "<script>" not in found.page()


@pytest.mark.parametrize("text, status, summary", [
    (HIT % "true", Status.FINE, "1 of 1 case agreed with the oracles"),
    (HIT % "true" + HIT % "false", Status.FAULT, "1 of 2 cases agreed with the oracles, 1 disagreed"),
    (HIT % "true" + HIT % "3", Status.BAD_INPUT, "1 of 2 cases agreed with the oracles, 1 refused"),
    ("POINT (0 0)\nPOINT (0 0)\n", Status.FINE, "1 of 1 case agreed with the oracles, 1 hitting pair"),
])
def test_a_file_is_checked(tmp_path, text, status, summary):
    (tmp_path / "file").write_text(text)
    checked = checks.check(checkout.build("release", "graze-check"), tmp_path / "file")
    assert (checked.status, checked.summary, checked.has_scene) == (status, summary, text.startswith("POINT"))


@pytest.mark.parametrize("program, work", [("graze-check", checks.check), ("graze-replay", checks.replay)])
@pytest.mark.parametrize("script", ["exit 0", "exit 77", "echo nonsense", "kill -KILL $$"])
def test_a_program_that_breaks_or_judges_nothing_is_not_fine(tmp_path, program, work, script):
    (tmp_path / program).write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / program).chmod(0o755)
    assert step("Checking", lambda: work(tmp_path, tmp_path)).status == Status.BROKEN


def test_a_finding_that_needs_asan_is_counted_and_starts_no_build(tmp_path):
    (tmp_path / "plain.json").write_text(HIT % "true")
    (tmp_path / "leak.json").write_text(HIT % 'true, "finding": {"version": 1, "kind": "leak"}')
    replayed = checks.replay(checkout.build("release", "graze-replay"), tmp_path)
    assert replayed.status == Status.FINE
    assert replayed.summary == "1 of 2 corpus entries replayed clean, 1 cannot run here"


def test_a_short_run_says_what_it_left_out():
    assert "scripts/run --full" in record().page()
    assert "--full" not in record(full=True).page()


def test_a_short_run_times_a_users_scene_whatever_its_size(tmp_path):
    (tmp_path / "many.wkt").write_text("".join(f"POINT ({x} 0)\n" for x in range(1500)))
    plan = Plan(quick=True, small=True, filter="^broad/(uniform|many)/graze/", scenes=[tmp_path / "many.wkt"])
    _, results = measure(checkout.build("release", "graze-bench"), plan, tmp_path, "scripts/run")
    assert {row.name for row in results.rows} == {"broad/uniform/graze/1000", "broad/many/graze/1500"}
