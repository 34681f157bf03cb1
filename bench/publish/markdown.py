"""Markdown tables, in which any text stays text."""

import re
from collections.abc import Iterable, Sequence


def escaped(text: object) -> str:
    return re.sub(r"[\\`*_\[\]<>|&]", r"\\\g<0>", " ".join(str(text).split()))


def table(headings: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    """Empty without lines. A column that is empty throughout is left out, and one of numbers set right."""
    columns = [(heading, cells) for heading, cells in zip(headings, zip(*lines)) if any(cells)]
    if not columns:
        return ""
    text = [[escaped(heading), "---:" if all(cell[0].isdigit() for cell in cells if cell) else "---",
             *map(escaped, cells)] for heading, cells in columns]
    return "\n".join(f"| {' | '.join(line)} |" for line in zip(*text))
