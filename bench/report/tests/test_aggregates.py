from bench.report.aggregates import with_aggregates


def repetition(name, time):
    return {"name": name, "run_name": name, "run_type": "iteration", "repetition_index": 0, "iterations": 50,
            "cpu_time": time, "time_unit": "ns", "wrong": 0, "round": 1}


def test_each_row_is_followed_by_its_four_aggregates():
    entries = list(with_aggregates([*(repetition("a", time) for time in (1, 1, 1, 5)), repetition("b", 7)]))
    assert [(entry["name"], entry["cpu_time"]) for entry in entries[4:]] == [
        ("a_mean", 2), ("a_median", 1), ("a_stddev", 2), ("a_cv", 1),
        ("b", 7), ("b_mean", 7), ("b_median", 7), ("b_stddev", 0), ("b_cv", 0)]
    assert entries[7] == {"name": "a_cv", "run_name": "a", "run_type": "aggregate", "aggregate_name": "cv",
                          "aggregate_unit": "percentage", "iterations": 4, "cpu_time": 1, "time_unit": "ns",
                          "wrong": 0}
