"""A chart of recent results."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from solitaire_core.storage.statistics import Result
from solitaire_core.values.words import tr

_GAMES = 40
_WON, _HELPED, _LOST = "#2e9e5b", "#e0a526", "#c9483f"


def outcome(result: Result) -> str:
    """How a game ended, in a word or three."""
    if not result.won:
        return tr("Lost")
    return tr("Won with help") if result.helped else tr("Won")


class Chart(QWidget):
    """A bar for each game, as long as its moves. Wins rise and losses hang, whatever the colour."""

    def __init__(self) -> None:
        super().__init__()
        self._results: Sequence[Result] = ()
        self.setFixedHeight(112)
        self.setAccessibleName(tr("Recent results"))

    def show_results(self, results: Sequence[Result]) -> None:
        """Chart the last of these, given oldest first."""
        self._results = results[-_GAMES:]
        self.setAccessibleDescription(", ".join(map(outcome, self._results)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), self.palette().base())
            heading = QRectF(self.rect()).adjusted(8, 4, -8, 0)
            heading.setHeight(self.fontMetrics().height())
            self._paint_heading(painter, heading)
            self._paint_bars(
                painter, QRectF(heading.bottomLeft(), QPointF(heading.right(), self.height()))
            )

    def _paint_heading(self, painter: QPainter, line: QRectF) -> None:
        words = tr("Recent games, by their moves") if self._results else tr("No games yet")
        painter.drawText(line, words)
        right = line.right()
        for colour, name in (
            (_LOST, tr("Lost")),
            (_HELPED, tr("Won with help")),
            (_WON, tr("Won")),
        ):
            left = right - self.fontMetrics().horizontalAdvance(name)
            painter.drawText(QRectF(left, line.top(), right - left + 2, line.height()), name)
            painter.fillRect(QRectF(left - 13, line.center().y() - 4.5, 9, 9), QColor(colour))
            right = left - 26

    def _paint_bars(self, painter: QPainter, area: QRectF) -> None:
        area = area.adjusted(0, 4, 0, -6)
        level, step = area.center().y(), area.width() / _GAMES
        most = max((result.moves for result in self._results), default=0) or 1
        painter.fillRect(QRectF(area.left(), level - 0.5, area.width(), 1), self.palette().mid())
        painter.setPen(Qt.PenStyle.NoPen)
        for index, result in enumerate(self._results):
            length = max(4, area.height() / 2 * result.moves / most)
            top = level - length if result.won else level
            painter.setBrush(QColor((_HELPED if result.helped else _WON) if result.won else _LOST))
            painter.drawRoundedRect(
                QRectF(area.left() + index * step, top, step * 0.75, length), 2, 2
            )
