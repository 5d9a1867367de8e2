"""A place that a player can point at: one card, or a pile itself."""

from dataclasses import dataclass

from solitaire_core import Card, Fan, Move, State

SLOT = -1


@dataclass(frozen=True, slots=True)
class Spot:
    """A pile's id, and a card's index from the bottom or `SLOT`."""

    pile: str
    index: int = SLOT

    def card(self, state: State) -> Card | None:
        """The card that lies here, if one does."""
        cards = state[self.pile]
        return cards[self.index] if 0 <= self.index < len(cards) else None

    def count(self, state: State) -> int:
        """The size of the group that starts here."""
        return len(state[self.pile]) - self.index


def top_spot(state: State, pile: str) -> Spot:
    """The pile's top card, or its slot if it is empty."""
    return Spot(pile, len(state[pile]) - 1)


def lifted_spot(state: State, move: Move) -> Spot:
    """The card that a move picks up."""
    return Spot(move.source, len(state[move.source]) - move.count)


def first_in_sight(state: State, pile: str) -> int:
    """The index of the lowest card that is not wholly under another."""
    place = state.pile(pile)
    shown = 1 if place.fan is Fan.NONE else place.shown
    return max(0, len(state[pile]) - shown) if shown else 0


def spots_in_sight(state: State, pile: str) -> list[Spot]:
    """The cards that can be seen, from the bottom up."""
    return [Spot(pile, index) for index in range(first_in_sight(state, pile), len(state[pile]))]
