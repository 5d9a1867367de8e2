"""Our large rank and suit on another maker's card, within that card's edge and on its paper."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from solitaire_core import Card
from solitaire_gui.themes.drawing import placed
from solitaire_gui.themes.faces import STRIP, paint_edge_index, paint_index

# In card units: what is kept of the card's own edge, and what its smaller copy leaves out.
_EDGE, _CUT = 2, 3.2
_RADIUS = 5
_SAMPLES = 16
# Paper that is darker than this grey takes light ink.
_DARK = 140


class Face(NamedTuple):
    """A card as its maker drew it: what paints it, the box that it fills, and its paper."""

    paint: Callable[[QPainter], None]
    box: QRectF
    paper: QColor


def paint_with_large_index(
    painter: QPainter, face: Face, card: Card, ink: str, strip: float, edge: int
) -> None:
    """Paint a face with our index inside the top `strip`, or along a sideways fan's `edge`."""
    box, ink = face.box, _ink_on(face.paper, ink)
    face.paint(painter)
    painter.fillPath(rounded_inside(box, _EDGE), face.paper)
    if edge:
        left = box.left() + 1 if edge > 0 else box.right() + edge - 1
        paint_edge_index(painter, card, ink, left, abs(edge))
        return
    with placed(painter, box.left()):
        paint_index(painter, card, ink, strip)
    # The picture shrinks to make room, so that no pip and no head is hidden.
    scale = (box.height() - _CUT - STRIP) / (box.height() - 2 * _CUT)
    with placed(painter, box.center().x(), STRIP, scale):
        painter.translate(-box.center().x(), -_CUT)
        painter.setClipPath(rounded_inside(box, _CUT))
        face.paint(painter)


def paper_colour(paint: Callable[[QPainter], None], box: QRectF) -> QColor:
    """The colour of most of a card that fills `box`: the middle one, by lightness."""
    image = QImage(_SAMPLES, _SAMPLES, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        painter.setWindow(box.toRect())
        paint(painter)
    colours = [image.pixelColor(x, y) for x, y in product(range(1, _SAMPLES - 1), repeat=2)]
    return sorted(colours, key=_grey)[len(colours) // 2]


def rounded_inside(box: QRectF, inset: float) -> QPainterPath:
    """A card's shape, moved in on every side."""
    path = QPainterPath()
    path.addRoundedRect(box - QMarginsF(inset, inset, inset, inset), _RADIUS, _RADIUS)
    return path


def _ink_on(paper: QColor, ink: str) -> str:
    """The suit's colour, or on dark paper a pale one of the same hue."""
    if _grey(paper) >= _DARK:
        return ink
    colour = QColor(ink)
    return QColor.fromHslF(colour.hslHueF(), colour.hslSaturationF(), 0.93).name()


def _grey(colour: QColor) -> float:
    return 0.3 * colour.red() + 0.59 * colour.green() + 0.11 * colour.blue()
