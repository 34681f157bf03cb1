"""`graze collide` and `graze check`, run as a user would."""

import json
import subprocess

import pytest

from graze_tools.checkout import ROOT

GRAZE = str(ROOT / "scripts" / "graze")
TOUCHING = {"id": "t", "a": "POLYGON ((0 0, 1 0, 1 1))", "b": "POINT (1 0.5)"}
NEAR_MISS = {"id": "n", "a": "POLYGON ((0 0, 1 0, 1 1))", "b": "POINT (1.0000000000000002 0.5)"}
SCENE = {
    "shapes": ["POINT (0 0)", "LINESTRING (0 0, 2 0)"],
    "frames": [{"add": ["POINT (2 0)"], "move": [[0, {"at": [9, 9]}]]}],
    "queries": [{"shape": "POINT (9 9)"}],
}


def graze(*arguments, cases=(), **options):
    text = "".join(json.dumps(case) + "\n" for case in cases)
    options.setdefault("stdout", subprocess.PIPE)
    command = [GRAZE, *map(str, arguments)]
    return subprocess.run(command, input=text, text=True, stderr=subprocess.PIPE, **options)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("verb", ["collide", "check", "fuzz", "replay", "bench", "draw", "simulate"])
def test_every_verb_has_help_with_an_example(verb):
    result = graze(verb, "--help")
    assert result.returncode == 0
    assert "example" in result.stdout.lower()


@pytest.mark.parametrize("arguments", [[], ["juggle"], ["collide"], ["collide", "--broadphase", "x", "-"]])
def test_wrong_usage_is_status_2(arguments):
    result = graze(*arguments)
    assert (result.returncode, result.stdout) == (2, "")


def test_collide_answers_in_input_order():
    result = graze("collide", "--json", "-", cases=[TOUCHING, NEAR_MISS, SCENE])
    assert result.returncode == 0
    assert lines(result) == [
        {"id": "t", "hit": True},
        {"id": "n", "hit": False},
        {"id": 3, "pairs": [[[0, 1]], [[1, 2]]], "found": [[0]]},
    ]


def test_open_makes_touching_a_miss():
    assert graze("collide", "--open", "-", cases=[TOUCHING]).stdout == "t: miss\n"


def test_each_line_is_answered_before_the_next_arrives():
    command = [GRAZE, "collide", "--json", "-"]
    talk = [(json.dumps(TOUCHING), "hit"), ('{"a": [1,', "error"), (json.dumps(SCENE), "pairs")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for line, member in talk:
            print(line, file=process.stdin, flush=True)
            assert member in json.loads(process.stdout.readline())


@pytest.mark.parametrize("verb", ["collide", "check"])
def test_a_bad_case_is_placed_and_the_rest_still_run(verb, tmp_path):
    file = tmp_path / "my cases.jsonl"
    file.write_text('\n{"id": "bad", "a": "POINT (1)", "b": "POINT (0 0)"}\n' + json.dumps(TOUCHING))
    result = graze(verb, "--json", "missing.jsonl", file.name, cwd=tmp_path)
    assert result.returncode == 2
    assert [(line["id"], "error" in line) for line in lines(result)] == [("bad", True), ("t", False)]
    assert 'my cases.jsonl:2: case "bad": shape a: WKT' in result.stderr
    assert "missing.jsonl: No such file" in result.stderr


def test_output_that_cannot_be_written_is_a_broken_job():
    with open("/dev/full", "w") as full:
        assert graze("collide", "-", cases=[TOUCHING], stdout=full).returncode == 3


def test_the_projects_own_cases_pass():
    result = graze("check", "--json", ROOT / "oracle" / "cases")
    assert result.returncode == 0
    assert all(line["ok"] and line["cgal"] is not None for line in lines(result))


def test_check_catches_a_wrong_engine_and_a_wrong_expectation():
    result = graze("check", "--json", "--subject", "float32", "-", cases=[NEAR_MISS])
    assert result.returncode == 1
    assert lines(result) == [{"id": "n", "ok": False, "subject": True, "cgal": False, "boost": False}]

    result = graze("check", "-", cases=[SCENE | {"expect": [[[0, 1]], [[0, 1]]]}])
    assert result.returncode == 1
    assert "differ after frame 0; only the case has [0, 1]; only cgal has [1, 2]" in result.stdout


def test_a_run_that_judged_nothing_is_broken():
    result = graze("check", "--json", "--subject", "float32", "-", cases=[TOUCHING | {"b": "POINT (1e99 0)"}])
    assert result.returncode == 3
    assert lines(result) == [{"id": "t", "ok": None, "subject": None, "cgal": False, "boost": False}]
