"""Signals, neighbours and default places."""

import contextlib
import signal
import time
from pathlib import Path

import pytest

FOR_EVER = 200


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def processes_that_mention(path):
    found = []
    for file in Path("/proc").glob("[0-9]*/cmdline"):
        with contextlib.suppress(OSError):
            if bytes(path) in file.read_bytes():
                found.append(file)
    return found


def start_and_wait_for_a_fault(toy):
    process = toy.start("--target", "pair", *toy.flags(), later="wrong", round_seconds=FOR_EVER)
    wait_for(lambda: any(toy.corpus.glob(".work/run-*/out/pair/faults/*.json")))
    wait_for(lambda: any(toy.corpus.glob(".work/run-*/new/pair/*")))
    return process


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_night_is_not_green(toy, number):
    process = toy.start("--target", "pair", *toy.flags(), round_seconds=FOR_EVER)
    wait_for(lambda: any(toy.corpus.glob(".work/run-*/new/pair/*")))
    process.send_signal(number)
    night = toy.finish(process)
    assert night.ending == (3, "broken")
    assert "Interrupted" in night.page
    assert any(toy.corpus.glob("pair/*"))


def test_an_interrupted_night_saves_its_faults(toy):
    process = start_and_wait_for_a_fault(toy)
    process.send_signal(signal.SIGINT)
    night = toy.finish(process)
    assert (night.ending, toy.regressions()) == ((1, "red"), ["large"])
    assert night.summary["interrupted"] and night.summary["findings"][0]["unshrunk"]


@pytest.mark.parametrize("fixed, findings", [("", {"pair/false-hit/arc-arc": "new"}),
                                             ("wrong", {"pair/false-hit/compound": "fixed"})])
def test_kill_9_leaves_no_fuzzer_and_the_next_night_takes_over(toy, fixed, findings):
    process = start_and_wait_for_a_fault(toy)
    process.kill()
    killed = toy.finish(process)
    wait_for(lambda: not processes_that_mention(toy.corpus))
    assert killed.summary["verdict"] == "broken"

    night = toy.fuzz("--target", "scene", fixed=fixed)
    assert night.findings == findings
    assert not list(toy.corpus.glob(".work/run-*"))


def test_a_neighbour_shares_the_corpus_but_not_the_output(toy):
    first = start_and_wait_for_a_fault(toy)
    try:
        assert toy.fuzz(out=toy.root / "second").ending == (0, "green")
        refused = toy.fuzz()
        assert refused.status == 2 and "another campaign" in refused.log
    finally:
        first.terminate()
    assert toy.finish(first).ending == (1, "red")


def test_pruning_drops_entries_that_add_nothing(toy):
    entries = [toy.add_entry(f"quiet {number}", toy.tracked) for number in range(30)]
    night = toy.finish(toy.start("--target", "pair", "--jobs", 1), toy.state / "latest")
    assert 0 < night.summary["corpus"]["pair"] < 10
    assert sum((toy.state / "corpus" / "pair" / entry.name).exists() for entry in entries) < 5


def test_an_entry_that_was_named_by_hand_and_crashes_is_kept(toy):
    entry = toy.add_entry("crash").rename(toy.corpus / "pair" / "by hand")
    assert toy.fuzz(rounds=2).findings == {"pair/crash/crash": "new"}
    assert entry.exists()


def test_by_default_the_tracked_corpus_is_read_and_only_state_is_written(toy):
    toy.add_entry("crash", toy.tracked)
    toy.add_regression("old", {"a": "wrong"}, toy.tracked)
    tracked = sorted(toy.tracked.rglob("*"))

    night = toy.finish(toy.start("--target", "pair", "--jobs", 1, rounds=2), toy.state / "latest")
    assert night.findings == {"pair/crash/crash": "new", "pair/unexpected": "new"}
    assert night.out.resolve().parent == toy.state / "nights"
    assert any(toy.state.glob("corpus/regressions/*.json"))
    assert sorted(toy.tracked.rglob("*")) == tracked

    assert toy.fuzz().ending == (0, "green")
