"""One campaign's folder inside the corpus, where its fuzzers write.

It is removed only once all that it holds has been stored. After kill -9 or a full disk it is left behind
unlocked, and the next campaign takes over its contents.
"""

import contextlib
import shutil
import tempfile
import uuid
from collections.abc import Iterable, Iterator
from pathlib import Path

from fuzz.campaign import locks
from fuzz.campaign.corpus import Corpus, files_in, link_or_copy
from fuzz.campaign.finding import Finding
from graze_tools.files import replace_file

#: The names of outputs, beside one for each target.
INHERITED, RERUNS = "inherited", "reruns"


class Workspace:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        with corpus.lock():
            self.root = corpus.work / f"run-{uuid.uuid4().hex[:12]}"
            self.root.mkdir()
            self._lock = locks.lock(self.root)
            for other in corpus.work.glob("run-" + "[0-9a-f]" * 12):
                if other != self.root:
                    self._inherit(other)

    def output(self, name: str) -> Path:
        """A GRAZE_FUZZ_OUT."""
        return self._folder("out", name)

    def new_entries(self, target: str) -> Path:
        return self._folder("new", target)

    def artifacts(self, target: str) -> contextlib.AbstractContextManager[Path]:
        """A folder for the input that ends one fuzzer. If the driver dies first, that joins the corpus."""
        return _temporary(self._folder("artifacts", target))

    def scratch(self, files: Iterable[Path] = ()) -> contextlib.AbstractContextManager[Path]:
        """A temporary folder with those files, out of reach of another campaign's pruning."""
        return _temporary(self.temporary, files)

    @property
    def temporary(self) -> Path:
        return self._folder("tmp")

    def faults(self, output: str = "*") -> list[Path]:
        return _faults(self.root, output)

    def add_fault(self, finding: Finding) -> None:
        replace_file(self.output(RERUNS) / "faults" / f"{finding.fingerprint}.json", finding.line)

    def save_entries(self) -> None:
        """Moves new entries to the corpus. No fuzzer may be running."""
        for folder in self.root.glob("new/*"):
            self._corpus.add(folder.name, files_in(folder))
            shutil.rmtree(folder)

    def close(self) -> None:
        with self._lock, self._corpus.lock():
            self.save_entries()
            if not self.faults() and not any(self.root.glob("artifacts/*/*/*")):
                shutil.rmtree(self.root)

    def _inherit(self, other: Path) -> None:
        if (held := locks.try_lock(other)) is None:
            return
        with held:
            for folder in other.glob("new/*"):
                self._corpus.add(folder.name, files_in(folder))
            for folder in other.glob("artifacts/*"):
                self._corpus.add(folder.name, folder.glob("*/*"))
            for fault in _faults(other):
                fault.rename(self._folder("out", INHERITED, "faults") / f"{uuid.uuid4().hex}.json")
            shutil.rmtree(other, ignore_errors=True)

    def _folder(self, *names: str) -> Path:
        folder = self.root.joinpath(*names)
        folder.mkdir(parents=True, exist_ok=True)
        return folder


def _faults(root: Path, output: str = "*") -> list[Path]:
    return sorted(root.glob(f"out/{output}/faults/[!.]*.json"))


@contextlib.contextmanager
def _temporary(parent: Path, files: Iterable[Path] = ()) -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(dir=parent))
    for file in files:
        link_or_copy(file, folder / file.name)
    yield folder
    # Not after an exception: the folder may hold the only copy of an input that crashed.
    shutil.rmtree(folder)
