"""The short table for the terminal."""

from collections.abc import Iterator

from bench.report import ranking, terrain, verdict, wording
from bench.report.results import Results
from bench.report.rows import Row, Workload

MOST_ROWS = 36
_HEADINGS = ("benchmark", "median", "interval", "best peer / graze", "fastest")

Line = tuple[str, str, str, str, str]


def table(results: Results) -> str:
    lines = [_HEADINGS, *_lines(results)]
    name, time, spread, duel = (max(len(line[column]) for line in lines) for column in range(4))
    rows = (f"{a:{name}}  {b:>{time}}  {c:>{spread}}  {d:{duel}}  {e}".rstrip() for a, b, c, d, e in lines)
    return "\n".join([*rows, "", *_remarks(results)]).rstrip()


def _lines(results: Results) -> Iterator[Line]:
    """Every row if they are few. Else a line a workload, all of a user's scene, and graze's wrong rows."""
    scenes = [results.of_scene(file)[0] for file in results.scenes()]
    has_frames = any(workload.kind.declaration for workload in results.workloads)
    for workload in results.workloads:
        whole = len(results.rows) <= MOST_ROWS or workload in scenes
        is_listed = workload.kind.declaration or not has_frames
        leading = workload.of(workload.engines[0])[-1] if is_listed else None
        for row in (row for size in workload.sizes for row in workload.at(size)):
            if whole or row is leading or (row.wrong and row.role == "graze"):
                yield _line(workload, row, names_winner=not whole)


def _line(workload: Workload, row: Row, names_winner: bool) -> Line:
    if not row.time:
        return row.name, "sat out", "", "", f"({row.sat_out})"
    duel = verdict.duel(workload, row)
    note = "WRONG ANSWERS" if row.wrong else f"{duel} ({duel.peer.engine})" if duel else ""
    if not note and workload.group == "terrain" and row.role == "graze":
        gain = terrain.gain(workload, row.size)
        note = f"{wording.ratio(gain)} (naive)" if gain else ""
    race = ranking.ranking(workload, row.size)
    fastest = _winner(race) if race and len(race.order) > 1 and (names_winner or row is race.order[0]) else ""
    return row.name, wording.duration(row.time.value), wording.spread(row.time), note, fastest


def _winner(race: ranking.Ranking) -> str:
    names = [ranking.strategy(row.engine) for row in race.leaders]
    if len(names) == 1 and race.margin:
        return f"{names[0]}, by {wording.ratio(race.margin)}"
    return f"tie: {', '.join(names[:3])}{', ...' * (len(names) > 3)}"


def _remarks(results: Results) -> Iterator[str]:
    for file in results.scenes():
        workload = results.of_scene(file)[0]
        if race := ranking.ranking(workload, workload.sizes[-1]):
            yield f"{workload.name}: {race.who}. {race.advice}".rstrip()
            if race.selector:
                yield f"  {race.selector.flag}    {race.selector.code}"
    tallies = verdict.tallies(results)
    for tally in tallies if len(tallies) > 1 else ():
        yield f"{tally.title}: graze is {tally}."
    yield from verdict.left_out(results.workloads)
    if wrong := verdict.wrong_others(results):
        counts = (f"{engine} in {wording.count(rows, 'row')}" for engine, rows in wrong.items())
        yield f"Wrong answers from other engines: {', '.join(counts)}."
    if results.not_built:
        yield f"Not built, so not raced: {wording.listed(results.not_built)}."
    if results.was_crowded:
        yield "The machine was busy, so these times are rough."
