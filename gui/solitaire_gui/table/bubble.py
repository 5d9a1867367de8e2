"""A hint's reason, a refusal or a verdict, in a speech bubble on the felt."""

import re

from PySide6.QtCore import QMarginsF, QPointF, QRect, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QFrame, QWidget

from solitaire_gui import look
from solitaire_gui.look import RADIUS, Type, px
from solitaire_gui.play.messages import Messages, Remark
from solitaire_gui.table.free_room import CLEARANCE, card_boxes, distance, free_room
from solitaire_gui.table.spots import Spot, top_spot
from solitaire_gui.table.view import TableView
from solitaire_gui.themes.icons import icon

# Widths for the words, the best first.
_WIDTHS = (330, 230, 520, 150, 900)
_PADDING, _ICON = 10, 20
_TAIL = CLEARANCE - 2
_REFUSAL_MS = 6000
_WRAPPED = Qt.TextFlag.TextWordWrap.value


class Bubble(QWidget):
    """Lies near the cards concerned, and lets the mouse through.

    Its words move to the status line once cards are picked up, and a refusal's after a while.
    """

    def __init__(self, view: TableView, messages: Messages) -> None:
        super().__init__(view)
        self._view, self._messages = view, messages
        self.remark: Remark | None = None
        self._spots: list[Spot] = []
        self._aim: QRectF | None = None
        self.body = QRectF()
        self._timer = QTimer(self, singleShot=True, interval=_REFUSAL_MS)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        messages.remarked.connect(self._put_up)
        messages.said.connect(self._take_down)
        view.resized.connect(self._place)
        view.caught_up.connect(self._place)
        view.game.updated.connect(self._follow_pause)
        view.lifted.connect(self._retire)
        self._timer.timeout.connect(self._retire)

    def _put_up(self, remark: Remark) -> None:
        self.remark = remark
        self._spots = [] if remark.kind == "verdict" else self._view.concerned
        self.setAccessibleName(self._messages.text)
        self._place()
        self.show()
        self.raise_()
        if remark.kind == "refusal":
            self._timer.start()

    def _take_down(self) -> None:
        self.remark = None
        self._timer.stop()
        self.hide()

    def _retire(self) -> None:
        if self.remark:
            self._messages.say(self._messages.text, aloud=False)

    def _follow_pause(self) -> None:
        if self._view.game.paused:
            self._retire()

    def _place(self) -> None:
        if not self.remark:
            return
        table, concerned = self._view.table, list(map(self._group_box, self._spots))
        banners = [each for each in self._view.findChildren(QFrame) if each.parent() is self._view]
        taken = card_boxes(table) + self._view.marks.arrow_boxes()
        taken += [QRectF(banner.geometry()) for banner in banners if banner.isVisible()]
        widest = table.width() - px(2 * CLEARANCE) - self._frame().width()
        sizes = [self._size(self.remark, min(px(width), int(widest))) for width in _WIDTHS]
        self.body = body = free_room(sizes, table.sceneRect(), taken, concerned)
        self._aim = min(concerned, key=lambda box: distance(body, box), default=None)
        self.setGeometry((body + QMarginsF(*[px(CLEARANCE)] * 4)).toRect())
        self.update()

    def _group_box(self, spot: Spot) -> QRectF:
        geometry, state = self._view.table.geometry, self._view.table.state
        return geometry.box(state, spot).united(geometry.box(state, top_spot(state, spot.pile)))

    def _frame(self) -> QSizeF:
        """What the bubble adds to the size of its words."""
        return QSizeF(px(_ICON) + 3 * px(_PADDING), 2 * px(_PADDING))

    def _size(self, remark: Remark, width: int) -> QSizeF:
        words = QRect()
        for _, _, box in _paragraphs(remark, width):
            words = words.united(box)
        return QSizeF(words.width() + 1, words.height()) + self._frame()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.remark:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-self.pos())
            outline = _outline(self.body, self._aim)
            painter.fillPath(outline.translated(0, px(2)), QColor(0, 0, 0, 60))
            painter.setPen(QPen(QColor(self.remark.tone.colour), px(1.5)))
            painter.setBrush(QColor(look.colours().surface))
            painter.drawPath(outline)
            self._paint_words(painter, self.remark)

    def _paint_words(self, painter: QPainter, remark: Remark) -> None:
        side, padding = px(_ICON), px(_PADDING)
        painter.translate(self.body.topLeft() + QPointF(padding, padding))
        icon(remark.kind, remark.tone).paint(painter, 0, (look.lines(1) - side) // 2, side, side)
        painter.translate(side + padding * 3 // 4, 0)
        painter.setPen(QColor(look.colours().text))
        width = round(self.body.width() - self._frame().width())
        for type, text, box in _paragraphs(remark, width):
            painter.setFont(look.font(type))
            painter.drawText(QRect(0, box.y(), width, box.height()), _WRAPPED, text)


def _paragraphs(remark: Remark, width: int) -> list[tuple[Type, str, QRect]]:
    """The heading and the text, each with the place that it takes when wrapped."""
    found, top = [], 0
    for type, words in ((Type.STRONG, remark.heading), (Type.BODY, remark.text)):
        # The number of "column 3" would often stand alone on the last line.
        if text := re.sub(r" (?=\d+$)", "\N{NO-BREAK SPACE}", words):
            box = QFontMetrics(look.font(type)).boundingRect(0, top, width, 0, _WRAPPED, text)
            found.append((type, text, box))
            top += box.height() + px(3)
    return found


def _outline(body: QRectF, aim: QRectF | None) -> QPainterPath:
    """A tail points at the aim, if that lies straight across from one of the sides."""
    path, tail = QPainterPath(), QPainterPath()
    path.addRoundedRect(body, px(RADIUS), px(RADIUS))
    if aim is None:
        return path
    inset, length = px(RADIUS + _TAIL), px(_TAIL)
    x = min(max(aim.center().x(), body.left() + inset), body.right() - inset)
    y = min(max(aim.center().y(), body.top() + inset), body.bottom() - inset)
    if aim.left() <= x <= aim.right():
        way = QPointF(0, -1 if aim.top() < body.top() else 1)
        root = QPointF(x, body.center().y() + way.y() * (body.height() / 2 - 1))
    elif aim.top() <= y <= aim.bottom():
        way = QPointF(-1 if aim.left() < body.left() else 1, 0)
        root = QPointF(body.center().x() + way.x() * (body.width() / 2 - 1), y)
    else:
        return path
    across = QPointF(way.y(), way.x()) * length
    tail.addPolygon(QPolygonF([root - across, root + way * length, root + across]))
    return path.united(tail)
