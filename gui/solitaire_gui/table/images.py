"""The artwork as pixmaps, at the size and pixel ratio at which it is shown."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from math import ceil
from weakref import WeakValueDictionary

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from solitaire_core import Card
from solitaire_gui.themes.blank import (
    CARD_HEIGHT,
    CARD_WIDTH,
    SHADOW_MARGIN,
    paint_shadow,
    paint_veil,
)
from solitaire_gui.themes.decks import Deck
from solitaire_gui.themes.faces import STRIP
from solitaire_gui.themes.felts import (
    paint_count,
    paint_felt,
    paint_label,
    paint_number,
    paint_slot,
)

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
        self.box = box = deck.box
        self._paint_face = partial(paint, deck.paint_face)
        self._usual_face = cache(self._paint_face)
        # A fan that tightens needs new faces at each step, so these last only while they show.
        self._fitted_faces = WeakValueDictionary[tuple[Card, int, int], QPixmap]()
        self._has_large_index = deck.has_large_index
        self._back = cache(partial(paint, deck.paint_back))
        self.slot = cache(partial(paint, _shaped(paint_slot, box)))
        self.number = cache(partial(paint, paint_number))
        self.count = lru_cache(4)(partial(paint, _raised(paint_count, box)))
        self.label = lru_cache(_LABELS_KEPT)(partial(paint, _raised(paint_label, box)))
        self.veil = cache(partial(paint, _shaped(paint_veil, box)))
        shadow = _shaped(paint_shadow, box)
        self.shadow = cache(partial(_paint, scale, ratio, self.shadow_margin, shadow))

    def card(self, card: Card, strip: float = STRIP, edge: int = 0) -> QPixmap:
        """The card's back, or its face with the index inside the top `strip` or along an `edge`."""
        if not card.face_up:
            return self._back(squeezed=strip < _SLIVER)
        if not self._has_large_index or (strip >= STRIP and not edge):
            return self._usual_face(card)
        fit = card, max(int(min(strip, STRIP)), STRIP // 4), edge
        if (face := self._fitted_faces.get(fit)) is None:
            face = self._fitted_faces[fit] = self._paint_face(*fit)
        return face


def felt_pixmap(size: QSize, ratio: float, felt: str) -> QPixmap:
    """A table of this size with no cards on it."""
    pixmap = QPixmap(ceil(size.width() * ratio), ceil(size.height() * ratio))
    pixmap.setDevicePixelRatio(ratio)
    with QPainter(pixmap) as painter:
        # At a fractional ratio, the pixmap is a little larger than `size`.
        paint_felt(painter, QRect(QPoint(), size + QSize(1, 1)), felt)
    return pixmap


def _shaped(draw: Callable[..., None], box: QRectF) -> Callable[..., None]:
    """Fit what has the shape of our cards to that of a deck's."""
    across, down = box.width() / CARD_WIDTH, box.height() / CARD_HEIGHT
    return partial(_transformed, QTransform(across, 0, 0, down, box.x(), box.y()), draw)


def _raised(draw: Callable[..., None], box: QRectF) -> Callable[..., None]:
    """Move what lies at the foot of our cards to that of a deck's."""
    return partial(_transformed, QTransform.fromTranslate(0, box.bottom() - CARD_HEIGHT), draw)


def _transformed(
    transform: QTransform,
    draw: Callable[..., None],
    painter: QPainter,
    *more: object,
    **named: object,
) -> None:
    painter.setTransform(transform, combine=True)
    draw(painter, *more, **named)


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
