"""The scoreboard, from its program to the page."""

import json
from pathlib import Path

import pytest

from bench.report import report, scoreboard
from bench.report.results import Results, Unreadable
from graze_tools import checkout

STORED = Path(__file__).parent / "fixtures" / "version-1" / "benchmarks.json"


@pytest.fixture(scope="module")
def measured():
    return json.dumps(scoreboard.measure(checkout.build("release", scoreboard.PROGRAM), quick=True))


def results_with(board):
    return Results(json.loads(STORED.read_text()) | {"scoreboard": board})


def test_graze_is_never_wrong_and_the_naive_method_is(measured):
    board = results_with(json.loads(measured)).scoreboard
    assert [table.name for table in board.tables] == ["ordinary", "touching", "far"]
    assert not board.graze_was_wrong
    assert board.mistakes()["naive"] > 0
    assert all(score.nanoseconds > 0 and score.unexcused >= 0
               for table in board.tables for score in table.scores)


def test_a_mistake_of_graze_shows_and_names_stay_text(measured):
    board = json.loads(measured)
    board["tables"][0]["rows"][0]["false_hits"] = 1
    board["tables"][0]["rows"][1]["engine"] = "<script>"
    page = report.page(results_with(board))
    assert 'class="verdict bad"' in page
    assert "&lt;script&gt;" in page and "<script>" not in page


def test_a_newer_format_is_refused(measured):
    with pytest.raises(Unreadable, match="newer"):
        results_with(json.loads(measured) | {"format": 3})
