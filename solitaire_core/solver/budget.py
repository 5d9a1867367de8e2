"""What a search may spend, and what it comes back with."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from solitaire_core.solver.protocol import Verdict
from solitaire_core.values.actions import Action

MEMORY_CAP = 512 * 2**20
# The part of the cap that one search may fill. The rest is for Python, Numba and the plugins.
SEARCH_MEMORY = 160 * 2**20
# How far past its budget a search may run, to shorten a win.
TIDYING_SECONDS = 2


# Called every few milliseconds of work. It may raise, to end the work.
Checkpoint = Callable[[], None]


@dataclass(frozen=True)
class Budget:
    """Limits for one search. With `positions` alone, the result is the same on any machine."""

    seconds: float | None = None
    positions: int | None = None


class Meter:
    """A budget being spent. `positions` counts those whose moves have been tried."""

    def __init__(self, budget: Budget, checkpoint: Checkpoint) -> None:
        self.positions = 0
        self.checkpoint = checkpoint
        self._most = math.inf if budget.positions is None else budget.positions
        self._seconds = math.inf if budget.seconds is None else budget.seconds
        self._started = time.perf_counter()

    @property
    def seconds(self) -> float:
        """The time spent so far."""
        return time.perf_counter() - self._started

    def is_overdue(self) -> bool:
        """Whether even the time to tidy up after a search has gone."""
        self.checkpoint()
        return self.seconds > self._seconds + TIDYING_SECONDS

    def allowance(self, wanted: int = 1) -> int:
        """How many of that many more positions the budget allows."""
        self.checkpoint()
        return 0 if self.seconds >= self._seconds else int(min(wanted, self._most - self.positions))


class Finding(NamedTuple):
    """What a search found. `detours` counts the positions it tried off the winning line."""

    verdict: Verdict
    moves: tuple[Action, ...] = ()
    detours: int = 0


@dataclass(frozen=True)
class Outcome:
    """A verdict with its cost. The moves of a win have been replayed through the game."""

    verdict: Verdict
    moves: tuple[Action, ...]
    positions: int
    seconds: float
    detours: int
