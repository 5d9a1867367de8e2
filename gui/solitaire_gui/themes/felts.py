"""The cloth on the table, and what marks a pile there: its place, number, count and label."""

from functools import cache
from random import Random

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QImage, QPainter, QRadialGradient

from solitaire_gui.themes.blank import CARD_HEIGHT, CARD_WIDTH, outline
from solitaire_gui.themes.drawing import brush, paint_picture, pen, placed
from solitaire_gui.themes.glyphs import rank_path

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
_BADGE_TEXT = 16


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


_WELL = "#22000000"
_FAINT = "#50ffffff"
# Each mark is a single layer, because translucent layers would show where they overlap.
_MARKS = {
    "redeal": """faint 6: M19.6 4 C17 22 -8 26 -17.3 10 C-26 -5 -14 -21 1 -20 Q11 -19 18 -10
        M19.5 -22 L19 -9 6 -9;""",
    "spent": "faint 6: M-15 -15 L15 15 X;",
}


def paint_slot(painter: QPainter, mark: int | str | None) -> None:
    """Paint a hollow in the felt, marked with nothing, a rank, "redeal" or "spent"."""
    painter.fillPath(outline(1), brush(_WELL))
    painter.strokePath(outline(1), pen(_FAINT, 1.5))
    if isinstance(mark, int):
        with placed(painter, CARD_WIDTH / 2, CARD_HEIGHT / 2, scale=2.1):
            painter.fillPath(rank_path(mark), brush(_FAINT))
    elif mark is not None:
        with placed(painter, CARD_WIDTH / 2, CARD_HEIGHT / 2):
            paint_picture(painter, _MARKS[mark], {"faint": _FAINT})


def paint_number(painter: QPainter, number: int) -> None:
    """Paint a column's number along a card's lower edge, for the place just above the column."""
    with placed(painter):
        painter.setPen(QColor("#b4ffffff"))
        painter.setFont(_font(13))
        line = QRectF(0, CARD_HEIGHT - 16, CARD_WIDTH, 16)
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter, str(number))


def paint_count(painter: QPainter, count: int) -> None:
    """Paint a number on a badge in a card's lower right corner."""
    _paint_badge(painter, QRectF(CARD_WIDTH - 42, CARD_HEIGHT - 30, 36, 24), str(count))


def paint_label(painter: QPainter, text: str, is_raised: bool) -> None:
    """Paint a plugin's words on a badge at a card's foot, or raised above the count."""
    metrics = QFontMetricsF(_font(_BADGE_TEXT))
    # Long words are narrowed by up to a quarter before any is cut off.
    text = metrics.elidedText(
        " ".join(text.split()), Qt.TextElideMode.ElideRight, 1.25 * CARD_WIDTH - 18
    )
    width = metrics.horizontalAdvance(text) + 14
    with placed(painter, CARD_WIDTH / 2, CARD_HEIGHT - (56 if is_raised else 28)):
        painter.scale(min((CARD_WIDTH - 4) / width, 1), 1)
        _paint_badge(painter, QRectF(-width / 2, 0, width, 24), text)


def _paint_badge(painter: QPainter, badge: QRectF, text: str) -> None:
    with placed(painter):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush("#e610141a"))
        painter.drawRoundedRect(badge, 12, 12)
        painter.setPen(QColor("white"))
        painter.setFont(_font(_BADGE_TEXT))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, text)


def _font(size: int) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(True)
    return font
