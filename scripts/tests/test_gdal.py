"""Files as ogr2ogr writes them."""

import json
import math
import os
import socket
import struct
import subprocess
import sys
import zipfile

import pytest

from tests.running import graze, lines

THIRD = 1e-5 / 3
# The first two share an edge, and the third is one double away.
PARCELS = {"Mühle": (0, THIRD), "barn": (THIRD, 1), "yard": (math.nextafter(1, 2), 2)}


def ogr2ogr(folder, *arguments):
    subprocess.run(["ogr2ogr", *arguments], cwd=folder, check=True, capture_output=True)


def write_table(folder, rows):
    text = "".join(f'{name},"{wkt}"\n' for name, wkt in rows.items())
    (folder / "rows.csv").write_text("name,WKT\n" + text)


def write_parcels(folder):
    write_table(folder, {name: f"POLYGON (({a} 0, {b} 0, {b} 1, {a} 1, {a} 0))"
                         for name, (a, b) in PARCELS.items()})


def answer_to(file):
    result = graze("collide", "--json", file)
    assert result.returncode == 0, result.stderr
    return lines(result)[0]


@pytest.mark.parametrize("name", ["parcels.shp", "parcels.gpkg", "parcels.fgb", "parcels.sqlite"])
def test_binary_formats_keep_every_digit_and_name(tmp_path, name):
    write_parcels(tmp_path)
    ogr2ogr(tmp_path, "-lco", "ENCODING=UTF-8", "-lco", "SPATIAL_INDEX=NO", "-select", "name", name,
            "rows.csv")
    assert answer_to(tmp_path / name) == {"id": 1, "pairs": [[[0, 1]]], "names": list(PARCELS)}
    assert graze("check", tmp_path / name).returncode == 0


def test_a_folder_is_checked_with_its_shapefiles(tmp_path):
    write_parcels(tmp_path)
    ogr2ogr(tmp_path, "maps", "rows.csv", "-f", "ESRI Shapefile")
    assert graze("check", tmp_path / "maps").stdout.startswith("1 ok")


def test_reading_writes_nothing_and_opens_archives(tmp_path):
    write_parcels(tmp_path)
    ogr2ogr(tmp_path, "-dsco", "XSISCHEMA=OFF", "-select", "name", "parcels.gml", "rows.csv")
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.write(tmp_path / "parcels.gml", "parcels.gml")
    before = sorted(tmp_path.iterdir())
    assert answer_to(tmp_path / "parcels.gml")["names"] == list(PARCELS)
    assert answer_to(tmp_path / "all.zip")["names"] == list(PARCELS)
    assert sorted(tmp_path.iterdir()) == before


def test_all_layers_are_read_with_their_curves(tmp_path):
    write_table(tmp_path, {"well": "CURVEPOLYGON (CIRCULARSTRING (-5 0, 5 0, -5 0))"})
    ogr2ogr(tmp_path, "-nln", "wells", "site.gpkg", "rows.csv")
    write_table(tmp_path, {"on": "POINT (3 4)", "": "POINT (3 4.000000000000001)"})
    ogr2ogr(tmp_path, "-update", "-nln", "pegs", "site.gpkg", "rows.csv")
    ogr2ogr(tmp_path, "-update", "-nln", "notes", "-nlt", "NONE", "site.gpkg", "rows.csv")
    result = graze("collide", "--json", tmp_path / "site.gpkg")
    assert lines(result) == [{"id": 1, "pairs": [[[0, 1]]], "names": ["well", "on", "pegs 2"]}]
    assert 'layer "notes": left out' in result.stderr


def test_a_drawing_keeps_its_circles_and_names_what_it_flattens_or_skips(tmp_path):
    entities = ["CIRCLE 5 A1 100 AcDbCircle 10 0 20 0 40 1000",
                "LINE 5 A2 10 999.96 20 8.7 11 999.97 21 8.7",  # It meets no chord of a degree.
                "ELLIPSE 5 A3 100 AcDbEllipse 10 0 20 0 11 20 21 0 40 0.5 41 0 42 6.283185307179586",
                "LWPOLYLINE 5 A4 90 2 10 30 20 0 10 40 20 0",
                "XLINE 5 A5 10 0 20 0 11 1 21 0"]
    words = f"0 SECTION 2 ENTITIES 0 {' 0 '.join(entities)} 0 ENDSEC 0 EOF".split()
    (tmp_path / "plan.dxf").write_text("\n".join(words) + "\n")
    result = graze("collide", "--json", tmp_path / "plan.dxf")
    [answer] = lines(result)
    assert answer["names"] == ["A1", "A2", "A3", "A4"] and answer["pairs"] == [[[0, 1]]]
    [ellipse] = answer["approximated"]
    assert ellipse["index"] == 2 and 20 * (1 - math.cos(math.radians(0.5))) <= ellipse["error"] < 0.01
    assert "XLINE" in result.stderr


def test_hexadecimal_wkb_in_a_table(tmp_path):
    plain = struct.pack("<BI2d", 1, 1, THIRD, 2).hex()
    with_srid = struct.pack(">BII2d", 0, 0x20000001, 4326, THIRD, 2).hex().upper()
    beside = struct.pack("<BI2d", 1, 1, math.nextafter(THIRD, 1), 2).hex()
    (tmp_path / "pegs.csv").write_text(f"name;geom\na;{plain}\nb;\nc;{with_srid}\nd;\\x{beside}\n")
    assert graze("collide", tmp_path / "pegs.csv").stdout.endswith('1 pair\n    0 "a" 2 "c"\n')


def test_a_damaged_file_is_refused_and_not_read_in_part(tmp_path):
    write_parcels(tmp_path)
    ogr2ogr(tmp_path, "-select", "name", "parcels.shp", "rows.csv")
    file = tmp_path / "parcels.shp"
    file.write_bytes(file.read_bytes()[:-20])
    for cause in ["GDAL: ", "parcels.shx"]:
        result = graze("collide", file)
        assert (result.returncode, result.stdout) == (2, "") and cause in result.stderr
        (tmp_path / "parcels.shx").unlink(missing_ok=True)


def test_a_file_cannot_make_gdal_open_a_connection(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        source = f"/vsicurl/http://127.0.0.1:{server.getsockname()[1]}/roads.shp"
        (tmp_path / "roads.vrt").write_text(
            f'<OGRVRTDataSource><OGRVRTLayer name="roads"><SrcDataSource>{source}</SrcDataSource>'
            "</OGRVRTLayer></OGRVRTDataSource>")
        result = graze("collide", tmp_path / "roads.vrt", timeout=120)
        assert result.returncode == 2 and "GDAL: " in result.stderr
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_without_gdal_the_message_says_what_to_install(tmp_path):
    python = tmp_path / "python"
    python.write_text(f'#!/bin/sh\nexec "{sys.executable}" -S "$@"\n')
    python.chmod(0o755)
    (tmp_path / "roads.shp").write_bytes(bytes(100))
    environment = os.environ | {"GRAZE_PYTHON": str(python)}
    result = graze("collide", "--json", tmp_path / "roads.shp", env=environment)
    assert result.returncode == 2 and "install GDAL" in json.loads(result.stdout)["error"]
