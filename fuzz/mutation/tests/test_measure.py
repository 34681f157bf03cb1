"""The replay and the score, with a stand-in for the program."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from fuzz.mutation.measure import MutationRun
from fuzz.mutation.mutants import Mutant
from fuzz.mutation.program import Failure, Input, MutantProgram
from fuzz.mutation.score import EQUIVALENT, Result, Score, read_equivalent, read_results, save_results
from graze_tools.checkout import BrokenJob

A, B, C, D = MUTANTS = [Mutant("folder/file.cpp", 1, "sign", name, 0, 0, "") for name in "abcd"]


class StandIn(MutantProgram):
    def __init__(self, failures):
        """By an input's time, the mutants that fail it when all of them are on."""
        super().__init__(None, {mutant: number for number, mutant in enumerate(MUTANTS)})
        self.failures = failures
        self.judged = 0

    def first_failure(self, mutants, inputs):
        for each in inputs:
            self.judged += 1
            if each.time in self.failures and self.failures[each.time] <= set(mutants):
                return Failure(each, "false-hit")
        return None


def measured(program, results, reached=0b1111, together=4):
    inputs = [Input("pair", str(time), time, 1, reached) for time in range(20)]
    measurement = MutationRun(program, inputs, results, lambda: None)
    with ThreadPoolExecutor(1) as pool:
        measurement.try_each(2, pool)
        measurement.finish(MUTANTS, together, pool)
    return {mutant: result.seconds for mutant, result in results.items() if result.fault}


@pytest.mark.parametrize("together", [1, 2, 4])
def test_a_mutant_is_killed_by_the_first_input_that_it_fails_alone(together):
    program = StandIn({1: {A}, 5: {B, C}, 9: {D}, 12: {D}, 19: {C}})
    assert measured(program, {}, together=together) == {A: 1, D: 9, C: 19}


def test_a_fault_of_the_unchanged_library_kills_nothing():
    assert measured(StandIn({0: set(), 7: set(), 8: {B}}), {}) == {B: 8}


def test_inputs_that_do_not_reach_a_mutant_are_not_run():
    program = StandIn({3: {A}})
    assert measured(program, {}, reached=0) == {} and program.judged == 0


def test_stored_results_are_not_measured_again(tmp_path):
    results, again = {}, StandIn({})
    measured(StandIn({9: {D}}), results)
    save_results(tmp_path / "results.json", results)
    assert measured(again, read_results(tmp_path / "results.json", MUTANTS)) == {D: 9} and again.judged == 0


def test_only_mutants_that_were_built_and_are_not_equivalent_count():
    score = Score(MUTANTS, {A: Result(3, "crash", 0.5), B: Result(20), C: Result(20)}, {C.key})
    assert (score.share, score.passed) == (0.5, False)
    assert score.as_json()["folders"]["folder"] == dict(killed=1, survived=1, equivalent=1, not_built=1)


def test_a_killed_mutant_that_is_listed_as_equivalent_fails_the_run():
    results = {A: Result(3, "crash", 0.5)}
    assert Score([A], results, set()).passed and not Score([A], results, {A.key}).passed


def test_every_equivalent_mutant_has_a_reason(tmp_path):
    assert read_equivalent(EQUIVALENT)
    (tmp_path / "list.toml").write_text('["file.cpp"]\nchange = ""')
    with pytest.raises(BrokenJob, match="a reason for each"):
        read_equivalent(tmp_path / "list.toml")
