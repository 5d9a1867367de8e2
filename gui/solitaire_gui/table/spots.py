"""A place that a player can point at, one card or a pile itself, and where the arrow keys lead."""

from collections.abc import Sequence
from dataclasses import dataclass

from solitaire_core import Card, Fan, Move, Pile, State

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


def first_in_sight(state: State, pile: Pile) -> int:
    """The index of the lowest card that is not wholly under another."""
    shown = 1 if pile.fan is Fan.NONE else pile.shown
    return max(0, len(state[pile]) - shown) if shown else 0


def spot_in_sight(state: State, pile: str, index: int) -> Spot:
    """The spot with this index, or the pile's top if other cards hide it."""
    is_hidden = index < first_in_sight(state, state.pile(pile))
    return top_spot(state, pile) if is_hidden else Spot(pile, index)


def spots_in_sight(state: State, pile: Pile | str) -> list[Spot]:
    """The cards that can be seen, from the bottom up. An id stands for the pile as dealt."""
    place = state.pile(pile) if isinstance(pile, str) else pile
    return [Spot(place.id, at) for at in range(first_in_sight(state, place), len(state[place]))]


def piles_with_slots(state: State) -> list[Pile]:
    """The piles whose place is marked on the felt. Slots that overlap would only clutter it."""
    covers = {id for pile in state.piles for id in pile.covered_by}
    return [
        pile
        for pile in state.piles
        if pile.id not in covers
        and all((over.x, over.y) == (pile.x, pile.y) for over in map(state.pile, pile.covered_by))
    ]


def across(state: State, piles: Sequence[Pile], spot: Spot, step: int) -> Spot:
    """The top of the next or previous of all the piles, so that none is out of reach."""
    ids = [pile.id for pile in piles]
    return top_spot(state, ids[(ids.index(spot.pile) + step) % len(ids)])


def along(state: State, piles: Sequence[Pile], spot: Spot, step: int) -> Spot:
    """The next face-up card down (1) or up (-1) the pile, and past the last, the next pile."""
    here = next(pile for pile in piles if pile.id == spot.pile)
    onward = [stop for stop in _stops(state, here) if (stop.index - spot.index) * step > 0]
    if onward:
        return onward[0 if step > 0 else -1]
    beyond = [pile for pile in piles if (pile.y - here.y) * step > 0]
    if not beyond:
        return spot
    nearest = min(beyond, key=lambda pile: abs(pile.y - here.y) + abs(pile.x - here.x))
    return _stops(state, nearest)[0 if step > 0 else -1]


def _stops(state: State, pile: Pile) -> list[Spot]:
    face_up = [spot for spot in spots_in_sight(state, pile) if state[pile][spot.index].face_up]
    return face_up or [top_spot(state, pile.id)]
