"""Options, and how time is shared."""

from collections import Counter

import pytest

from fuzz.campaign.options import parse_options
from fuzz.campaign.schedule import Schedule, share_round, share_that_fits
from fuzz.campaign.summary import Shard
from fuzz.campaign.targets import TARGETS


@pytest.mark.parametrize("text, seconds", [("5s", 5), ("90", 90), ("1.5m", 90), ("1h30m", 5400)])
def test_times(text, seconds):
    assert parse_options(["--time", text]).time == seconds


def test_shards_may_be_counted_from_zero():
    assert parse_options(["--shard", "0/3"]).shard == Shard(3, 3)


def test_the_readers_are_not_another_subjects_business():
    assert [target.name for target in parse_options(["--subject", "float32"]).targets] == ["pair", "scene"]


@pytest.mark.parametrize("arguments, message", [
    ("--time 0s", "is not a time"),
    ("--time soon", "is not a time"),
    ("--jobs 0", "from 1"),
    ("--seed x", "not a whole number"),
    ("--target circle", "try contact, cost, distance, pair, parse, scene"),
    ("--shard 3/2", "from 1 to N"),
    ("--known /no/such/file", "No such file"),
    (f"--corpus {__file__}", "is not a folder"),
    ("--merge a --shard 1/2", "takes no --shard"),
    ("--merge a b --out a", "must not be one of"),
])
def test_bad_usage_says_why(capsys, arguments, message):
    with pytest.raises(SystemExit) as leaving:
        parse_options(arguments.split(" ", 1) if "--corpus" in arguments else arguments.split())
    assert leaving.value.code == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("jobs", [1, 2, 3, 16])
def test_every_job_is_busy_and_the_targets_get_their_shares(jobs):
    workers = share_round(list(TARGETS.values()), jobs, 100)
    assert [sum(each.seconds for each in worker) for worker in workers] == pytest.approx([100] * jobs)
    slices = [each for worker in workers for each in worker]
    seconds = sum((Counter({each.target.name: each.seconds}) for each in slices), Counter())
    unit = 100 * jobs / sum(target.weight for target in TARGETS.values())
    assert seconds == pytest.approx({name: target.weight * unit for name, target in TARGETS.items()})


@pytest.mark.parametrize("jobs, seconds, share", [(2, 6, 1), (2, 3, 0.5), (1, 3, 0.25), (1, -1, 0)])
def test_pruning_plans_only_what_fits(jobs, seconds, share):
    assert share_that_fits([2, 6, 4], jobs, seconds) == share


@pytest.mark.parametrize("seconds", [1, 5, 30, 1800, 8 * 3600])
def test_the_closing_work_fits_in_the_time(seconds):
    schedule = Schedule(seconds, start=0)
    assert 0.4 * seconds < schedule.closing < schedule.end < seconds
