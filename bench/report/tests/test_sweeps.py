"""The straightened arc's section and claim C9, on measurements whose meaning is known."""

from contextlib import nullcontext

import pytest

from bench.report import report, straightening, verdict
from bench.report.claims import evidence
from bench.report.claims.judge import Verdict
from bench.report.results import Results, Unreadable
from bench.report.tests import synthetic
from graze_tools.checkout import BrokenJob


def claims(few, many, continuous=0, spared=0.5):
    def point(movers, speed, missed):
        engines = {"naive": missed, "graze": missed, "continuous": continuous}
        return {"movers": movers, "speed": speed, "contacts": 100, "engines": {
            name: {"missed": count, "nanoseconds": 1e4 * movers, "spared": spared}
            for name, count in engines.items()}}

    points = [point(300, 10, many), point(3, 10, few), point(3, 1, 0), point(300, 1, 0)]
    return {"format": 1, "series": [], "answers": [], "movers": {"bodies": 300, "points": points}}


def study(wrong_at, version=1):
    points = [{"radius": radius, "degrees": degrees, "exact_nanoseconds": 300, "time_error": 0,
               "straightened_nanoseconds": 150, "missed": wrong if degrees == 90 else 0, "invented": 1,
               "point_error": 1 / radius}
              for radius, wrong in wrong_at.items() for degrees in (10, 90)]
    return {"format": version, "sweeps": 1000, "points": points}


def results(**members):
    times = {f"sweep/turn/{engine}/{size}": [time] * 9
             for engine, time in (("graze", 100), ("box2d", 500)) for size in (4, 8)}
    return Results(synthetic.document(times) | members)


@pytest.mark.parametrize("few, many, expected",
                         [(10, 90, Verdict.HOLDS), (60, 90, Verdict.FAILS), (1, 20, Verdict.BEATEN)])
def test_the_naive_method_is_judged_at_the_top_speed(few, many, expected):
    [claim] = evidence.read(claims(few, many))
    assert (claim.name, claim.verdict("naive"), claim.verdict("graze")) == ("C9", expected, Verdict.BEATEN)


def test_one_contact_missed_by_a_continuous_frame_is_a_wrong_answer():
    assert not evidence.graze_was_wrong(evidence.read(claims(10, 90)))
    assert evidence.graze_was_wrong(evidence.read(claims(10, 90, continuous=1)))


@pytest.mark.parametrize("wrong", [0, 1])
@pytest.mark.parametrize("member, section", [("claims", "the claims"), ("straightening", "straightened arc")])
def test_what_the_oracle_judged_is_shown_and_what_it_overturned_is_a_wrong_answer(member, section, wrong):
    document = claims(10, 90) if member == "claims" else study({2: 0})
    points = document.get("movers", document)["points"]
    points[0] |= {"oracle_checked": 3, "oracle_unchecked": 997, "wrong": wrong}
    run = results(**{member: document})
    assert "CGAL judged 3 of 1,000" in report.page(run)
    assert ("WRONG" in verdict.headline(run) and section in verdict.headline(run)) == bool(wrong)


@pytest.mark.parametrize("status", [0, 1, 3])
def test_a_program_that_finds_graze_wrong_has_not_broken(tmp_path, status):
    program = tmp_path / straightening.PROGRAM
    program.write_text(f'#!/bin/sh\necho "\\"$*\\""\nexit {status}\n')
    program.chmod(0o755)
    with pytest.raises(BrokenJob) if status == 3 else nullcontext():
        assert straightening.measure(tmp_path, quick=True, vector_target="X") == "--quick --vector-target=X"


@pytest.mark.parametrize("wrong_at, expected",
                         [({2: 50, 4: 0, 8: 20, 16: 9}, 16), ({2: 0, 4: 0}, 2), ({2: 50, 4: 10}, None)])
def test_the_straightened_arc_is_good_from_beyond_its_last_bad_radius(wrong_at, expected):
    assert straightening.read(study(wrong_at)).good_from(0.01) == expected


def test_a_time_is_the_median_of_its_repetitions():
    document = study({2: 0}, version=2)
    for point in document["points"]:
        point |= {"exact_nanoseconds": [900, 300, 100], "straightened_nanoseconds": [100, 90, 5000]}
    assert straightening.read(document).speed_up == 3


def test_the_page_shows_both():
    page = report.page(results(straightening=study({2: 50, 4: 0}), claims=claims(10, 90)))
    assert "at 2.0× the speed" in page and "once the pivot is 4 of" in page
    assert "C9 holds" in page and "C9 is beaten" in page
    assert page.count("contacts missed</text>") == 2


@pytest.mark.parametrize("members", [
    {"straightening": study({2: 0}, version=3)}, {"straightening": study({2: 5000})},
    {"straightening": study({})}, {"claims": claims(10, 101)},
    {"claims": claims(10, 90, spared=float("nan"))}])
def test_what_cannot_be_plotted_is_refused(members):
    with pytest.raises(Unreadable):
        results(**members)
