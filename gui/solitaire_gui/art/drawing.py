"""Filling and stroking shapes, one at a time or as the layers of a picture."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen

from .paths import shape


@contextmanager
def placed(painter: QPainter, x: float = 0, y: float = 0, scale: float = 1) -> Iterator[None]:
    """Paint about a new origin, and restore the painter afterwards."""
    painter.save()
    painter.translate(x, y)
    painter.scale(scale, scale)
    try:
        yield
    finally:
        painter.restore()


@cache
def brush(colour: str) -> QBrush:
    """A brush of the colour "#rrggbb" or "#aarrggbb"."""
    return QBrush(QColor(colour))


@cache
def pen(colour: str, width: float) -> QPen:
    """A pen with round ends and corners."""
    return QPen(
        brush(colour),
        width,
        Qt.PenStyle.SolidLine,
        Qt.PenCapStyle.RoundCap,
        Qt.PenJoinStyle.RoundJoin,
    )


def paint_picture(painter: QPainter, picture: str, colours: Mapping[str, str]) -> None:
    """Paint layers from the back: "colour: shape;" is filled, "colour width: shape;" stroked."""
    for name, width, path in _layers(picture):
        if width:
            painter.strokePath(path, pen(colours[name], width))
        else:
            painter.fillPath(path, brush(colours[name]))


@cache
def _layers(picture: str) -> list[tuple[str, float, QPainterPath]]:
    layers = []
    for layer in picture.split(";")[:-1]:
        style, source = layer.split(":")
        name, _, width = style.strip().partition(" ")
        layers.append((name, float(width or 0), shape(source)))
    return layers
