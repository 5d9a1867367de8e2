"""How far apart the cards of a fan lie, in card units."""

from collections.abc import Sequence

from solitaire_core import Card
from solitaire_gui.art import CARD_HEIGHT, STRIP

SIDE_STEP = 56
_FACE_DOWN_STEP = 11
_LEAST_FACE_DOWN_STEP = 3
_COMFORTABLE_STEP = 24


def column_steps(covered: Sequence[Card], room: float, may_overflow: bool) -> list[float]:
    """The height that shows of each covered card, if together they may take up `room`.

    Face-down cards give way first. Then face-up ones do, until they would be hard to read; from
    there the top card slides off the table's edge, since its strip is all that a player needs.
    """
    ups = sum(card.face_up for card in covered)
    downs = len(covered) - ups
    down = max((room - ups * STRIP) / max(downs, 1), _LEAST_FACE_DOWN_STEP)
    down = min(down, _FACE_DOWN_STEP, room / max(downs + ups, 1))
    left = room - downs * down
    up = min(left / max(ups, 1), STRIP)
    if may_overflow and up < _COMFORTABLE_STEP:
        up = min((left + CARD_HEIGHT - STRIP) / max(ups, 1), _COMFORTABLE_STEP)
    return [up if card.face_up else down for card in covered]


def row_steps(covered: Sequence[Card], room: float) -> list[float]:
    """The width that shows of each covered card in a sideways fan."""
    steps = [SIDE_STEP if card.face_up else _FACE_DOWN_STEP for card in covered]
    squeeze = min(1, room / sum(steps)) if steps else 1
    return [step * squeeze for step in steps]
