"""The artwork as pixmaps, at the size and pixel ratio at which it is shown."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from math import ceil

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap

from solitaire_core import Card
from solitaire_gui.themes.blank import (
    CARD_HEIGHT,
    CARD_WIDTH,
    SHADOW_MARGIN,
    paint_shadow,
    paint_veil,
)
from solitaire_gui.themes.decks import Deck
from solitaire_gui.themes.faces import STRIP, paint_edge
from solitaire_gui.themes.felts import (
    paint_count,
    paint_felt,
    paint_label,
    paint_number,
    paint_slot,
)

_FACES_KEPT = 120
_LABELS_KEPT = 32
_SLIVER = 8


class Images:
    """Paints each picture once. A new size, ratio or deck takes a new instance.

    Its caches do not refer back to it. Python's collector cannot see how large pixmaps are, and
    would leave a hundred megabytes of them in cycles.
    """

    def __init__(self, scale: float, ratio: float, deck: Deck) -> None:
        # Whole device pixels, so that a shadow is copied rather than resampled.
        self.shadow_margin = ceil(SHADOW_MARGIN * scale * ratio) / ratio
        paint = partial(_paint, scale, ratio, 0)
        self._face = lru_cache(_FACES_KEPT)(partial(paint, _paint_face, deck))
        self._minds_cover = deck.minds_cover
        self._back = cache(partial(paint, deck.paint_back))
        self.slot = cache(partial(paint, paint_slot))
        self.number = cache(partial(paint, paint_number))
        self.count = lru_cache(4)(partial(paint, paint_count))
        self.label = lru_cache(_LABELS_KEPT)(partial(paint, paint_label))
        self.veil = cache(partial(paint, paint_veil))
        self.shadow = cache(partial(_paint, scale, ratio, self.shadow_margin, paint_shadow))

    def card(
        self, card: Card, strip: float = STRIP, is_covered: bool = False, edge: int = 0
    ) -> QPixmap:
        """The card's back, or its face with the index inside the top `strip` or along an `edge`."""
        if card.face_up:
            strip = max(int(min(strip, STRIP)), STRIP // 4)
            return self._face(card, strip, is_covered and self._minds_cover, edge)
        return self._back(squeezed=strip < _SLIVER)


def felt_pixmap(size: QSize, ratio: float, felt: str) -> QPixmap:
    """A table of this size with no cards on it."""
    pixmap = QPixmap(ceil(size.width() * ratio), ceil(size.height() * ratio))
    pixmap.setDevicePixelRatio(ratio)
    with QPainter(pixmap) as painter:
        # At a fractional ratio, the pixmap is a little larger than `size`.
        paint_felt(painter, QRect(QPoint(), size + QSize(1, 1)), felt)
    return pixmap


def _paint_face(
    painter: QPainter, deck: Deck, card: Card, strip: float, is_covered: bool, edge: int
) -> None:
    deck.paint_face(painter, card, strip, is_covered)
    if edge:
        paint_edge(painter, card, four_colour=deck.four_colour, edge=edge)


def _paint(
    scale: float,
    ratio: float,
    margin: float,
    draw: Callable[..., None],
    *arguments: object,
    **options: object,
) -> QPixmap:
    sides = (CARD_WIDTH, CARD_HEIGHT)
    width, height = (ceil((side * scale + 2 * margin) * ratio) for side in sides)
    pixmap = QPixmap(width, height)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(margin, margin)
        painter.scale(scale, scale)
        draw(painter, *arguments, **options)
    return pixmap
