"""`graze bench` as a user runs it."""

import json
import re
import subprocess

import pytest

from graze_tools.checkout import ROOT


@pytest.fixture
def bench(tmp_path):
    def run(*arguments):
        return subprocess.run([ROOT / "scripts" / "graze", "bench", "--quick", "--out", "out", *arguments],
                              cwd=tmp_path, capture_output=True, text=True)
    return run


def names(tmp_path):
    document = json.loads((tmp_path / "out" / "benchmarks.json").read_text(), parse_constant=pytest.fail)
    return {run["name"] for run in document["benchmarks"]}


def test_rows_are_named_exactly(bench, tmp_path):
    ran = bench("--filter", "broad/uniform/(graze|cgal)/1000$")
    assert ran.returncode == 0, ran.stderr
    assert names(tmp_path) == {f"broad/uniform/{engine}/1000{aggregate}" for engine in ("graze", "cgal")
                               for aggregate in ("", "_mean", "_median", "_stddev", "_cv")}
    assert "broad/uniform/graze/1000" in ran.stdout
    assert "broad/uniform/cgal/1000," in (tmp_path / "out" / "benchmarks.csv").read_text()
    assert "Broadphase" in (tmp_path / "out" / "report.html").read_text()


def test_scenes_run_under_their_stems_even_beside_a_bad_one(bench, tmp_path):
    (tmp_path / 'a "<b>.wkt').write_text("POINT (0 0)\nLINESTRING (0 0, 1 1)\n")
    (tmp_path / "mixed.json").write_text('{"shapes": []}')
    (tmp_path / "bad.wkt").write_text("POINT (0")
    ran = bench("--scene", 'a "<b>.wkt', "--scene", "bad.wkt", "--scene", "mixed.json")
    assert ran.returncode == 2
    assert "bad.wkt:1" in ran.stderr
    assert {'frame/a "<b>/graze/2', 'frame/a "<b>-unprepared/graze/2'} <= names(tmp_path)
    assert "frame/mixed-2/graze/0" in names(tmp_path)
    page = (tmp_path / "out" / "report.html").read_text()
    assert "&lt;b&gt;" in page and not re.search(r'("|&#34;)<b>', page)


@pytest.mark.parametrize("pattern", ["pair/disc-disc/graze/", "claims/C8-corpus"])
def test_the_rows_and_the_claims_run_on_the_vector_target_that_is_asked_for(bench, tmp_path, pattern):
    def target_of_a_run(*options):
        ran = bench("--filter", pattern, *options)
        assert ran.returncode == 0, ran.stderr
        return json.loads((tmp_path / "out" / "benchmarks.json").read_text())["context"]["vector_target"]

    for target in ("PLAIN", target_of_a_run()):
        assert target_of_a_run("--vector-target", target) == target


def test_a_run_is_judged_against_the_one_that_it_replaces(bench, tmp_path):
    """The baseline's times are made so long or short that no noise can change the verdict."""
    (tmp_path / "a+(é.wkt").write_text("POINT (0 0)\nLINESTRING (0 0, 1 1)\n")
    arguments = ["--scene", "a+(é.wkt", "--filter", "^frame/a.*é/graze/"]
    assert bench(*arguments).returncode == 0
    stored = tmp_path / "out" / "benchmarks.json"
    for factor, status, said in ((100, 0, "no regression"), (0.01, 1, "REGRESSION: frame/a+(é/graze/2")):
        document = json.loads(stored.read_text())
        for run in document["benchmarks"]:
            run["cpu_time"] *= factor
        stored.write_text(json.dumps(document))
        ran = bench(*arguments, "--baseline", "out")
        assert (ran.returncode, said in ran.stdout) == (status, True), ran.stderr
    assert document in [json.loads(copy.read_text()) for copy in stored.parent.glob("benchmarks-*.json")]


@pytest.mark.parametrize("arguments, message", [
    (["--baseline", "absent"], "No such file"),
    (["--baseline", "pair.json"], "lack the member 'context'"),
    (["--copies", "2"], "needs --scene"),
    (["--filter", "claims", "--vector-target", "absent"], "give one that this machine can use"),
    (["--filter", "nothing"], "matches no benchmark"),
    (["--filter", "("], "not a regular expression"),
    (["--scene", "absent.wkt"], "no such file"),
    (["--scene", "pair.json"], "no scene to time"),
    (["--out", "pair.json"], "cannot write there"),
])
def test_bad_input_is_refused(bench, tmp_path, arguments, message):
    (tmp_path / "pair.json").write_text('{"a": "POINT (0 0)", "b": "POINT (0 0)"}')
    ran = bench(*arguments)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert message in ran.stderr
    assert not (tmp_path / "out" / "report.html").exists()
