"""A panel over the table or under it, with a heading, a line of text and buttons."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QPushButton, QWidget

from solitaire_gui import plain

_MOST_BUTTONS = 3
_STYLE = """
    Banner { background: rgba(14, 20, 26, 228); border: 1px solid #55ffffff; border-radius: 12px; }
    QLabel { color: white; }
    QPushButton {
        color: white; background: #33ffffff; border: 2px solid transparent; border-radius: 7px;
        padding: 5px 12px; outline: none;
    }
    QPushButton:hover { background: #55ffffff; }
    QPushButton#first { color: #2b2100; background: #ffd23f; font-weight: bold; }
    QPushButton#first:hover { background: #ffe07a; }
    QPushButton:focus { border-color: white; }
"""
_DOCKED_STYLE = "Banner { background: #18212a; border: none; border-radius: 0; }"


@dataclass(frozen=True)
class Message:
    """A `large` message stands in the middle of the table, and any other at its foot.

    One that shows while cards are in play is `docked` below the table, where it hides none.
    """

    heading: str
    text: str
    buttons: Sequence[tuple[str, Callable[[], object]]]
    large: bool = True
    docked: bool = False


class Banner(QFrame):
    """Its buttons stay the same widgets from message to message, and so keep the focus."""

    def __init__(self, table: QWidget, docked: bool) -> None:
        super().__init__(table)
        self._table, self._docked = table, docked
        self.message: Message | None = None
        self._heading, self._text = plain.label(), plain.label()
        self.buttons = [QPushButton(autoDefault=True) for _ in range(_MOST_BUTTONS)]
        self.buttons[0].setObjectName("first")
        self._layout, row = QBoxLayout(QBoxLayout.Direction.TopToBottom, self), QHBoxLayout()
        for part in (self._heading, self._text):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._layout.addWidget(part)
        self._layout.addLayout(row)
        self._layout.setSpacing(10)
        for index, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._click, index))
            row.addWidget(button)
        self.setStyleSheet(_STYLE + _DOCKED_STYLE * docked)
        if docked:
            self._layout.insertStretch(0)
            self._layout.addStretch()

    def put_up(self, message: Message) -> None:
        """Show a message in place of the last."""
        self.message = message
        font = self.font()
        font.setPointSizeF(self.fontInfo().pointSizeF() * (2.3 if message.large else 1.2))
        font.setBold(True)
        self._heading.setFont(font)
        self._heading.setText(message.heading)
        self._text.setText(message.text)
        self._text.setVisible(bool(message.text))
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(message.buttons))
        for button, (text, _) in zip(self.buttons, message.buttons, strict=False):
            button.setText(text)
        ways = QBoxLayout.Direction
        self._layout.setDirection(ways.TopToBottom if message.large else ways.LeftToRight)
        self._layout.setContentsMargins(*((28, 18) * 2 if message.large else (16, 8, 8, 8)))
        self.show()
        if not self._docked:
            self._float(message.large)

    def take_down(self) -> None:
        """Show nothing, and give the keys back to the table."""
        if any(button.hasFocus() for button in self.buttons):
            self._table.setFocus()
        self.message = None
        self.hide()

    def _float(self, large: bool) -> None:
        self._layout.activate()
        self.adjustSize()
        spare = self._table.size() - self.size()
        self.move(QPoint(spare.width() // 2, spare.height() // 2 if large else spare.height() - 10))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def _click(self, index: int, _checked: bool = False) -> None:
        if self.message:
            self.message.buttons[index][1]()
