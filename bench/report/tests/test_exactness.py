"""graze against the baseline `float`."""

from bench.report import exactness, ranking, report, verdict
from bench.report.tests import synthetic

TIMES = {"broad/w/graze/10": 100, "broad/w/cgal/10": 700, "broad/w/float/10": 40, "broad/w/graze/20": 200,
         "pair/w/graze/1": 10, "pair/w/float/1": None}


def test_the_ratio_is_floats_time_over_grazes_where_both_ran():
    run = synthetic.steady(TIMES)
    [[workload]] = exactness.compared(run)
    assert [str(each) for each in exactness.row_pairs(workload)] == ["0.40×"]
    assert "0.40×" in report.page(run).partition("What exactness costs")[2]


def test_float_is_no_peer_and_is_not_recommended():
    run = synthetic.steady(TIMES)
    assert round(verdict.group_summaries(run)[0].mean, 6) == 7
    assert ranking.ranking(run.workload("broad/w"), 10).who.startswith("graze is fastest")


def test_a_run_without_float_has_no_such_section():
    assert "What exactness costs" not in report.page(synthetic.one_size(graze=1, cgal=2))
