import json
import shutil

import pytest

from fuzz.campaign.groups import Groups
from fuzz.campaign.merge import join_reports
from fuzz.campaign.summary import Summary


def test_merge_joins_counts_findings_and_corpora(toy):
    shards = []
    for index, way in ((1, "wrong"), (2, "quiet")):
        toy.add_entry(way)
        shards.append(toy.fuzz("--shard", f"{index}/2", "--seed", 5, out=toy.root / f"shard-{index}"))
        shutil.rmtree(toy.corpus)
    folders = [shard.out for shard in shards]

    night = toy.finish(toy.start("--merge", *folders, *toy.flags()))
    assert (night.ending, night.findings) == ((1, "red"), {"pair/false-hit/arc-arc": "new"})
    assert night.summary["executions"] == sum(shard.summary["executions"] for shard in shards)
    assert "data:image/svg+xml" in night.page
    assert "small" in toy.regressions() and any(toy.corpus.glob("pair/*"))
    assert len(night.summary["trend"]) == 1


def test_merge_never_runs_a_subject_that_a_file_names(toy):
    toy.add_entry("crash")
    shard = toy.fuzz("--subject", "exec:named in a file", "--target", "parse", out=toy.root / "shard",
                     rounds=2)
    night = toy.finish(toy.start("--merge", shard.out, *toy.flags()))

    assert night.summary["subject"] == "exec:named in a file"
    stored = [json.loads(file.read_text())["finding"] for file in toy.corpus.glob("regressions/*")]
    assert sorted(finding["subject"] for finding in stored) == ["exec:named in a file", "graze"]


def shard(index, **changes):
    return {"version": 1, "commit": "abc", "seed": 1, "subject": "graze", "started": "2026-01-01T00:00:00Z",
            "findings": [], "problems": [], "shard": {"index": index, "count": 2},
            "stats": {"pair": {"cases": 10}}} | changes


def join(folder, summaries):
    folders = [folder / str(number) for number in range(len(summaries))]
    for out, summary in zip(folders, summaries):
        out.mkdir()
        if summary:
            (out / "summary.json").write_text(json.dumps(summary))
    joined = Summary("", 0, "graze", "", [], [])
    join_reports(folders, joined, Groups())
    return joined


def test_two_green_shards_make_a_green_night(tmp_path):
    joined = join(tmp_path, [shard(1), shard(2)])
    assert (joined.verdict, joined.judged) == ("green", 20)


def test_a_campaign_counts_once_however_often_it_is_given(tmp_path):
    a, b, c = (shard(1, shard=None, seed=seed) for seed in range(3))

    def joined(*summaries):
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        folder.mkdir()
        return json.loads(join(folder, summaries).text)

    assert joined(a, a)["executions"] == 10
    assert joined(a, joined(a, b))["executions"] == 20
    overlapping = joined(joined(a, b), joined(b, c))
    assert (overlapping["executions"], overlapping["verdict"]) == (30, "green")


@pytest.mark.parametrize("second, problem", [
    (None, "Shard 2/2 is missing"),
    (shard(1, seed=2), "Shard 1/2 is given more than once"),
    (shard(2, problems=["The disk is full."]), "Shard 2/2: The disk is full."),
    (shard(2, interrupted=True), "Interrupted"),
    (shard(2, stats={}), "Shard 2/2 judged nothing"),
    (shard(2, commit="def"), "different commits"),
    (shard(2, subject="float32"), "tested float32"),
    (shard(2, version=2), "version 2"),
    (shard(2, stats={"pair": {"cases": "many"}}), '"cases" has the wrong form'),
    (shard(2, findings=[{"id": "a", "file": "../a.json", "signature": "s", "status": "new"}]), "is not in"),
    (shard(2, findings=[{"id": "a", "file": "findings/a.json", "signature": "s", "status": "new"}]),
     "findings/a.json"),
])
def test_a_missing_or_broken_shard_is_not_green(tmp_path, second, problem):
    joined = join(tmp_path, [shard(1), second])
    assert joined.verdict == "broken"
    assert problem in " ".join([*joined.problems, joined.headline])
