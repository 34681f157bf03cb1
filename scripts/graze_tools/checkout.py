"""The checkout that these tools run from: its builds and its commit.

An installed graze is laid out like a checkout in which everything has been built.
"""

import enum
import json
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
#: What an installed graze cannot find out from git and CMake.
FACTS = ROOT / "installed.json"
IS_INSTALLED = FACTS.exists()
#: The tools and libraries from conda-forge, where scripts/setup could not take Debian's.
CONDA = ROOT / "build" / "conda"
USES_CONDA = (CONDA / "complete").exists()
#: What a user types.
COMMAND = "graze" if IS_INSTALLED else "scripts/graze"


class Status(enum.IntEnum):
    """The exit status of every command."""

    FINE = 0
    FAULT = 1
    BAD_INPUT = 2
    BROKEN = 3


class BrokenJob(Exception):
    """The job itself failed, so it says nothing about the engine under test."""


def build(preset: str, *targets: str) -> Path:
    """Brings the targets up to date, and returns the folder that holds their programs."""
    built = subprocess.run([ROOT / "scripts" / "build", "--quiet", preset, *targets], stdout=subprocess.PIPE,
                           text=True)
    if built.returncode != 0:
        raise BrokenJob(f"the {preset} build failed")
    return Path(built.stdout.rstrip("\n"))


def llvm_tool(name: str) -> str:
    """The command for such a tool as clang++ or llvm-cov, in the version that builds the fuzzers."""
    return str(CONDA / "bin" / name) if USES_CONDA else f"{name}-19"


def compiler(programs: Path) -> str:
    """What built the programs in a folder that `build` returned, such as "clang 19.1.7"."""
    if IS_INSTALLED:
        return str(json.loads(FACTS.read_text())["compilers"].get(programs.parent.name, "unknown"))
    for record in programs.parent.glob("CMakeFiles/*/CMakeCXXCompiler.cmake"):
        text = record.read_text()
        names = re.findall(r'^set\(CMAKE_CXX_COMPILER_(?:ID|VERSION) "(.*)"', text, re.MULTILINE)
        return " ".join(names).lower()
    return "unknown"


def commit() -> str:
    """The commit checked out, with "-dirty" after it if tracked files have changed."""
    if IS_INSTALLED:
        return str(json.loads(FACTS.read_text())["commit"])
    command = ["git", "-C", str(ROOT), "describe", "--always", "--dirty", "--abbrev=12", "--exclude=*"]
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return "unknown"


def version() -> str:
    if IS_INSTALLED:
        return str(json.loads(FACTS.read_text())["version"])
    return str(re.findall(r"project\(graze VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0])
