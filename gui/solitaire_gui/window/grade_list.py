"""The moves of a reviewed game, with their marks and the chance after each."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy, QStyleOptionViewItem, QTreeWidgetItem

from solitaire_core.analysis.chances import settled_share
from solitaire_core.analysis.findings import Findings, Tag
from solitaire_core.values.language import tr
from solitaire_gui import look, widgets
from solitaire_gui.look import GAP, Type, px
from solitaire_gui.window.move_list import MOVE, MoveDelegate, MoveRows
from solitaire_gui.window.tags import paint_badge, tag_tone

_CHANCE = MOVE + 1
_TAGS = Qt.ItemDataRole.UserRole + 1
_BADGE = 16
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

_Index = QModelIndex | QPersistentModelIndex


class GradeList(MoveRows):
    """Choosing a row shows the position before its move, and the last row shows the end."""

    chose = Signal(int)

    def __init__(self) -> None:
        super().__init__(_CHANCE + 1)
        self._found: Findings | None = None
        self._shown: dict[int, object] = {}
        self.setItemDelegateForColumn(MOVE, _TaggedMove(self))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.currentItemChanged.connect(lambda row: self.chose.emit(self.indexOfTopLevelItem(row)))

    def fit_columns(self) -> None:
        """Make room for the last number, and for any chance."""
        super().fit_columns()
        self.fit_column(_CHANCE, widgets.percent(1))

    def show_findings(self, found: Findings, cursor: int) -> None:
        """Fill in what is new. It scrolls only when the cursor is on another row."""
        with QSignalBlocker(self):
            if found is not self._found:
                self._list(found)
            for index in range(found.line.cursor):
                self._fill_in(found, index)
            if (row := self.topLevelItem(cursor)) and row is not self.currentItem():
                self.setCurrentItem(row, MOVE)
                self.scrollToItem(row, self.ScrollHint.PositionAtCenter)

    def _list(self, found: Findings) -> None:
        self._found, self._shown = found, {}
        self.clear()
        for index in range(found.line.cursor):
            self.add_turn(found.line, index)
        QTreeWidgetItem(self, ["", tr("The last position")])
        self.fit_columns()

    def _fill_in(self, found: Findings, index: int) -> None:
        counts, tags, row = found.counts(index + 1), found.tags(index), self.topLevelItem(index)
        if not row or self._shown.get(index) == (counts, tags):
            return
        self._shown[index] = counts, tags
        if counts:
            share = settled_share(counts)
            row.setText(_CHANCE, "?" if share is None else widgets.percent(share))
            row.setToolTip(_CHANCE, tr("Your chance to win after this move"))
            row.setTextAlignment(_CHANCE, _RIGHT)
        if tags:
            words = ", ".join(tag.text for tag in tags)
            row.setData(MOVE, _TAGS, [tag.value for tag in tags])
            row.setToolTip(MOVE, widgets.tooltip(f"{row.text(MOVE)}\n{words}"))
            row.setData(MOVE, Qt.ItemDataRole.AccessibleDescriptionRole, words)


class _TaggedMove(MoveDelegate):
    """A move's words, and at the right its badges, with the first one's name if that has room."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: _Index) -> None:
        super().initStyleOption(option, index)
        if tags := _tags(index):
            room = _room_for_words(option, tags)
            option.text = option.fontMetrics.elidedText(option.text, option.textElideMode, room)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        super().paint(painter, option, index)
        if not (tags := _tags(index)):
            return
        cell, side = QRectF(option.rect), px(_BADGE)
        for tag in reversed(tags):
            paint_badge(
                painter, tag, QRectF(cell.right() - side, cell.center().y() - side / 2, side, side)
            )
            cell.setRight(cell.right() - side - px(3))
        font, name = look.font(Type.NOTE), tags[0].text
        spare = _room_for_words(option, tags) - option.fontMetrics.horizontalAdvance(index.data())
        if QFontMetrics(font).horizontalAdvance(name) <= spare:
            painter.save()
            painter.setFont(font)
            painter.setPen(QColor(tag_tone(tags[0]).colour))
            painter.drawText(cell, _RIGHT, name)
            painter.restore()


def _tags(index: _Index) -> list[Tag]:
    return [Tag(value) for value in index.data(_TAGS) or ()]


def _room_for_words(option: QStyleOptionViewItem, tags: list[Tag]) -> int:
    return option.rect.width() - len(tags) * px(_BADGE + 3) - px(GAP + 2)
