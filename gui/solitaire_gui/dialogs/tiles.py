"""How one game looks in a grid of them."""

from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QMargins, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPainterPath, QPen, QPixmap

from solitaire_core.values.language import tr
from solitaire_gui.look import GAP, RADIUS, Type, colours, font, px

Subject = TypeVar("Subject")

_PICTURE_SHAPE = 0.62
_SUMMARY_LINES = 2
# Lengths, for `px`. The ring around the selected tile lies in the space between tiles.
_AROUND, _RING, _HEADING, _BADGE = 6, 2.5, 24, 7
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Tile(NamedTuple, Generic[Subject]):
    """A game in a grid. Tiles with equal `subject`s have the same picture.

    `move` is how far the player's game in progress has come.
    """

    subject: Subject
    name: str
    summary: str
    move: int | None = None
    record: str = ""
    heading: str = ""

    @property
    def spoken(self) -> str:
        """What a screen reader says."""
        progress = (
            "" if self.move is None else tr("In progress: move {number}").format(number=self.move)
        )
        return ". ".join(filter(None, (self.name, self.summary, progress, self.record)))


def picture_size(cell_width: int) -> QSize:
    """The size of the picture in a cell of this width."""
    width = max(cell_width - 2 * px(_AROUND), 1)
    return QSize(width, round(width * _PICTURE_SHAPE))


def cell_size(width: int, has_heading: bool) -> QSize:
    """The room for a tile, with the space around it and its heading."""
    text = _line(Type.STRONG) + _SUMMARY_LINES * _line(Type.NOTE) + px(2 * GAP + 1)
    around = 2 * px(_AROUND) + px(_HEADING) * has_heading
    return QSize(width, picture_size(width).height() + text + around)


class TilePainter:
    """Paints the parts of a tile in its cell."""

    def __init__(self, painter: QPainter, cell: QRect, has_heading: bool) -> None:
        self._painter, self._cell = painter, cell
        self._card = cell - QMargins(0, px(_HEADING) * has_heading, 0, 0) - _margins(_AROUND)
        self._picture = QRect(self._card.topLeft(), picture_size(cell.width()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def heading(self, text: str, *, is_new: bool, is_named: bool, goes_on: bool) -> None:
        """A section's name, and a line that runs on above each of its tiles."""
        band = QRect(self._card.left(), self._cell.top() + px(2), self._card.width(), px(_HEADING))
        if is_named:
            type, ink = (Type.HEADING, colours().text) if is_new else (Type.BODY, colours().muted)
            band.setLeft(band.left() + self._write(band, text, type, ink) + px(GAP))
        band += QMargins(px(_AROUND) * (not is_named), 0, px(_AROUND) * goes_on, 0)
        if band.width() > 0:
            line = QRect(band.left(), band.center().y() + 1, band.width(), px(1))
            self._painter.fillRect(line, QColor(colours().line))

    def card(self, ground: str, picture: QPixmap) -> None:
        """The tile's surface, with the picture across its top."""
        outline = _rounded(QRectF(self._card), px(RADIUS))
        self._painter.setPen(QColor(colours().line))
        self._painter.setBrush(QColor(ground))
        self._painter.drawPath(
            _rounded(QRectF(self._card).adjusted(0.5, 0.5, -0.5, -0.5), px(RADIUS))
        )
        # A brush has smooth corners, where a clip would be jagged.
        self._painter.save()
        self._painter.setClipRect(self._picture, Qt.ClipOperation.IntersectClip)
        self._painter.setBrushOrigin(self._picture.topLeft())
        self._painter.fillPath(outline, picture)
        self._painter.restore()

    def words(self, name: str, summary: str) -> None:
        """The name and the summary, under the picture."""
        line = self._card - _margins(GAP + 1)
        line.setTop(self._picture.bottom() + px(GAP + 2))
        line.setHeight(_line(Type.STRONG))
        self._write(line, name, Type.STRONG, colours().text)
        for text in _two_lines(summary, line.width()):
            line = QRect(line.left(), line.bottom() + 1, line.width(), _line(Type.NOTE))
            self._write(line, text, Type.NOTE, colours().muted)

    def badges(self, state: str, record: str) -> None:
        """The game's state across the picture's lower edge, and the record in its upper corner."""
        room = self._picture - _margins(5)
        left, right = _badge(state, room.width()), _badge(record, room.width())
        left.moveCenter(QPoint(room.left() + left.width() // 2, self._picture.bottom() - px(2)))
        right.moveTopRight(room.topRight())
        for box, text, ground in (
            (left, state, colours().notice),
            (right, record, colours().surface),
        ):
            if text:
                self._painter.fillPath(_rounded(QRectF(box), box.height() / 2), QColor(ground))
                self._write(box - QMargins(px(_BADGE), 0, 0, 0), text, Type.NOTE, colours().text)

    def ring(self, colour: str) -> None:
        """Mark the tile as selected."""
        outline = _rounded(QRectF(self._card + _margins(3)), px(RADIUS + 3))
        self._painter.strokePath(outline, QPen(QColor(colour), px(_RING)))

    def _write(self, room: QRect, text: str, type: Type, ink: str) -> int:
        """Write as much of a line as fits, and return its width."""
        metrics = QFontMetrics(font(type))
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room.width())
        self._painter.setFont(font(type))
        self._painter.setPen(QColor(ink))
        self._painter.drawText(room, _LEFT | Qt.TextFlag.TextSingleLine, text)
        return metrics.horizontalAdvance(text)


def _badge(text: str, most: int) -> QRect:
    width = QFontMetrics(font(Type.NOTE)).horizontalAdvance(text) + 2 * px(_BADGE)
    return QRect(0, 0, min(width, most), _line(Type.NOTE) + px(3))


def _two_lines(text: str, width: int) -> tuple[str, str]:
    """The words that fit on one line, and the rest."""
    metrics, words = QFontMetrics(font(Type.NOTE)), text.split(" ")
    count = 1
    while count < len(words) and metrics.horizontalAdvance(" ".join(words[: count + 1])) < width:
        count += 1
    return " ".join(words[:count]), " ".join(words[count:])


def _line(type: Type) -> int:
    return QFontMetrics(font(type)).height()


def _margins(length: float) -> QMargins:
    return QMargins(*[px(length)] * 4)


def _rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path
