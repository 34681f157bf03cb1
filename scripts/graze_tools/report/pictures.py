"""Pictures of case files, from `graze draw`."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

LARGEST_SVG = 8_000_000
SVG_NAMESPACE = "http://www.w3.org/2000/svg"
ElementTree.register_namespace("", SVG_NAMESPACE)


@dataclass(frozen=True)
class Picture:
    svg: str = ""
    why_missing: str = ""


def draw(programs: Path, file: Path) -> Picture:
    """Every case and frame, with captions."""
    return _if_light(_sheet(programs, file))


def draw_scene(programs: Path, source: Path | str) -> Picture:
    """The fullest of the first moments in a file or in a case's text, with no caption."""
    sheet = _sheet(programs, _first_frames(source) if isinstance(source, Path) else source)
    drawings = ElementTree.fromstring(sheet.svg).findall(".//{*}svg[@x='0'][@y='0']") if sheet.svg else []
    if not drawings:
        return _if_light(sheet)
    fullest = max(drawings, key=lambda drawing: len(drawing.findall(".//{*}g")))
    fullest.attrib = {"viewBox": f"0 0 {fullest.get('width')} {fullest.get('height')}", "font-size": "12",
                      "font-family": "system-ui,sans-serif", "fill-rule": "evenodd",
                      "stroke-linejoin": "round"}
    return _if_light(Picture(ElementTree.tostring(fullest, "unicode")))


def _first_frames(file: Path) -> Path | str:
    """A recording may hold thousands of frames, all of which would be drawn."""
    try:
        case = json.loads(file.read_bytes())
        return json.dumps({"shapes": case["shapes"], "frames": case["frames"][:2]})
    except (ValueError, KeyError, TypeError, RecursionError):
        return file


def _sheet(programs: Path, source: Path | str) -> Picture:
    name, text = (str(source.absolute()), "") if isinstance(source, Path) else ("-", source)
    drawn = subprocess.run([programs / "graze-draw", name], input=text, capture_output=True, encoding="utf-8",
                           errors="replace")
    if not drawn.stdout.rstrip().endswith("</svg>"):
        return Picture(why_missing=f"graze draw ended with status {drawn.returncode}")
    return Picture(drawn.stdout)


def _if_light(picture: Picture) -> Picture:
    if len(picture.svg) > LARGEST_SVG:
        return Picture(why_missing="it is too large for this page, but graze draw will write it")
    return picture
