"""The moves of a reviewed game, with their marks and the chance after each."""

from PySide6.QtCore import QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QHeaderView, QTreeWidgetItem

from solitaire_core.analysis.chances import settled_share
from solitaire_core.analysis.findings import Findings, Tag
from solitaire_core.values.words import tr
from solitaire_gui.widgets import picture_icon
from solitaire_gui.window.move_list import MOVE, MoveRows
from solitaire_gui.window.tags import paint_badge

_TAG, _CHANCE = range(MOVE + 1, MOVE + 3)


class GradeList(MoveRows):
    """Choosing a row shows the position before its move, and the last row shows the end.

    A move's first tag has a column, and the badge of a second goes before its words.
    """

    chose = Signal(int)

    def __init__(self) -> None:
        super().__init__(_CHANCE + 1)
        self._found: Findings | None = None
        self._shown: dict[int, object] = {}
        metrics = self.fontMetrics()
        self.header().setMinimumSectionSize(0)
        self.header().setSectionResizeMode(_TAG, QHeaderView.ResizeMode.ResizeToContents)
        self.setColumnWidth(_CHANCE, metrics.horizontalAdvance("0100%"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(3 * metrics.lineSpacing())
        self.currentItemChanged.connect(lambda row: self.chose.emit(self.indexOfTopLevelItem(row)))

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
        self.fit_numbers(found.line.cursor)

    def _fill_in(self, found: Findings, index: int) -> None:
        counts, tags, row = found.counts(index + 1), found.tags(index), self.topLevelItem(index)
        if not row or self._shown.get(index) == (counts, tags):
            return
        self._shown[index] = counts, tags
        if counts:
            share = settled_share(counts)
            row.setText(_CHANCE, "?" if share is None else f"{share:.0%}")
            row.setToolTip(_CHANCE, tr("Your chance to win after this move"))
            row.setTextAlignment(
                _CHANCE, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            )
        for column, tag in zip((_TAG, MOVE), tags, strict=False):
            row.setIcon(column, self._badge(tag))
        if tags:
            words = ", ".join(tag.text for tag in tags)
            row.setText(_TAG, tags[0].text)
            row.setToolTip(_TAG, words)
            row.setData(MOVE, Qt.ItemDataRole.AccessibleDescriptionRole, words)

    def _badge(self, tag: Tag) -> QIcon:
        side = round(self.fontMetrics().height() * self.devicePixelRatioF())
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_badge(painter, tag, QRectF(pixmap.rect()))
        return picture_icon(pixmap)
