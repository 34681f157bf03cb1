import csv
import io
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from bench.report import ranking, report, previews, verdict, wording
from bench.report.colours import colour
from bench.report.measure import Plan
from bench.report.spreadsheet import spreadsheet
from bench.report.table import table
from bench.report.tests.synthetic import PEERS, STRATEGIES, Machine, one_size, rows, steady
from graze_tools.checkout import BrokenJob
from graze_tools.report.pictures import Picture

HOSTILE = "<img src=x onerror=alert(1)>$^$"


def ranked(**times):
    return ranking.ranking(one_size(**times).workloads[0], 10)


@pytest.mark.parametrize("times, outcome, shown", [
    (dict(graze=10, cgal=80, boost=50, naive=20), "faster", "5.0×"),
    (dict(graze=100, cgal=104), "tied", "tie"),
    (dict(graze=100, cgal=None, boost=25), "slower", "0.25×"),
    (dict(graze=None, cgal=25), "slower", "skipped"),
    (dict(graze=25, cgal=None), "faster", "peers skipped"),
])
def test_graze_is_held_against_its_fastest_peer(times, outcome, shown):
    row_pair = verdict.row_pairs(one_size(**times).workloads[0])[10]
    assert (row_pair.outcome, str(row_pair)) == (outcome, shown)


def test_each_group_has_one_ratio_against_its_peers_alone():
    times = {"broad/a/graze/1": 10, "broad/a/cgal/1": 20, "broad/a/geos/1": 900, "broad/a/graze-sap/1": 1,
             "broad/b/graze/1": 10, "broad/b/geos/1": 80,
             "pair/a/graze/1": 10, "pair/a/cgal/1": 5, "pair/a/naive/1": 1,
             "pair/b/graze/1": 10, "pair/b/cgal-exact/1": 1e6,
             "frame/s/graze/1": 10, "frame/s/geos/1": 70,
             "frame/s-unprepared/graze/1": 10, "frame/s-unprepared/geos/1": 30}
    results = steady(times, notes={"role:pair/cgal-exact": "baseline", "vector_target": "AVX2",
                                   "scene:frame/s": "0", "scene:frame/s-unprepared": "0"})
    assert verdict.headline(results) == (
        "graze's speed on AVX2 over the best peer's, as geometric means: broadphase 4.0×, pair tests 0.50×, "
        "scenes 7.0×, scenes with preparation 3.0×; slower in 1 of 5 rows")
    for text in (table(results), report.page(results)):
        assert "4.0× as fast (geometric mean); faster in 2 of 2 rows" in text


@pytest.mark.parametrize("option, said", [({}, "picked the vector target AVX2 at run time"),
                                          ({"vector_target_option": "AVX2"}, "AVX2, as --vector-target")])
def test_the_page_says_how_graze_ran_and_the_peers_were_built(option, said):
    notes = {"vector_target": "AVX2", "build:box2d": "Box2D, with assertions on"} | option
    page = report.page(steady({"broad/w/graze/1": 1, "broad/w/box2d/1": 2}, notes=notes))
    assert said in page and "Box2D, with assertions on." in page


def test_a_workload_that_is_not_like_with_like_keeps_its_ratio_but_stays_out_of_the_mean():
    cached = {"frame/cached/graze/1": 1, "frame/cached/geos/1": 226}
    notes = {"not_in_summary:frame/cached": "it is cached"}
    results = steady(cached | {"frame/a/graze/1": 10, "frame/a/geos/1": 30}, notes=notes)
    assert verdict.headline(results).endswith("whole frames 3.0×; slower in 0 of 1 row")
    alone = steady(cached, notes=notes)
    assert "no mean" in verdict.headline(alone)
    for text in (table(results), report.page(results), report.page(alone)):
        assert "226×" in text and "The means leave out frame/cached: it is cached." in text


def test_the_page_says_how_many_tests_the_oracle_left_unjudged():
    counters = {"pair/w/graze/1": {"oracle_checked": 8, "oracle_unchecked": 4088}}
    assert "8 of 4,096" in report.page(steady({"pair/w/graze/1": 1}, counters=counters))


def test_the_vector_target_is_passed_on():
    assert Plan(vector_target="SSE4").arguments() == ["--vector-target=SSE4"]


def test_without_a_peer_there_is_no_ratio():
    assert "no ratio" in verdict.headline(one_size(graze=1, naive=5))


def test_a_wrong_answer_is_shown_beside_its_time_and_only_grazes_changes_the_verdict():
    peer_wrong = one_size(["broad/w/cgal/10"], graze=10, cgal=80)
    assert "<b>80 ns</b><small>1 wrong" in report.page(peer_wrong)
    assert "WRONG" in table(peer_wrong)
    assert "WRONG" not in verdict.headline(peer_wrong)
    assert "WRONG" in verdict.headline(one_size(["broad/w/graze/10"], graze=10, cgal=80))


def test_the_page_gives_exponents_and_says_who_was_skipped():
    times = {f"broad/w/graze/{size}": size**2 for size in (10, 100, 1000)}
    page = report.page(steady(times | {"broad/w/naive/10": 5, "broad/w/naive/100": None}))
    assert "2.00 ± 0.00" in page
    assert "naive was skipped from n = 100: over 1 s a frame" in page


def test_users_text_stays_text():
    notes = {f"scene:frame/{HOSTILE}": "0", "command": HOSTILE}
    scene = steady({f"frame/{HOSTILE}/graze/3": 5}, notes=notes)
    page = report.page(scene, [(Path(HOSTILE), Picture(f"<svg>{HOSTILE}</svg>"))])
    assert "<img src=x" not in page
    assert "&lt;img src=x" in page


def test_a_newer_format_is_refused():
    with pytest.raises(BrokenJob, match="newer"):
        steady({}, notes={"graze_format": "2"})


@pytest.mark.parametrize("times, who, advice, flag", [
    (dict(graze=101, graze_sap=100, graze_grid=150, cgal=900),
     "graze-sap is fastest, 1.5× as fast as graze-grid", "level with graze-sap", "sap"),
    (dict(graze=200, graze_sap=100, graze_grid=104, cgal=900),
     "graze-sap and graze-grid tie, 9.0× as fast as cgal", "takes 2.0× as long", "sap"),
    (dict(graze=50, graze_sap=100),
     "graze is fastest, 2.0× as fast as graze-sap", "Keep the default", "auto"),
    (dict(graze=100, graze_tree=100, cgal=50),
     "cgal is fastest, 2.0× as fast as graze-tree", "level", "tree"),
    (dict(graze=100, graze_tree=100, graze_sap=None, cgal=50, wrong=["broad/w/cgal/10"]),
     "only graze-tree was timed with right answers", "level", "tree"),
])
def test_the_fastest_is_named_with_its_margin_and_flag(times, who, advice, flag):
    found = ranked(**times)
    assert (found.who, found.selector.flag) == (who, f"--broadphase {flag}")
    assert advice in found.advice


def test_the_page_opens_with_the_users_scene_and_the_line_that_selects_its_winner():
    times = {f"{key}/{engine}/10": time for key in ("broad/uniform", "frame/level")
             for engine, time in (("graze", 30), ("graze-sap", 10), ("geos", 90))}
    results = steady(times, notes={"scene:frame/level": "0"})
    page = report.page(results, [(Path("level.wkt"), Picture("<svg/>"))])
    code = "graze::World world({.strategy = graze::Strategy::sap});"
    answer = "On your scene level, graze-sap is fastest"
    assert page.index(answer) < page.index(code) < page.index("uniform</a>")
    assert code in table(results)


def test_what_else_was_measured_is_shown():
    counters = {"p99_time": 4321, "frames_timed": 500, "peak_bytes": 2.5e6, "candidates": 34, "hits": 10,
                "real_time_2_threads": 1000 / 1.7}
    results = steady({"frame/w/graze/10": 1000}, counters={"frame/w/graze/10": counters},
                     notes={"not_built:geos": "It is not installed."})
    page = report.page(results)
    assert all(text in page for text in ("4.32 µs", "2.5 MB", ">3.4<", "1.7×", "It is not installed."))
    assert "geos" in table(results)


def test_a_volume_is_held_against_a_bare_polygon_and_stays_out_of_the_verdict():
    results = steady({f"pair/w/{engine}/16": time for engine, time in
                      (("graze", 50), ("graze-bare", 100), ("graze-inner-disc", 25), ("geos", 500))})
    assert "4.0×<small>25 ns" in report.page(results)
    assert verdict.headline(results).endswith("pair tests 10×; slower in 0 of 1 row")


def test_the_spreadsheet_has_each_ratio_and_no_formula():
    results = steady({"frame/=1+1,\"/graze/3": 10, "frame/=1+1,\"/geos/3": 45, "frame/=1+1,\"/cgal/3": None})
    ours, peer, absent = csv.DictReader(io.StringIO(spreadsheet(results)))
    assert (ours["workload"], ours["best_peer"], ours["ratio"]) == ("'=1+1,\"", "geos", "4.5")
    assert (peer["median_ns"], peer["ratio"], absent["sat_out"]) == ("45", "", "over 1 s a frame")


def test_a_full_page_is_light_and_its_table_short():
    results = Machine(1).run(rows(11, (1000, 10_000, 100_000, 1_000_000), STRATEGIES + PEERS))
    page = report.page(results)
    assert len(page) < 300_000 and not re.search("https?:|<script", page)
    assert len(table(results).splitlines()) < 20


def test_engines_that_meet_differ_in_colour():
    engines = [*STRATEGIES, *PEERS, "chipmunk-sweep", "naive", "cgal-box2d", "cgal-boxes"]
    assert len(set(map(colour, engines))) == len(engines)


def widths(svg, fill):
    [path] = [node for node in ElementTree.fromstring(svg).iter() if f"fill: {fill}" in node.get("style", "")]
    return [float(right) - float(left) for left, right in re.findall(r"M (\S+) \S+ L (\S+)", path.get("d"))]


@pytest.mark.parametrize("boxes, cut", [
    ([[0, 0, 1, 1], [1, 1, 2, 2], [1e12, 1e12, 1e12 + 1, 1e12 + 1]], True),
    ([[0, 0, 1, 1], [1, 1, 2, 2], [0, -1e9, 1, 1 - 1e9]], True),
    ([[1e9, 0, 1e9 + 1, 1], [1e9, 0, 1e9 + 1, 1], [1e9 + 3, 0, 1e9 + 4, 1]], False),
])
def test_a_picture_shows_every_box_however_far(boxes, cut):
    svg = previews.of_boxes(boxes).svg
    apart, overlapping = (widths(svg, colour) for colour in ("#6b7686", "#d9600a"))
    assert (len(apart), len(overlapping), "apart" in svg) == (1, 2, cut)
    assert min(apart + overlapping) > 100


def test_durations_have_three_digits():
    shown = [wording.duration(time) for time in (1.234, 999.7, 45678, 2.5e9)]
    assert shown == ["1.23 ns", "1 µs", "45.7 µs", "2.5 s"]
