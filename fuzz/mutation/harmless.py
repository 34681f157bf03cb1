"""The tracked list of mutants that provably change no answer."""

import tomllib
from pathlib import Path

from graze_tools.checkout import BrokenJob

Key = tuple[str, str, str]


def read_harmless(path: Path) -> dict[Key, str]:
    """The reason for each mutant, by its key."""
    try:
        entries = tomllib.loads(path.read_text()).get("mutant", [])
        return {(entry["file"], entry["before"], entry["after"]): entry["reason"] for entry in entries}
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise BrokenJob(f"{path}: {error}") from error
    except KeyError as missing:
        raise BrokenJob(f"{path}: a mutant has no {missing}") from missing
