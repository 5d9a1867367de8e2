"""The badges of the moves that stand out in a review. Each has a shape or a sign of its own."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPolygonF

from solitaire_core.analysis.findings import Tag
from solitaire_gui.look import Tone, colours

# A tone, and the sign on a disc. Luck is a triangle instead.
_LOOKS = {
    Tag.INACCURACY: (Tone.CAUTION, "?!"),
    Tag.MISTAKE: (Tone.BAD, "?"),
    Tag.BLUNDER: (Tone.BAD, "??"),
    Tag.TRAP: (Tone.MUTED, "\N{MULTIPLICATION SIGN}"),
    Tag.LOSS: (Tone.MUTED, "\N{MULTIPLICATION SIGN}"),
    Tag.GOOD_LUCK: (Tone.LUCK, ""),
    Tag.BAD_LUCK: (Tone.LUCK, ""),
}


def tag_tone(tag: Tag) -> Tone:
    """The colour of a tag's badge and of its name."""
    return _LOOKS[tag][0]


def paint_badge(painter: QPainter, tag: Tag, box: QRectF) -> None:
    """Paint a tag's badge in a square."""
    (tone, sign), box = _LOOKS[tag], box.adjusted(0.5, 0.5, -0.5, -0.5)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(colours().surface), 1))
    painter.setBrush(QColor(tone.colour))
    if sign:
        font = QFont(painter.font().family(), weight=QFont.Weight.Bold)
        font.setPixelSize(round(0.7 * box.height()))
        painter.setFont(font)
        painter.drawEllipse(box)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, sign)
    else:
        ends = box.top() + 1, box.bottom() - 1
        tip, base = ends if tag is Tag.GOOD_LUCK else reversed(ends)
        corners = (box.center().x(), tip), (box.left(), base), (box.right(), base)
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    painter.restore()
