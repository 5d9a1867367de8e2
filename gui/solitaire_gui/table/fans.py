"""How far a fan spreads its cards, in card units."""

from collections.abc import Sequence

from solitaire_core import Card, Fan, Pile
from solitaire_gui.themes.blank import CARD_HEIGHT
from solitaire_gui.themes.faces import INDEX_WIDTH, STRIP

# A sideways fan of a few cards shows their usual index, and a long one a narrower index.
_SIDE_STEP, _EDGE_STEP = INDEX_WIDTH, 40
FACE_DOWN_STEP = 11
LEAST_FACE_DOWN_STEP = 6
COMFORTABLE_STEP = 20


def blocker_of(pile: Pile, piles: Sequence[Pile]) -> Pile | None:
    """The nearest pile in the way of this one's fan."""
    if pile.fan is Fan.DOWN:
        below = [other for other in piles if abs(other.x - pile.x) < 1 and other.y > pile.y]
        return min(below, key=lambda other: other.y, default=None)
    way = -1 if pile.fan is Fan.LEFT else 1
    level = [p for p in piles if abs(p.y - pile.y) < 1 and (p.x - pile.x) * way > 0]
    return min(level, key=lambda other: other.x * way, default=None)


def side_step(pile: Pile) -> float:
    """The width that shows of each card of a sideways fan, given room."""
    return _SIDE_STEP if pile.shown or pile.capacity else _EDGE_STEP


def column_steps(covered: Sequence[Card], room: float, may_overflow: bool) -> list[float]:
    """The height that shows of each covered card, if together they may take up `room`.

    Face-down cards give way first. Then face-up ones do, until they would be hard to read; from
    there the top card slides off the table's edge, since its strip is all that a player needs.
    """
    ups = sum(card.face_up for card in covered)
    downs = len(covered) - ups
    down = max((room - ups * STRIP) / max(downs, 1), LEAST_FACE_DOWN_STEP)
    down = min(down, FACE_DOWN_STEP, room / max(downs + ups, 1))
    left = room - downs * down
    up = min(left / max(ups, 1), STRIP)
    if may_overflow and up < COMFORTABLE_STEP:
        up = min((left + CARD_HEIGHT - STRIP) / max(ups, 1), COMFORTABLE_STEP)
    return [up if card.face_up else down for card in covered]


def row_steps(covered: Sequence[Card], room: float, full: float) -> list[float]:
    """The width that shows of each covered card in a sideways fan."""
    steps = [full if card.face_up else FACE_DOWN_STEP for card in covered]
    squeeze = min(1, room / sum(steps)) if steps else 1
    return [step * squeeze for step in steps]
