"""What a search may spend, and what it comes back with."""

import math
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from numbers import Real
from typing import Literal, NamedTuple, Protocol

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
    """Limits for one search. With `positions` alone, the result is the same on any machine.

    At most `general_positions` of those go to the general search, in which each takes far longer.
    """

    seconds: float | None = None
    positions: int | None = None
    general_positions: int | None = None

    @classmethod
    def by_search(cls, positions: Mapping[str, int], share: float = 1) -> "Budget":
        """A share of the positions that are given for each search's name."""
        return cls(None, round(share * positions["compiled"]), round(share * positions["general"]))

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

    def left_for_general(self, seconds: float = 0, positions: int = 0) -> "Budget":
        """What the general search may spend, after so much has gone on another."""
        left = None if self.positions is None else self.positions - positions
        limits = [each for each in (left, self.general_positions) if each is not None]
        time_left = None if self.seconds is None else self.seconds - seconds
        return Budget(time_left, min(limits, default=None))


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

    @contextmanager
    def only(self, share: float, positions: float = math.inf) -> Iterator[None]:
        """Allow just a share of what is left, and no more than so many positions."""
        most, seconds = self._most, self._seconds
        self._most = self.positions + min(share * (most - self.positions), positions)
        self._seconds = share * seconds + (1 - share) * self.seconds
        try:
            yield
        finally:
            self._most, self._seconds = most, seconds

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


class Search(Protocol):
    """A search, made ready for a position."""

    def run(self, meter: Meter, *, with_line: bool = True) -> Conclusion:
        """Search until the position is settled, or the budget or the memory is spent."""


@dataclass(frozen=True)
class SearchResult:
    """A verdict with its cost. The moves of a win have been replayed through the game.

    Where two searches ran, `search` names the second, and the cost is that of both.
    """

    verdict: Verdict
    moves: tuple[Action, ...]
    positions: int
    seconds: float
    search: SearchName
    detours: int = field(default=0, repr=False)
