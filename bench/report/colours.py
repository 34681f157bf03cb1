"""Each engine's one colour: cool for graze, warm for its peers, grey for baselines."""

import zlib

_COLOURS = {
    "graze": "#0a2f73", "graze-strips": "#1f66e5", "graze-grid": "#0784a8", "graze-sap": "#7445c9",
    "graze-tree": "#00806b", "graze-brute": "#a83fb5",
    "cgal": "#cc5500", "cgal-box2d": "#b8651b", "cgal-exact": "#80400f", "boost": "#3c8418",
    "box2d": "#c2185b", "box2d-8gons": "#b5507f", "geos": "#d32f2f",
    "chipmunk": "#8f7000", "chipmunk-hash": "#9a7400", "chipmunk-tree": "#7a4a2b",
    "chipmunk-sweep": "#66730a", "chipmunk-box2d": "#6b4423", "boost-box2d": "#4f7d1c",
    "cgal-geos": "#8e2a5f", "box2d-cast": "#d1492e",
    "continuous": "#00806b", "yes-or-no": "#46606e", "straightened": "#7d6b75", "simulation": "#00806b",
    "naive": "#6f7782", "cgal-boxes": "#55606e", "boost-boxes": "#66705f", "box2d-8gon": "#7d6b75",
    "float": "#30363d",
}
_SPARE = ["#9c2f6d", "#6e5a00", "#8c3b2e", "#4b5d23", "#5e4b8b", "#a6480f", "#46606e"]


def colour(engine: str) -> str:
    return _COLOURS.get(engine) or _SPARE[zlib.crc32(engine.encode()) % len(_SPARE)]
