"""A panel with a message and buttons, over the table or under it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QPushButton

from solitaire_gui import look, widgets
from solitaire_gui.look import GAP, MARGIN, Type, px
from solitaire_gui.play.messages import Messages
from solitaire_gui.table.free_room import card_boxes, free_room
from solitaire_gui.table.view import TableView

# A caption and its effect.
Button = tuple[str, Callable[[], object]]

_MOST_BUTTONS = 5


@dataclass(frozen=True)
class Announcement:
    """What a banner says. A `large` one stands in the middle of the table, any other near its foot.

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

    def __init__(self, table: TableView, docked: bool, messages: Messages) -> None:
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
        for index, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._click, index))
            row.addWidget(button)
        self.setProperty("docked", docked)
        if docked:
            self._text.setAlignment(Qt.AlignmentFlag.AlignVCenter)
            self._layout.setStretchFactor(self._text, 1)

    def put_up(self, announcement: Announcement) -> None:
        """Show an announcement in place of the last."""
        self.announcement = announcement
        look.set_type(self._heading, Type.DISPLAY if announcement.large else Type.HEADING)
        self._heading.setText(announcement.heading)
        self._text.setText(announcement.text)
        self._text.setVisible(bool(announcement.text))
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(announcement.buttons))
        for button, (text, _) in zip(self.buttons, announcement.buttons, strict=False):
            button.setText(text)
        look.set_primary(self.buttons[0], announcement.suggests)
        self._arrange(announcement)
        self.show()
        if not self._docked:
            self._float(announcement.large)

    def _arrange(self, announcement: Announcement) -> None:
        ways = QBoxLayout.Direction
        has_prose = bool(announcement.text) and not (announcement.large or self._docked)
        is_tall = announcement.large or has_prose
        self._layout.setDirection(ways.TopToBottom if is_tall else ways.LeftToRight)
        margins = (MARGIN, 12) * 2 if has_prose else (MARGIN, GAP, GAP, GAP)
        self._layout.setContentsMargins(*map(px, (28, 20) * 2 if announcement.large else margins))
        self._layout.setSpacing(px(12 if announcement.large or self._docked else GAP))
        self._text.setWordWrap(has_prose or self._docked)
        # A height that followed the text would resize the table with every move.
        self._text.setMinimumHeight(look.lines(2.25) * self._docked)

    def take_down(self) -> None:
        """Show nothing, and give the keys back to the table."""
        if any(button.hasFocus() for button in self.buttons):
            self._table.setFocus()
        self.announcement = None
        self.hide()

    def _float(self, large: bool) -> None:
        self._fit()
        if self.width() > self._table.width() and not large:
            self._layout.setDirection(QBoxLayout.Direction.TopToBottom)
            self._fit()
        table, box = self._table.table, QRectF(self.rect())
        box.moveCenter(QRectF(self._table.rect()).center())
        if not large:
            box = free_room([QSizeF(self.size())], table.sceneRect(), card_boxes(table))
        self.move(box.topLeft().toPoint())

    def _fit(self) -> None:
        self._layout.activate()
        self.adjustSize()
        if self._text.wordWrap():
            # Qt would wrap a sentence that the table has room for.
            unwrapped = self._text.fontMetrics().size(0, self._text.text()).width() + px(3 * MARGIN)
            width = min(unwrapped, self._table.width() - px(2 * GAP))
            width = max(width, self.minimumSizeHint().width())
            self.resize(width, self.heightForWidth(width))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def _click(self, index: int, _checked: bool = False) -> None:
        if self.announcement:
            with self._messages.reporting():
                self.announcement.buttons[index][1]()
