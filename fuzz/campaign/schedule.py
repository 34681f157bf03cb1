"""How a campaign spends its time. Moments are readings of the monotonic clock."""

import math
import time
from dataclasses import dataclass, field

from fuzz.campaign.targets import Target

LONGEST_ROUND = 600
SHORTEST_SLICE = 0.5
LONG_CAMPAIGN = 600
#: A case is a hang only once it has had this many times the limit.
RERUN_FACTOR = 10
_TIME_TO_WRITE_THE_PAGE = 0.25


def now() -> float:
    return time.monotonic()


def part_way(share: float, until: float) -> float:
    """The moment when that share of the time from now to `until` has passed."""
    return now() + share * (until - now())


@dataclass(frozen=True)
class Schedule:
    seconds: float
    start: float = field(default_factory=now)

    @property
    def end(self) -> float:
        return self.start + self.seconds - _TIME_TO_WRITE_THE_PAGE

    @property
    def closing(self) -> float:
        """When fuzzing gives way to shrinking, ASan, coverage and pruning."""
        return self.end - min(0.3 * self.seconds, 10 + 0.08 * self.seconds, 1200)

    @property
    def hang_seconds(self) -> int:
        """How long one input may run. A short campaign could not wait for the long one's limit."""
        return round(min(max(self.seconds / 8, 4), 30))

    @property
    def timeout(self) -> float:
        """How long a command may take over a case."""
        return min(max(self.seconds / 6, 2), 5)

    @property
    def grace(self) -> int:
        """How long a program may go on past its time, to end the input in hand or to report it as a hang."""
        return 3 * self.hang_seconds

    @property
    def rerun_seconds(self) -> int:
        """The CPU time that an input which passed `hang_seconds` gets in the release build."""
        return max(RERUN_FACTOR * self.hang_seconds, 60)

    @property
    def rerun_timeout(self) -> float:
        """As `timeout`, for a case that passed that."""
        return max(RERUN_FACTOR * self.timeout, 30)

    def allows_another_round(self) -> bool:
        return self.closing - now() > 4 * SHORTEST_SLICE

    def round_end(self, first: bool) -> float:
        """The first round is short, so that faults which are easy to find leave time to shrink them."""
        left = self.closing - now()
        if first and left > 9:
            return now() + min(left / 3, 60)
        return now() + left / max(math.ceil(left / LONGEST_ROUND), 1)


@dataclass(frozen=True)
class TimeSlice:
    target: Target
    seconds: float


def share_that_fits(tasks: list[float], jobs: int, seconds: float) -> float:
    """The share of each task's seconds that can be done, if the next longest goes to the first free job."""
    workers = [0.0] * jobs
    for task in sorted(tasks, reverse=True):
        workers[workers.index(min(workers))] += task
    return 1 if max(workers) <= max(seconds, 0) else max(seconds, 0) / max(workers)


def share_round(targets: list[Target], jobs: int, seconds: float) -> list[list[TimeSlice]]:
    """Each worker's slices: the targets' shares are laid end to end, and cut into one length a worker."""
    whole = sum(target.weight for target in targets)
    workers: list[list[TimeSlice]] = [[] for _ in range(jobs)]
    start = 0
    for target in targets:
        end = start + target.weight * jobs
        for number, worker in enumerate(workers):
            if (overlap := min(end, (number + 1) * whole) - max(start, number * whole)) > 0:
                worker.append(TimeSlice(target, seconds * overlap / whole))
        start = end
    return workers
