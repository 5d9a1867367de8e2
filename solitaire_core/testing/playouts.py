"""Seeded games of random play, in which the core checks every answer that a hook gives."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random

from solitaire_core.play.line import Line
from solitaire_core.rules.rules import Rules
from solitaire_core.testing.findings import Finding, failure
from solitaire_core.values import (
    Action,
    Click,
    IllegalMoveError,
    Kind,
    Move,
    PluginError,
    State,
    Turn,
)

LONGEST_GAME = 150


@dataclass(frozen=True)
class Playout:
    """A deal and the turns played in it."""

    deal: int
    start: State
    turns: tuple[Turn, ...]

    @property
    def states(self) -> list[State]:
        """The position after no turn, one turn and so on."""
        return [self.start, *(turn.after for turn in self.turns)]

    def actions(self, count: int) -> tuple[Action, ...]:
        """The first `count` actions."""
        return tuple(turn.action for turn in self.turns[:count])

    def hook_steps(self) -> Iterator[tuple[State, State]]:
        """The positions before and after each step that `click` or `settle` made."""
        for turn in self.turns:
            clicked = (turn.before,) if isinstance(turn.action, Click) else ()
            yield from pairwise(clicked + turn.steps)


def play_out(rules: Rules, deal: int) -> Playout | Finding:
    """A game played until it is won, stuck or long enough, or else the fault that ended it."""
    chance = Random(deal)
    actions: list[Action] = []
    try:
        line = Line(rules, rules.deal(deal), deal)
        seen = {line.state}
        while (legal := rules.legal_moves(line.state)) and not line.is_won:
            if len(actions) == LONGEST_GAME:
                break
            for action in _by_preference(legal, line.state, chance):
                actions[line.cursor :] = [action]
                if rules.after(line.state, action) not in seen:
                    break
            seen.add(line.play(action).after)
            if finding := _try_undo(line):
                return replace(finding, deal=deal, actions=tuple(actions))
    except PluginError as error:
        return failure(error, deal, tuple(actions))
    except IllegalMoveError as error:
        problem = f"The last action was listed as legal, and then refused: {error}"
        return Finding("forbid", problem + ". Answer from the arguments alone", deal, (*actions,))
    return Playout(deal, line.start, tuple(line.turns))


def _by_preference(legal: tuple[Action, ...], state: State, chance: Random) -> list[Action]:
    """Mostly foundation plays first, and take-backs last, so that games get somewhere."""

    def promise(action: Action) -> float:
        if not isinstance(action, Move):
            return chance.random()
        up, down = (state.pile(id).kind is Kind.FOUNDATION for id in (action.target, action.source))
        return chance.random() + (up - down) / 2

    return sorted(legal, key=promise, reverse=True)


def _try_undo(line: Line) -> Finding | None:
    try:
        with suppress(IllegalMoveError):
            line.undo_stop()
    except PluginError as error:
        return Finding(error.hook or "undo", f"{error}. It happens on Undo after these actions")
    return None
