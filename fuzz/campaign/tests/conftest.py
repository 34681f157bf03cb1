import json
import os
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from fuzz.campaign.corpus import entry_name
from fuzz.campaign.targets import TARGETS
from graze_tools.checkout import ROOT, llvm_tool

HERE = Path(__file__).parent
SANITIZERS = {"fuzz": "fuzzer,undefined", "fuzz-asan": "fuzzer,address,undefined"}

# Judges two cases, unless it is told to crash on the second.
TOY_LARGE = """\
[ "$5" = --print ] && exec printf '{"id":"1","a":"scene"}\\n{"id":"2","a":"wrong pair"}\\n'
mkdir -p "$GRAZE_FUZZ_OUT/stats"
echo '{"version":1,"cases":1}' >"$GRAZE_FUZZ_OUT/stats/a.json"
[ "$TOY_LARGE" != crash ] || kill -s SEGV $$
echo '{"version":1,"cases":2}' >"$GRAZE_FUZZ_OUT/stats/a.json"
"""


def write_script(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


@pytest.fixture(scope="session")
def toy_programs(tmp_path_factory):
    root = tmp_path_factory.mktemp("programs")
    for preset, sanitizers in SANITIZERS.items():
        (root / preset).mkdir()
        subprocess.run([llvm_tool("clang++"), "-std=c++20", "-gline-tables-only", f"-fsanitize={sanitizers}",
                        "-fno-sanitize-recover=all", HERE / "toy_target.cpp", "-o", root / preset / "toy"],
                       check=True)
        for target in TARGETS.values():
            (root / preset / target.program).symlink_to("toy")
    replay = shlex.join([sys.executable, "-SI", str(HERE / "toy_replay.py")])
    write_script(root / "release" / "graze-replay", f'exec {replay} "$@"')
    write_script(root / "release" / "fuzz-large", TOY_LARGE)
    return root


@dataclass
class Night:
    status: int
    output: str
    log: str
    out: Path

    @property
    def summary(self):
        return json.loads((self.out / "summary.json").read_text())

    @property
    def page(self):
        return (self.out / "report.html").read_text()

    @property
    def findings(self):
        return {entry["signature"]: entry["status"] for entry in self.summary["findings"]}

    @property
    def ending(self):
        return self.status, self.summary["verdict"]


class Toy:
    """Runs the driver on the toy programs, with everything in one temporary folder."""

    def __init__(self, programs, root):
        self.root, self.corpus, self.out, self.tracked = root, root / "corpus", root / "out", root / "tracked"
        self.state = root / "state" / "graze"
        self.environment = {"TOY_PROGRAMS": str(programs), "TOY_TRACKED": str(self.tracked),
                            "XDG_STATE_HOME": str(self.state.parent)}

    def start(self, *arguments, **variables):
        toy = {f"TOY_{name.upper()}": str(value) for name, value in variables.items()}
        return subprocess.Popen([ROOT / "scripts" / "python", HERE / "toy_driver.py", *map(str, arguments)],
                                env=os.environ | self.environment | toy, text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def finish(self, process, out=None):
        output, log = process.communicate()
        assert "Traceback" not in log
        return Night(process.returncode, output, log, out or self.out)

    def flags(self, out=None):
        return ["--corpus", self.corpus, "--out", out or self.out, "--jobs", 2]

    def fuzz(self, *arguments, out=None, **variables):
        return self.finish(self.start("--target", "pair", *self.flags(out), *arguments, **variables), out)

    def add_entry(self, way, corpus=None):
        content = way.encode().ljust(16, b"\0")
        return self._write((corpus or self.corpus) / "pair" / entry_name(content), content)

    def add_regression(self, name, members, corpus=None):
        text = members if isinstance(members, str) else json.dumps(members)
        return self._write((corpus or self.corpus) / "regressions" / f"{name}.json", text.encode())

    def regressions(self):
        return sorted(file.stem for file in self.corpus.glob("regressions/*.json"))

    def _write(self, file, content):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
        return file


@pytest.fixture
def toy(toy_programs, tmp_path):
    return Toy(toy_programs, tmp_path)
