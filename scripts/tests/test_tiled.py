"""Maps as Tiled writes them, held against the picture that Tiled draws of them."""

import json
import os
import shlex
import shutil
import subprocess

import matplotlib.image
import matplotlib.path
import numpy
import pytest
import scipy.ndimage

from graze_tools.checkout import USES_CONDA
from tests.running import graze, lines

# Each image is its own collision shape, which no flip or turn leaves as it is.
CORNERS = [(2, 2), (44, 4), (46, 20), (20, 22), (16, 60), (2, 62)]
TILESET = """<?xml version="1.0" encoding="UTF-8"?>
<tileset name="rocks" tilewidth="48" tileheight="64" tilecount="2" columns="0" {attributes}>
 <tileoffset x="6" y="-4"/>
 <tile id="0"><image width="48" height="64" source="rock.png"/>
  <objectgroup><object id="1" x="48" y="0" rotation="90"><polygon points="{points}"/></object></objectgroup>
 </tile>
 <tile id="1"><image width="48" height="64" source="block.png"/></tile>
</tileset>
"""
TEMPLATE = """<?xml version="1.0" encoding="UTF-8"?>
<template><tileset firstgid="1" source="rocks.tsx"/>
<object name="boulder" gid="1" width="72" height="64"/></template>
"""
MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" {grid} width="8" height="8" tilewidth="80" tileheight="70" nextobjectid="20">
 <tileset firstgid="1" source="rocks.tsx"/>
 <group id="1" name="all" offsetx="5" offsety="3">
  <layer id="2" name="ground" width="8" height="8" offsetx="2"><data encoding="csv">{cells}</data></layer>
 </group>
 <objectgroup id="3" name="things" offsety="7">
  <object id="1" name="crate" x="300" y="300" width="60" height="30" rotation="25"/>
  <object id="2" name="pond" x="80" y="280" width="90" height="40" rotation="-30"><ellipse/></object>
  <object id="3" name="well" x="200" y="330" width="50" height="50"><ellipse/></object>
  <object id="4" x="400" y="250" rotation="10"><polygon points="0,0 60,10 20,70"/></object>
  <object id="5" gid="2147483649" x="330" y="440" width="96" height="80" rotation="15"/>
  <object id="6" gid="2" x="120" y="440" width="40" height="50" rotation="-20"/>
  <object id="7" template="boulder.tx" x="450" y="420" rotation="40"/>
 </objectgroup>
</map>
"""
GRIDS = {
    "orthogonal": 'orientation="orthogonal"',
    "isometric": 'orientation="isometric"',
    "staggered": 'orientation="staggered" staggeraxis="y" staggerindex="odd"',
    "hexagonal rows": 'orientation="hexagonal" hexsidelength="30" staggeraxis="y" staggerindex="even"',
    "hexagonal columns": 'orientation="hexagonal" hexsidelength="40" staggeraxis="x" staggerindex="odd"',
}


def run_tiled(folder, *command):
    if USES_CONDA and not shutil.which(command[0]):
        pytest.skip("Tiled is not installed, and conda-forge does not have it")
    home = {name: str(folder / "home") for name in ("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR")}
    subprocess.run(command, cwd=folder, env=os.environ | home | {"QT_QPA_PLATFORM": "offscreen"}, check=True,
                   capture_output=True)


def write_map(folder, grid="orthogonal", tileset=""):
    centres = numpy.dstack(numpy.meshgrid(numpy.arange(48), numpy.arange(64))).reshape(-1, 2) + 0.5
    inside = matplotlib.path.Path(CORNERS).contains_points(centres).reshape(64, 48)
    matplotlib.image.imsave(folder / "rock.png", numpy.dstack([inside * 1.0] * 4))
    matplotlib.image.imsave(folder / "block.png", numpy.ones((64, 48, 4)))
    points = " ".join(f"{y},{48 - x}" for x, y in CORNERS)
    (folder / "rocks.tsx").write_text(TILESET.format(points=points, attributes=tileset))
    (folder / "boulder.tx").write_text(TEMPLATE)
    flips = range(0, 16, 1 if grid.startswith("hexagonal") else 2)
    cells = [0] * 8 + [1 + (bits << 28) for bits in flips]
    text = MAP.format(grid=GRIDS[grid], cells=",".join(map(str, cells + [0] * (64 - len(cells)))))
    (folder / "map.tmx").write_text(text)
    return folder / "map.tmx"


def scene_of(file):
    """As an engine on trial is given it."""
    copy = file.parent / "scene.json"
    command = (f"""read -r case; printf '%s' "$case" > {shlex.quote(str(copy))}; """
               """echo '{"id": 1, "error": "no"}'; cat > /dev/null""")
    graze("check", "--subject", f"exec:{command}", file)
    scene = json.loads(copy.read_text())
    copy.unlink()
    return scene


@pytest.mark.parametrize("grid, tileset", [*((grid, "") for grid in GRIDS),
                                           ("orthogonal", 'objectalignment="topright"')])
def test_shapes_lie_where_tiled_draws_them(tmp_path, grid, tileset):
    file = write_map(tmp_path, grid, tileset)
    if grid == "isometric":  # There Tiled 1.8 draws an ellipse outside its own box.
        file.write_text(file.read_text().replace("<ellipse/>", ""))
    run_tiled(tmp_path, "tiled", "--detach-templates", "--export-map", "tmx", "map.tmx", "plain.tmx")
    run_tiled(tmp_path, "tmxrasterizer", "plain.tmx", "map.png")
    drawn = matplotlib.image.imread(tmp_path / "map.png")[:, :, 3] > 0
    is_clear_of_edges = scipy.ndimage.maximum_filter(drawn, 7) == scipy.ndimage.minimum_filter(drawn, 7)
    pixels = [(x, y) for y, x in numpy.argwhere(is_clear_of_edges).tolist() if x % 4 == y % 4 == 0]

    queries = [{"shape": f"POINT ({x + 0.5} {y + 0.5})"} for x, y in pixels]
    [answer] = lines(graze("collide", "--json", "-", cases=[scene_of(file) | {"queries": queries}]))
    assert [pixel for pixel, found in zip(pixels, answer["found"]) if bool(found) != drawn[pixel[::-1]]] == []
    assert sum(map(bool, answer["found"])) > 400


@pytest.mark.parametrize("encoding", ['encoding="csv"', 'encoding="base64"'] +
                         [f'encoding="base64" compression="{name}"' for name in ("zlib", "gzip", "zstd")])
@pytest.mark.parametrize("is_infinite", [False, True])
def test_every_form_that_tiled_saves_is_the_same_scene(tmp_path, encoding, is_infinite):
    file = write_map(tmp_path)
    expected = scene_of(file)
    # Tiled saves all layers in the encoding of the last that it read.
    last = f'<layer id="9" name="none" width="8" height="8"><data {encoding}></data></layer></map>'
    text = file.read_text().replace("</map>", last)
    file.write_text(text.replace(' width="8"', ' infinite="1" width="8"', 1) if is_infinite else text)
    for form, name in [("tmx", "saved.tmx"), ("json", "saved.json")]:
        options = ["--embed-tilesets"] if is_infinite else []
        run_tiled(tmp_path, "tiled", *options, "--export-map", form, "map.tmx", name)
        assert encoding.split('"')[-2] in (tmp_path / name).read_text() or form == "json"
        assert scene_of(tmp_path / name) == expected


def test_results_name_the_objects_and_what_was_approximated(tmp_path):
    result = graze("collide", "--json", write_map(tmp_path))
    [answer] = lines(result)
    assert answer["names"][7:] == ["ground (7, 1)", "crate", "pond", "well", "4", "5", "6", "boulder"]
    [pond] = answer["approximated"]
    assert answer["names"][pond["index"]] == "pond" and 0 < pond["error"] < 45e-4
    assert 'shape 9 "pond": a curved outline became a polygon' in result.stderr
    assert '9 "pond"' in graze("draw", tmp_path / "map.tmx").stdout
