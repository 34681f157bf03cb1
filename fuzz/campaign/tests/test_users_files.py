"""A campaign deletes and changes no file that a campaign did not write."""

import shutil
from pathlib import Path

import pytest

VERSION_1 = Path(__file__).parent / "fixtures" / "version-1"


def put(file, text="mine"):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    return file


def contents(files):
    return {file: file.read_bytes() for file in files}


def test_the_users_files_outlast_pruning_and_clean_up(toy):
    files = [toy.add_entry(f"quiet {number}") for number in range(30)] + [toy.add_entry("wrong")]
    files += [put(toy.corpus / name) for name in ("pair/notes.txt", "pair/copy", ".work/run-mine/notes")]
    files += [put(toy.out / name) for name in ("findings/small.json", "pictures/mine.svg", "corpus/pair/a")]
    before = contents(files)
    for _ in range(2):
        night = toy.fuzz("--shard", "1/1")
        assert night.ending == (1, "red")
    assert contents(files) == before
    assert night.summary["pruned"]["pair"]["done"] > 30
    assert '"a":"wrong"' in (toy.out / night.summary["findings"][0]["file"]).read_text()


@pytest.mark.parametrize("name", ["report.html", "junit.xml", "summary.json"])
def test_a_report_of_the_users_is_not_replaced(toy, name):
    mine = put(toy.out / name)
    night = toy.fuzz()
    assert (night.status, mine.read_text()) == (2, "mine")
    assert f"{mine} is not as a campaign wrote it" in night.log


def test_a_finding_that_the_user_has_edited_stays(toy):
    toy.add_entry("wrong")
    edited = put(toy.out / toy.fuzz().summary["findings"][0]["file"], "edited")
    assert toy.fuzz().ending == (1, "red")
    assert edited.read_text() == "edited"


def test_a_version_1_output_folder_is_used_again(toy):
    shutil.copytree(VERSION_1 / "night", toy.out)
    mine = put(toy.out / "findings/mine.json")
    assert toy.fuzz().ending == (0, "green")
    assert list(toy.out.glob("findings/*")) == [mine]


def test_a_file_named_latest_stays(toy):
    mine = put(toy.state / "latest")
    assert toy.finish(toy.start("--target", "pair")).status == 0
    assert mine.read_text() == "mine"
