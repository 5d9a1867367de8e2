"""Where the arrow keys lead."""

from solitaire_core import Pile, State
from solitaire_gui.table.spots import Spot, spots_in_sight, top_spot


def across(state: State, spot: Spot, step: int) -> Spot:
    """The top of the next or previous pile in reading order, so that none is out of reach."""
    piles = [pile.id for pile in in_reading_order(state)]
    return top_spot(state, piles[(piles.index(spot.pile) + step) % len(piles)])


def along(state: State, spot: Spot, step: int) -> Spot:
    """The next face-up card down (1) or up (-1) the pile, and past the last, the next pile."""
    stops = _stops(state, spot.pile)
    onward = [stop for stop in stops if (stop.index - spot.index) * step > 0]
    if onward:
        return onward[0 if step > 0 else -1]
    here = state.pile(spot.pile)
    beyond = [pile for pile in in_reading_order(state) if (pile.y - here.y) * step > 0]
    if not beyond:
        return spot
    nearest = min(beyond, key=lambda pile: (abs(pile.y - here.y), abs(pile.x - here.x)))
    return _stops(state, nearest.id)[0 if step > 0 else -1]


def _stops(state: State, pile: str) -> list[Spot]:
    face_up = [spot for spot in spots_in_sight(state, pile) if state[pile][spot.index].face_up]
    return face_up or [top_spot(state, pile)]


def in_reading_order(state: State) -> list[Pile]:
    """The piles row by row, from left to right."""
    return sorted(state.piles, key=lambda pile: (pile.y, pile.x))
