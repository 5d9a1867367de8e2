"""The rank and suit in a card's top strip, which is all that a fan shows of it."""

from PySide6.QtGui import QPainter

from solitaire_core import Card

from .drawing import brush, placed
from .ranks import RANK_HEIGHT, rank_path
from .suits import paint_suit

STRIP = 29
_LEFT = 4.5
_RANK_WIDTH = 25
_SUIT_CENTRE = 39.6


def paint_index(painter: QPainter, card: Card, colour: str, strip: float) -> None:
    """Paint the index as large as fits in a strip of this height."""
    strip = min(strip, STRIP)
    # The margins give way faster than the lettering does.
    margin = 1 + 2.6 * max(0, (strip - 12) / (STRIP - 12)) ** 2
    scale = (strip - 2 * margin - 0.3) / RANK_HEIGHT
    middle = strip / 2 + 0.35
    # Width is not scarce, and wide letters keep their counters open.
    width_scale = scale**0.35
    with placed(painter, _LEFT + _RANK_WIDTH / 2 * width_scale, middle):
        painter.scale(width_scale, scale)
        painter.fillPath(rank_path(card.rank), brush(colour))
    with placed(painter, _LEFT + _SUIT_CENTRE * width_scale, middle):
        painter.scale(scale**0.6, scale)
        paint_suit(painter, card.suit, colour, 0, 0, RANK_HEIGHT)
