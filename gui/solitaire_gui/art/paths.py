"""A small language for shapes, parsed on first use.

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

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QTransform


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
