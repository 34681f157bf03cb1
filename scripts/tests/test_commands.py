"""`graze collide` and `graze check`, run as a user would."""

import json
import os
import re
import subprocess

import pytest

from graze_tools.checkout import ROOT
from tests.running import GRAZE, TOUCHING, graze, lines

NEAR_MISS = {"id": "n", "a": "POLYGON ((0 0, 1 0, 1 1))", "b": "POINT (1.0000000000000002 0.5)"}
SCENE = {
    "shapes": ["POINT (0 0)", "LINESTRING (0 0, 2 0)"],
    "frames": [{"add": ["POINT (2 0)"], "move": [[0, {"at": [9, 9]}]]}],
    "queries": [{"shape": "POINT (9 9)"}],
}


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


@pytest.mark.parametrize("verb", ["collide", "check"])
def test_a_misspelt_member_is_bad_input(verb):
    result = graze(verb, "--json", "-", cases=[NEAR_MISS | {"expcet": True}, TOUCHING])
    assert result.returncode == 2
    assert 'the nearest known name is "expect"' in lines(result)[0]["error"]
    assert "error" not in lines(result)[1]


def test_what_python_writes_is_read():
    around = {"type": "Sector", "center": [0, 0], "radius": 5, "from": 0.1 - 180, "to": 0.1 + 180}
    features = [{"properties": {"area": float("nan")}, "geometry": one} for one in [around, "POINT (1 2)"]]
    result = graze("collide", "--json", "-", cases=[{"type": "FeatureCollection", "features": features}])
    assert lines(result) == [{"id": 1, "pairs": [[[0, 1]]]}]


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


def test_version():
    assert re.fullmatch(r"graze \d+\.\d+\.\d+ \(\S+\)\n", graze("--version").stdout)


def test_a_folder_is_checked_with_its_tiled_maps(tmp_path):
    (tmp_path / "level.tmx").write_text(
        '<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">'
        '<objectgroup><object id="1" x="0" y="0" width="4" height="4"/></objectgroup></map>')
    assert graze("check", tmp_path).stdout.startswith("1 ok")


def test_pairs_for_people_have_names_in_any_locale_and_folder(tmp_path):
    table = tmp_path / "my plots" / "März.csv"
    table.parent.mkdir()
    rows = ["name;WKT", "Mühle;POINT (0.1 1)", '"a\x1b[2J";POINT (0.1 1)', "c;POINT (0.100000001 1)"]
    table.write_text("\r\n".join(rows), encoding="utf-16")
    locale = os.environ | {"LC_ALL": "de_DE.ISO-8859-1"}
    assert graze("collide", table, env=locale).stdout.endswith('1 pair\n    0 "Mühle" 1 "a\\u001b[2J"\n')
    checked = graze("check", "--subject", "float32", table.parent)
    assert 'only float32 has [0 "Mühle", 2 "c"]' in checked.stdout
    assert graze("replay", table).returncode == 0


def test_too_many_pairs_refuse_only_their_case():
    result = graze("collide", "--json", "-", cases=[{"shapes": ["POINT (0 0)"] * 100_000}, TOUCHING])
    assert result.returncode == 2
    assert "limit of 50000000" in lines(result)[0]["error"]
    assert lines(result)[1] == {"id": "t", "hit": True}


@pytest.mark.parametrize("verb", ["collide", "check", "replay", "draw", "simulate"])
def test_a_missing_empty_or_endless_file_gets_one_line(verb, tmp_path):
    (tmp_path / "empty.jsonl").touch()
    for file in [tmp_path / "absent.jsonl", tmp_path / "empty.jsonl", "/dev/zero"]:
        result = graze(verb, file)
        assert result.returncode == 2
        assert str(file) in result.stderr.splitlines()[0]


@pytest.mark.parametrize("arguments", [["collide", "-"], ["check", "-"], ["draw", "-"], ["fuzz", "--help"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    result = graze(*arguments, cases=[TOUCHING], stdout=writer)
    os.close(writer)
    assert result.stderr == ""
