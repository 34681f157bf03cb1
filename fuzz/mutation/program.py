"""Builds the one program that holds all mutants, and runs it. mutants_main.cpp says how it is driven."""

import hashlib
import json
import os
import re
import shlex
import signal
import subprocess
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from fuzz.mutation.mutants import Mutant
from fuzz.mutation.schemata import Library, Schemata, all_mutants
from graze_tools.checkout import ROOT, BrokenJob, build
from graze_tools.files import replace_file

#: Signs of a fault in the program's output, and what to call each. The first that is there counts.
REPORTS = [
    (r"^DEDUP_TOKEN: (\w+/\S+)", r"\1"),
    (r"runtime error:", "sanitizer"),
    (r"Assertion .* failed", "assertion"),
    (r"^terminate called", "exception"),
]


@dataclass(frozen=True)
class Input:
    """One input of a campaign with no mutant on."""

    target: str
    #: Its bytes and its checks, as the program wrote them.
    data: str
    #: The campaign's CPU seconds when it had been judged, and its own.
    time: float
    seconds: float
    #: Bit i is set if it reached the program's mutant i.
    reached: int

    @property
    def hang_seconds(self) -> int:
        return min(round(2 + 100 * self.seconds), 60)


@dataclass(frozen=True)
class Failure:
    input: Input
    fault: str


class MutantProgram:
    def __init__(self, path: Path, numbers: dict[Mutant, int]) -> None:
        self.path = path
        self.mutants = list(numbers)
        self._numbers = numbers
        self._bits = {mutant: 1 << place for place, mutant in enumerate(numbers)}

    def bits(self, mutants: Iterable[Mutant]) -> int:
        return sum(self._bits[mutant] for mutant in mutants)

    def environment(self, mutants: Iterable[Mutant]) -> dict[str, str]:
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("GRAZE_")}
        return inherited | {"GRAZE_MUTANTS": " ".join(str(self._numbers[mutant]) for mutant in mutants)}

    def first_failure(self, mutants: list[Mutant], inputs: list[Input]) -> Failure | None:
        """Judges the inputs in turn, with all these mutants on."""
        lines = "".join(f"{each.target} {each.hang_seconds} {each.data}\n" for each in inputs)
        run = subprocess.run([self.path], input=lines, capture_output=True, text=True, errors="replace",
                             env=self.environment(mutants) | {"UBSAN_OPTIONS": "symbolize=0"})
        if run.returncode == 0:
            return None
        if not run.stdout or -run.returncode in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
            raise BrokenJob(f"{self.path} was stopped, or could not start: {run.stderr[-500:]}")
        faults = (hit.expand(name) for sign, name in REPORTS if (hit := re.search(sign, run.stderr, re.M)))
        otherwise = "hang" if -run.returncode == signal.SIGPROF else "crash"
        return Failure(inputs[len(run.stdout) - 1], next(faults, otherwise))


def digest(*things: object) -> str:
    return hashlib.sha256(repr(things).encode()).hexdigest()[:16]


def remove_json_in(folder: Path) -> None:
    for stale in folder.glob("*.json"):
        stale.unlink()


class Builder:
    """Keeps what clang found out in the build folder, for as long as the sources stay the same."""

    def __init__(self) -> None:
        build_folder = build("fuzz", "build.ninja").parent
        self._folder = build_folder / "fuzz" / "mutation"
        files = sorted(path for path in (ROOT / "core/src").rglob("*.[ch]pp") if path.parent.name != "tests")
        commands = json.loads((build_folder / "compile_commands.json").read_text())
        units = [entry for entry in commands if "core_mutated.dir" in entry["command"]]
        definitions = [word for word in shlex.split(units[0]["command"]) if word.startswith("-D")]
        self._library = Library(
            ROOT, {str(path.relative_to(ROOT)): path.read_text("latin-1") for path in files},
            [Path(unit["file"]) for unit in units], [f"-I{ROOT}/core/include", *definitions],
            self._folder / "system.pch")
        self._digest = digest(self._library.sources, Path(__file__).with_name("rules.py").read_text())

    def all_mutants(self) -> list[Mutant]:
        stored = self._folder / f"mutants-{self._digest}.json"
        if not stored.exists():
            remove_json_in(stored.parent)
            replace_file(stored, json.dumps([asdict(mutant) for mutant in all_mutants(self._library)]))
        return [Mutant(**members) for members in json.loads(stored.read_text())]

    def program(self, mutants: list[Mutant]) -> MutantProgram:
        """It lacks the mutants that do not compile, and those that no code at run time can reach."""
        numbers = self._write_schemata(mutants)
        path = build("fuzz", "mutants") / "mutants"
        symbols = subprocess.run(["nm", path], capture_output=True, text=True, check=True).stdout
        present = set(map(int, re.findall(r"is_active_at_run_timeILi(\d+)E", symbols)))
        built = {mutant: number for mutant, number in numbers.items() if number in present}
        return MutantProgram(path, built)

    def _write_schemata(self, mutants: list[Mutant]) -> dict[Mutant, int]:
        stored = self._folder / "schemata" / f"{digest(self._digest, mutants)}.json"
        if not stored.exists():
            schemata = Schemata(self._library, mutants)
            remove_json_in(stored.parent)
            for name, text in schemata.sources.items():
                copy = stored.parent / name
                if not copy.exists() or copy.read_text("latin-1") != text:
                    replace_file(copy, text.encode("latin-1"))
            replace_file(stored, json.dumps({each.key: number for each, number in schemata.numbers.items()}))
        numbers = json.loads(stored.read_text())
        return {mutant: numbers[mutant.key] for mutant in mutants if mutant.key in numbers}
