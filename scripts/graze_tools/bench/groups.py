"""How the report speaks of each group of benchmarks."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Group:
    title: str
    about: str
    size: str
    item: str  # plots divide a time among the items, so that linear growth is level; empty to plot it whole
    iteration: str = "frame"


GROUPS = {
    "broad": Group("Broadphase", "Boxes in, overlapping pairs out.", size="n", item="box"),
    "pair": Group("Pair tests", "One test of two shapes, each with its own turn and place.", size="E",
                  item="", iteration="test"),
    "frame": Group("Whole frames", "Poses in, hitting pairs out. The peers here are other libraries' "
                   "broadphases in front of graze's own pair test.", size="n", item="shape"),
}
