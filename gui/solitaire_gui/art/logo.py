"""The application's emblem: two cards on a square of felt."""

from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from solitaire_core import Suit

from .blank import CARD_HEIGHT, CARD_WIDTH, paint_blank
from .drawing import placed
from .shadows import paint_shadow
from .suits import paint_suit, suit_colour


def paint_app_icon(painter: QPainter) -> None:
    """Paint the emblem in a square of 100 units."""
    tile = QPainterPath()
    tile.addRoundedRect(3, 3, 94, 94, 21, 21)
    felt = QLinearGradient(0, 0, 0, 100)
    felt.setColorAt(0, QColor("#2f9a5f"))
    felt.setColorAt(1, QColor("#11512f"))
    painter.fillPath(tile, felt)
    _paint_card(painter, Suit.SPADES, 34, 47, -12)
    _paint_card(painter, Suit.HEARTS, 66, 54, 10)


def _paint_card(painter: QPainter, suit: Suit, x: float, y: float, angle: float) -> None:
    with placed(painter, x, y, scale=0.42):
        painter.rotate(angle)
        painter.translate(-CARD_WIDTH / 2, -CARD_HEIGHT / 2)
        paint_shadow(painter, lifted=True)
        paint_blank(painter)
        paint_suit(painter, suit, suit_colour(suit, False), CARD_WIDTH / 2, CARD_HEIGHT / 2, 68)
