"""A copy of the checkout in which mutants are planted and built."""

import contextlib
import hashlib
import subprocess
from collections.abc import Iterator
from pathlib import Path

from fuzz.mutation.mutants import Mutant
from graze_tools.checkout import BrokenJob

# A dropped branch may leave a variable unused, which is no reason to skip the mutant.
NO_WARNINGS = '#pragma clang diagnostic ignored "-Weverything"\n#line 1\n'
COPIED = ["CMakeLists.txt", "CMakePresets.json", "core", "oracle", "fuzz", "scripts/build", "scripts/cmake",
          "scripts/install"]


def files_in(root: Path) -> set[Path]:
    found = (path for name in COPIED for path in [root / name, *(root / name).rglob("*")])
    return {path.relative_to(root) for path in found if path.is_file()}


class CheckoutCopy:
    def __init__(self, original: Path, copy: Path) -> None:
        """Brings the copy up to date. Unchanged files are left alone, and so are not compiled again."""
        self.root = copy
        self.files = sorted(files_in(original))
        for stale in files_in(copy).difference(self.files):
            (copy / stale).unlink()
        for file in self.files:
            source, target = original / file, copy / file
            if not target.exists() or target.read_bytes() != source.read_bytes():
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(source.read_bytes())
                target.chmod(source.stat().st_mode)

    def digest(self) -> str:
        """Changes with any C++ source."""
        sources = (self.root / file for file in self.files if file.suffix in (".cpp", ".hpp"))
        return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:16]

    @contextlib.contextmanager
    def planted(self, mutant: Mutant) -> Iterator[None]:
        path = self.root / mutant.file
        source = path.read_text()
        try:
            path.write_text(NO_WARNINGS + mutant.planted_in(source))
            yield
        finally:
            path.write_text(source)

    def build(self, target: str) -> Path | None:
        """The fuzz program, or None if the compiler refuses the source."""
        command = [str(self.root / "scripts" / "build"), "mutant", f"fuzz-{target}"]
        run = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if run.returncode == 0:
            return Path(run.stdout.rstrip("\n")) / f"fuzz-{target}"
        if " generated.\n" in run.stderr and "fatal error: error in backend" not in run.stderr:
            return None
        raise BrokenJob(f"the build in {self.root} failed:\n{run.stderr[-2000:]}")
