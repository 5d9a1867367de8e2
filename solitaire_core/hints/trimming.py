"""Cutting a line down to a plan: up to the first unseen card, and without its needless moves.

What a plan does before that card shows is the same however the unseen cards lie.
"""

from collections.abc import Callable, Collection, Iterable, Sequence

from solitaire_core.hints.drawing import endless_stock
from solitaire_core.hints.memory import Memory, disturbs
from solitaire_core.hints.visibility import Intent, intent_of, masked, moves_like
from solitaire_core.rules.refusals import refusal
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, Click, Move, State, Turn

Plan = tuple[Action, ...]
# A plan as it is played out, from a position whose unseen cards are masked.
Turns = tuple[Turn, ...]


def actions_of(turns: Iterable[Turn]) -> Plan:
    """The plan that some turns play out."""
    return tuple(turn.action for turn in turns)


def _intent(turn: Turn) -> Intent | Click:
    return turn.action if isinstance(turn.action, Click) else intent_of(turn.before, turn.action)


class Trimmer:
    """For the plans from one position, which is masked as `start`, as are those `visited`.

    An endless `stock` that has been seen has all its cards at hand.
    """

    def __init__(
        self, rules: Rules, state: State, memory: Memory, visited: Collection[State] = ()
    ) -> None:
        self._rules, self.start, self._visited = rules, masked(state, memory), visited
        self._unseen, stock = set(memory.unseen(state)), endless_stock(rules)
        self.stock = stock if stock and all(id != stock.id for id, _ in self._unseen) else None

    def played(self, actions: Iterable[Action], turns: Turns = ()) -> Turns:
        """The turns with these legal actions after them, as far as one that shows a card."""
        for action in actions:
            state = self._end(turns)
            turns += (Turn(state, action, self._rules.steps(state, action)),)
            if disturbs(turns[-1], self._unseen):
                break
        return turns

    def is_whole(self, turns: Turns) -> bool:
        """Whether they show a card or win, and pass no position twice or that was `visited`."""
        if not (turns and self._is_over(turns)):
            return False
        states = {self.start, *(turn.after for turn in turns)}
        return len(states) > len(turns) and not any(t.after in self._visited for t in turns)

    def trimmed(self, turns: Turns, is_sound: Callable[[Turns], object] = bool) -> Turns:
        """A whole plan without each move that its last can do without, if that `is_sound`."""
        for number in reversed(range(len(self._moves(turns)) - 1)):
            moves = self._moves(turns)
            kept = turns[: turns.index(moves[number - 1]) + 1] if number else ()
            shorter = self._imitated(moves[number + 1 :], kept)
            if self.is_whole(shorter) and is_sound(shorter):
                turns = shorter
        return turns

    def resumed(self, turns: Turns, first: Turns) -> Turns:
        """What is left of a plan once some other turns have come `first`, if it still works."""
        done = list(map(_intent, first))
        rest = self._imitated((t for t in self._moves(turns) if _intent(t) not in done), first)
        return rest if self.is_whole(rest) else ()

    def _moves(self, turns: Turns) -> Sequence[Turn]:
        """The turns, but for the clicks that only fetch a known card."""
        return [turn for turn in turns if not self.stock or turn.action != self.stock.click]

    def _imitated(self, models: Iterable[Turn], turns: Turns) -> Turns:
        for model in models:
            if (turns and self._is_over(turns)) or not (like := self._like(model, turns)):
                return ()
            turns = self.played(like, turns)
        return turns

    def _like(self, model: Turn, turns: Turns) -> Plan:
        """The action that takes the same card to the same place, after any clicks that it needs."""
        state = self._end(turns)
        for action in moves_like(state, model.before, model.action):
            if not refusal(self._rules, state, action):
                return (action,)
        if self.stock and isinstance(model.action, Move):
            for clicks, drawn, move in self.stock.plays(state):
                if intent_of(drawn, move) == _intent(model):
                    return (*[self.stock.click] * clicks, move)
        return ()

    def _is_over(self, turns: Turns) -> bool:
        return disturbs(turns[-1], self._unseen) or self._rules.is_won(turns[-1].after)

    def _end(self, turns: Turns) -> State:
        return turns[-1].after if turns else self.start
