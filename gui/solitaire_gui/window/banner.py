"""A panel with a message and buttons, over the table or under it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QPushButton, QWidget

from solitaire_gui import widgets
from solitaire_gui.play.messages import Messages

# A caption and its effect.
Button = tuple[str, Callable[[], object]]

_MOST_BUTTONS = 5
_GAP = 10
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
class Announcement:
    """What a banner says. A `large` one stands in the middle of the table, any other at its foot.

    One that shows while cards are in play is `docked` below the table, where it hides none.
    If it `suggests` its first button, that stands out. `dismiss` is what Esc does.
    """

    heading: str
    text: str
    buttons: Sequence[Button]
    large: bool = True
    docked: bool = False
    suggests: bool = True
    takes_focus: bool = False
    dismiss: Callable[[], object] | None = None


class Banner(QFrame):
    """A heading, a text and buttons, which stay the same widgets and so keep the focus."""

    def __init__(self, table: QWidget, docked: bool, messages: Messages) -> None:
        super().__init__(table)
        self._table, self._docked, self._messages = table, docked, messages
        self.announcement: Announcement | None = None
        self._heading, self._text = widgets.label(), widgets.label()
        self.buttons = [QPushButton(autoDefault=True) for _ in range(_MOST_BUTTONS)]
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
            self._text.setAlignment(Qt.AlignmentFlag.AlignVCenter)
            # A height that followed the text would resize the table with every move.
            self._text.setMinimumHeight(2 * self._text.fontMetrics().lineSpacing() + 4)
            self._layout.setStretchFactor(self._text, 1)

    def put_up(self, announcement: Announcement) -> None:
        """Show an announcement in place of the last."""
        self.announcement = announcement
        font = self.font()
        font.setPointSizeF(self.fontInfo().pointSizeF() * (2.3 if announcement.large else 1.2))
        font.setBold(True)
        self._heading.setFont(font)
        self._heading.setText(announcement.heading)
        self._text.setText(announcement.text)
        self._text.setVisible(bool(announcement.text))
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(announcement.buttons))
        for button, (text, _) in zip(self.buttons, announcement.buttons, strict=False):
            button.setText(text)
        self._suggest(announcement.suggests)
        ways = QBoxLayout.Direction
        has_prose = bool(announcement.text) and not (announcement.large or self._docked)
        is_tall = announcement.large or has_prose
        self._layout.setDirection(ways.TopToBottom if is_tall else ways.LeftToRight)
        margins = (16, 10) * 2 if has_prose else (16, 8, 8, 8)
        self._layout.setContentsMargins(*((28, 18) * 2 if announcement.large else margins))
        self._text.setWordWrap(has_prose or self._docked)
        self.show()
        if not self._docked:
            self._float(announcement.large)

    def take_down(self) -> None:
        """Show nothing, and give the keys back to the table."""
        if any(button.hasFocus() for button in self.buttons):
            self._table.setFocus()
        self.announcement = None
        self.hide()

    def _suggest(self, suggests: bool) -> None:
        first = self.buttons[0]
        if bool(first.objectName()) != suggests:
            first.setObjectName("first" * suggests)
            first.style().polish(first)

    def _float(self, large: bool) -> None:
        self._fit()
        if self.width() > self._table.width() and not large:
            self._layout.setDirection(QBoxLayout.Direction.TopToBottom)
            self._fit()
        spare = self._table.size() - self.size()
        self.move(spare.width() // 2, spare.height() // 2 if large else spare.height() - _GAP)

    def _fit(self) -> None:
        self._layout.activate()
        self.adjustSize()
        if self._text.wordWrap():
            # Qt would wrap a sentence that the table has room for.
            unwrapped = self._text.fontMetrics().size(0, self._text.text()).width() + 4 * _GAP
            width = min(unwrapped, self._table.width() - 2 * _GAP)
            width = max(width, self.minimumSizeHint().width())
            self.resize(width, self.heightForWidth(width))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def _click(self, index: int, _checked: bool = False) -> None:
        if self.announcement:
            with self._messages.reporting():
                self.announcement.buttons[index][1]()
