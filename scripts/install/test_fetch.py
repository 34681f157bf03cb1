"""FetchContent on a machine that has neither Highway nor Boost. Slow, so only .ci/run names this folder."""

import os
import shutil
import subprocess
import tarfile

import pytest

from graze_tools.checkout import ROOT

BARE = ["-DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON"]


def output_of(*command, **options):
    return subprocess.check_output([str(word) for word in command], text=True, **options)


def as_repository(folder):
    for words in (["init", "-q"], ["add", "-f", "."], ["commit", "-qm", "All"]):
        output_of("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "gc.auto=0",
                  "-c", "core.compression=0", *words, cwd=folder)
    return folder.as_uri()


@pytest.fixture(scope="module")
def highway_archive():
    return output_of(ROOT / "scripts" / "highway-source").strip()


def configure(folder, *options):
    head = output_of("git", "rev-parse", "HEAD", cwd=ROOT).strip()
    return subprocess.run(["cmake", "-S", ROOT / "scripts/install/consumer", "-B", folder, "-GNinja",
                           f"-DGRAZE_URL={ROOT.as_uri()}", f"-DGRAZE_COMMIT={head}", *options],
                          capture_output=True, text=True)


def test_both_are_fetched_from_git_and_give_our_answers(highway_archive, tmp_path):
    with tarfile.open(highway_archive) as archive:
        archive.extractall(tmp_path)
    (highway,) = tmp_path.glob("highway-*")
    shutil.copytree("/usr/include/boost", tmp_path / "boost" / "boost")
    build = tmp_path / "build"
    configured = configure(build, *BARE, "-DCMAKE_BUILD_TYPE=Release",
                           f"-DGRAZE_HIGHWAY_URL={as_repository(highway)}",
                           f"-DGRAZE_BOOST_URL={as_repository(tmp_path / 'boost')}")
    assert configured.returncode == 0, configured.stderr
    output_of("ninja", "-C", build, "-j", os.cpu_count())

    headers = output_of("ninja", "-C", build, "-t", "deps")
    assert "graze_boost-src/boost/" in headers and "graze_highway-src/hwy/" in headers
    assert "/usr/include/boost/" not in headers and "/usr/include/hwy/" not in headers
    ours = output_of(ROOT / "scripts" / "build", "release", "consumer_answers").strip()
    assert output_of(build / "answers") == output_of(f"{ours}/consumer_answers")


def test_what_is_installed_is_not_fetched(tmp_path):
    absent = tmp_path / "absent"
    assert configure(tmp_path, f"-DGRAZE_HIGHWAY_URL={absent}", f"-DGRAZE_BOOST_URL={absent}").returncode == 0


def test_a_source_that_holds_something_else_is_named(highway_archive, tmp_path):
    configured = configure(tmp_path, *BARE, f"-DGRAZE_BOOST_URL={highway_archive}")
    assert configured.returncode != 0
    assert f"{highway_archive} has no boost/version.hpp" in " ".join(configured.stderr.split())
