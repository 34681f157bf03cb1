"""Findings and plain cases, as far as the driver looks into them. graze-replay reads the rest."""

import base64
import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fuzz.campaign.signature import renamed
from fuzz.campaign.stored import Unreadable
from fuzz.campaign.summary import SAFE_ID
from fuzz.campaign.targets import TARGETS

#: Members that may differ between two occurrences of one fault.
_INCIDENTAL = ("commit", "compiler", "description", "log", "unshrunk", "relative_error", "group", "later",
               "found_as", "found_error", "slow")
_MOTION = re.compile(r'"motion": \{|"continuous": true', re.IGNORECASE)
_CONTACT = re.compile(r'"walk": \[|"escape": true', re.IGNORECASE)
_BUFFER = re.compile(r'"(buffer|within)": \d', re.IGNORECASE)
_ROUND = re.compile(r'"type": "(Circle|Sector)"', re.IGNORECASE)
_SPACE = re.compile(r"\s*")
# As an int, -0 would lose its sign.
_DECODER = json.JSONDecoder(parse_int=lambda text: -0.0 if text == "-0" else int(text))


@dataclass(frozen=True)
class Finding:
    members: dict[str, Any]

    @property
    def details(self) -> dict[str, Any]:
        """Empty for a plain case."""
        details = self.members.get("finding")
        return details if isinstance(details, dict) else {}

    def detail(self, name: str) -> str:
        return str(self.details.get(name) or "")

    def number(self, name: str) -> float | None:
        value = self.details.get(name)
        return float(value) if isinstance(value, int | float) and 0 <= value <= 1 else None

    @property
    def error(self) -> float | None:
        """As a share of the shapes' size, rounded up to a power of ten."""
        return self.number("relative_error")

    @property
    def group(self) -> str:
        """A case that is kept for its error has the signature of the smallest like it here."""
        return self._with_discs(self.detail("group")) or self.signature

    @property
    def target(self) -> str:
        """That which found it, or which makes such cases."""
        if self.detail("target") in TARGETS:
            return self.detail("target")
        names = {name.lower() for name in self.problem}
        if names & {"terrain", "duration"}:
            return "terrain" if "terrain" in names else "simulate"
        if _CONTACT.search(json.dumps(self.problem)) or names & {"depth", "normal"}:
            return "contact"
        if _MOTION.search(json.dumps(self.problem)):
            return "sweep"
        return "scene" if "a" not in names else "distance" if "distance" in names else "pair"

    @property
    def has_buffers(self) -> bool:
        """Or a clearance."""
        return bool(_BUFFER.search(json.dumps(self.problem)))

    @property
    def is_slow(self) -> bool:
        """Whether it has passed a campaign's time limit."""
        return self.detail("kind") == "hang" or bool(self.details.get("slow"))

    @property
    def is_costly(self) -> bool:
        """Whether shrinking would take its time or its memory at every step."""
        return self.is_slow or self.detail("kind") == "memory"

    @property
    def id(self) -> str:
        """Safe as a file name, whatever the file said."""
        given = self.members.get("id")
        return given if isinstance(given, str) and SAFE_ID.fullmatch(given) else self.fingerprint

    @property
    def signature(self) -> str:
        return self._with_discs(self.detail("signature"))

    def _with_discs(self, signature: str) -> str:
        """Earlier releases called a disc a sector. In a case with no sector, that is what they meant."""
        if "sector" not in signature:
            return signature
        types = {name.lower() for name in _ROUND.findall(json.dumps(self.problem))}
        return renamed(signature, "sector", "disc") if types == {"circle"} else signature

    @property
    def line(self) -> str:
        return json.dumps(self.members, separators=(",", ":")) + "\n"

    @property
    def problem(self) -> dict[str, Any]:
        return {key: value for key, value in self.members.items() if key not in ("id", "finding")}

    @property
    def fingerprint(self) -> str:
        lasting = {key: value for key, value in self.details.items() if key not in _INCIDENTAL}
        return _digest([self.problem, lasting])

    @property
    def raw(self) -> bytes | None:
        """The libFuzzer input, if that is how the fault was seen."""
        try:
            return base64.b64decode(self.details["raw"], validate=True)
        except (KeyError, TypeError, ValueError):
            return None

    def with_details(self, **details: object) -> "Finding":
        return Finding(self.members | {"finding": self.details | details})

    def without(self, *names: str) -> "Finding":
        details = {name: value for name, value in self.details.items() if name not in names}
        return Finding(self.members | {"finding": details})

    def with_longer_id(self) -> "Finding":
        """For when another finding has this one's id."""
        return Finding(self.members | {"id": f"{self.id[:60]}-{_digest([self.id, self.fingerprint])[:6]}"})


def parse_findings(text: str) -> list[Finding]:
    """From JSON Lines, one object or an array. Raises ValueError."""
    values: list[Any] = []
    at = 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        value, at = _DECODER.raw_decode(text, space.end())
        values += value if isinstance(value, list) else [value]
    if not values or not all(isinstance(value, dict) for value in values):
        raise ValueError("it does not hold cases")
    return [Finding(value) for value in values]


def read_findings(file: Path) -> list[Finding]:
    try:
        return parse_findings(file.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError, RecursionError) as error:
        raise Unreadable(f"{file}: {error}") from error


def smallest_first(findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: (len(json.dumps(finding.problem)), finding.line))


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
