"""An installed graze, its package, and other projects that use it. Slow, so only .ci/run names this file."""

import json
import os
import re
import shlex
import subprocess

import pytest

from graze_tools.checkout import ROOT, commit, version

CONSUMER = ROOT / "scripts" / "install" / "consumer"
UNNEEDED = ["CGAL", "fmt", "nlohmann_json", "PNG", "CLI11", "TBB", "GTest", "benchmark", "Python3"]
WITHOUT_THE_SUITES_PACKAGES = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in UNNEEDED]
RECKLESS = "-DCMAKE_CXX_FLAGS=-ffast-math -march=native"
PAIR = '{"id": "p", "a": "POINT (1 1)", "b": "LINESTRING (0 0, 2 2)"}\n'


def run(*command, status=0, **options):
    ran = subprocess.run([str(word) for word in command], capture_output=True, text=True, **options)
    assert ran.returncode == status, ran.stdout + ran.stderr
    return ran.stdout


@pytest.fixture(scope="module")
def packages(prefix, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    run("cpack", "-B", folder, cwd=ROOT / "build" / "release")
    return {deb.name.split("_")[0]: deb for deb in folder.glob("*.deb")}


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """Installed from what scripts/run builds. It is moved, so that nothing can rely on where it was put."""
    folder = tmp_path_factory.mktemp("installed")
    run(ROOT / "scripts" / "build", "release", "run_programs")
    for left_out in ("core/libcore_recorder.a", "bin/graze-simulate"):
        (ROOT / "build" / "release" / left_out).unlink(missing_ok=True)
    run("cmake", "--install", ROOT / "build" / "release", "--prefix", folder / "first")
    return (folder / "first").rename(folder / "my tools")


@pytest.fixture
def graze(prefix, tmp_path):
    environment = {"PATH": f"{prefix}/bin:/usr/bin:/bin", "HOME": str(tmp_path)}
    return lambda *words, adapter="", **options: run(
        "graze", *words, cwd=tmp_path, env=environment | {"GRAZE_ADAPTER": str(adapter)}, **options)


@pytest.fixture(scope="module")
def our_answers():
    run(ROOT / "scripts" / "build", "release", "consumer_answers")
    return run(ROOT / "build" / "release" / "bin" / "consumer_answers")


def consume(folder, *options):
    environment = os.environ | {"CCACHE_BASEDIR": str(folder), "CCACHE_NOHASHDIR": "1"}
    run("cmake", "-S", CONSUMER, "-B", folder, "-GNinja", "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache", *options)
    run("ninja", "-C", folder, "-j", os.cpu_count(), env=environment)
    return run(folder / "answers")


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if not path.is_dir()}


def test_the_tree_is_under_150_megabytes(prefix):
    assert sum(path.lstat().st_size for path in prefix.rglob("*")) < 150e6


def test_version(graze):
    assert graze("--version") == f"graze {version()} ({commit()})\n"


def test_the_verbs_for_cases_work(graze):
    assert graze("collide", "-", input=PAIR) == "p: hit\n"
    assert graze("check", "-", input=PAIR).startswith("1 ok")
    assert "<svg" in graze("draw", "-", input=PAIR)
    assert len(json.loads(graze("simulate", "--random", "5", "--seed", "1", "--json"))["bodies"]) == 5


def test_a_campaign_is_green(graze, tmp_path):
    graze("fuzz", "--time", "15s", "--seed", "1", "--out", "night")
    summary = json.loads((tmp_path / "night" / "summary.json").read_text())
    assert (summary["commit"], summary["findings"]) == (commit(), [])
    assert summary["executions"] > 0


def test_a_finding_replays_as_its_report_says(graze, tmp_path):
    graze("fuzz", "--time", "5s", "--subject", "float32", "--target", "pair", "--out", "night", status=1)
    assert "graze replay" in (page := (tmp_path / "night" / "report.html").read_text())
    assert "scripts/graze" not in page
    graze("replay", "night", status=1)


def test_coverage_is_refused_as_it_needs_the_sources(graze):
    graze("fuzz", "--coverage", status=2)


def test_benchmarks_write_to_the_working_folder(graze, prefix, tmp_path):
    before = set(prefix.rglob("*"))
    graze("bench", "--quick", "--filter", "^broad/uniform/.*/1000$")
    assert (tmp_path / "graze-bench" / "report.html").exists()
    assert set(prefix.rglob("*")) == before


def test_every_program_answers_to_its_name(prefix):
    programs = [*prefix.glob("libexec/graze/build/release/bin/graze-*"),
                *prefix.glob("libexec/graze/build/release/bin/fuzz-*")]
    assert len(programs) > 10
    for program in programs:
        assert program.name == "graze-work" or "Usage" in run(program, "--help")


def test_a_command_joins_the_benchmarks(graze, prefix):
    engine = shlex.quote(str(prefix / "share/doc/graze/oracle/examples/engine.py"))
    printed = graze("bench", "--quick", "--filter", "^broad/uniform/command/1000$",
                    "--subject", f"exec:python3 {engine}")
    assert "broad/uniform/command/1000" in printed and "WRONG" not in printed and "skipped" not in printed


def test_an_adapter_is_compiled_or_loaded(graze, prefix, tmp_path):
    source = prefix / "share/doc/graze/oracle/examples/adapter.c"
    run("cc", "-shared", "-fPIC", f"-I{prefix}/include", source, "-lm", "-o", tmp_path / "mine.so")
    discs = json.dumps({name: {"type": "Circle", "center": [0, 0], "radius": 1} for name in "ab"})
    for adapter in (source, "mine.so"):
        assert graze("check", "--subject", "adapter", "-", input=discs, adapter=adapter).startswith("1 ok")
    graze("check", "--subject", "adapter", "-", input=discs, status=2)
    (tmp_path / "empty.c").write_text("int unrelated;")
    for adapter in ("absent.c", "empty.c"):
        graze("check", "--subject", "adapter", "-", input=discs, adapter=adapter, status=3)
    printed = graze("bench", "--quick", "--filter", "^broad/uniform/adapter/1000$", adapter=source)
    assert "broad/uniform/adapter/1000" in printed


def test_an_adapter_is_fuzzed(graze, prefix):
    graze("fuzz", "--time", "5s", "--target", "pair", "--subject", "adapter", "--shapes", "range=1000",
          "--tolerance", "1e-6", adapter=prefix / "share/doc/graze/oracle/examples/adapter.c")


def test_the_packages_name_what_they_need(packages):
    needs = {name: run("dpkg-deb", "--field", deb, "Depends") for name, deb in packages.items()}
    assert needs["libgraze-dev"] == "libhwy-dev\n"
    assert all(name in needs["graze"] for name in ("python3-jinja2", "libgmp10", "libtbb12"))


def test_the_library_and_the_suite_are_packaged_apart(packages, prefix, our_answers, tmp_path):
    assert set(packages) == {"graze", "libgraze-dev"}
    for name, deb in packages.items():
        run("dpkg-deb", "--extract", deb, tmp_path / name)
    suite, library = tmp_path / "graze/usr", tmp_path / "libgraze-dev/usr"
    assert {file.parts[0] for file in files_in(library)} == {"include", "lib"}
    assert not files_in(library) & files_in(suite)
    assert files_in(suite / "libexec") == files_in(prefix / "libexec")
    assert run(suite / "bin/graze", "check", "-", input=PAIR).startswith("1 ok")
    assert consume(tmp_path / "build", f"-DCMAKE_PREFIX_PATH={library}") == our_answers


@pytest.mark.parametrize("compiler", ["g++", "clang++-19"])
@pytest.mark.parametrize("flags", ["-DCMAKE_CXX_FLAGS=", RECKLESS])
def test_another_project_gets_our_answers(compiler, flags, prefix, our_answers, tmp_path):
    options = [f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCMAKE_CXX_COMPILER={compiler}", flags,
               "-DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON", *WITHOUT_THE_SUITES_PACKAGES]
    assert consume(tmp_path, *options) == our_answers


def test_the_components_work(prefix, our_answers, tmp_path):
    assert consume(tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}", "-DWITH_FILES=ON") == our_answers


def test_the_pages_that_the_installed_manual_links_to_are_installed(prefix):
    docs = prefix / "share/doc/graze"
    linked = [page.parent / link for page in [docs / "README.md", *docs.glob("docs/*.md")]
              for link in re.findall(r"\]\(([^)#:]+\.md)", page.read_text())]
    assert linked and [page for page in linked if not page.exists()] == []


def code_blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def program_of(examples):
    """Examples without a `main` become the blocks of one."""
    if "int main" in examples[0]:
        return "".join(examples)
    blocks = "".join(f"{{\n{example}}}\n" for example in examples)
    return f"#include <iostream>\n#include <graze/graze.hpp>\nint main() {{\n{blocks}}}\n"


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_manuals_examples_print_what_they_say(page, prefix, tmp_path):
    program = program_of(code_blocks(page, "cpp"))
    (tmp_path / "main.cpp").write_text(program)
    (tmp_path / "CMakeLists.txt").write_text(code_blocks("docs/install.md", "cmake")[0])
    run("cmake", "-S", tmp_path, "-B", tmp_path / "build", "-GNinja", f"-DCMAKE_PREFIX_PATH={prefix}")
    run("ninja", "-C", tmp_path / "build")
    printed = re.findall(r"// prints (.*)", program)
    assert printed and run(tmp_path / "build" / "game").splitlines() == printed


def test_a_fetched_library_that_clang_builds_recklessly_gets_our_answers(our_answers, tmp_path):
    head = run("git", "-C", ROOT, "rev-parse", "HEAD").strip()
    options = [f"-DGRAZE_URL={ROOT.as_uri()}", f"-DGRAZE_COMMIT={head}", "-DCMAKE_CXX_COMPILER=clang++-19",
               RECKLESS, *WITHOUT_THE_SUITES_PACKAGES]
    assert consume(tmp_path, *options) == our_answers
