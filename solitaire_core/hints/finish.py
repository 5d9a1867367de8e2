"""Winning by foundation plays alone."""

from solitaire_core.hints.safety import foundation_plays, is_uncontested
from solitaire_core.rules.rules import Rules
from solitaire_core.values.actions import Move
from solitaire_core.values.state import State, all_cards

# Only a game with a choice between foundation plays can come near this many.
_MOST_POSITIONS = 1000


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
    plays = foundation_plays(rules, state)
    return next(([move] for move in plays if is_uncontested(rules, state, move)), plays)
