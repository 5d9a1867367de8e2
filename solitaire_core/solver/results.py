"""What a search may spend, and what it comes back with."""

import math
import time
from dataclasses import dataclass, field
from enum import StrEnum
from numbers import Real
from typing import Literal, NamedTuple

from solitaire_core.plugins.watchdog import checkpoint
from solitaire_core.values import Action, InputError

SOLVE_SECONDS = 10
MEMORY_CAP = 512 * 2**20
# The part of the cap that one search may fill. The rest is for Python, Numba and the plugins.
SEARCH_MEMORY = 160 * 2**20
# How far past its budget a search may run, to shorten a win.
TIDYING_SECONDS = 2


SearchName = Literal["compiled", "general"]


class Verdict(StrEnum):
    """Whether a position can be won. Only `UNKNOWN` is not proven."""

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Budget:
    """Limits for one search. With `positions` alone, the result is the same on any machine."""

    seconds: float | None = None
    positions: int | None = None

    @classmethod
    def asked(
        cls, seconds: float | None, positions: int | None, usual: float, prefix: str = ""
    ) -> "Budget":
        """The limits that a user gives, or else the usual seconds. Flags have a `prefix`."""
        if seconds is not None and not (isinstance(seconds, Real) and seconds > 0):
            shown = repr(seconds).removesuffix(".0")
            raise InputError(f"{prefix}seconds must be more than 0, not {shown}")
        if positions is not None and not (isinstance(positions, Real) and positions >= 1):
            raise InputError(f"{prefix}positions must be at least 1, not {positions!r}")
        return cls(seconds, positions) if seconds or positions else cls(usual)


class Meter:
    """A budget being spent. `positions` counts those whose moves have been tried."""

    def __init__(self, budget: Budget) -> None:
        self.positions = 0
        self._most = math.inf if budget.positions is None else budget.positions
        self._seconds = math.inf if budget.seconds is None else budget.seconds
        self._started = time.perf_counter()

    @property
    def seconds(self) -> float:
        """The time spent so far."""
        return time.perf_counter() - self._started

    def is_overdue(self) -> bool:
        """Whether even the time to tidy up after a search has gone."""
        checkpoint()
        return self.seconds > self._seconds + TIDYING_SECONDS

    def allowance(self, wanted: int = 1) -> int:
        """How many of that many more positions the budget allows."""
        checkpoint()
        return 0 if self.seconds >= self._seconds else int(min(wanted, self._most - self.positions))


class Conclusion(NamedTuple):
    """What a search found. `detours` counts the positions it tried off the winning line."""

    verdict: Verdict
    moves: tuple[Action, ...] = ()
    detours: int = 0


@dataclass(frozen=True)
class SearchResult:
    """A verdict with its cost. The moves of a win have been replayed through the game."""

    verdict: Verdict
    moves: tuple[Action, ...]
    positions: int
    seconds: float
    search: SearchName
    detours: int = field(default=0, repr=False)
