"""Answers about one game in progress, which build on each other."""

import time
from collections.abc import Iterator, Sequence
from itertools import accumulate

from solitaire_core.solver.budget import Budget
from solitaire_core.solver.protocol import Verdict
from solitaire_core.solver.solver import Solver
from solitaire_core.values.actions import Action
from solitaire_core.values.state import State

MOST_REMEMBERED = 10_000
FIRST_PROBE_SECONDS = 0.1

Moves = tuple[Action, ...]


class Adviser:
    """Remembers what the solver has proven.

    Each position on a known line keeps the shortest win seen from it. So a player who makes the
    first move of each answer gets a shorter answer every time, and cannot be led in a circle.
    """

    def __init__(self, solver: Solver) -> None:
        self.solver = solver
        self._wins: dict[State, Moves] = {}
        self._losses: set[State] = set()

    def judge(self, start: State, state: State, seconds: float) -> tuple[Verdict, Moves, Verdict]:
        """The verdict on a position, its winning line, and the verdict on the game's start."""
        deadline = self._begin(state, seconds)
        verdict = self._verdict(state, seconds)
        if verdict is Verdict.WINNABLE:
            return verdict, self._wins[state], verdict
        start_verdict = self._verdict(start, deadline - time.monotonic())
        return verdict, (), start_verdict

    def retrace(
        self, states: Sequence[State], actions: Moves, stops: Sequence[int], seconds: float
    ) -> tuple[int | None, Moves, int | None]:
        """The last stop proven winnable, its line, and the index of the action that lost.

        `actions[n]` leads from `states[n]` to the next, and the last state is the current one.
        """
        won, lost = self._narrow(states, self._begin(states[-1], seconds))
        lost_at = won if 0 <= won == lost - 1 < len(actions) else None
        stop = max((stop for stop in stops if stop <= won), default=None)
        if stop is None:
            return None, (), lost_at
        if states[stop] not in self._wins:
            self._remember(states[stop], actions[stop:won] + self._wins[states[won]])
        return stop, self._wins[states[stop]], lost_at

    def _begin(self, state: State, seconds: float) -> float:
        """Get ready for a question, and return its deadline."""
        if len(self._wins) + len(self._losses) > MOST_REMEMBERED:
            kept = self._wins.get(state)
            self._wins, self._losses = {}, set()
            if kept is not None:
                self._remember(state, kept)
        self.solver.search_for(state)
        return time.monotonic() + seconds

    def _narrow(self, states: Sequence[State], deadline: float) -> tuple[int, int]:
        """The last index proven winnable and the first proven lost, or just beyond the ends.

        All before a win is winnable and all after a loss is lost, so halving finds the place.
        A hard position must not use up the time, so probes start short and grow.
        """
        won, lost, seconds = -1, len(states), FIRST_PROBE_SECONDS
        while lost - won > 1 and time.monotonic() < deadline:
            for index in (lost - 1, *_middles_first(won + 1, lost - 1)):
                if won < index < lost:
                    left = deadline - time.monotonic()
                    verdict = self._verdict(states[index], min(seconds, left))
                    won = index if verdict is Verdict.WINNABLE else won
                    lost = index if verdict is Verdict.UNWINNABLE else lost
            seconds *= 4
        return won, lost

    def _verdict(self, state: State, seconds: float) -> Verdict:
        if state in self._wins:
            return Verdict.WINNABLE
        if state in self._losses:
            return Verdict.UNWINNABLE
        if seconds <= 0:
            return Verdict.UNKNOWN
        outcome = self.solver.solve(state, Budget(seconds))
        if outcome.verdict is Verdict.WINNABLE:
            self._remember(state, outcome.moves)
        elif outcome.verdict is Verdict.UNWINNABLE:
            self._losses.add(state)
        return outcome.verdict

    def _remember(self, start: State, moves: Moves) -> None:
        states = list(accumulate(moves, self.solver.rules.after, initial=start))
        rest: Moves = ()
        for index in reversed(range(len(states))):
            rest = moves[index : index + 1] + rest
            rest = self._wins[states[index]] = min(
                self._wins.get(states[index], rest), rest, key=len
            )


def _middles_first(first: int, end: int) -> Iterator[int]:
    """The numbers from `first` up to `end`: the middle one, then the middle of each half..."""
    spans = [(first, end)]
    for low, high in spans:
        if low < high:
            middle = (low + high) // 2
            yield middle
            spans += [(middle + 1, high), (low, middle)]
