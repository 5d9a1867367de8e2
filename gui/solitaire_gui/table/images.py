"""The artwork as pixmaps, at the size and pixel ratio at which it is shown."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap

from solitaire_core import Card
from solitaire_core.storage.settings import Settings
from solitaire_gui import art

_FACES_KEPT = 120
_SLIVER = 8


class Images:
    """Paints each picture once. A new size, ratio or deck takes a new instance."""

    def __init__(self, scale: float, ratio: float, settings: Settings) -> None:
        self._scale, self._ratio, self._settings = scale, ratio, settings
        # Whole device pixels, so that a shadow is copied rather than resampled.
        self.shadow_margin = ceil(art.SHADOW_MARGIN * scale * ratio) / ratio
        self._face = lru_cache(_FACES_KEPT)(self._paint_face)
        self._back = cache(self._paint_back)
        self.slot = cache(self._paint_slot)
        self.number = cache(self._paint_number)
        self.count = lru_cache(4)(self._paint_count)
        self.shadow = cache(self._paint_shadow)

    def card(self, card: Card, strip: float = art.STRIP) -> QPixmap:
        """The card's back, or its face with the index inside the top `strip` units."""
        if card.face_up:
            return self._face(card, int(min(strip, art.STRIP)))
        return self._back(strip < _SLIVER)

    def _paint_count(self, count: int) -> QPixmap:
        return self._paint(lambda on: art.paint_count(on, count))

    def _paint_number(self, number: int) -> QPixmap:
        return self._paint(lambda on: art.paint_number(on, number))

    def _paint_face(self, card: Card, strip: int) -> QPixmap:
        four_colour = self._settings.four_colour
        strip = max(strip, art.STRIP // 4)
        return self._paint(
            lambda on: art.paint_face(on, card, four_colour=four_colour, strip=strip)
        )

    def _paint_back(self, squeezed: bool) -> QPixmap:
        return self._paint(lambda on: art.paint_back(on, self._settings.back, squeezed=squeezed))

    def _paint_slot(self, mark: int | str | None) -> QPixmap:
        return self._paint(lambda on: art.paint_slot(on, mark))

    def _paint_shadow(self, lifted: bool) -> QPixmap:
        return self._paint(lambda on: art.paint_shadow(on, lifted), self.shadow_margin)

    def _paint(self, draw: Callable[[QPainter], None], margin: float = 0) -> QPixmap:
        width, height = (
            ceil((side * self._scale + 2 * margin) * self._ratio)
            for side in (art.CARD_WIDTH, art.CARD_HEIGHT)
        )
        pixmap = QPixmap(width, height)
        pixmap.setDevicePixelRatio(self._ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(margin, margin)
            painter.scale(self._scale, self._scale)
            draw(painter)
        return pixmap
