"""scripts/build, on a project that only records its adapter."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from graze_tools.checkout import ROOT

PROJECT = """cmake_minimum_required(VERSION 3.25)
project(toy NONE)
set(GRAZE_ADAPTER "" CACHE STRING "")
file(WRITE "${PROJECT_BINARY_DIR}/bin/linked" "${GRAZE_ADAPTER}")
"""
PRESET = {"name": "release", "generator": "Ninja", "binaryDir": "${sourceDir}/build/release"}


@pytest.fixture
def build(tmp_path):
    (tmp_path / "scripts").mkdir()
    shutil.copy(ROOT / "scripts" / "build", tmp_path / "scripts")
    (tmp_path / "CMakeLists.txt").write_text(PROJECT)
    (tmp_path / "CMakePresets.json").write_text(json.dumps({"version": 6, "configurePresets": [PRESET]}))

    def run(**variables):
        printed = subprocess.check_output([tmp_path / "scripts" / "build", "release"], text=True,
                                          env={"PATH": os.environ["PATH"], **variables})
        return Path(printed.rstrip("\n")) / "linked"
    return run


def test_an_adapter_is_linked_only_when_asked_for_and_in_a_build_of_its_own(build):
    adapted = build(GRAZE_ADAPTER="mine.c")
    assert build().read_text() == ""
    assert adapted.read_text() == "mine.c"


def test_an_adapter_that_was_left_in_the_plain_build_is_taken_out(build, tmp_path):
    linked = build()
    subprocess.run(["cmake", "--preset", "release", "-DGRAZE_ADAPTER=mine.c"], cwd=tmp_path, check=True)
    assert linked.read_text() == "mine.c"
    assert build().read_text() == ""


def test_a_build_starts_afresh_with_other_tools(build, tmp_path):
    (tmp_path / "scripts" / "cmake").mkdir()
    (tmp_path / "scripts" / "cmake" / "conda.cmake").write_text("")
    cache = build().parents[1] / "CMakeCache.txt"
    (tmp_path / "build" / "conda").mkdir()
    (tmp_path / "build" / "conda" / "complete").write_text("fmt=1=a\n")
    build()
    assert "conda.cmake" in cache.read_text()
    shutil.rmtree(tmp_path / "build" / "conda")
    build()
    assert "conda.cmake" not in cache.read_text()
