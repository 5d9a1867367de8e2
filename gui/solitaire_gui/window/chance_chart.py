"""The chance to win at each move of a game."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from solitaire_core.analysis.chances import Chance, won_share
from solitaire_core.values.words import tr
from solitaire_gui.widgets import tint

WON_COLOUR, LOSS_COLOUR = "#2e9e5b", "#d93025"
_UNSETTLED_COLOUR = "#50808080"


class ChanceChart(QWidget):
    """The share that was won, with the unsettled share in grey above it. A click `chose` a move."""

    chose = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._chances: Sequence[Chance] = ()
        self._moves = self._cursor = 0
        self._losing_move: int | None = None
        self.setMinimumHeight(64)
        self.setMaximumHeight(220)
        self.setAccessibleName(tr("Chart of the chance to win"))

    def plot(
        self, chances: Sequence[Chance], moves: int, cursor: int, losing_move: int | None
    ) -> None:
        """Show the first positions' chances, in a game of so many moves."""
        self._chances, self._moves = chances, moves
        self._cursor, self._losing_move = cursor, losing_move
        self.setAccessibleDescription(", ".join(f"{won_share(c):.0%}" for c in chances))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), self.palette().base())
            self._paint_scale(painter)
            self._paint_areas(painter)
            if self._losing_move:
                band = QRectF(self._at(self._losing_move - 1, 1), self._at(self._losing_move, 0))
                painter.fillRect(band.adjusted(-1, 0, 1, 0), tint(LOSS_COLOUR, 140))
            painter.setPen(QPen(self.palette().text(), 1.5))
            painter.drawLine(QLineF(self._at(self._cursor, 0), self._at(self._cursor, 1)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        along = (event.position().x() - self._plot.left()) / self._plot.width()
        self.chose.emit(round(self._moves * min(max(along, 0), 1)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    @property
    def _plot(self) -> QRectF:
        metrics = self.fontMetrics()
        margin = metrics.height() / 2 + 1
        return QRectF(self.rect()).adjusted(
            metrics.horizontalAdvance("100%") + 8, margin, -8, -margin
        )

    def _at(self, move: int, share: float) -> QPointF:
        plot = self._plot
        x = plot.left() + plot.width() * move / max(self._moves, 1)
        return QPointF(x, plot.bottom() - plot.height() * share)

    def _paint_scale(self, painter: QPainter) -> None:
        for share in (0, 0.5, 1):
            left = self._at(0, share)
            painter.setPen(self.palette().mid().color())
            painter.drawLine(QLineF(left, QPointF(self._plot.right(), left.y())))
            painter.setPen(self.palette().text().color())
            box = QRectF(0, left.y() - 20, left.x() - 4, 40)
            aligned = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(box, aligned, f"{share:.0%}")

    def _paint_areas(self, painter: QPainter) -> None:
        chances = list(enumerate(self._chances))
        won = [self._at(move, won_share(each)) for move, each in chances]
        not_lost = [self._at(move, 1 - each.lost / sum(each)) for move, each in chances]
        floor = [self._at(move, 0) for move, _ in chances]
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, upper, lower in (
            (tint(WON_COLOUR, 110), won, floor),
            (QColor(_UNSETTLED_COLOUR), not_lost, won),
        ):
            painter.setBrush(colour)
            painter.drawPolygon(QPolygonF(upper + lower[::-1]))
        painter.setPen(QPen(QColor(WON_COLOUR), 2))
        painter.drawPolyline(QPolygonF(won))
