"""The charts of the straightened arc and of claim C9."""

import statistics
from collections.abc import Callable

from bench.report import wording
from bench.report.charts import Unit, chart
from bench.report.claims.movers import ENGINES, Movers, MoverPoint
from bench.report.claims.plots import Plot
from bench.report.straightening import Straightening, Trial


def of_movers(movers: Movers) -> list[Plot]:
    """A row for each number of movers. A column shares its scale."""
    columns: list[tuple[str, Unit, Callable[[MoverPoint, str], float]]] = [
        ("contacts missed", Unit.SHARE, MoverPoint.missed),
        ("time a frame", Unit.TIME, lambda point, engine: point.engines[engine].nanoseconds),
        ("pair tests spared", Unit.SHARE, lambda point, engine: point.engines[engine].spared)]
    return [chart(wording.count(count, "mover"), title, "speed, in diameters a frame", unit,
                  {engine: [(point.speed, value(point, engine)) for point in points] for engine in ENGINES},
                  {engine: engine for engine in ENGINES},
                  [value(point, engine) for point in movers.points for engine in ENGINES])
            for count, points in movers.by_movers.items() for title, unit, value in columns]


def of_straightening(study: Straightening) -> list[Plot]:
    """A row against the radius, and one against the angle."""
    return [*_row(study, "radius, in the shapes' radii", lambda trial: trial.radius,
                  lambda trial: f"{trial.degrees:g}°"),
            *_row(study, "angle, in degrees", lambda trial: trial.degrees,
                  lambda trial: f"radius {trial.radius:g}")]


def _row(study: Straightening, axis: str, place: Callable[[Trial], float],
         line: Callable[[Trial], str]) -> list[Plot]:
    def curves(value: Callable[[Trial], float]) -> dict[str, list[tuple[float, float]]]:
        return {name: [(place(trial), value(trial)) for trial in study.trials if line(trial) == name]
                for name in map(line, study.trials)}

    def mean(value: Callable[[Trial], float]) -> list[tuple[float, float]]:
        return [(x, statistics.fmean(value(trial) for trial in study.trials if place(trial) == x))
                for x in sorted(set(map(place, study.trials)))]

    times = {"exact": mean(lambda trial: trial.exact_nanoseconds),
             "straightened": mean(lambda trial: trial.straightened_nanoseconds)}
    colours = dict.fromkeys([*times, *map(line, study.trials)], "straightened") | {"exact": "graze"}
    time_errors = curves(lambda trial: trial.time_error)
    point_errors = curves(lambda trial: trial.point_error)
    return [chart("cost", "time a sweep", axis, Unit.TIME, times, colours),
            chart("time", "mean error, of the swing", axis, Unit.NUMBER, time_errors, colours),
            chart("point", "mean error, in radii", axis, Unit.NUMBER, point_errors, colours),
            chart("hit", "wrong answers", axis, Unit.SHARE, curves(study.wrong), colours)]
