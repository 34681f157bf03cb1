"""`graze simulate`, run as a user would."""

import json

import pytest

from tests.running import TOUCHING, graze, lines

HEAD_ON = {"id": "m", "box": [30, 10], "duration": 3, "events": [
    {"time": 0, "add": {"at": [5, 5], "velocity": [3, 0]}},
    {"time": 0, "add": {"at": [15, 5], "velocity": [-1, 0], "degrees": 30}},
    {"time": 1, "resize": [3, 3]},
]}
JAM = {"id": "j", "box": [20, 2], "duration": 9, "events": [
    {"time": 0, "add": {"at": [1, 1], "velocity": [1, 0]}},
    {"time": 2, "add": {"at": [9, 1], "velocity": [0, 1]}},
]}


@pytest.mark.parametrize("verb", ["simulate", "collide"])
def test_the_answer_is_the_state_at_the_end(verb):
    [end] = lines(graze(verb, "--json", "-", cases=[HEAD_ON]))
    assert (end["id"], end["collisions"], end["wall_hits"]) == ("m", 1, 0)
    assert end["bodies"][1] == {"at": pytest.approx([16, 5]), "velocity": [3, 0], "generation": 2}
    assert end["waiting"]["events"] == [2]


def test_people_are_told_what_waits():
    result = graze("simulate", "-", cases=[HEAD_ON])
    assert result.returncode == 0
    assert "events that still wait for room: 2" in result.stdout


@pytest.mark.parametrize("verb", ["simulate", "collide", "check"])
def test_a_jam_is_an_error_and_the_rest_still_run(verb):
    result = graze(verb, "--json", "-", cases=[HEAD_ON, JAM, HEAD_ON])
    assert result.returncode == 2
    assert ["error" in line for line in lines(result)] == [False, True, False]
    assert lines(result)[1]["error"].startswith("<stdin>:2: at time 2, body 1 is jammed")
    assert '<stdin>:2: case "j": at time 2, body 1 is jammed' in result.stderr


def test_the_page_and_the_recording_reach_up_to_a_jam(tmp_path):
    scene, page = tmp_path / "scene.json", tmp_path / "run.html"
    result = graze("simulate", "--html", page, "--record", scene, "--frames", 3, "-", cases=[JAM])
    assert result.returncode == 2
    run = json.loads(page.read_text().split('<script type="application/json">')[1].split("</script>")[0])
    assert (run["duration"], len(run["tracks"])) == (2, 2)
    assert "body 1 is jammed" in run["error"]
    assert json.loads(scene.read_text())["frames"][-1]["move"] == [[0, {"at": [3, 1]}]]


def test_a_random_run_past_its_limit_is_an_error_and_keeps_its_page(tmp_path):
    page = tmp_path / "run.html"
    result = graze("simulate", "--json", "--random", 3, "--duration", 1e9, "--max-bounces", 99,
                   "--html", page)
    assert result.returncode == 2
    assert "bodies 0, 1 and 2 are bouncing so often" in lines(result)[0]["error"]
    assert "random-3-seed-1" in page.read_text()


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
