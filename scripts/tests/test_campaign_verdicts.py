"""Whole campaigns on a command that changes between nights, stops answering, is slow or hangs."""

import json
import os
import shlex
import subprocess
import sys

import pytest

from graze_tools.checkout import ROOT
from tests.running import graze

# An engine of discs, exact but for what its variables say.
ENGINE = """\
import json, os, sys, time
from fractions import Fraction

shrink, answers, delay = (float(os.environ[name]) for name in ("SHRINK", "ANSWERS", "DELAY"))
for number, line in enumerate(sys.stdin):
    case = json.loads(line, parse_int=float)
    a, b = case["a"], case["b"]
    reply = {"error": "internal error"}
    if a["type"] == b["type"] == "Circle" and number < answers:
        time.sleep(delay if a["radius"] == 1 and b["radius"] == 2 else 0)
        reach = (Fraction(a["radius"]) + Fraction(b["radius"])) * (1 - Fraction(shrink))
        gap = sum((Fraction(p) - Fraction(q)) ** 2 for p, q in zip(a["center"], b["center"]))
        reply = {"hit": gap <= reach**2}
    print(json.dumps(reply), flush=True)
"""
MISS = "pair/false-miss/disc-disc"


@pytest.fixture
def night(tmp_path):
    (tmp_path / "engine.py").write_text(ENGINE)

    def run(*arguments, out="out", shapes="disc,unposed,range=100", **variables):
        variables = {"SHRINK": 0, "ANSWERS": 1e9, "DELAY": 0, "XDG_STATE_HOME": tmp_path} | variables
        ran = subprocess.run(
            [ROOT / "scripts" / "graze", "fuzz", "--time", "4s", "--jobs", "1", "--target", "pair",
             "--subject", "exec:" + shlex.join([sys.executable, "-S", str(tmp_path / "engine.py")]),
             "--shapes", shapes, "--out", tmp_path / out, *arguments],
            env=os.environ | {name: str(value) for name, value in variables.items()}, capture_output=True)
        return ran.returncode, json.loads((tmp_path / out / "summary.json").read_text())

    return run


def test_an_accepted_shallow_miss_does_not_cover_deep_ones(night, tmp_path):
    assert night("--seed", "1", out="first", SHRINK=1e-9)[0] == 1
    (tmp_path / "list").write_text(MISS)
    for known in ("first/summary.json", "list"):
        assert night("--seed", "2", "--known", tmp_path / known, SHRINK=1e-9)[0] == 0
    # The deep miss that one night stores must not widen the list for the next.
    for known in ("first/summary.json", "list", "list"):
        status, summary = night("--seed", "3", "--known", tmp_path / known, SHRINK=0.9)
        (entry,) = summary["findings"]
        assert (status, entry["signature"], entry["status"]) == (1, MISS, "new")
        assert json.loads((tmp_path / "out" / entry["file"]).read_text())["finding"]["relative_error"] >= 0.1
        assert entry["count"] > 1 and entry["cases"]
    (tmp_path / "list").write_text(entry["id"])
    assert night("--known", tmp_path / "list", SHRINK=0.9)[0] == 0


def test_an_engine_that_stops_answering_breaks_the_night_and_a_steady_one_does_not(night):
    status, summary = night(ANSWERS=20)
    assert status == 3 and "stopped answering" in summary["problems"][0]
    status, summary = night(shapes="point,disc,unposed,range=100")
    assert status == 0 and 0 < summary["answered"]["done"] < summary["answered"]["of"]


def test_a_stored_finding_that_the_engine_now_refuses_breaks_the_night(night, tmp_path):
    stored = tmp_path / "graze" / "corpus" / "regressions" / "old.json"
    stored.parent.mkdir(parents=True)
    stored.write_text('{"a": "POINT (0 0)", "b": "POINT (0 0)", "finding": {"version": 1, "kind": "crash"}}')
    assert night(shapes="point,disc,unposed")[0] == 3
    assert night()[0] == 0


@pytest.mark.parametrize("delay, status, findings", [(1, 0, []), (1000, 1, ["pair/hang/disc-disc"])])
def test_a_slow_case_is_no_hang_and_a_hang_is_found(night, delay, status, findings):
    ended, summary = night("--seed", "1", shapes="disc,unposed,integer,range=2", DELAY=delay,
                           GRAZE_SUBJECT_TIMEOUT=0.5)
    assert (ended, [entry["signature"] for entry in summary["findings"]]) == (status, findings)
    assert (summary["slow"] > 0) == (not findings)


@pytest.mark.parametrize("subject, status", [("graze", 0), ("float32", 1)])
def test_a_blind_campaign_judges_and_says_what_it_left_out(subject, status, tmp_path):
    ran = graze("fuzz", "--blind", "--time", "4s", "--target", "pair", "--seed", "1", "--subject", subject,
                "--out", tmp_path / "out", env=os.environ | {"XDG_STATE_HOME": str(tmp_path)})
    summary = json.loads((tmp_path / "out" / "summary.json").read_text())
    assert ran.returncode == status and summary["executions"] > 0
    assert "no sanitizer watched" in (tmp_path / "out" / "report.html").read_text()


@pytest.mark.parametrize("option", ["--coverage", "--target=parse", "--target=cost"])
def test_a_blind_campaign_refuses_what_needs_libfuzzer(option):
    ran = graze("fuzz", "--blind", option)
    assert ran.returncode == 2 and "take no --blind" in ran.stderr
