"""What the panels beside the table have in common."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from solitaire_gui.look import GAP, px
from solitaire_gui.play.messages import Messages


class Panel(QWidget):
    """A column at least as wide as `width`, for `px`. Esc in it is `escaped`."""

    escaped = Signal()

    def __init__(self, name: str, width: int, messages: Messages) -> None:
        super().__init__()
        self._messages, self._width = messages, width
        self.setAccessibleName(name)
        self.column = QVBoxLayout(self)

    def measure(self) -> None:
        """Take the sizes of the look in force."""
        self.column.setContentsMargins(px(GAP), px(2), px(GAP), px(2))
        self.column.setSpacing(px(GAP) - 1)
        # Another language's buttons may need more.
        self.setMinimumWidth(max(px(self._width), self.column.minimumSize().width()))

    def button(self, text: str, effect: Callable[[], object]) -> QPushButton:
        """A button whose refusals are reported. A click on it leaves the keys where they are."""

        def clicked() -> None:
            with self._messages.reporting():
                effect()

        made = QPushButton(text, autoDefault=True)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        made.clicked.connect(clicked)
        return made

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)
