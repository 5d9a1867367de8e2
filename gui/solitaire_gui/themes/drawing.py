"""Shapes in a small language, and filling and stroking them as the layers of a picture.

Each command is a letter and absolute coordinates. More coordinates repeat the command.

    M x y               start an outline
    L x y               line
    Q cx cy x y         quadratic curve
    C ax ay bx by x y   cubic curve
    O x y r             circle
    Z                   close the outline
    Y                   complete the outline with its reflection in x = 0
    X                   add a separate reflection of everything so far
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QTransform


def _circle(path: QPainterPath, x: float, y: float, radius: float) -> None:
    path.addEllipse(QPointF(x, y), radius, radius)


def _reflection(path: QPainterPath) -> QPainterPath:
    # Reversed, it winds as the original does, so an overlap of the two is not a hole.
    return QTransform.fromScale(-1, 1).map(path).toReversed()


def _complete(path: QPainterPath) -> None:
    path.connectPath(_reflection(path))
    path.closeSubpath()


def _pair(path: QPainterPath) -> None:
    path.addPath(_reflection(path))


@cache
def shape(source: str) -> QPainterPath:
    """The path that `source` describes. It is shared, so copy it before changing it."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for letter in "MLQCOZYX":
        source = source.replace(letter, "|" + letter)
    for command in source.split("|")[1:]:
        _extend(path, command[0], [*map(float, command[1:].split())])
    return path


def _extend(path: QPainterPath, letter: str, numbers: list[float]) -> None:
    if letter in "ZYX":
        {"Z": QPainterPath.closeSubpath, "Y": _complete, "X": _pair}[letter](path)
        return
    add, count = _SEGMENTS[letter]
    for start in range(0, len(numbers), count):
        add(path, *numbers[start : start + count])


_SEGMENTS: dict[str, tuple[Callable[..., None], int]] = {
    "M": (QPainterPath.moveTo, 2),
    "L": (QPainterPath.lineTo, 2),
    "Q": (QPainterPath.quadTo, 4),
    "C": (QPainterPath.cubicTo, 6),
    "O": (_circle, 3),
}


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
