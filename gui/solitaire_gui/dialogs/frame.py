"""What every dialog has in common."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QPushButton,
    QScrollArea,
    QStyle,
    QVBoxLayout,
    QWidget,
)

from solitaire_core.values.language import tr
from solitaire_gui import widgets
from solitaire_gui.look import GAP, MARGIN, px, set_primary
from solitaire_gui.play.messages import Messages

# The real frame is not known until a dialog shows.
_FRAME = QSize(20, 50)


class Dialog(QDialog):
    """A column of `body` over the buttons. With no `verb` to confirm, it has only Close."""

    def __init__(self, title: str, parent: QWidget, verb: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(widgets.title(title))
        self.buttons = buttons = QDialogButtonBox()
        self.cancel = QPushButton(tr("Cancel") if verb else tr("Close"))
        buttons.addButton(self.cancel, QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.confirm = QPushButton(verb)
        self._content = QWidget()
        self.body = QVBoxLayout(self._content)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(px(GAP))
        self._layout = layout = QVBoxLayout(self)
        layout.setContentsMargins(*[px(MARGIN)] * 4)
        layout.setSpacing(px(MARGIN) * 3 // 4)
        layout.addWidget(self._content, 1)
        self._foot = widgets.row(buttons)
        layout.addLayout(self._foot)
        if verb:
            buttons.addButton(self.confirm, QDialogButtonBox.ButtonRole.AcceptRole)
            self.confirm.setDefault(True)
            set_primary(self.confirm)

    def add_beside_buttons(self, note: QWidget) -> None:
        """Give the room at the left of the buttons to a note on what they do."""
        self._foot.insertWidget(0, note, 1)

    def fit(self, width: int, height: int) -> None:
        """Take this size, grown with the text, or as much of it as the screen has."""
        self.resize(QSize(px(width), px(height)).boundedTo(_room(self)))

    def scroll_body(self) -> None:
        """Let the body scroll, so that the dialog can be smaller. The buttons stay in sight."""
        area = QScrollArea(widgetResizable=True)
        area.setFrameShape(QScrollArea.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._layout.replaceWidget(self._content, area)
        area.setWidget(self._content)
        self.body.setContentsMargins(0, 0, px(GAP), 0)
        self._layout.activate()


def present(dialog: QDialog) -> None:
    """Open a dialog over its window, and free it when it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    _keep_on_screen(dialog)
    dialog.open()


def ask(dialog: QDialog, messages: Messages, on_accept: Callable[[], None]) -> None:
    """Present a dialog, act on its acceptance, and tell the player of a fault in that."""

    def accepted() -> None:
        with messages.reporting():
            on_accept()

    dialog.accepted.connect(accepted)
    present(dialog)


def _room(dialog: QDialog) -> QSize:
    return dialog.screen().availableSize() - _FRAME


def _keep_on_screen(dialog: QDialog) -> None:
    is_sized = dialog.testAttribute(Qt.WidgetAttribute.WA_Resized)
    needed = dialog.minimumSizeHint().expandedTo(dialog.size() if is_sized else dialog.sizeHint())
    if needed.boundedTo(_room(dialog)) != needed:
        if isinstance(dialog, Dialog):
            dialog.scroll_body()
        bar = dialog.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent)
        dialog.resize((needed + QSize(bar + px(GAP), 0)).boundedTo(_room(dialog)))
