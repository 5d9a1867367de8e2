"""The framed field below the strip. It keeps the index's suit from being counted as a pip."""

from PySide6.QtGui import QPainter

from .drawing import brush, pen
from .paths import shape

PANEL_CENTRE = 82.5
_PANEL = "M0 -51.5 L41 -51.5 Q44 -51.5 44 -48.5 L44 48.5 Q44 51.5 41 51.5 L0 51.5 Y"


def paint_ground(painter: QPainter, colour: str) -> None:
    """Fill the panel, about the origin."""
    painter.fillPath(shape(_PANEL), brush(colour))


def paint_frame(painter: QPainter, colour: str, width: float) -> None:
    """Rule a line round the panel, about the origin."""
    painter.strokePath(shape(_PANEL), pen(colour, width))
