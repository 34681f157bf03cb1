"""Replays a recorded campaign under mutants, to find the first input that kills each."""

import bisect
import math
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor

from fuzz.mutation.mutants import Mutant
from fuzz.mutation.program import Failure, Input, MutantProgram
from fuzz.mutation.score import Result

#: How much of the recording's CPU time is replayed between two saves.
STEP_SECONDS = 4


class MutationRun:
    def __init__(self, program: MutantProgram, inputs: list[Input], results: dict[Mutant, Result],
                 save: Callable[[], None]) -> None:
        self._program = program
        self._inputs = inputs
        #: The inputs from this one on are not due yet.
        self._end = len(inputs)
        self._results = results
        self._save = save
        self._lock = threading.Lock()
        self._fails_unchanged: dict[Input, bool] = {}

    def try_each(self, seconds: float, pool: Executor) -> None:
        """Gives each new mutant, alone, the first inputs that reach it. That kills most."""
        new = [mutant for mutant in self._program.mutants if mutant not in self._results]
        list(pool.map(lambda mutant: self._step([mutant], 0, seconds), new))

    def finish(self, mutants: list[Mutant], together: int, pool: Executor) -> None:
        """Gives the rest of the campaign to those that still live, several at a time.

        Most die early, so the groups are made anew each time that the campaign's time has doubled.
        """
        seconds, self._end = 1.0, 0
        while self._end < len(self._inputs):
            seconds *= 2
            self._end = bisect.bisect(self._inputs, seconds, key=lambda each: each.time)
            while left := [mutant for mutant in mutants if self._is_open(mutant)]:
                print(f"{len(left)} mutants go on to {seconds:g} s", file=sys.stderr)
                count = math.ceil(len(left) / together)
                # Neighbours in the source would be the likeliest to hide each other.
                list(pool.map(self._finish_group, [left[first::count] for first in range(count)]))

    def _is_open(self, mutant: Mutant) -> bool:
        return self._results[mutant].fault is None and self._results[mutant].passed < self._end

    def _finish_group(self, group: list[Mutant]) -> None:
        while group := [mutant for mutant in group if self._is_open(mutant)]:
            start = min(self._results[mutant].passed for mutant in group)
            if (culprit := self._step(group, start, STEP_SECONDS)) is not None:
                group.remove(culprit)

    def _step(self, group: list[Mutant], start: int, seconds: float) -> Mutant | None:
        """Returns the mutant that must leave the group: it is killed, or it fails only along with others."""
        places = list(self._reaching(group, start, seconds))
        inputs = [self._inputs[place] for place in places]
        failure = self._program.first_failure(group, inputs) if inputs else None
        if failure is None:
            self._pass(group, places[-1] + 1 if places else self._end)
            return None
        place = places[inputs.index(failure.input)]
        if self._fails_with_no_mutant(failure.input):
            self._pass(group, place + 1)
            return None
        self._pass(group, place)
        culprit, alone = self._blame(group, failure) if len(group) > 1 else (group[0], failure)
        if alone is not None:
            with self._lock:
                self._results[culprit] = Result(place, alone.fault, alone.input.time)
                self._save()
        return culprit

    def _reaching(self, group: list[Mutant], start: int, seconds: float) -> Iterator[int]:
        """No other input can behave differently."""
        bits = self._program.bits(group)
        for place in range(start, self._end):
            if self._inputs[place].reached & bits:
                yield place
                if (seconds := seconds - self._inputs[place].seconds) <= 0:
                    return

    def _blame(self, group: list[Mutant], failure: Failure) -> tuple[Mutant, Failure | None]:
        """A mutant without which those before it pass the input, and how it fails on its own."""
        def fails(mutants: list[Mutant]) -> Failure | None:
            return self._program.first_failure(mutants, [failure.input])

        reached = [mutant for mutant in group if failure.input.reached & self._program.bits([mutant])]
        last = bisect.bisect_left(range(1, len(reached)), True, key=lambda end: bool(fails(reached[:end])))
        return reached[last], fails([reached[last]])

    def _fails_with_no_mutant(self, tried: Input) -> bool:
        """A fault that is there already would pass for the kill of every mutant."""
        if tried not in self._fails_unchanged:
            failure = self._program.first_failure([], [tried])
            self._fails_unchanged[tried] = failure is not None
            if failure:
                print(f"An input of {tried.target} is passed over, as it fails with no mutant on "
                      f"({failure.fault}). In base64: {tried.data[1:]}", file=sys.stderr)
        return self._fails_unchanged[tried]

    def _pass(self, group: list[Mutant], place: int) -> None:
        with self._lock:
            for mutant in group:
                self._results[mutant] = Result(max(place, self._results.get(mutant, Result(0)).passed))
            self._save()
