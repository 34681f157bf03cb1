"""A corpus folder, which any number of campaigns may use at once.

Entries are named by the SHA-1 of their bytes, as libFuzzer names them, and never change. Each appears
whole or not at all. Readers take no lock and must expect an entry to vanish; regressions never do.

A campaign deletes only entries that a campaign added. Each has an empty file of its name in `.work/added`,
since a name alone does not tell them from those of the user's own runs of libFuzzer.
"""

import contextlib
import hashlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import IO

from fuzz.campaign import locks
from fuzz.campaign.finding import Finding, read_findings
from fuzz.campaign.stored import Unreadable
from fuzz.campaign.targets import TARGETS
from graze_tools.checkout import ROOT
from graze_tools.files import replace_file

MOST_BYTES_A_TARGET = 128 << 20
MOST_ENTRIES_A_TARGET = 50_000
#: libFuzzer would cut a longer input short.
LONGEST_ENTRY = 1 << 20


def entry_name(content: bytes) -> str:
    return hashlib.sha1(content).hexdigest()


def files_in(folder: Path) -> list[Path]:
    """Without drafts and locks, whose names start with a dot."""
    return [file for file in folder.glob("[!.]*") if file.is_file()]


def link_or_copy(source: Path, destination: Path) -> bool:
    """False if the destination is there already, or the source no longer is."""
    with contextlib.suppress(FileExistsError, FileNotFoundError):
        try:
            os.link(source.resolve(), destination)
        except (FileExistsError, FileNotFoundError):
            raise
        except OSError:
            if os.path.lexists(destination):
                return False
            replace_file(destination, source.read_bytes())
        return True
    return False


class Corpus:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.work = root / ".work"
        self.regressions = root / "regressions"

    def lock(self) -> IO[bytes]:
        self._make_work_folder()
        return locks.lock(self.work)

    def entries(self, target: str) -> list[Path]:
        """Newest first."""
        sizes = self._sizes(target)
        return sorted(sizes, key=lambda file: (-sizes[file].st_mtime, file.name))

    def regression_files(self) -> list[Path]:
        return sorted(file for file in self.regressions.rglob("[!.]*") if file.suffix in (".json", ".jsonl"))

    def add(self, target: str, files: Iterable[Path]) -> None:
        folder = self.root / target
        folder.mkdir(parents=True, exist_ok=True)
        for file in files:
            with contextlib.suppress(FileNotFoundError):
                content = file.read_bytes()
                if content and not (folder / entry_name(content)).exists():
                    self._add(file, folder / entry_name(content))

    def add_entries_of(self, other: "Corpus") -> None:
        for target in TARGETS:
            self.add(target, files_in(other.root / target))

    def add_regressions_of(self, other: "Corpus") -> None:
        for file in other.regression_files():
            ours = self.regressions / file.relative_to(other.regressions)
            if not ours.exists():
                replace_file(ours, file.read_bytes())
            elif ours.read_bytes() != file.read_bytes():
                for finding in read_findings(file):
                    self.keep(finding)

    def keep(self, finding: Finding) -> Finding:
        """Stores a regression without replacing any, and returns it under the id that it got."""
        with self.lock():
            while (file := self.regressions / f"{finding.id}.json").exists():
                with contextlib.suppress(Unreadable):
                    if finding.fingerprint in [other.fingerprint for other in read_findings(file)]:
                        return finding
                finding = finding.with_longer_id()
            replace_file(file, finding.line)
        return finding

    def prune(self, target: str, copies: list[Path], needed: set[str]) -> None:
        """Of the entries that `copies` were made from, keeps those whose SHA-1 is needed."""
        kept = {file for file in copies if entry_name(file.read_bytes()) in needed}
        with self.lock():
            # Another campaign may have dropped these in favour of the ones that are about to go.
            for file in kept:
                self._add(file, self.root / target / file.name)
            for file in set(copies) - kept:
                self._drop(self.root / target / file.name)

    def cap(self, target: str) -> int:
        """Drops the largest entries that campaigns added until the rest of those fit. Returns all left."""
        with self.lock():
            sizes = self._sizes(target)
            own = sorted((about.st_size, file) for file, about in sizes.items() if self._mark(file).exists())
            dropped = total = 0
            for number, (size, file) in enumerate(own):
                total += size
                if total > MOST_BYTES_A_TARGET or number >= MOST_ENTRIES_A_TARGET:
                    dropped += self._drop(file)
            return len(sizes) - dropped

    def drop_own_entries(self) -> None:
        for mark in list(self.work.glob("added/*/*")):
            self._drop(self.root / mark.parent.name / mark.name)

    def _add(self, source: Path, entry: Path) -> None:
        if link_or_copy(source, entry) and entry.name == entry_name(source.read_bytes()):
            self._make_work_folder()
            self._mark(entry).parent.mkdir(parents=True, exist_ok=True)
            self._mark(entry).touch()

    def _drop(self, entry: Path) -> bool:
        """Does nothing unless a campaign added it, and it is still as it was."""
        with contextlib.suppress(FileNotFoundError):
            self._mark(entry).unlink()
            if entry_name(entry.read_bytes()) == entry.name:
                entry.unlink()
                return True
        return False

    def _mark(self, entry: Path) -> Path:
        return self.work / "added" / entry.parent.name / entry.name

    def _make_work_folder(self) -> None:
        if not (self.work / ".gitignore").exists():
            replace_file(self.work / ".gitignore", "*\n")

    def _sizes(self, target: str) -> dict[Path, os.stat_result]:
        sizes = {}
        for file in files_in(self.root / target):
            with contextlib.suppress(FileNotFoundError):
                if (about := file.stat()).st_size <= LONGEST_ENTRY:
                    sizes[file] = about
        return sizes


TRACKED = Corpus(ROOT / "fuzz" / "corpus")
