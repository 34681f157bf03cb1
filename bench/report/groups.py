"""How the report speaks of each group of benchmarks."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Group:
    title: str
    about: str
    size: str
    item: str = ""  # plots divide a time among the items, so that linear growth is level
    iteration: str = "frame"
    declaration: str = ""  # the C++ that picks the strategy `%s`; empty where there are no strategies


GROUPS = {
    "broad": Group("Broadphase", "Boxes in, overlapping pairs out.", size="n", item="box",
                   declaration="graze::Broadphase broadphase(graze::Strategy::%s);"),
    "frame": Group("Whole frames", "Poses in, hitting pairs out.", size="n", item="shape",
                   declaration="graze::World world({.strategy = graze::Strategy::%s});"),
    "pair": Group("Pair tests", "One test of two shapes, each with its own turn and place.", size="E",
                  iteration="test"),
    "sweep": Group("Sweeps", "The first contact of a moving shape with a still one.", size="E",
                   iteration="sweep"),
    "query": Group("Queries", "The first still body on a ray, or all that a box hits.", size="n",
                   iteration="query"),
    "contact": Group("Contacts", "How deep or how near two shapes are, and a character's walk.", size="E",
                     iteration="call"),
    "terrain": Group("Terrain", "A whole terrain built, or one region of it changed or asked.", size="side",
                     iteration="call"),
}

#: Workloads whose size is not their group's.
EXCEPTIONS = {
    "pair/clusters": replace(GROUPS["pair"], size="generation"),
    "contact/within": replace(GROUPS["contact"], size="n", item="shape", iteration="frame"),
    **{f"contact/{name}": replace(GROUPS["contact"], size="tiles")
       for name in ("walk", "walk-resting", "walk-landing", "resting-cast")},
}
