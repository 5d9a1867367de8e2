"""What marks a pile: its place when empty, its number, and the number of its cards."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from .blank import CARD_HEIGHT, CARD_WIDTH, outline
from .drawing import brush, paint_picture, pen, placed
from .ranks import rank_path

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
    badge = QRectF(CARD_WIDTH - 42, CARD_HEIGHT - 30, 36, 24)
    with placed(painter):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush("#e610141a"))
        painter.drawRoundedRect(badge, 12, 12)
        painter.setPen(QColor("white"))
        painter.setFont(_font(16))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(count))


def _font(size: int) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(True)
    return font
