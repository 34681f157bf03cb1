import json
import lzma
import re
import shutil
from xml.etree import ElementTree

import pytest

from bench.publish import pages, tracked
from bench.publish.__main__ import main
from bench.publish.markdown import table
from graze_tools.checkout import ROOT, Status


@pytest.fixture
def root(tmp_path):
    """A checkout that tracks nothing yet."""
    shutil.copy(ROOT / "README.md", tmp_path)
    return tmp_path


@pytest.fixture(scope="module")
def recorded():
    """A few workloads of a tracked run, as JSON."""
    document = json.loads(lzma.decompress(min((ROOT / tracked.FOLDER).glob("*.xz")).read_bytes()))
    kept = re.compile(r"broad/uniform/(graze|cgal)/|pair/disc-disc/|sweep/slide/")
    document["benchmarks"] = [entry for entry in document["benchmarks"] if kept.match(entry["name"])]
    document["context"] = {key: text for key, text in document["context"].items() if "sat_out:" not in key}
    return json.dumps(document)


@pytest.fixture
def run(recorded):
    return json.loads(recorded)


def publish(root, document):
    (root / "out").mkdir(exist_ok=True)
    (root / "out/benchmarks.json").write_text(json.dumps(document))
    assert main(["--from", str(root / "out")], root) == Status.FINE
    return (root / "docs/results.md").read_text(), (root / "README.md").read_text()


def campaign(root, subject="graze"):
    summary = {"version": 1, "commit": "c", "seed": 1, "subject": subject, "started": "2030-01-02",
               "findings": [], "problems": [],
               "stats": {"pair": {"cases": 1300, "unchecked": 100, "cpu_seconds": 4}}}
    (root / "night").mkdir()
    (root / "night/summary.json").write_text(json.dumps(summary))
    return ["--from", str(root / "night")]


def drawn(svg):
    """Without the styles and ids, which each version of Matplotlib spells in its own way."""
    return [(element.tag, element.text, *map(element.get, "dxy"))
            for element in ElementTree.fromstring(svg).iter()]


def test_the_docs_hold_what_the_tracked_results_give():
    for path, text in pages.generate(ROOT).items():
        read = drawn if path.suffix == ".svg" else str
        assert read(path.read_text()) == read(text), f"{path.name} is stale; run scripts/results"


def test_the_chart_is_well_formed_and_names_its_curves():
    labels = {element.text for element in ElementTree.parse(ROOT / "docs/results.svg").iter()}
    assert {"graze", "cgal"} <= labels


def test_links_to_the_results_reach_a_heading():
    headings = re.findall(r"^#+ (.*)", (ROOT / "docs/results.md").read_text(), re.MULTILINE)
    links = {link for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
             for link in re.findall(r"results\.md#([\w-]+)", page.read_text())}
    assert links and links <= {heading.lower().replace(" ", "-") for heading in headings}


def test_the_figures_follow_the_raw_times_and_the_rest_of_the_readme_stays(root, run):
    for entry in run["benchmarks"]:
        if entry["name"].startswith("pair/disc-disc/"):
            entry |= {"cpu_time": 10 if "/graze/" in entry["name"] else 12_340, "time_unit": "ns"}
    ours = [entry for entry in run["benchmarks"] if entry["name"] == "pair/disc-disc/graze/1"]
    run["benchmarks"] = [entry for entry in run["benchmarks"] if "/float/" not in entry["name"]]
    run["benchmarks"] += [entry | {"name": "pair/disc-disc/float/1", "cpu_time": 3} for entry in ours]
    run["context"]["role:pair/float"] = "baseline"
    page, readme = publish(root, run)
    assert "Pair tests, against inexact hand-written code | 0.30× |" in readme
    assert "| pair/disc-disc | 1 | 10 ns | 3 ns | 0.30× |" in page
    assert "| disc-disc | 1 | 10 ns | 12.3 µs" in page and "| Two discs | 1,234× |" in readme
    before = (ROOT / "README.md").read_text()
    assert readme.startswith(before.partition(pages.START)[0])
    assert readme.endswith(before.partition(pages.END)[2])


def test_a_mean_stands_beside_its_lowest_and_highest_row_and_leaves_out_what_the_run_says(root, run):
    for entry in run["benchmarks"]:
        if entry["name"].startswith("sweep/slide/"):
            peer_time = 20 if entry["name"].endswith("/4") else 80
            entry |= {"cpu_time": 10 if "/graze/" in entry["name"] else peer_time, "time_unit": "ns"}
    run["context"]["not_in_summary:broad/uniform"] = "unlike work"
    page, readme = publish(root, run)
    assert "| Sweeps | 4.0× | 2.0× (slide, 4) | 8.0× (slide, 8) |" in page
    assert "The means leave out broad/uniform: unlike work." in page and "| uniform |" in page
    assert "| Broadphase" not in page + readme and "teleporting boxes |" not in readme


def test_rows_may_go_and_each_vector_target_keeps_its_own_run(root, run):
    run["context"]["vector_target"] = "ONE"
    publish(root, run)
    run["context"]["vector_target"] = "TWO"
    run["benchmarks"] = [entry for entry in run["benchmarks"] if entry["name"].startswith("broad/uniform/")]
    page, readme = publish(root, run)
    first, second = page.split("## TWO")
    assert "### Sweeps" in first and "### Sweeps" not in second and "### Broadphase" in second
    assert "| work | on ONE | on TWO |" in readme


def test_nothing_of_the_machines_folders_or_the_scenes_is_tracked(root, run):
    run["context"] |= {"host_name": "private", "picture:frame/map": "private",
                       "command": "scripts/graze bench --scene /private/map.wkt --scene=../private/b.wkt"}
    page, _ = publish(root, run)
    assert "scripts/graze bench --scene map.wkt --scene=b.wkt" in page
    assert b"private" not in lzma.decompress(next((root / tracked.FOLDER).iterdir()).read_bytes())


def test_a_campaign_gives_the_fuzzers_throughput(root, run):
    publish(root, run)
    assert main(campaign(root), root) == Status.FINE
    assert "| pair | 1,200 | 300 |" in (root / "docs/results.md").read_text()


def spoil_an_answer(run):
    next(entry for entry in run["benchmarks"] if "/graze/" in entry["name"])["wrong"] = 1


@pytest.mark.parametrize("spoil, cause", [
    (spoil_an_answer, "wrong answers"),
    (lambda run: run.pop("scoreboard"), "left rows out"),
    (lambda run: run["context"].update(vector_target="../x"), "vector target"),
    (lambda run: run.pop("context"), "lack the member"),
])
def test_a_run_that_is_wrong_partial_or_damaged_is_refused(root, run, capsys, spoil, cause):
    spoil(run)
    with pytest.raises(SystemExit, match="2"):
        publish(root, run)
    assert cause in capsys.readouterr().err
    assert not (root / tracked.FOLDER).exists()


def test_another_engines_campaign_and_an_empty_folder_are_refused(root, capsys):
    for arguments, cause in ((campaign(root, "naive"), "one on graze"), (["--from", str(root)], "neither")):
        with pytest.raises(SystemExit, match="2"):
            main(arguments, root)
        assert cause in capsys.readouterr().err


def test_text_in_a_table_stays_text():
    assert table(["a", "empty"], [["<b>|\n`x`", ""]]) == "| a |\n| --- |\n| \\<b\\>\\| \\`x\\` |"
