"""What can be checked of other systems without their compilers. scripts/cross runs the library on them."""

import os
import re
import shutil
import subprocess

import pytest

from graze_tools.checkout import ROOT

LIBRARY = [path for folder in ("core/src", "core/include") for path in sorted((ROOT / folder).rglob("*.?pp"))
           if "tests" not in path.relative_to(ROOT).parts and path.name != "compiler.hpp"]
UNPORTABLE = {
    "an extension that MSVC lacks":
        r"\bgnu::|\b__(attribute__|builtin_\w+|int128\w*|uint128\w*|restrict__|typeof__|asm__)\b|\basm\b"
        r"|#\s*pragma (GCC|clang)|\(\{\s*\w+ \w+ =|\?:|\bssize_t\b|\bM_PI\b"
        r"|<(unistd|pthread|x86intrin|sys/\w+)\.h>",
    "a type whose size depends on the system": r"\blong\b",
    "a function that each system rounds in its own way":
        r"std::(a?(sin|cos|tan)h?|atan2|exp2?|expm1|log(2|10|1p)?|pow|cbrt|hypot|lerp)[fl]?\(",
}


def faults_in(source):
    code = re.sub(r'//.*|/\*.*?\*/|"(\\.|[^"\\\n])*"', "", source)
    return [(why, found[0]) for why, pattern in UNPORTABLE.items() for found in re.finditer(pattern, code)]


def test_the_library_uses_nothing_unportable():
    assert len(LIBRARY) > 100
    faults = {str(path.relative_to(ROOT)): faults_in(path.read_text()) for path in LIBRARY}
    assert {path: found for path, found in faults.items() if found} == {}


@pytest.mark.parametrize("line", ["[[gnu::cold]] void f();", "__builtin_ctz(a);", "unsigned __int128 a;",
                                  "long bytes;", "std::hypot(x, y);", "#pragma GCC unroll 2"])
def test_the_search_finds_it_in_code_but_not_in_comments(line):
    assert faults_in(line) and not faults_in(f"// {line}")


@pytest.fixture
def cross(tmp_path):
    """scripts/cross for arm64, among tools that build nothing. The answer here is 1, and qemu is a script."""
    def write(name, text):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f"#!/bin/sh\n{text}\n")
        (tmp_path / name).chmod(0o755)

    for name in ("scripts/setup", "scripts/highway-source", "bin/cmake"):
        write(name, "")
    write("scripts/build", f"echo '{tmp_path}/bin'")
    write("bin/consumer_answers", "echo 1")
    shutil.copy(ROOT / "scripts" / "cross", tmp_path / "scripts")

    def run(qemu):
        write("bin/qemu-aarch64", qemu)
        return subprocess.run([tmp_path / "scripts" / "cross", "arm64"], capture_output=True,
                              env={"PATH": f"{tmp_path}/bin:{os.environ['PATH']}"}).returncode
    return run


@pytest.mark.parametrize("qemu, status", [
    ("echo 1", 0),
    ("echo 2", 1),
    ("", 1),
    ('case "$*" in *cortex*) echo 2 ;; *) echo 1 ;; esac', 1),
    ('echo 1; case "$*" in *core_tests*) exit 1 ;; esac', 1),
    ('echo 1; case "$*" in *consumer_answers*) exit 134 ;; esac', 1),
], ids=["same", "different", "silent", "different on one processor", "a test fails", "a crash at the end"])
def test_cross_fails_unless_everything_agrees(cross, qemu, status):
    assert cross(qemu) == status
