"""The badges of the moves that stand out in a review. Each has a shape or a sign of its own."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPolygonF

from solitaire_core.analysis.findings import Tag

# A colour, and the sign on a disc. Luck is a triangle instead.
_LOOKS = {
    Tag.INACCURACY: ("#8f7400", "?!"),
    Tag.MISTAKE: ("#cf5c00", "?"),
    Tag.BLUNDER: ("#c5221f", "??"),
    Tag.TRAP: ("#5f6368", "\N{MULTIPLICATION SIGN}"),
    Tag.LOSS: ("#5f6368", "\N{MULTIPLICATION SIGN}"),
    Tag.GOOD_LUCK: ("#1a73e8", ""),
    Tag.BAD_LUCK: ("#8e44d0", ""),
}


def paint_badge(painter: QPainter, tag: Tag, box: QRectF) -> None:
    """Paint a tag's badge in a square."""
    (colour, sign), box = _LOOKS[tag], box.adjusted(0.5, 0.5, -0.5, -0.5)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor("white"), 1))
    painter.setBrush(QColor(colour))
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
