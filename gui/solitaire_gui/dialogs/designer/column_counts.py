"""The numbers of a design's deal: how many cards each column gets, and how many lie face down."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QSpinBox

from solitaire_core.design.choices import COLUMN_COUNTS, LONGEST_COLUMN
from solitaire_core.design.columns import Columns
from solitaire_core.values.language import tr
from solitaire_gui import widgets
from solitaire_gui.look import GAP, Type, px

_MOST = max(COLUMN_COUNTS)


class ColumnCounts(widgets.Card):
    """Two rows of boxes, one box for each column, and each row's total. All can be changed."""

    changed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._columns = Columns((), ())
        self.column.addLayout(grid := QGridLayout())
        grid.setSpacing(px(3))
        self._grid = grid
        # Translators: a short heading over the totals of cards.
        grid.addWidget(widgets.label(tr("In all"), Type.NOTE), 0, 1)
        grid.addWidget(widgets.label(tr("In each column"), Type.NOTE), 0, 3, 1, _MOST)
        grid.setColumnMinimumWidth(2, px(GAP))
        grid.setColumnStretch(_MOST + 3, 1)
        self.total, self.heights = self._add_row(
            tr("Cards dealt"), tr("Cards in column {number}"), 1
        )
        self.total_down, self.down = self._add_row(
            tr("Face down", context="how many cards"), tr("Face-down cards in column {number}"), 2
        )
        self.total.valueChanged.connect(lambda n: self.changed.emit(self._columns.with_total(n)))
        self.total_down.valueChanged.connect(
            lambda n: self.changed.emit(self._columns.with_down(n))
        )

    def show_columns(self, columns: Columns) -> None:
        """Show these numbers. Each box goes only as far as leaves a face-up card in each column."""
        self._columns, count, heights = columns, len(columns.up), columns.heights
        _set(self.total, columns.total, count, count * LONGEST_COLUMN)
        _set(self.total_down, sum(columns.down), 0, columns.total - count)
        for index, (height, down) in enumerate(zip(self.heights, self.down, strict=True)):
            height.setVisible(index < count)
            down.setVisible(index < count)
            if index < count:
                _set(height, heights[index], 1, LONGEST_COLUMN)
                _set(down, columns.down[index], 0, heights[index] - 1)

    def _add_row(self, title: str, spoken: str, row: int) -> tuple[QSpinBox, list[QSpinBox]]:
        total, boxes = _box(title, 58), []
        self._grid.addWidget(label := widgets.label(title), row, 0)
        label.setContentsMargins(0, 0, px(4), 0)
        self._grid.addWidget(total, row, 1)
        for index in range(_MOST):
            boxes.append(box := _box(spoken.format(number=index + 1), 29))
            box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
            box.valueChanged.connect(self._read_columns)
            self._grid.addWidget(box, row, index + 3)
        return total, boxes

    def _read_columns(self) -> None:
        def values(boxes: Sequence[QSpinBox]) -> list[int]:
            return [box.value() for box in boxes[: len(self._columns.up)]]

        self.changed.emit(Columns.of(values(self.heights), values(self.down)))


def _box(name: str, width: int) -> QSpinBox:
    box = QSpinBox()
    box.setKeyboardTracking(False)  # Or typing "30" would first reshape the deal for 3.
    box.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.setAccessibleName(name)
    box.setFixedWidth(px(width))
    return box


def _set(box: QSpinBox, value: int, least: int, most: int) -> None:
    with QSignalBlocker(box):
        box.setRange(least, max(most, value))
        box.setValue(value)
