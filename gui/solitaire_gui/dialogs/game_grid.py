"""A grid of games, each with a picture."""

from collections.abc import Callable, Sequence
from typing import Generic

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from solitaire_core import SolitaireError, State
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.settings import Settings
from solitaire_core.values.language import tr
from solitaire_gui.dialogs.deal_picture import deal_picture
from solitaire_gui.dialogs.tiles import Subject, Tile, TilePainter, cell_size, picture_size
from solitaire_gui.look import colours, px
from solitaire_gui.table.images import felt_pixmap

_LEAST_WIDTH = 172
# Pictures that are kept besides those in sight.
_SPARE_PICTURES = 16
_Index = QModelIndex | QPersistentModelIndex


class GameGrid(QListWidget, Generic[Subject]):
    """Only tiles in sight get a picture, one at a time, so that any number of games is as quick.

    `position` gives what a subject's picture shows. If it raises, `faults` says why.
    """

    failed = Signal()

    def __init__(
        self, position: Callable[[Subject], tuple[Rules, State]], settings: Settings
    ) -> None:
        super().__init__()
        self.tiles: list[Tile[Subject]] = []
        self._given: Sequence[Tile[Subject]] = ()
        self.pictures: dict[Subject, QPixmap] = {}
        self.faults: dict[Subject, str] = {}
        self._position, self._settings = position, settings
        self._columns, self._felt = 1, QPixmap()
        self._painter = QTimer(self, singleShot=True, interval=0)
        self._painter.timeout.connect(self._paint_next_picture)
        self.setAccessibleName(tr("Games"))
        self.setItemDelegate(_Delegate(self))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListWidget { background: transparent; border: none; padding: 0; }")

    @property
    def chosen(self) -> Tile[Subject] | None:
        """The selected tile."""
        return self.tiles[self.currentRow()] if self.currentRow() >= 0 else None

    @property
    def is_painting(self) -> bool:
        """Whether a tile in sight has no picture yet."""
        return any(self.tiles[row].subject not in self.pictures for row in self._rows_in_sight())

    def fill(self, tiles: Sequence[Tile[Subject]], selected: int) -> None:
        """Show these tiles, and select one, without scrolling or a signal."""
        self.blockSignals(True)
        self.setAutoScroll(False)
        scrolled = self.verticalScrollBar().value()
        self.clear()
        self._given, self.tiles = tiles, list(tiles)
        self.addItems([tile.name for tile in tiles])
        for row, tile in enumerate(tiles):
            self.item(row).setData(Qt.ItemDataRole.AccessibleTextRole, tile.spoken)
            self.item(row).setData(Qt.ItemDataRole.AccessibleDescriptionRole, tile.heading)
        self._measure()
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self.setCurrentRow(selected)
        self.setAutoScroll(True)
        self.blockSignals(False)

    def vary_chosen(self, subject: Subject) -> None:
        """Give the selected tile another picture, until this is called for another tile."""
        row, self.tiles = self.currentRow(), list(self._given)
        self.tiles[row] = self.tiles[row]._replace(subject=subject)
        self.viewport().update()

    def paint_tile(self, painter: QPainter, option: QStyleOptionViewItem, row: int) -> None:
        """Paint a tile with what there is of its picture, and ask for one that is missing."""
        tile, shades = self.tiles[row], colours()
        parts = TilePainter(painter, option.rect, bool(tile.heading))
        if tile.heading:
            self._paint_heading(parts, row)
        ground = shades.hover if option.state & QStyle.StateFlag.State_MouseOver else shades.surface
        if row == self.currentRow():
            ground = shades.chosen
            parts.ring(shades.focus if self.hasFocus() else shades.outline)
        if tile.subject not in self.pictures:
            self._painter.start()
        parts.card(ground, self.pictures.get(tile.subject, self._felt))
        parts.words(tile.name, tile.summary)
        # Translators: how far a game in progress has come, on a small badge.
        state = "" if tile.move is None else tr("At move {number}").format(number=tile.move)
        parts.badges(tr("Cannot be dealt") if tile.subject in self.faults else state, tile.record)

    def moveCursor(
        self, action: QListWidget.CursorAction, keys: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Left and Right go on to the next row, and Down reaches a last row that is short."""
        index, last, way = self.currentRow(), self.count() - 1, -1 if self.isRightToLeft() else 1
        above = index // self._columns
        below = last // self._columns - above
        page, to = max(self.height() // self.gridSize().height(), 1), QListWidget.CursorAction
        steps = {
            to.MoveLeft: -way,
            to.MoveRight: way,
            to.MoveUp: -min(above, 1) * self._columns,
            to.MoveDown: min(below, 1) * self._columns,
            to.MovePageUp: -min(above, page) * self._columns,
            to.MovePageDown: min(below, page) * self._columns,
        }
        if action not in steps:
            return super().moveCursor(action, keys)
        return self.model().index(max(min(index + steps[action], last), 0), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The tiles share the width."""
        super().resizeEvent(event)
        self._measure()

    def hideEvent(self, event: QHideEvent) -> None:
        """Free the pictures at once, since Python's collector cannot see how large they are."""
        super().hideEvent(event)
        self._painter.stop()
        self.pictures.clear()

    def _measure(self) -> None:
        # Qt wraps a row as if the scroll bar showed, and one that exactly fills the width too.
        bar = self.verticalScrollBar().sizeHint().width()
        extent = self.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent, None, self)
        width = max(self.width() - max(bar, extent) - 1, 1)
        self._columns = max(width // px(_LEAST_WIDTH), 1)
        cell = cell_size(width // self._columns, any(tile.heading for tile in self.tiles[:1]))
        if cell.width() != self.gridSize().width():
            self.pictures.clear()
            size = picture_size(cell.width())
            self._felt = felt_pixmap(size, self.devicePixelRatioF(), self._settings.felt)
        if cell != self.gridSize():
            self.setGridSize(cell)
            self.verticalScrollBar().setSingleStep(cell.height() // 6)

    def _paint_heading(self, parts: TilePainter, row: int) -> None:
        heading, column = self.tiles[row].heading, row % self._columns
        is_new = row == 0 or self.tiles[row - 1].heading != heading
        has_next = column + 1 < self._columns and row + 1 < len(self.tiles)
        goes_on = has_next and self.tiles[row + 1].heading == heading
        parts.heading(heading, is_new=is_new, is_named=is_new or column == 0, goes_on=goes_on)

    def _rows_in_sight(self) -> range:
        top, height = self.verticalOffset(), self.gridSize().height()
        lines = top // height, (top + self.viewport().height() - 1) // height + 1
        return range(lines[0] * self._columns, min(lines[1] * self._columns, len(self.tiles)))

    def _paint_next_picture(self) -> None:
        in_sight = {self.tiles[row].subject: row for row in self._rows_in_sight()}
        for subject in [each for each in self.pictures if each not in in_sight][:-_SPARE_PICTURES]:
            del self.pictures[subject]
        for subject in [each for each in in_sight if each not in self.pictures][:1]:
            self.pictures[subject] = self._picture(subject)
            self.update(self.model().index(in_sight[subject], 0))
            self._painter.start()

    def _picture(self, subject: Subject) -> QPixmap:
        size, ratio = picture_size(self.gridSize().width()), self.devicePixelRatioF()
        try:
            return deal_picture(*self._position(subject), self._settings, size, ratio)
        except SolitaireError as error:
            self.faults[subject] = str(error)
            self.failed.emit()
            return self._felt


class _Delegate(QStyledItemDelegate):
    def __init__(self, grid: GameGrid[Subject]) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._grid.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        painter.save()
        self._grid.paint_tile(painter, option, index.row())
        painter.restore()
