"""The shadow under a card."""

from PySide6.QtGui import QPainter

from .blank import outline
from .drawing import brush, placed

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
