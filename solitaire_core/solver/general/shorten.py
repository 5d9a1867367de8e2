"""Taking the detours out of a winning line, through the hooks."""

from collections.abc import Sequence
from itertools import accumulate

from solitaire_core.hints.visibility import moves_like
from solitaire_core.rules.refusals import refusal
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.results import Meter
from solitaire_core.values import Action, Click, State

# A very long line is left as it stands after this many trial moves, which take about a second.
MOST_TRIALS = 30_000
# How far the effect of leaving a move out is followed.
HORIZON = 60


def shorten(
    rules: Rules, start: State, moves: Sequence[Action], meter: Meter
) -> tuple[Action, ...]:
    """The line without each move that the rest can do without."""
    line = _WinningLine(rules, start, moves)
    length = None
    while length != len(line.moves):
        length = len(line.moves)
        for index in reversed(range(length)):
            if meter.is_overdue():
                return tuple(line.moves)
            if index < len(line.moves) and line.trials < MOST_TRIALS:
                line.try_without(index)
    return tuple(line.moves)


class _WinningLine:
    """A winning line, in which `moves[n]` leads from `states[n]` to the next."""

    def __init__(self, rules: Rules, start: State, moves: Sequence[Action]) -> None:
        self._rules = rules
        self.moves = list(moves)
        self.states = list(accumulate(moves, rules.after, initial=start))
        self.trials = 0

    def try_without(self, index: int) -> None:
        """Leave a move out, if the cards can still go where the later moves put them."""
        moves: list[Action] = []
        states = [self.states[index]]
        for later in range(index + 1, min(index + HORIZON, len(self.moves))):
            self.trials += 1
            state, model = states[-1], self.states[later]
            if not _is_done(state, model, self.moves[later]):
                like = moves_like(state, model, self.moves[later])
                move = next((move for move in like if not refusal(self._rules, state, move)), None)
                if move is None:
                    return
                moves.append(move)
                states.append(self._rules.after(state, move))
            if states[-1] == self.states[later + 1]:
                self.moves[index : later + 1], self.states[index : later + 2] = moves, states
                return
        if self._rules.is_won(states[-1]):
            self.moves[index:], self.states[index:] = moves, states


def _is_done(state: State, model: State, action: Action) -> bool:
    """Whether the cards already lie where the action puts them in the model."""
    if isinstance(action, Click):
        return False
    return state[action.target] == model[action.target] + model[action.source][-action.count :]
