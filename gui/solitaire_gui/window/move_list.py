"""The moves of the game as a list, with a slider. Either goes to any position of the line."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QPainter, QPalette, QShowEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QSlider,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from solitaire_core import Turn
from solitaire_core.analysis.chances import Chance, won_share
from solitaire_core.hints import describe
from solitaire_core.play.line import Line
from solitaire_core.values.words import tr
from solitaire_gui import widgets
from solitaire_gui.play.current_game import CurrentGame
from solitaire_gui.play.messages import Messages
from solitaire_gui.window.chance_chart import LOSS_COLOUR, WON_COLOUR

_NUMBER, _MOVE, _CHANCE = range(3)
_SHARE = Qt.ItemDataRole.UserRole
_MARK_COLOUR = "#ffc61a"


class MoveList(QWidget):
    """Row 0 is the start, and each other row the position after that move.

    It follows the game only while it shows.
    """

    def __init__(self, game: CurrentGame, messages: Messages, *, has_chances: bool) -> None:
        super().__init__()
        self._session, self._messages = game.session, messages
        self._line: Line | None = None
        self._turns: list[Turn] = []
        self._flagged: QTreeWidgetItem | None = None
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Position in the game"))
        self.slider.valueChanged.connect(self.go_to)
        self.rows = rows = QTreeWidget(columnCount=2 + has_chances)
        rows.setHeaderHidden(True)
        rows.setAccessibleName(tr("Moves"))
        rows.setRootIsDecorated(False)
        rows.setUniformRowHeights(True)
        rows.header().setStretchLastSection(False)
        rows.header().setSectionResizeMode(_MOVE, QHeaderView.ResizeMode.Stretch)
        rows.setColumnWidth(_CHANCE, rows.fontMetrics().horizontalAdvance("000100%"))
        rows.setItemDelegateForColumn(_CHANCE, _ShareBar(rows))
        rows.currentItemChanged.connect(lambda item: self.go_to(rows.indexOfTopLevelItem(item)))
        self.setFocusProxy(rows)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.slider)
        layout.addWidget(rows)
        game.updated.connect(self._refresh)

    def go_to(self, cursor: int) -> None:
        """Go to the position after that many moves, or say why the rules refuse."""
        if cursor not in (-1, self._session.line.cursor):
            with self._messages.reporting():
                self._session.go_to(cursor)
            # The list is still choosing its row, and must not be corrected before it has done so.
            QTimer.singleShot(0, self, self._refresh)

    def show_chances(self, chances: Sequence[Chance]) -> None:
        """Put each position's chance beside its move."""
        for row, chance in enumerate(chances):
            if (item := self.rows.topLevelItem(row)) and not item.text(_CHANCE):
                item.setText(_CHANCE, f"{won_share(chance):.0%}")
                item.setData(_CHANCE, _SHARE, won_share(chance))

    def flag(self, row: int | None, meaning: str, *, is_loss: bool = False) -> None:
        """Make one row stand out, in place of the last."""
        if self._flagged:
            for role in (Qt.ItemDataRole.FontRole, Qt.ItemDataRole.BackgroundRole):
                self._flagged.setData(_MOVE, role, None)
            self._flagged.setData(_MOVE, Qt.ItemDataRole.AccessibleDescriptionRole, None)
        self._flagged = item = None if row is None else self.rows.topLevelItem(row)
        if item:
            font, colour = self.rows.font(), LOSS_COLOUR if is_loss else _MARK_COLOUR
            font.setBold(True)
            item.setFont(_MOVE, font)
            item.setBackground(_MOVE, widgets.tint(colour, 90))
            item.setData(_MOVE, Qt.ItemDataRole.AccessibleDescriptionRole, meaning)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        line = self._session.line
        with QSignalBlocker(self.rows), QSignalBlocker(self.slider), self._messages.reporting():
            self._list_turns(line)
            self._fit_numbers(len(line.turns))
            self.slider.setMaximum(len(line.turns))
            self.slider.setValue(line.cursor)
            if item := self.rows.topLevelItem(line.cursor):
                self.rows.setCurrentItem(item, _MOVE)

    def _fit_numbers(self, last: int) -> None:
        """Room for the last number, and a digit's width for the margins."""
        digits = max(3, len(str(last))) + 1
        self.rows.setColumnWidth(_NUMBER, self.rows.fontMetrics().horizontalAdvance("0" * digits))

    def _list_turns(self, line: Line) -> None:
        if line is not self._line:
            self._line, self._turns, self._flagged = line, [], None
            self.rows.clear()
            QTreeWidgetItem(self.rows, ["", tr("Start")])
        turns, kept = self._turns, line.count_kept(self._turns)
        while len(turns) > kept:
            self.rows.takeTopLevelItem(len(turns))
            turns.pop()
        for turn in line.turns[kept:]:
            words = describe(line.rules, turn.before, turn.action)
            turns.append(turn)
            item = QTreeWidgetItem(self.rows, [str(len(turns)), words])
            item.setToolTip(_MOVE, widgets.tooltip(words))
            if turn.automatic:
                item.setForeground(_MOVE, self.palette().brush(QPalette.ColorRole.PlaceholderText))


class _ShareBar(QStyledItemDelegate):
    """A bar behind the figure, so that the column reads as a chart."""

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        bar = QRectF(option.rect).adjusted(0, 1, 0, -1)
        bar.setWidth(bar.width() * (index.data(_SHARE) or 0))
        painter.fillRect(bar, widgets.tint(WON_COLOUR, 110))
        super().paint(painter, option, index)
