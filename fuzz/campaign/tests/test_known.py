"""--known accepts only faults like those seen."""

import json

import numpy
import pytest

from fuzz.campaign import acceptance, merge
from fuzz.campaign.counts import Answers, Counts
from fuzz.campaign.finding import Finding
from fuzz.campaign.groups import Group, Groups, occurrence_of
from fuzz.campaign.known import Known
from fuzz.campaign.rates import is_much_more_frequent
from fuzz.campaign.summary import Entry, Share, Summary

DISC = "pair/false-miss/polygon-sector"


def case(signature, error, name="a", **details):
    return Finding({"id": name, "a": name,
                    "finding": {"signature": signature, "relative_error": error} | details})


def group(signature, *errors, **details):
    cases = [case(signature, error, f"case-{number}", **details) for number, error in enumerate(errors)]
    return Group(cases[0], signature, "new",
                 occurrences=[occurrence_of(each, signature, each.error, True) for each in cases])


def night(cases, faults):
    entries = [Entry("a", "findings/a.json", name, "new", found_as=[name],
                     worst_error=max(map(float, errors)))
               for name, errors in faults.items()]
    return Summary("", 1, "engine", "", entries, [], stats={"pair": Counts(cases, faults=faults)})


def status(judged, known, accepted=(), tonight=night(0, {})):
    acceptance.judge([judged], known, list(accepted), tonight)
    return judged.status


@pytest.mark.parametrize("signature, cases, errors, expected", [
    (DISC, 1000, {"1e-09": 14}, "known"),
    (DISC, 1_000_000, {"1e-09": 15_000, "1e-08": 900, "1e-07": 1}, "known"),
    (DISC, 1000, {"1e-09": 10, "0.001": 1}, "known"),
    (DISC, 1000, {"1e-09": 10, "0.1": 1}, "new"),
    (DISC, 1000, {"1e-09": 200}, "new"),
    (DISC, 10_000, {"1e-09": 50, "1e-06": 400}, "new"),
    ("pair/false-miss/compound-sector", 1000, {"1e-09": 2}, "known"),
    ("scene/missed-pair/polygon-sector", 1000, {"1e-09": 2}, "known"),
    ("scene/missed-pair/polygon-sector", 1000, {"1e-09": 100}, "new"),
    ("pair/false-miss/sector-sector", 1000, {"1e-09": 1}, "new"),
    ("pair/false-hit/polygon-sector", 1000, {"1e-09": 1}, "new"),
])
def test_a_summary_bounds_the_error_and_the_rate(signature, cases, errors, expected):
    known = Known(frozenset(), night(1000, {DISC: {"1e-09": 10}}))
    tonight = night(cases, {signature: errors})
    assert status(group(signature, *map(float, errors)), known, tonight=tonight) == expected


@pytest.mark.parametrize("spared_then, spared_now, faults, expected", [
    (0, 0, 200, "new"),
    (0, 97_000, 200, "new"),
    (97_000, 97_000, 200, "new"),
    (97_000, 0, 200, "known"),
    (97_000, 0, 9000, "new"),
])
def test_more_checks_may_find_as_many_more_faults(spared_then, spared_now, faults, expected):
    law = "pair/law-symmetry/polygon-sector"
    baseline, tonight = night(100_000, {law: {"1e-09": 10}}), night(100_000, {law: {"1e-09": faults}})
    baseline.stats["pair"].cgal_only, tonight.stats["pair"].cgal_only = spared_then, spared_now
    assert status(group(law, 1e-9), Known(frozenset(), baseline), tonight=tonight) == expected


def test_a_large_baseline_bounds_the_error_more_tightly():
    known = Known(frozenset(), night(100_000, {DISC: {"1e-09": 1000}}))
    assert status(group(DISC, 1e-3), known, tonight=night(1000, {DISC: {"0.001": 1}})) == "new"


def test_a_group_that_is_new_for_its_error_shows_that_case_and_keeps_the_smallest():
    judged = group(DISC, 1e-15, 1.0)
    assert status(judged, Known(frozenset([DISC])), [case(DISC, 1e-15)]) == "new"
    assert (judged.finding.error, [each.error for each in judged.other_cases()]) == (1, [1e-15])


@pytest.mark.parametrize("listed, judged, expected", [
    (DISC, group(DISC, 1e-3), "known"),
    ("accepted", group(DISC, 1e-3), "known"),
    ("accepted", group(DISC, 0.1), "new"),
    ("case-0", group(DISC, 0.1), "known"),
    (DISC, group("pair/false-miss/compound-sector", 1e-3, unshrunk=True), "known"),
    (DISC, group("pair/false-miss/compound-sector", 1.0, unshrunk=True), "new"),
    (DISC, group("pair/false-miss/compound-sector", 1e-3), "new"),
    (DISC, group("pair/false-miss/point-sector", 1e-3, unshrunk=True), "new"),
    ("scene/missed-pair", group("scene/missed-pair/arc-arc", 1e-3), "known"),
    ("scene/missed-pair", group("scene/missed-pair/arc-arc", 1.0), "new"),
    ("pair/crash", group("pair/crash/meets", None), "new"),
])
def test_a_list_is_bounded_by_its_stored_cases(listed, judged, expected):
    accepted = [case(DISC, 1e-15, "accepted"), case("scene/missed-pair", 1e-15)]
    assert status(judged, Known(frozenset([listed])), accepted) == expected


@pytest.mark.parametrize("listed, why", [
    ("pair/false-miss", "--known lists pair/false-miss, but it needs the whole signature."),
    ("pair/false-hit", "--known does not list it.")])
def test_a_list_with_the_start_of_a_signature_is_told_so(listed, why):
    judged = group(DISC, 1e-9)
    assert status(judged, Known(frozenset([listed]))) == "new" and judged.why_new == why


@pytest.mark.parametrize("seen, deep, by_summary, by_list", [
    (20, 1, "known", "known"), (20, 60, "new", "new"), (400, 1, "new", "known")])
def test_an_engine_that_rounds_every_shape_may_have_outliers(seen, deep, by_summary, by_list):
    names = [DISC, "pair/false-miss/arc-arc", "pair/false-miss/arc-point"]
    baseline = night(100 * seen, {name: {"1e-09": seen} for name in names})
    tonight = night(2000, {DISC: {"1e-09": 20, "1": deep}})
    assert status(group(DISC, 1e-9, 1.0), Known(frozenset(), baseline), tonight=tonight) == by_summary
    assert status(group(DISC, 1e-9, 1.0), Known(frozenset(names)), [case(DISC, 1e-9)], tonight) == by_list


@pytest.mark.parametrize("signature, expected", [
    ("pair/false-miss/point-point", "known"), ("scene/law-scale", "known"),
    ("pair/false-hit/arc-arc", "new"), ("pair/crash/arc-arc", "new"),
    ("pair/oracles-disagree/arc-arc", "new")])
def test_a_general_mistake_covers_its_rare_forms_and_no_other_fault(signature, expected):
    kinds = ("arc", "point", "sector")
    baseline = night(1000, {f"pair/false-miss/arc-{kind}": {"1e-09": 9} for kind in kinds})
    tonight = night(1000, {signature: {"0": 1}})
    assert status(group(signature, None), Known(frozenset(), baseline), tonight=tonight) == expected


def test_a_case_that_joined_its_signature_later_bounds_nothing_unless_its_id_is_listed():
    later = case(DISC, 1.0, "deep", later=True)
    assert not Known(frozenset([DISC])).lists(later) and Known(frozenset(["deep"])).lists(later)


def test_an_unchanged_rate_is_never_new_whatever_the_lengths():
    chance = numpy.random.default_rng(1)
    for _ in range(5000):
        rate, then, now = 10 ** chance.uniform(-6, -0.5), *map(int, 10 ** chance.uniform(2, 8, 2))
        assert not is_much_more_frequent(Share(chance.binomial(now, rate), now),
                                         Share(chance.binomial(then, rate), then))


def test_answers_that_the_baseline_had_are_missed():
    def answering(discs, scenes):
        summary = night(0, {})
        summary.stats = {"pair": Counts(900, kinds={"arc-arc": Answers(1), "point-sector": Answers(discs)}),
                         "scene": Counts(200, abstained={"subject": 200 - scenes})}
        return summary

    assert acceptance.lost_answers(answering(300, 150), answering(0, 0)) == [
        "point-sector pairs", "the target scene"]
    assert acceptance.lost_answers(answering(2, 0), answering(0, 0)) == []

    joined = answering(0, 150)
    merge.judge(Known(frozenset(), answering(300, 150)), joined, Groups())
    assert "point-sector pairs" in joined.problems[0]


def test_a_night_says_when_its_rates_cannot_be_compared():
    tonight = night(900, {})
    tonight.shapes = "disc"
    acceptance.compare_answers(Known(frozenset(), night(900, {})), tonight)
    assert (tonight.problems, "not rates" in tonight.notes[0]) == ([], True)


def test_a_fault_that_was_not_shrunk_in_time_is_known_and_is_shrunk_the_next_night(toy):
    details = {"version": 1, "target": "pair", "signature": "pair/false-hit/compound", "unshrunk": True}
    toy.add_regression("large", {"id": "large", "a": "wrong and long", "finding": details})
    (toy.root / "known").write_text("pair/false-hit/arc-arc")
    for _ in range(2):
        result = toy.fuzz("--known", toy.root / "known")
        assert (result.status, result.findings) == (0, {"pair/false-hit/arc-arc": "known"})
    assert json.loads((toy.corpus / "regressions/small.json").read_text())["a"] == "wrong"


@pytest.mark.parametrize("names_discs, cases, expected", [(False, 10, "known"), (False, 200, "new"),
                                                          (True, 10, "new")])
def test_a_summary_that_called_discs_sectors_still_bounds_them(names_discs, cases, expected):
    baseline, named = night(1000, {DISC: {"1e-09": 10}}), "pair/false-miss/disc-polygon"
    baseline.names_discs = names_discs
    tonight = night(1000, {named: {"1e-09": cases}})
    assert status(group(named, 1e-9), Known(frozenset(), baseline), tonight=tonight) == expected


@pytest.mark.parametrize("listed", [DISC, "pair/false-miss/disc-polygon"])
def test_a_stored_case_that_called_its_disc_a_sector_still_bounds_a_list(listed):
    stored = Finding(case(DISC, 1e-15).members | {"a": {"type": "Circle"}})
    known = Known(frozenset([listed]))
    assert known.lists(stored) and stored.signature == "pair/false-miss/disc-polygon"
    assert json.loads(stored.line)["finding"]["signature"] == DISC
    for error, expected in ((1e-3, "known"), (1.0, "new")):
        assert status(group(stored.signature, error), known, [stored]) == expected
    assert Finding(stored.members | {"a": {"type": "Sector"}}).signature == DISC
