"""Plots as they are drawn, read back from their SVG."""

import os
import random
import subprocess
from xml.etree import ElementTree

import pytest

from bench.report import drawing, plots
from bench.report.drawing import Curve, Plot, Unit
from bench.report.tests.synthetic import PEERS, STRATEGIES, rows, steady
from graze_tools.checkout import ROOT


def drawn(plot):
    return ElementTree.fromstring(drawing.inline(plot))


def one_curve(unit, points, label="a"):
    return Plot("", "y", "x", unit, [Curve(label, "#123456", points)])


def dots(svg):
    return [(float(dot.get("x")), float(dot.get("y"))) for dot in svg.findall(".//g[@class='curve']//use")]


def top_and_bottom(svg):
    """Of the axes, whose background is drawn after the figure's."""
    heights = [float(y) for y in svg.findall(".//g/path")[1].get("d").split()[2::3]]
    return min(heights), max(heights)


def python(code, folder, **environment):
    return subprocess.run([ROOT / "scripts/python", "-c", code], cwd=folder, env=os.environ | environment,
                          capture_output=True, text=True, check=True)


@pytest.mark.parametrize("seed", range(20))
def test_labels_keep_apart_and_inside_the_plot(seed):
    chance = random.Random(seed)
    names = rows(1, (10, 100), STRATEGIES + PEERS)
    [workload] = steady({name: chance.choice([50, 51, 9000]) for name in names}).workloads
    svg = drawn(plots.of_workload(workload))
    middles = sorted(float(label.get("y")) - 4 for label in svg.findall(".//g[@class='curve']/text"))
    top, bottom = top_and_bottom(svg)
    assert len(middles) == len(STRATEGIES + PEERS) and top <= middles[0] and middles[-1] <= bottom
    assert all(below - above > drawing.LABEL_HEIGHT - 0.2 for above, below in zip(middles, middles[1:]))


def test_crowded_labels_spread_around_their_curves():
    assert drawing.spaced([20, 20, 95, 100], 10, 0, 100) == pytest.approx([15, 25, 90, 100])


def test_a_share_of_zero_lies_on_the_axis():
    svg = drawn(one_curve(Unit.SHARE, [(1, 0), (10, 0.2)]))
    (_, zero), (_, most) = dots(svg)
    top, bottom = top_and_bottom(svg)
    assert zero == bottom and top <= most < top + 10


def test_a_logarithmic_axis_leaves_out_zero():
    assert len(dots(drawn(one_curve(Unit.NUMBER, [(1, 3), (10, 2), (100, 0)])))) == 2
    assert not dots(drawn(one_curve(Unit.NUMBER, [(1, 0), (10, 0)])))


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("label", ["$^$", "$x$ and \\$", "</svg><b>&amp;", "_地図 1.2345"])
def test_a_label_stays_text(label):
    svg = drawn(one_curve(Unit.TIME, [(1, 1), (2, 2)], label + "\a!"))
    assert svg.find(".//g[@class='curve']/text").text == label + " !"


def test_the_users_settings_change_no_byte_and_their_home_stays_as_it_was(tmp_path):
    (tmp_path / "matplotlibrc").write_text("text.usetex: True\nfigure.facecolor: red\nsavefig.bbox: tight\n")
    code = ("from bench.report.drawing import *\n"
            "plot = Plot('', 'y', 'x', Unit.TIME, [Curve('a', '#123456', [(1, 1), (2, 2)])])\n"
            "print(inline(plot), end='')")
    ran = python(code, tmp_path, HOME=str(tmp_path), TMPDIR=str(tmp_path), MPLCONFIGDIR="", MPLBACKEND="none",
                 XDG_CACHE_HOME="", XDG_CONFIG_HOME="")
    assert (ran.stdout, ran.stderr) == (drawing.inline(one_curve(Unit.TIME, [(1, 1), (2, 2)])), "")
    assert os.listdir(tmp_path) == ["matplotlibrc"]


def test_matplotlib_is_not_imported_until_something_is_drawn(tmp_path):
    code = "import sys, bench.report.__main__, bench.publish.__main__; print('matplotlib' in sys.modules)"
    assert python(code, tmp_path).stdout == "False\n"
