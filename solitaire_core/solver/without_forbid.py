"""A compiled search of a game without its plugins' `forbid`, which only takes moves away.

A loss there is a real loss. A win counts only once it has been replayed under the real rules.
"""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import Protocol, runtime_checkable

from solitaire_core.rules.refusals import refusal
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.results import Conclusion, Meter, Search, Verdict
from solitaire_core.values import Action, Click, Kind, Move, State

# How many actions are played by lot, to see what the hook refuses.
_TRIAL_ACTIONS = 30
# Without a hook that is the game's main rule, positions are slow and wins are of no use.
_FEW_POSITIONS = 200
# The most routes to close one after another, and the positions for all those searches together.
_MOST_CLOSED, _CLOSED_POSITIONS = 4, 200_000


@runtime_checkable
class _ClosesRoutes(Protocol):
    def without_route(self, move: Move) -> Search: ...


class SearchWithoutForbid:
    """Runs the `compiled` search. It leaves some budget wherever the general one may do better."""

    def __init__(self, rules: Rules, start: State, compiled: Search) -> None:
        self._rules, self._start, self._compiled = rules, start, compiled

    def run(self, meter: Meter, *, with_line: bool = True) -> Conclusion:
        """Search for a loss, or for a win that replays. That needs its line in any case."""
        with meter.only(*self._allowance()):
            found = self._compiled.run(meter)
        if found.verdict is not Verdict.WINNABLE:
            return found
        with meter.only(0.5, _CLOSED_POSITIONS):
            return self._real_win(found, meter)

    def _allowance(self) -> tuple[float, float]:
        """A share of the budget, and the most positions. Refusals make the real game smaller."""
        rules, allowed, refused = self._rules, 0, list[Action]()
        for state in self._trial_positions():
            legal = rules.legal_moves(state)
            clicks: list[Action] = [Click(stock.id) for stock in state.of_kind(Kind.STOCK)]
            others = (each for each in [*rules.fitting_moves(state), *clicks] if each not in legal)
            refused += (each for each in others if rules.model.is_refused_by_plugin(state, each))
            allowed += len(legal)
        is_main_rule = sum(map(self._is_within_a_kind, refused)) > allowed
        return 0.5 if refused else 1, _FEW_POSITIONS if is_main_rule else math.inf

    def _trial_positions(self) -> Iterator[State]:
        rules, state, lot = self._rules, self._start, Random(0)
        for _ in range(_TRIAL_ACTIONS):
            yield state
            if not (legal := rules.legal_moves(state)):
                return
            state = rules.after(state, legal[int(lot.random() * len(legal))])
            if rules.is_won(state):
                return

    def _real_win(self, found: Conclusion, meter: Meter) -> Conclusion:
        """This win, or one that does without each kind of move that was refused on the way."""
        search, tries = self._compiled, _MOST_CLOSED
        while refused := self._first_refused(found.moves):
            if isinstance(refused, Click) or self._is_within_a_kind(refused):
                return Conclusion(Verdict.UNKNOWN)  # Few games can do without those.
            if not (tries and isinstance(search, _ClosesRoutes)):
                return Conclusion(Verdict.UNKNOWN)
            search, tries = search.without_route(refused), tries - 1
            # That game lacks some legal moves, so a loss in it proves nothing.
            if (found := search.run(meter)).verdict is not Verdict.WINNABLE:
                return Conclusion(Verdict.UNKNOWN)
        return found

    def _first_refused(self, actions: Sequence[Action]) -> Action | None:
        state = self._start
        for action in actions:
            if refusal(self._rules, state, action):
                return action
            state = self._rules.after(state, action)
        return None

    def _is_within_a_kind(self, action: Action) -> bool:
        """Whether it moves cards between piles of one kind, as from column to column."""
        pile = self._start.pile
        return isinstance(action, Move) and pile(action.source).kind is pile(action.target).kind
