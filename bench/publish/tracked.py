"""The raw results in the repository: one benchmark run for each vector target, and one campaign."""

import json
import lzma
import re
import shlex
from pathlib import Path
from typing import Any

from bench.report import results, verdict
from bench.report.results import Results
from fuzz.campaign import stored
from fuzz.campaign.summary import GREEN, Summary, read_summary

FOLDER = Path("bench/results")
_RUN = ".json.xz"
_CAMPAIGN = "summary.json"


class Refused(Exception):
    """These results must not stand behind the docs."""


def runs(folder: Path) -> list[Results]:
    files = sorted(folder.glob(f"*{_RUN}"))
    return [Results(json.loads(lzma.decompress(file.read_bytes()))) for file in files]


def campaign(folder: Path) -> Summary | None:
    return read_summary(folder) if (folder / _CAMPAIGN).exists() else None


def accept(source: Path) -> tuple[str, bytes]:
    """The name and content of the file that tracks a command's output folder. Raises Refused."""
    try:
        if (source / results.FILE).exists():
            return _accept_run(json.loads((source / results.FILE).read_bytes()))
        if (source / _CAMPAIGN).exists():
            return _accept_campaign(source)
        raise Refused(f"it holds neither {results.FILE} nor {_CAMPAIGN}")
    except (Refused, results.Unreadable, stored.Unreadable, OSError, ValueError) as error:
        raise Refused(f"{str(source)!r}: {error}") from error


def _accept_run(document: Any) -> tuple[str, bytes]:
    run = Results(document)
    if not re.fullmatch(r"\w+", run.vector_target):
        raise Refused("the run does not name its vector target; make it again")
    if not run.scoreboard or not run.claims:
        raise Refused("the run left rows out; give graze bench no --filter, or --filter . beside scenes")
    if verdict.wrong_rows(run) or run.wrong_sections:
        raise Refused("graze gave wrong answers in this run")
    text = json.dumps(_compact(document), separators=(",", ":"))
    return run.vector_target + _RUN, lzma.compress(text.encode())


def _compact(document: Any) -> Any:
    """Keeps every repetition. Drops what follows from them, copies of the input, and the machine's names."""
    context = {key: value for key, value in document["context"].items()
               if key not in ("host_name", "executable") and not key.startswith("picture:")}
    context["command"] = _without_folders(context["command"])
    repetitions = [entry for entry in document["benchmarks"] if entry["run_type"] == "iteration"]
    return document | {"context": context, "benchmarks": repetitions}


def _without_folders(command: str) -> str:
    program, *arguments = shlex.split(command)
    return shlex.join([program, *(re.sub(r"^(--[\w-]+=)?.*/(?=.)", r"\1", word) for word in arguments)])


def _accept_campaign(source: Path) -> tuple[str, bytes]:
    summary = read_summary(source)
    if summary.subject != "graze" or summary.verdict != GREEN:
        raise Refused(f"the campaign on {summary.subject!r} is {summary.verdict}; give a green one on graze")
    members = json.loads((source / _CAMPAIGN).read_bytes()) | {"notes": [], "trend": []}
    return _CAMPAIGN, (json.dumps(members, separators=(",", ":")) + "\n").encode()
