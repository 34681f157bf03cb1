"""The faults that can be planted in C++ source, each a change to one line.

The source is formatted, so a binary operator has a space on both sides and a template's brackets have none.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

# Operator, what it matches, and what replaces the match.
SUBSTITUTIONS = [
    ("boundary", r"(?<= )([<>])(?=\s)", r"\1="),
    ("boundary", r"(?<= )([<>])=(?=\s)", r"\1"),
    ("comparison", r"(?<= )<(=?)(?=\s)", r">\1"),
    ("comparison", r"(?<= )>(=?)(?=\s)", r"<\1"),
    ("comparison", r"(?<= )==(?=\s)", "!="),
    ("comparison", r"(?<= )!=(?=\s)", "=="),
    ("comparison", r"\bstd::min(?=\()", "std::max"),
    ("comparison", r"\bstd::max(?=\()", "std::min"),
    ("sign", r"(?<= )\+(=?)(?=\s)", r"-\1"),
    ("sign", r"(?<= )-(=?)(?=\s)", r"+\1"),
    ("sign", r"(?<=[ ({])-(?=[a-z(])", ""),
    ("sign", r"\bSign::positive\b", "Sign::negative"),
    ("sign", r"\bSign::negative\b", "Sign::positive"),
    ("logic", r"(?<= )&&(?=\s)", "||"),
    ("logic", r"(?<= )\|\|(?=\s)", "&&"),
    ("logic", r"(?<=[ (])!(?=[\w(])", ""),
    ("logic", r"(?<=return )true\b", "false"),
    ("logic", r"(?<=return )false\b", "true"),
    ("off-by-one", r" [-+] 1\b(?!\.)", ""),
    ("off-by-one", r"(?<= = )0(?=; \w+ <)", "1"),
]

# Comments, literals, and statements that decide nothing when the program runs.
INERT = re.compile(
    r"""//[^\n]* | /\*.*?\*/ | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])' | ^[ ]*\#(?:\\\n|[^\n])*
      | \b(?:static_assert|assert|throw)\b(?:"(?:\\.|[^"\\\n])*"|[^;"])*; | \.reserve\([^;]*;""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


@dataclass(frozen=True)
class Mutant:
    file: str
    line: int
    operator: str
    before: str
    after: str

    @property
    def key(self) -> tuple[str, str, str]:
        """Names the mutant in a way that outlives edits elsewhere in the file."""
        return self.file, self.before.strip(), self.after.strip()

    def planted_in(self, source: str) -> str:
        lines = source.split("\n")
        lines[self.line - 1] = self.after
        return "\n".join(lines)


def mutants_of(file: str, source: str) -> Iterator[Mutant]:
    code = INERT.sub(lambda inert: re.sub(r"[^\n]", " ", inert[0]), source)
    for number, (line, code_line) in enumerate(zip(source.split("\n"), code.split("\n")), start=1):
        for operator, start, end, text in edits_of(code_line + "\n"):
            yield Mutant(file, number, operator, line, line[:start] + text + line[end:])


def edits_of(code: str) -> Iterator[tuple[str, int, int, str]]:
    for operator, pattern, replacement in SUBSTITUTIONS:
        for match in re.finditer(pattern, code):
            yield operator, match.start(), match.end(), match.expand(replacement)
    for match in re.finditer(r"\bif \(", code):
        if (end := closing_bracket(code, match.end())) is not None:
            yield "dropped-branch", match.end(), end, "false"


def closing_bracket(code: str, start: int) -> int | None:
    depth = 1
    for position in range(start, len(code)):
        depth += {"(": 1, ")": -1}.get(code[position], 0)
        if depth == 0:
            return position
    return None
