"""The foundation plays that can be made for the player: safe cards, and Finish."""

from collections.abc import Collection, Sequence

from solitaire_core.hints.drawing import endless_draws
from solitaire_core.hints.memory import NO_MEMORY, Memory
from solitaire_core.hints.visibility import changes_columns, distinct_moves, goes_home
from solitaire_core.rules.rules import Rules
from solitaire_core.values import KING, Action, Card, Click, Move, State

# Only a game with a choice between foundation plays can come near this many.
_MOST_POSITIONS = 1000
# Finish is looked for after every move, so it must give up soon.
_MOST_FAILED_LINES = 12


def safe_move(rules: Rules, state: State, held: Collection[Card] = ()) -> Move | None:
    """A foundation play that provably keeps a winnable game winnable. `held` cards stay."""
    plays = (move for move in _foundation_plays(rules, state) if state[move.source][-1] not in held)
    return next((move for move in plays if rules.model.is_safe(state, move)), None)


def finish_moves(
    rules: Rules, state: State, memory: Memory = NO_MEMORY, *, may_choose: bool = False
) -> list[Action] | None:
    """The foundation plays and draws that win from here, if no unseen card has a say in that.

    Which rank to put on a foundation is the whole puzzle in a game such as Black Hole. That choice
    is left to the player, unless this `may_choose`.
    """
    unseen = {pile for pile, _ in memory.unseen(state)}
    if not unseen <= _open_stocks(rules) or rules.is_won(state):
        return None
    seen, tries = {state}, _MOST_POSITIONS if may_choose else _MOST_FAILED_LINES
    pending: list[tuple[State, list[Action]]] = [(state, [])]
    while pending and tries and len(seen) < _MOST_POSITIONS:
        state, line = pending.pop()
        choices, waiting = _choices(rules, state), len(pending)
        for move in reversed(choices) if may_choose or not _has_rivals(state, choices) else ():
            after = rules.after(state, move)
            if rules.is_won(after):
                return [*line, move]
            if after not in seen:
                seen.add(after)
                pending.append((after, [*line, move]))
        tries -= len(pending) == waiting
    return None


def _open_stocks(rules: Rules) -> set[str]:
    """The stocks whose order does not matter, since any card can be drawn at any time."""
    return {draw.stock for draw in endless_draws(rules) if draw.is_free}


def _choices(rules: Rules, state: State) -> Sequence[Action]:
    plays = _foundation_plays(rules, state)
    for move in plays:
        if rules.model.is_uncontested(state, move):
            return [move]
    return [*plays, *(each for each in rules.legal_moves(state) if _is_draw(rules, state, each))]


def _has_rivals(state: State, actions: Sequence[Action]) -> bool:
    """Whether cards of different ranks could go on one card."""
    plays = [move for move in actions if isinstance(move, Move) and state[move.target]]
    ranks = {(move.target, state[move.source][-move.count].rank) for move in plays}
    return len(ranks) > len({move.target for move in plays})


def _is_draw(rules: Rules, state: State, action: Action) -> bool:
    """Whether this is a click that only goes through a stock."""
    return (
        isinstance(action, Click)
        and not changes_columns(state, rules.after(state, action))
        and not rules.shuffles(state, action)
    )


def _foundation_plays(rules: Rules, state: State) -> list[Move]:
    """The legal moves to a foundation, the lowest card first."""
    plays = [m for m in distinct_moves(rules, state) if goes_home(state, m)]
    return sorted(plays, key=lambda m: (state[m.source][-m.count].rank - state.base_rank) % KING)
