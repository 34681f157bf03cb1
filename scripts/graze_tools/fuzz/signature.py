"""How signatures relate. One is TARGET/KIND, then any motion and the kinds of the shapes at fault."""

import itertools
import re
from dataclasses import dataclass

#: What shrinking can put in the place of each kind of shape.
_SHRINKS_TO = {
    "point": {"point"},
    "segment": {"segment", "point"},
    "arc": {"arc", "segment", "point"},
    "sector": {"sector", "arc", "segment", "point"},
    "polygon": {"polygon", "segment", "point"},
    "compound": {"compound", "polygon", "sector", "arc", "segment", "point"},
}
_SHAPE = "|".join(_SHRINKS_TO)
_FORM = re.compile(rf"([^/]*)/([^/]*)(?:/(slide|swing))?/((?:{_SHAPE})(?:-(?:{_SHAPE}))?)")
_MISSES = ("false-miss", "missed-pair", "missed-find", "missed-cast")
_HITS = ("false-hit", "false-pair", "false-find", "false-cast")
#: These once named no shapes, and stored lists still hold them so.
_COARSE = re.compile(r"(scene|sweep)/(missed|false)-(pair|find|cast)|sweep/wrong-(time|first)"
                     r"|terrain/false-(hit|miss)")


@dataclass(frozen=True)
class Signature:
    target: str
    kind: str
    motion: str
    shapes: tuple[str, ...]

    @property
    def mistake(self) -> str:
        """The kind, under one name for a pair, a scene, a query and a cast."""
        return next((kinds[0] for kinds in (_MISSES, _HITS) if self.kind in kinds), self.kind)

    def may_hold(self, other: "Signature") -> bool:
        """Whether shrinking these shapes could give the other's."""
        return any(all(theirs in _SHRINKS_TO[ours] for ours, theirs in zip(self.shapes, order))
                   for order in itertools.permutations(other.shapes))


def parse(signature: str) -> Signature | None:
    """None if it names no shapes."""
    match = _FORM.fullmatch(signature)
    return Signature(match[1], match[2], match[3] or "", tuple(match[4].split("-"))) if match else None


def covers(listed: str, signature: str) -> bool:
    return listed == signature or bool(_COARSE.fullmatch(listed) and signature.startswith(f"{listed}/"))


def may_shrink_to(signature: str, listed: str) -> bool:
    ours, theirs = parse(signature), parse(listed)
    if not ours or not theirs or (ours.target, ours.kind) != (theirs.target, theirs.kind):
        return False
    return theirs.motion in (ours.motion, "slide") and ours.may_hold(theirs)


def is_akin(signature: str, accepted: set[str]) -> bool:
    """Whether the same mistake is accepted of the same shapes, or of so many that shapes do not matter."""
    if not (ours := parse(signature)):
        return False
    shapes = {theirs.shapes for theirs in map(parse, accepted) if theirs and theirs.mistake == ours.mistake}
    plain = {each for each in shapes if "compound" not in each}
    # A compound shape may hold one of any kind.
    return len(plain) >= 3 or any(set(ours.shapes) - {"compound"} <= set(each) if "compound" in ours.shapes
                                  else ours.shapes == each for each in shapes)
