"""Icons that are drawn when they are shown, at the size they are shown."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QIconEngine, QPainter, QPixmap

from .drawing import pen, placed
from .logo import paint_app_icon
from .paths import shape
from .symbols import SYMBOLS

_DISABLED_OPACITY = 0.35
_APP_ICON_SIZES = (16, 32, 48, 64, 128)
# PySide does not hand a clone over to Qt, so without a reference here it is freed while in use.
_clones: list[QIconEngine] = []


def icon(name: str, colour: QColor | str) -> QIcon:
    """The line icon of that name."""
    source, ink = SYMBOLS[name], QColor(colour).name(QColor.NameFormat.HexArgb)

    def draw(painter: QPainter) -> None:
        with placed(painter, 50, 50, scale=100 / 24):
            painter.strokePath(shape(source), pen(ink, 2))

    return QIcon(_Engine(draw))


def app_icon() -> QIcon:
    """The icon of the window."""
    return QIcon(_Engine(paint_app_icon))


class _Engine(QIconEngine):
    """Scales a drawing of 100 by 100 units to whatever Qt asks for."""

    def __init__(self, draw: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._draw = draw

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        side = min(rect.width(), rect.height())
        x, y = rect.x() + (rect.width() - side) / 2, rect.y() + (rect.height() - side) / 2
        with placed(painter, x, y, scale=side / 100):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if mode == QIcon.Mode.Disabled:
                painter.setOpacity(painter.opacity() * _DISABLED_OPACITY)
            self._draw(painter)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        if not pixmap.isNull():
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                self.paint(painter, pixmap.rect(), mode, state)
        return pixmap

    def availableSizes(self, *_: object, **__: object) -> list[QSize]:
        # A window manager is handed pixmaps of just these sizes.
        return [QSize(side, side) for side in _APP_ICON_SIZES]

    def clone(self) -> QIconEngine:
        _clones.append(_Engine(self._draw))
        return _clones[-1]
