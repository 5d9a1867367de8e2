"""The cloth on the table."""

from functools import cache
from random import Random

from PySide6.QtCore import QRect
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient

from .drawing import placed

# The colour under the lamp and in the far corners.
_CLOTHS = {
    "green": ("#237a4b", "#0e4429"),
    "blue": ("#29669c", "#112f52"),
    "red": ("#8a2b38", "#44111b"),
    "purple": ("#5c4488", "#291c45"),
    "grey": ("#4d555f", "#20242a"),
}
FELTS = tuple(_CLOTHS)
_GRAIN_SIZE = 96


def paint_felt(painter: QPainter, rect: QRect, felt: str) -> None:
    """Cover `rect`, in pixels, with one of `FELTS`."""
    light, dark = _CLOTHS[felt]
    lamp = QRadialGradient(0.5, 0.38, 0.85)
    lamp.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    lamp.setColorAt(0.1, QColor(light))
    lamp.setColorAt(1, QColor(dark))
    with placed(painter):
        painter.fillRect(rect, lamp)
        painter.fillRect(rect, QBrush(_grain()))


@cache
def _grain() -> QImage:
    """A tile of faint dark specks, which also hides the bands of the gradient."""
    specks = Random(1).randbytes(_GRAIN_SIZE**2).translate(bytes(range(16)) * 16)
    tile = QImage(specks, _GRAIN_SIZE, _GRAIN_SIZE, QImage.Format.Format_Alpha8)
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
