"""Gathers in one folder what `cmake --install` takes from outside its own build."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from fuzz.campaign.targets import TARGETS
from graze_tools import checkout
from graze_tools.checkout import Status
from graze_tools.command import guarded

_PROGRAMS = {"fuzz": ["fuzzer"], "fuzz-asan": ["fuzzer", "graze-replay"]}


def gather(folder: Path) -> Status:
    shutil.rmtree(folder, ignore_errors=True)
    compilers = {}
    for preset, names in _PROGRAMS.items():
        programs = checkout.build(preset, *names)
        compilers[preset] = checkout.compiler(programs)
        copies = folder / "build" / preset / "bin"
        copies.mkdir(parents=True)
        for name in names:
            # A sanitizer's report needs the lines, so they cannot be stripped.
            subprocess.run(["objcopy", "--compress-debug-sections", programs / name, copies / name],
                           check=True)
        for target in TARGETS.values():
            (copies / target.program).symlink_to("fuzzer")
    if checkout.USES_CONDA:
        (folder / "build" / "conda").symlink_to(checkout.CONDA)
    facts = {"version": checkout.version(), "commit": checkout.commit(), "compilers": compilers}
    (folder / checkout.FACTS.name).write_text(json.dumps(facts) + "\n")
    return Status.FINE


if __name__ == "__main__":
    sys.exit(guarded("graze", lambda: gather(Path(sys.argv[1]))))
