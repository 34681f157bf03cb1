"""What became of each mutant, and the share that was caught."""

import json
import statistics
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

from fuzz.mutation.harmless import Key
from fuzz.mutation.mutants import Mutant
from graze_tools.checkout import BrokenJob
from graze_tools.files import replace_file

VERSION = 1
WANTED_SHARE = 0.9


@dataclass(frozen=True)
class Result:
    mutant: Mutant
    status: Literal["caught", "survived", "not-compiled", "not-run"]
    seconds: float = 0
    fault: str | None = None


@dataclass
class Record:
    """The results so far. A run with the same `setup` goes on from them."""

    setup: str
    results: dict[Mutant, Result] = field(default_factory=dict)

    def save(self, path: Path) -> None:
        results = [asdict(result) for result in self.results.values()]
        stored = {"version": VERSION, "setup": self.setup, "results": results}
        replace_file(path, json.dumps(stored, indent=1))

    @staticmethod
    def resume(path: Path, setup: str) -> "Record":
        if not path.exists():
            return Record(setup)
        try:
            stored = json.loads(path.read_text())
            if stored["version"] > VERSION:
                raise BrokenJob(f"{path} was written by a newer version; choose another --out")
            results = [Result(Mutant(**entry.pop("mutant")), **entry) for entry in stored["results"]]
            return Record(setup, {result.mutant: result for result in results if stored["setup"] == setup})
        except (ValueError, KeyError, TypeError) as error:
            raise BrokenJob(f"{path} holds no results ({error}); choose another --out") from error


@dataclass
class Score:
    harmless: dict[Key, str]
    caught: list[Result] = field(default_factory=list)
    survived: list[Result] = field(default_factory=list)
    excused: list[Result] = field(default_factory=list)
    not_compiled: list[Result] = field(default_factory=list)

    def add(self, result: Result) -> None:
        if result.status == "caught":
            self.caught.append(result)
        elif result.status == "not-compiled":
            self.not_compiled.append(result)
        else:
            (self.excused if result.mutant.key in self.harmless else self.survived).append(result)

    @property
    def counted(self) -> int:
        return len(self.caught) + len(self.survived)

    @property
    def wrongly_listed(self) -> list[Result]:
        return [result for result in self.caught if result.mutant.key in self.harmless]

    @property
    def passed(self) -> bool:
        return len(self.caught) >= WANTED_SHARE * self.counted > 0 and not self.wrongly_listed

    def summary(self) -> str:
        lines = [f"Survived: {described(result.mutant)}" for result in self.survived]
        lines += [f"Caught, yet listed as harmless: {described(hit.mutant)}" for hit in self.wrongly_listed]
        lines.append(
            f"Caught {len(self.caught)} of {self.counted} ({len(self.caught) / max(self.counted, 1):.1%}). "
            f"Not counted: {len(self.excused)} harmless, {len(self.not_compiled)} that do not compile."
        )
        if times := [result.seconds for result in self.caught]:
            median = statistics.median(times)
            lines.append(f"CPU seconds to catch: median {median:.2f}, longest {max(times):.2f}.")
        return "\n".join(lines)


def described(mutant: Mutant) -> str:
    _, before, after = mutant.key
    return f"{mutant.file}:{mutant.line}\n    - {before}\n    + {after}"
