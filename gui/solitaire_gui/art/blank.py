"""The blank card that faces and backs are printed on."""

from functools import cache

from PySide6.QtGui import QPainter, QPainterPath

from .drawing import brush

CARD_WIDTH = 100
CARD_HEIGHT = 140
CORNER_RADIUS = 7
PAPER = "#fffdf8"
_EDGE = "#8f8b80"


@cache
def outline(inset: float = 0) -> QPainterPath:
    """The card's rounded rectangle, moved in on every side."""
    radius = max(CORNER_RADIUS - inset, 2.5)
    path = QPainterPath()
    path.addRoundedRect(
        inset, inset, CARD_WIDTH - 2 * inset, CARD_HEIGHT - 2 * inset, radius, radius
    )
    return path


def paint_blank(painter: QPainter) -> None:
    """Paper with a fine edge, which parts one card from the next in a fan."""
    painter.fillPath(outline(), brush(_EDGE))
    painter.fillPath(outline(0.7), brush(PAPER))
