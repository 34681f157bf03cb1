"""The terrain section, on measurements whose meaning is known."""

from bench.report import report, table, terrain
from bench.report.results import Results
from bench.report.tests import synthetic


def results(*workloads, sizes=(256, 4096)):
    def time(workload, engine, size):
        return (size * size if workload == "build" else 400) * (25 if engine == "naive" else 1)

    return Results(synthetic.document({
        f"terrain/{workload}/{engine}/{size}": [time(workload, engine, size)] * 9
        for workload in workloads for engine in ("graze", "naive") for size in sizes}))


def test_the_gain_is_over_the_baseline_at_the_same_size():
    measured = results("carve")
    [carve] = measured.workloads
    assert (terrain.gain(carve, 256), terrain.gain(carve, 1024)) == (25, None)
    assert "<b>25×</b>" in report.page(measured)
    assert "25× (naive)" in table.table(measured)


def test_an_update_is_level_where_a_rebuild_rises():
    plot = terrain.update_against_rebuild(results("build", "carve", "query").workloads)
    heights = {curve.label: [y for _, y in curve.points] for curve in plot.curves}
    assert set(heights) == {"rebuild", "carve"}
    assert heights["carve"][0] == heights["carve"][1] < heights["rebuild"][0] < heights["rebuild"][1]


def test_there_is_no_plot_without_both_curves():
    assert "update-against-rebuild" in report.page(results("build", "stamp"))
    for measured in (results("build"), results("stamp", "carve"), results("build", "stamp", sizes=[256])):
        assert "update-against-rebuild" not in report.page(measured)
