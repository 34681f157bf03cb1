"""`graze simulate`, run as a user would."""

import json

import pytest

from tests.running import TOUCHING, graze, lines

HEAD_ON = {"id": "m", "box": [30, 10], "duration": 3, "events": [
    {"time": 0, "add": {"at": [5, 5], "velocity": [3, 0]}},
    {"time": 0, "add": {"at": [15, 5], "velocity": [-1, 0], "degrees": 30}},
    {"time": 1, "resize": [3, 3]},
]}


@pytest.mark.parametrize("verb", ["simulate", "collide"])
def test_the_answer_is_the_state_at_the_end(verb):
    [end] = lines(graze(verb, "--json", "-", cases=[HEAD_ON]))
    assert (end["id"], end["collisions"], end["wall_hits"]) == ("m", 1, 0)
    assert end["bodies"][1] == {"at": pytest.approx([16, 5]), "velocity": [3, 0], "generation": 2}
    assert end["waiting"]["events"] == [2]


def test_people_are_told_what_waits_and_what_is_jammed():
    jam = {"id": "j", "box": [2, 2], "duration": 1,
           "events": [{"time": 0, "add": {"at": [1, 1], "velocity": [1, 0]}}]}
    result = graze("simulate", "-", cases=[HEAD_ON, jam])
    assert result.returncode == 0
    assert "events that still wait for room: 2" in result.stdout
    assert "jammed bodies: 0" in result.stdout
    assert "j: warning" in result.stderr


def test_other_cases_are_refused_and_the_rest_still_run():
    result = graze("simulate", "--json", "-", cases=[TOUCHING, HEAD_ON | {"radius": -1}, HEAD_ON])
    assert result.returncode == 2
    assert ["error" in line for line in lines(result)] == [True, True, False]
    assert '<stdin>:1: case "t": it is no scenario' in result.stderr


@pytest.mark.parametrize("arguments", [[], ["--random", "0"], ["--random", "2", "-"], ["--seed", "2", "-"],
                                       ["--random", "2", "--duration", "nan"]])
def test_wrong_usage_is_status_2(arguments):
    result = graze("simulate", *arguments)
    assert (result.returncode, result.stdout) == (2, "")


@pytest.mark.parametrize("body", ["face", "cluster"])
def test_a_recording_passes_check_and_changes_nothing(body, tmp_path):
    run = ["simulate", "--json", "--random", 6, "--seed", 4, "--body", body, "--duration", 2]
    scene, page = tmp_path / "scene.json", tmp_path / "run.html"
    result = graze(*run, "--record", scene, "--frames", 8, "--html", page)
    assert result.stdout == graze(*run).stdout
    assert len(json.loads(scene.read_text())["frames"]) == 8
    assert [line["ok"] for line in lines(graze("check", "--json", scene))] == [True]
    assert "random-6-seed-4" in page.read_text()


def test_a_failed_run_leaves_an_earlier_page(tmp_path):
    page = tmp_path / "run.html"
    page.write_text("earlier")
    assert graze("simulate", "--html", page, tmp_path / "missing.json").returncode == 2
    assert page.read_text() == "earlier"
