import os

import pytest

from fuzz.campaign import corpus, locks, state
from fuzz.campaign.corpus import Corpus, entry_name
from fuzz.campaign.finding import Finding, parse_findings
from fuzz.campaign.summary import Night
from fuzz.campaign.workspace import Workspace
from fuzz.campaign.written import WrittenFiles


def files_of(folder, *contents):
    folder.mkdir(parents=True, exist_ok=True)
    for content in contents:
        (folder / entry_name(content)).write_bytes(content)
    return [folder / entry_name(content) for content in contents]


def contents_of(store):
    return sorted(file.read_bytes() for file in store.entries("pair"))


def test_two_prunings_that_disagree_leave_the_second_ones_choice_whole(tmp_path):
    store = Corpus(tmp_path / "corpus")
    x, y = files_of(tmp_path / "snapshot", b"x", b"y")
    store.add("pair", [x, y])
    store.prune("pair", [x, y], {x.name})
    store.prune("pair", [x, y], {y.name})
    assert contents_of(store) == [b"y"]


def test_the_cap_drops_the_largest_entries_but_no_regression_and_none_of_the_users(tmp_path, monkeypatch):
    monkeypatch.setattr(corpus, "MOST_BYTES_A_TARGET", 4)
    store = Corpus(tmp_path)
    store.add("pair", files_of(tmp_path / "found", b"a", b"bb", b"cccc"))
    files_of(tmp_path / "pair", b"the user's")
    store.keep(Finding({"id": "kept", "a": "far longer than the cap"}))
    assert store.cap("pair") == 3
    assert contents_of(store) == [b"a", b"bb", b"the user's"]
    assert [file.name for file in store.regression_files()] == ["kept.json"]


def test_a_regression_is_stored_once_and_never_replaced(tmp_path):
    store = Corpus(tmp_path)
    first = Finding({"id": "same", "a": 1, "finding": {"kind": "false-hit", "commit": "abc"}})
    other = first.with_details(kind="crash")
    ids = [store.keep(finding).id for finding in (first, other, first.with_details(commit="def"), other)]
    assert ids[0] == ids[2] == "same" and ids[1] == ids[3] != "same"
    assert len(store.regression_files()) == 2


def test_a_dead_campaigns_entries_and_crashes_are_taken_over_but_not_a_live_ones(tmp_path):
    store = Corpus(tmp_path)
    files_of(Workspace(store).new_entries("pair"), b"dropped, which lets go of its lock")
    live = Workspace(store)
    files_of(live.new_entries("pair"), b"live")
    files_of(store.work / "run-00000000dead" / "artifacts" / "pair" / "1", b"crash")
    Workspace(store).close()
    assert contents_of(store) == [b"crash", b"dropped, which lets go of its lock"]


def test_numbers_pass_through_a_finding_unchanged():
    line = '{"id":"n","a":[5e-324,0.1,1e+100,-0.0,3]}\n'
    assert parse_findings(line.replace("-0.0", "-0"))[0].line == line


@pytest.fixture
def state_folder(tmp_path, monkeypatch):
    monkeypatch.setitem(os.environ, "XDG_STATE_HOME", str(tmp_path))
    return tmp_path / "graze"


@pytest.mark.parametrize("cap, value", [("MOST_NIGHTS", 2), ("MOST_BYTES_OF_NIGHTS", 2500)])
def test_old_outputs_go_unless_they_are_in_use(state_folder, monkeypatch, cap, value):
    monkeypatch.setattr(state, cap, value)
    nights = [state_folder / "nights" / state.night_name(f"2026-01-0{day}T00:00:00Z") for day in range(1, 6)]
    for night in nights:
        night.mkdir(parents=True)
        WrittenFiles(night).write("summary.json", " " * 1000)
    (mine,) = files_of(nights[2], b"the user's")
    with locks.lock(nights[0]):
        state.cap_nights()
    assert [night.exists() for night in nights] == [True, False, True, True, True]
    assert mine.exists() and not (nights[2] / "summary.json").exists()


def test_history_is_capped(state_folder, monkeypatch):
    monkeypatch.setattr(state, "MOST_HISTORY", 2)
    mine = state_folder / "history" / "2020-01-01T000000Z-a.json"
    mine.parent.mkdir(parents=True)
    mine.write_text("the user's")
    for day in "123":
        state.remember(f"2026-01-0{day}T000000Z-a", Night(day, "graze", "abc", "green", 1, 1, 0))
    assert [night.started for night in state.nights_before("4", "graze")] == ["2", "3"]
    assert mine.exists()


def test_nights_that_start_within_one_second_keep_their_order(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    clock = iter(range(10**18, 2 * 10**18, 10**6))
    monkeypatch.setattr(state.time, "time_ns", lambda: next(clock))
    started = "2026-01-01T00:00:00Z"
    for judged in range(20):
        state.remember(state.night_name(started), Night(started, "graze", "", "green", 1, judged, 0, None))
    assert [night.judged for night in state.nights_before("", "graze")] == list(range(20))
