"""A turn in words, for a player who cannot see it."""

from collections import Counter

from solitaire_core import Card, Move, State, Turn
from solitaire_core.hints import describe
from solitaire_core.values.state import all_cards, cards_at_home
from solitaire_core.values.words import card_name, sentence, tr


def narrate(turn: Turn) -> str:
    """What moved, what turned up, and what left for the foundations by itself."""
    parts = [sentence(describe(turn.before, turn.action, spoken=True))]
    if shown := _face_up(turn.after) - _face_up(turn.before):
        names = ", ".join(map(card_name, shown.elements()))
        parts.append(tr("Turned up: {cards}").format(cards=names))
    played = turn.steps[0] if isinstance(turn.action, Move) else turn.before
    if cleared := (cards_at_home(turn.after) - cards_at_home(played)).total():
        parts.append(tr("Cards cleared: {count}").format(count=cleared))
    return ". ".join(parts)


def _face_up(state: State) -> Counter[Card]:
    return Counter(card for card in all_cards(state) if card.face_up)
