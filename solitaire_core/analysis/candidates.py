"""The plans that are worth weighing: the planner's, and the starts of the solver's wins.

A plan here ends with the first action that shows an unseen card. So what it does up to there is
the same however those cards lie.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from solitaire_core.hints import Memory, Plan, Planner
from solitaire_core.hints.memory import disturbs
from solitaire_core.hints.visibility import intent_of, masked
from solitaire_core.rules.refusals import refusal
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.general.shorten import moves_like
from solitaire_core.values import Action, Move, State, Turn

# How many of the planner's plans may be strung together on the way to a card.
_MOST_LOOKS = 12


class Candidate(NamedTuple):
    """The turns of a plan, from a position whose unseen cards are masked."""

    turns: tuple[Turn, ...]

    @property
    def plan(self) -> Plan:
        """Its actions."""
        return tuple(turn.action for turn in self.turns)


class Candidates:
    """Makes them for one position. None leads through a position that was `visited`."""

    def __init__(
        self, rules: Rules, state: State, memory: Memory, visited: frozenset[State] = frozenset()
    ) -> None:
        self._rules, self._memory, self._visited = rules, memory, visited
        self._start, self._unseen = masked(state, memory), set(memory.unseen(state))
        self._planner = Planner(rules, state, memory, visited)
        self._stock = self._planner.known_stock

    def is_complete(self, turns: Sequence[Turn]) -> bool:
        """Whether the last turn shows a card or wins."""
        return bool(turns) and (
            disturbs(turns[-1], self._unseen) or self._rules.is_won(turns[-1].after)
        )

    def of(self, actions: Iterable[Action]) -> Candidate | None:
        """The start of these legal actions, if it is a plan."""
        turns = self._extended((), actions)
        return Candidate(turns) if self.is_complete(turns) and self._is_new(turns) else None

    def planned(self) -> Iterator[Candidate]:
        """Each of the planner's plans, carried on by it. One that it gives up is not complete."""
        for plan in self._planner.plans():
            turns = self._extended((), plan)
            for _ in range(_MOST_LOOKS):
                if self.is_complete(turns) or not (more := self._planned_after(turns)):
                    break
                turns = self._extended(turns, more)
            yield Candidate(turns)

    def trimmed(self, candidate: Candidate, is_sound: Callable[[Candidate], bool]) -> Candidate:
        """The plan without each move that its last action can do without, while it `is_sound`."""
        turns = candidate.turns
        for number in reversed(range(len(self._steps(turns)) - 1)):
            *steps, last = self._steps(turns)
            kept = turns[: turns.index(steps[number - 1]) + 1] if number else ()
            shorter = self._imitated(kept, [*steps[number + 1 :], last])
            if shorter and is_sound(Candidate(shorter)):
                turns = shorter
        return Candidate(turns)

    def _steps(self, turns: Sequence[Turn]) -> list[Turn]:
        """The turns, but for the clicks that only fetch a known card."""
        return [turn for turn in turns if not self._stock or turn.action != self._stock.click]

    def _imitated(self, turns: tuple[Turn, ...], models: Iterable[Turn]) -> tuple[Turn, ...]:
        """The turns and then the like of the models, if that makes a plan."""
        for model in models:
            if self.is_complete(turns) or not (actions := self._like(self._end(turns), model)):
                return ()
            turns = self._extended(turns, actions)
        return turns if self.is_complete(turns) and self._is_new(turns) else ()

    def _like(self, state: State, model: Turn) -> Plan:
        """The action that takes the same card to the same place, after any clicks that it needs."""
        for action in moves_like(state, model.before, model.action):
            if not refusal(self._rules, state, action):
                return (action,)
        if self._stock and isinstance(model.action, Move):
            wanted = intent_of(model.before, model.action)
            for clicks, drawn, move in self._stock.plays(state):
                if intent_of(drawn, move) == wanted:
                    return (*[self._stock.click] * clicks, move)
        return ()

    def _planned_after(self, turns: Sequence[Turn]) -> Plan:
        memory = self._memory
        for turn in turns:
            memory = memory.after(self._rules, turn)
        visited = self._visited.union(turn.before for turn in turns)
        return next(Planner(self._rules, turns[-1].after, memory, visited).plans(), ())

    def _extended(self, turns: tuple[Turn, ...], actions: Iterable[Action]) -> tuple[Turn, ...]:
        for action in actions:
            state = self._end(turns)
            turns += (Turn(state, action, self._rules.steps(state, action)),)
            if disturbs(turns[-1], self._unseen):
                break
        return turns

    def _end(self, turns: Sequence[Turn]) -> State:
        return turns[-1].after if turns else self._start

    def _is_new(self, turns: Sequence[Turn]) -> bool:
        states = {turn.before for turn in turns}
        return len(states) == len(turns) and self._visited.isdisjoint(states - {self._start})
