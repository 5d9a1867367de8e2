"""The foundation plays that can be made for the player: safe cards, and Finish."""

from collections.abc import Collection

from solitaire_core.hints.sight import distinct_moves, goes_home
from solitaire_core.rules.rules import Rules
from solitaire_core.values import KING, Card, Move, State, all_cards

# Only a game with a choice between foundation plays can come near this many.
_MOST_POSITIONS = 1000


def safe_move(rules: Rules, state: State, held: Collection[Card] = ()) -> Move | None:
    """A foundation play that provably keeps a winnable game winnable. `held` cards stay."""
    plays = (move for move in _foundation_plays(rules, state) if state[move.source][-1] not in held)
    return next((move for move in plays if rules.model.is_safe(state, move)), None)


def finish_moves(rules: Rules, state: State) -> list[Move] | None:
    """The foundation plays that win from here, if no card lies face down and there are such."""
    if not all(card.face_up for card in all_cards(state)) or rules.is_won(state):
        return None
    seen = {state}
    pending: list[tuple[State, list[Move]]] = [(state, [])]
    while pending and len(seen) < _MOST_POSITIONS:
        state, line = pending.pop()
        for move in reversed(_choices(rules, state)):
            after = rules.after(state, move)
            if rules.is_won(after):
                return [*line, move]
            if after not in seen:
                seen.add(after)
                pending.append((after, [*line, move]))
    return None


def _choices(rules: Rules, state: State) -> list[Move]:
    plays = _foundation_plays(rules, state)
    return next(([move] for move in plays if rules.model.is_uncontested(state, move)), plays)


def _foundation_plays(rules: Rules, state: State) -> list[Move]:
    """The legal moves to a foundation, the lowest card first."""
    plays = [m for m in distinct_moves(state, rules.legal_moves(state)) if goes_home(state, m)]
    return sorted(plays, key=lambda m: (state[m.source][-m.count].rank - state.base_rank) % KING)
