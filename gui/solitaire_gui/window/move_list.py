"""The moves of the game as a list, with a slider. Either goes to any position of the line."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPalette, QShowEvent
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
from solitaire_core.hints import describe
from solitaire_core.play.line import Line
from solitaire_core.values.language import tr
from solitaire_gui import look, widgets
from solitaire_gui.play.current_game import CurrentGame
from solitaire_gui.play.messages import Messages

NUMBER, MOVE = range(2)
_IS_AUTOMATIC = Qt.ItemDataRole.UserRole


class MoveDelegate(QStyledItemDelegate):
    """Shows the numbers, and the moves that were made for the player, in a quieter colour."""

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        if index.column() == NUMBER or index.data(_IS_AUTOMATIC):
            option.palette.setColor(QPalette.ColorRole.Text, QColor(look.colours().muted))


class MoveRows(QTreeWidget):
    """Rows of a move's number and words, and of any further columns."""

    def __init__(self, columns: int) -> None:
        super().__init__(columnCount=columns)
        self.setHeaderHidden(True)
        self.setAccessibleName(tr("Moves"))
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(0)
        self.header().setSectionResizeMode(MOVE, QHeaderView.ResizeMode.Stretch)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(MoveDelegate(self))
        look.follow(self.fit_columns)

    def add_turn(self, line: Line, index: int) -> None:
        """Add a row for a turn."""
        turn = line.turns[index]
        words = describe(line.rules, turn.before, turn.action)
        item = QTreeWidgetItem(self, [str(index + 1), words])
        item.setToolTip(MOVE, widgets.tooltip(words))
        item.setData(MOVE, _IS_AUTOMATIC, turn.automatic)

    def fit_columns(self) -> None:
        """Make room for the last number."""
        self.fit_column(NUMBER, "0" * max(2, len(str(self.topLevelItemCount()))))

    def fit_column(self, column: int, widest: str) -> None:
        """Make a column as wide as a text and its margins."""
        width = QFontMetrics(look.font()).horizontalAdvance(widest)
        self.setColumnWidth(column, width + look.px(14))


class MoveList(QWidget):
    """Row 0 is the start, and each other row the position after that move.

    It follows the game only while it shows.
    """

    def __init__(self, game: CurrentGame, messages: Messages) -> None:
        super().__init__()
        self._session, self._messages = game.session, messages
        self._line: Line | None = None
        self._turns: list[Turn] = []
        self._flagged: QTreeWidgetItem | None = None
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Position in the game"))
        self.slider.valueChanged.connect(self.go_to)
        self.rows = rows = MoveRows(2)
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

    def flag(self, row: int | None, meaning: str) -> None:
        """Make one row stand out, in place of the last."""
        if self._flagged:
            for role in (Qt.ItemDataRole.FontRole, Qt.ItemDataRole.BackgroundRole):
                self._flagged.setData(MOVE, role, None)
            self._flagged.setData(MOVE, Qt.ItemDataRole.AccessibleDescriptionRole, None)
        self._flagged = item = None if row is None else self.rows.topLevelItem(row)
        if item:
            font = QFont()
            font.setBold(True)
            item.setFont(MOVE, font)
            item.setBackground(MOVE, QColor(look.colours().notice))
            item.setData(MOVE, Qt.ItemDataRole.AccessibleDescriptionRole, meaning)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        line = self._session.line
        with QSignalBlocker(self.rows), QSignalBlocker(self.slider), self._messages.reporting():
            self._list_turns(line)
            self.rows.fit_columns()
            self.slider.setMaximum(len(line.turns))
            self.slider.setValue(line.cursor)
            if item := self.rows.topLevelItem(line.cursor):
                self.rows.setCurrentItem(item, MOVE)

    def _list_turns(self, line: Line) -> None:
        if line is not self._line:
            self._line, self._turns, self._flagged = line, [], None
            self.rows.clear()
            QTreeWidgetItem(self.rows, ["", tr("Start", context="the first position")])
        turns, kept = self._turns, line.count_kept(self._turns)
        while len(turns) > kept:
            self.rows.takeTopLevelItem(len(turns))
            turns.pop()
        for index in range(kept, len(line.turns)):
            turns.append(line.turns[index])
            self.rows.add_turn(line, index)
