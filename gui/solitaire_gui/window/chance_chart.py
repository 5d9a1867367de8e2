"""The chance to win at each move of a game."""

from itertools import groupby

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from solitaire_core.analysis.chances import Chance, won_share
from solitaire_core.analysis.findings import Findings, Tag
from solitaire_core.values.language import tr
from solitaire_gui.look import Type, colours, px, set_type
from solitaire_gui.widgets import percent, tint
from solitaire_gui.window.tags import paint_badge


class ChanceChart(QWidget):
    """The share that was won, with the unsettled share in grey above it. A click `chose` a move."""

    chose = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._chances: list[Chance | None] = []
        self._tags: dict[int, list[Tag]] = {}
        self._moves = self._cursor = 0
        set_type(self, Type.NOTE)
        self.setAccessibleName(tr("Chart of the chance to win"))

    def plot(self, found: Findings, cursor: int) -> None:
        """Show the chances that are known, and the moves that stand out."""
        self._moves, self._cursor = found.line.cursor, cursor
        self._chances = [found.counts(move) for move in range(self._moves + 1)]
        self._tags = {move: tags for move in range(self._moves) if (tags := found.tags(move))}
        shares = (percent(won_share(each)) for each in self._chances if each)
        self.setAccessibleDescription(", ".join(shares))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_scale(painter)
            for _, run in groupby(enumerate(self._chances), key=lambda each: bool(each[1])):
                self._paint_areas(painter, [(move, each) for move, each in run if each])
            painter.setPen(QPen(self.palette().text(), 1.5))
            painter.drawLine(QLineF(self._at(self._cursor, 0), self._at(self._cursor, 1)))
            for move in self._tags:
                for tag, box in self._badges(move):
                    paint_badge(painter, tag, box)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        along = (point.x() - self._plot.left()) / self._plot.width()
        # In a long game a badge is several moves wide.
        hit = [move for move in self._tags for _, box in self._badges(move) if box.contains(point)]
        self.chose.emit(hit[-1] if hit else round(self._moves * min(max(along, 0), 1)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    @property
    def _plot(self) -> QRectF:
        metrics = self.fontMetrics()
        margin = px(9)
        return QRectF(self.rect()).adjusted(
            metrics.horizontalAdvance(percent(1)) + margin + 6, margin, -margin, -margin
        )

    def _at(self, move: int, share: float) -> QPointF:
        plot = self._plot
        x = plot.left() + plot.width() * move / max(self._moves, 1)
        return QPointF(x, plot.bottom() - plot.height() * share)

    def _paint_scale(self, painter: QPainter) -> None:
        for share in (0, 0.5, 1):
            left = self._at(0, share)
            painter.setPen(QColor(colours().line))
            painter.drawLine(QLineF(left, QPointF(self._plot.right(), left.y())))
            painter.setPen(QColor(colours().muted))
            box = QRectF(0, left.y() - 20, left.x() - self._plot.top(), 40)
            aligned = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(box, aligned, percent(share))

    def _badges(self, move: int) -> list[tuple[Tag, QRectF]]:
        """The first sits on the line, and a second beside that where there is more room."""
        share = won_share(chance) if (chance := self._chances[move]) else 0
        size = px(17)
        box, step = QRectF(0, 0, size, size), size if share > 0.5 else -size
        box.moveCenter(self._at(move, share))
        return [(tag, box.translated(0, row * step)) for row, tag in enumerate(self._tags[move])]

    def _paint_areas(self, painter: QPainter, chances: list[tuple[int, Chance]]) -> None:
        won = [self._at(move, won_share(each)) for move, each in chances]
        not_lost = [self._at(move, 1 - each.lost / sum(each)) for move, each in chances]
        floor = [self._at(move, 0) for move, _ in chances]
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, upper, lower in (
            (tint(colours().good, 56), won, floor),
            (tint(colours().muted, 70), not_lost, won),
        ):
            painter.setBrush(colour)
            painter.drawPolygon(QPolygonF(upper + lower[::-1]))
        painter.setPen(QPen(QColor(colours().good), px(2)))
        painter.drawPolyline(QPolygonF(won))
