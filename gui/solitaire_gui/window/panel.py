"""What the panels beside the table have in common."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from solitaire_gui.play.messages import Messages


class Panel(QWidget):
    """A column at least as wide as so many digits. Esc in it is `escaped`."""

    escaped = Signal()

    def __init__(self, name: str, digits: int, messages: Messages) -> None:
        super().__init__()
        self._messages = messages
        self.setAccessibleName(name)
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("0" * digits))
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(8, 6, 8, 4)

    def button(self, text: str, effect: Callable[[], object]) -> QPushButton:
        """A button whose refusals are reported. A click on it leaves the keys where they are."""

        def clicked() -> None:
            with self._messages.reporting():
                effect()

        made = QPushButton(text, autoDefault=True)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        made.clicked.connect(clicked)
        return made

    def add_row(self, *buttons: QPushButton) -> None:
        """Put buttons side by side."""
        self.column.addLayout(row := QHBoxLayout())
        for button in buttons:
            row.addWidget(button)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)
