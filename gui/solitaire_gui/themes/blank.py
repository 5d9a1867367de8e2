"""The blank card that faces and backs are printed on, and the shadow under it."""

from functools import cache

from PySide6.QtGui import QPainter, QPainterPath

from solitaire_gui.themes.drawing import brush, placed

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


def paint_veil(painter: QPainter) -> None:
    """Paint what dims the card beneath it."""
    painter.fillPath(outline(), brush("#4c101820"))


SHADOW_MARGIN = 16


def paint_shadow(painter: QPainter, lifted: bool) -> None:
    """Paint a soft shadow that reaches at most `SHADOW_MARGIN` beyond the card."""
    drop, spread, layers, colour = (
        (6, 9.5, 14, "#08000000") if lifted else (0.9, 2.4, 5, "#0d000000")
    )
    # Faint layers, crowded towards the card, add up to a blur.
    with placed(painter, y=drop):
        for layer in range(1, layers + 1):
            reach = spread * (1.3 * (layer / layers) ** 1.5 - 0.3)
            painter.fillPath(outline(-reach), brush(colour))
