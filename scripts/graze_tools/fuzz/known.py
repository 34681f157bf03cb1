"""The file given to --known."""

from pathlib import Path

from graze_tools.fuzz import stored
from graze_tools.fuzz.summary import Summary


def read_known(file: Path) -> frozenset[str]:
    """The signatures and ids that it lists."""
    try:
        text = file.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise stored.Unreadable(f"{file}: {getattr(error, 'strerror', 'it is not text')}") from error
    if text.lstrip().startswith("{"):
        # A fault that was fixed by then and has come back is news.
        return frozenset(entry.signature for entry in stored.read(Summary, file).findings if entry.is_open)
    return frozenset(name for line in text.splitlines() if (name := line.partition("#")[0].strip()))
