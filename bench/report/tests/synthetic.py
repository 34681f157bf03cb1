"""Made-up runs in the benchmark program's format."""

import math
import random
import zlib
from dataclasses import dataclass, field

from bench.report.regressions import floors_member
from bench.report.results import Results

STRATEGIES = ["graze", "graze-grid", "graze-strips", "graze-sap", "graze-tree", "graze-brute"]
PEERS = ["cgal", "boost", "box2d", "chipmunk-hash", "chipmunk-tree", "geos"]


def role(engine):
    return "graze" if engine.startswith("graze") else "baseline" if engine in ("naive", "float") else "peer"


def document(samples, wrong=(), notes=None, counters=None):
    """`samples` has the times of each row by its name, or None if it was skipped."""
    context = {"graze_format": "1", "processor": "p", "num_cpus": 2, "load_avg": [0.5], "date": "d",
               "commit": "c", "cpu_scaling_enabled": False, "compiler": "g++", "command": "graze bench"}
    runs = []
    for name, times in samples.items():
        group, workload, engine, _ = name.split("/")
        context |= {f"workload:{group}/{workload}": "", f"engine:{group}/{engine}": "",
                    f"role:{group}/{engine}": role(engine)}
        if times is None:
            context[f"sat_out:{name}"] = "over 1 s a frame"
            continue
        runs += [{"name": name, "run_type": "iteration", "cpu_time": time, "real_time": time,
                  "time_unit": "ns", "wrong": int(name in wrong), **(counters or {}).get(name, {})}
                 for time in times]
        runs.append({"name": name + "_stddev", "run_type": "aggregate"})
    return {"context": context | (notes or {}), "benchmarks": runs}


def steady(times, **more):
    """Seven repetitions of each row, within 3% of its time."""
    samples = {name: time and [time * (1 + step / 100) for step in range(-3, 4)]
               for name, time in times.items()}
    return Results(document(samples, **more))


def one_size(wrong=(), **times):
    """One size of one workload. An underscore in an engine's name stands for a hyphen."""
    named = {f"broad/w/{engine.replace('_', '-')}/10": time for engine, time in times.items()}
    return steady(named, wrong=wrong)


def rows(workloads, sizes, engines, group="broad"):
    return [f"{group}/w{workload}/{engine}/{size}" for workload in range(workloads) for size in sizes
            for engine in engines]


def _fixed(name, low, high):
    return low + (high - low) * zlib.crc32(name.encode()) / 2**32


@dataclass
class Machine:
    """Its noise is modelled on a shared virtual machine's.

    A neighbour on the same core comes and goes, mostly for a whole round of a workload. It then costs a peer
    1.2 to 1.4 times its time, graze 1.5 to 1.8 and the fixed loop 1.6. Each process lays memory out anew, and
    repetitions jitter.
    """

    seed: int
    disturbed: float = 0  # the share of the time that the neighbour is there
    pace: float = 1
    slowed: dict = field(default_factory=dict)  # a factor for the rows whose name holds the key

    def __post_init__(self):
        self.random = random.Random(self.seed)

    def run(self, names):
        return Results(self._document(names))

    def short_run(self, names):
        """As `graze bench` makes one: with further timings of graze's rows."""
        first = self._document(names)
        further = [self.run([name for name in names if "/graze" in name]) for _ in range(7)]
        return Results(first | {"floors": floors_member([Results(first), *further])})

    def _document(self, names):
        rounds, samples, speeds = {}, {}, []
        for name in names:
            group, workload, engine, size = name.split("/")
            usual = rounds.setdefault((group, workload, size), [self._is_disturbed() for _ in range(3)])
            states = [self._repetition(state) for state in usual for _ in range(3)]
            cost = _fixed(engine, *((1.5, 1.8) if role(engine) == "graze" else (1.2, 1.4)))
            time = int(size) * _fixed(name, 20, 500) * self.pace * self.random.lognormvariate(0, 0.025)
            time *= math.prod(factor for part, factor in self.slowed.items() if part in name)
            samples[name] = [time * (cost if state else 1) * (1 + self.random.expovariate(20))
                             for state in states]
            speeds += [18 / self.pace / (1.6 if state else 1) for state in states]
        made = document(samples)
        for entry, speed in zip((each for each in made["benchmarks"] if "cpu_time" in each), speeds):
            entry["machine_speed"] = speed
        return made

    def _is_disturbed(self):
        return self.random.random() < self.disturbed

    def _repetition(self, disturbed):
        return self._is_disturbed() if self.random.random() < 0.2 else disturbed
