"""What earlier releases stored still reads, and what other tools print is understood."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fuzz.campaign import page, state
from fuzz.campaign.coverage import coverage_from
from fuzz.campaign.crash import read_crash
from fuzz.campaign.junit import junit_xml
from fuzz.campaign.known import read_known
from fuzz.campaign.summary import Covered, Entry, Share, Summary, read_summary
from graze_tools.checkout import ROOT

VERSION_1 = Path(__file__).parent / "fixtures" / "version-1"


def holds(whole, part):
    if isinstance(part, dict):
        return all(holds(whole[name], value) for name, value in part.items())
    return all(map(holds, whole, part)) and len(whole) == len(part) if type(part) is list else whole == part


def test_a_version_1_night_reads_and_loses_nothing():
    night = VERSION_1 / "night"
    stored = json.loads((night / "summary.json").read_text())
    assert holds(json.loads(read_summary(night).text), stored)
    known = read_known(night / "summary.json")
    assert known.names == {"pair/false-hit/point-point"}
    assert [case.id for case in known.cases] == ["02f0ab3a810a"]
    for heading in ("Findings", "Cases judged", "Abstentions", "Pairs by kind", "Trend", "Coverage of core"):
        assert f"<h2>{heading}</h2>" in page.section(night)


def test_version_1_history_reads(monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(VERSION_1))
    assert [(night.verdict, night.judged) for night in state.nights_before("", "graze")] == [("green", 7267)]


def test_a_version_1_crash_is_run_again(toy):
    toy.add_regression("decoded", (VERSION_1 / "crash.json").read_text())
    assert toy.fuzz().findings == {"pair/sanitizer/use_after_free": "new"}


def test_text_stays_text(tmp_path):
    text = "<script>\x01'$(x)'"
    entry = Entry("a", "findings/a.json", text, "new", description=text, explanation=text)
    summary = Summary(text, 1, f"exec:{text}", text, [entry], [text], notes=[text])
    assert "<script>" not in page.whole_page(summary, tmp_path)
    failure = ElementTree.fromstring(junit_xml(summary, tmp_path)).find(".//failure")
    assert failure.text.endswith("--subject 'exec:<script>\ufffd'\"'\"'$(x)'\"'\"''")


def test_coverage_totals_the_geometry_apart():
    def file(name, covered):
        counts = {"covered": covered, "count": 10}
        return {"filename": str(ROOT / name), "summary": {"lines": counts, "branches": counts}}

    files = [file("core/src/query/intersect/a.cpp", 9), file("core/src/numeric/b.hpp", 8),
             file("core/formats/read/c.cpp", 1), file("oracle/d.cpp", 5)]
    coverage = coverage_from({"data": [{"files": files}]}, Share())
    assert coverage.geometry == Covered(Share(17, 20), Share(17, 20))
    assert coverage.core == Covered(Share(18, 30), Share(18, 30))


@pytest.mark.parametrize("frame", [
    "bool graze::(anonymous namespace)::meets<std::pair<int, int> >(graze::Arc const&) const",
    "meets<std::pair<int, int> >",
])
def test_a_crash_has_one_signature_whether_or_not_its_function_was_inlined(frame):
    crash = read_crash(
        "==7== ERROR: libFuzzer: crashing signal\n"
        "    #0 0x5 in __sanitizer_print_stack_trace (/graze/fuzz-pair+0x68d24) (BuildId: 60cd)\n"
        "    #1 0x7 in abort stdlib/./stdlib/abort.c:79:7\n"
        "    #2 0x5 in at /usr/bin/../include/c++/12/bits/stl_vector.h:1175:2\n"
        f"    #3 0x5 in {frame} /my checkout/core/src/query/intersect/arc.cpp:7:33\n")
    assert crash.signature("pair") == "pair/crash/meets"
