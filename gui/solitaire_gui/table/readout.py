"""What a screen reader calls each pile and card. Hidden cards stay hidden."""

from solitaire_core import State
from solitaire_core.values.words import card_name, pile_name, tr
from solitaire_gui.table.spots import SLOT, Spot


def spot_name(state: State, spot: Spot) -> str:
    """Such as "queen of clubs, column 2, 3 cards on top" or "column 2, 7 cards, 2 face down"."""
    pile, cards = state.pile(spot.pile), state[spot.pile]
    if spot.index == SLOT:
        parts = [pile_name(pile), _card_count(len(cards)) if cards else tr("empty")]
        if hidden := sum(not card.face_up for card in cards):
            parts.append(tr("{count} face down").format(count=hidden))
    else:
        parts = [card_name(cards[spot.index]), pile_name(pile)]
        if above := spot.count(state) - 1:
            parts.append(tr("{cards} on top").format(cards=_card_count(above)))
    if cards and state.is_covered(pile):
        parts.append(tr("covered"))
    return ", ".join(parts)


def _card_count(count: int) -> str:
    return tr("1 card") if count == 1 else tr("{count} cards").format(count=count)
