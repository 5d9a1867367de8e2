"""Icons, drawn when they are shown and at that size: the commands', and the application's."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QIcon,
    QIconEngine,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPixmap,
)

from solitaire_core import Suit
from solitaire_gui.look import Tone, colours
from solitaire_gui.themes.blank import CARD_HEIGHT, CARD_WIDTH, paint_blank, paint_shadow
from solitaire_gui.themes.drawing import pen, placed, shape
from solitaire_gui.themes.glyphs import paint_suit, suit_colour

# Line drawings, in a box of 24 centred on the origin.
SYMBOLS = {
    "new": """M0 -9.5 L5 -9.5 Q7.5 -9.5 7.5 -7 L7.5 7 Q7.5 9.5 5 9.5 L0 9.5 Y
        M-3.5 0 L3.5 0 M0 -3.5 L0 3.5""",
    "restart": """M-7.8 2 C-6 9.6 4.6 10.4 7.5 2.8 C10.6 -6 -1.6 -12.6 -7.8 -3.6
        M-8.2 -8.6 L-8.2 -3.2 -2.8 -3.2""",
    "undo": "M-4 -8 L-8.5 -3.5 -4 1 M-8.5 -3.5 L2.5 -3.5 C10.5 -3.5 10.5 8 2.5 8 L-2 8",
    "redo": "M4 -8 L8.5 -3.5 4 1 M8.5 -3.5 L-2.5 -3.5 C-10.5 -3.5 -10.5 8 -2.5 8 L2 8",
    "hint": """M0 -9.5 C6 -9.5 8.6 -3 4.8 1 Q3 3 3 5.5 L0 5.5 Y M-2.2 9.2 L2.2 9.2""",
    "finish": "M-7 9.5 L-7 -8 C-2 -11 2 -5 8 -8 L8 2.5 C2 5.5 -2 -.5 -7 2.5",
    "games": """M2.5 -8.5 L8.5 -8.5 8.5 -2.5 2.5 -2.5 Z M2.5 2.5 L8.5 2.5 8.5 8.5 2.5 8.5 Z X""",
    "rewind": "M7 -7 L-3 0 7 7 Z M-7 -7 L-7 7",
    "verdict": """M0 -9 L0 8.5 M0 8.5 L4.5 8.5 M0 -6.5 L6.8 -5.5 10 2
        C9 5.4 4.6 5.4 3.6 2 L6.8 -5.5 X""",
    "solution": "O-5.5 0 4.2 M-1.3 0 L9.5 0 9.5 4.5 M5 0 L5 3.5",
    "statistics": "M-9 8.5 L9 8.5 M-6 4.5 L-6 -1 M0 4.5 L0 -8.5 M6 4.5 L6 -4.5",
    "settings": """M-9 -5 L1 -5 M7 -5 L9 -5 O4 -5 2.8 M-9 5 L-7 5 M-1 5 L9 5 O-4 5 2.8""",
    "help": "O0 0 9.5 M-3 -2.8 C-2.6 -6.4 3.2 -6.2 3.2 -2.6 C3.2 -.4 0 -.6 0 1.8 M0 5.2 L0 5.5",
    "refusal": "O0 0 9 M-6.2 -6.2 L6.2 6.2",
    "up": "M-7 3.5 L0 -3.5 7 3.5",
    "down": "M-7 -3.5 L0 3.5 7 -3.5",
    "review": "M-9 -8.5 L-9 8.5 9 8.5 M-5 -4.5 L0 -5.5 3 3 9 4",
    "options": "M-9 -5 L-6.5 -2.5 -2.5 -7.5 M2 -5 L9 -5 M-9 5 L-6.5 7.5 -2.5 2.5 M2 5 L9 5",
}


_DISABLED_OPACITY = 0.35
_APP_ICON_SIZES = (16, 32, 48, 64, 128)
# PySide does not hand a clone over to Qt, so without a reference here it is freed while in use.
_clones: list[QIconEngine] = []


def icon(name: str, tone: Tone | None = None) -> QIcon:
    """The line icon of that name, in whatever colour the tone or the text has when it is drawn."""
    source = SYMBOLS[name]

    def draw(painter: QPainter) -> None:
        with placed(painter, 50, 50, scale=100 / 24):
            painter.strokePath(shape(source), pen(tone.colour if tone else colours().text, 2))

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


def paint_app_icon(painter: QPainter) -> None:
    """Paint the emblem in a square of 100 units."""
    tile = QPainterPath()
    tile.addRoundedRect(3, 3, 94, 94, 21, 21)
    felt = QLinearGradient(0, 0, 0, 100)
    felt.setColorAt(0, QColor("#2f9a5f"))
    felt.setColorAt(1, QColor("#11512f"))
    painter.fillPath(tile, felt)
    _paint_card(painter, Suit.SPADES, 34, 47, -12)
    _paint_card(painter, Suit.HEARTS, 66, 54, 10)


def _paint_card(painter: QPainter, suit: Suit, x: float, y: float, angle: float) -> None:
    with placed(painter, x, y, scale=0.42):
        painter.rotate(angle)
        painter.translate(-CARD_WIDTH / 2, -CARD_HEIGHT / 2)
        paint_shadow(painter, lifted=True)
        paint_blank(painter)
        paint_suit(painter, suit, suit_colour(suit, False), CARD_WIDTH / 2, CARD_HEIGHT / 2, 68)
