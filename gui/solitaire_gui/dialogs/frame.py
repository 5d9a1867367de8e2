"""What every dialog has in common."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPushButton, QVBoxLayout, QWidget

from solitaire_core.values.words import tr
from solitaire_gui import plain
from solitaire_gui.play.voice import Voice


class Dialog(QDialog):
    """A column of `body` over the buttons. With no `verb` to confirm, it has only Close."""

    def __init__(self, title: str, parent: QWidget, verb: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(plain.title(title))
        buttons = QDialogButtonBox()
        self.cancel = QPushButton(tr("Cancel") if verb else tr("Close"))
        buttons.addButton(self.cancel, QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.confirm = QPushButton(verb)
        self.body = QVBoxLayout()
        self.body.setSpacing(10)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 16, 16, 12)
        layout.setSpacing(14)
        layout.addLayout(self.body, 1)
        layout.addWidget(buttons)
        if verb:
            buttons.addButton(self.confirm, QDialogButtonBox.ButtonRole.AcceptRole)
            self.confirm.setDefault(True)

    def fit(self, width: int, height: int) -> None:
        """Take this size, or as much of it as the screen has."""
        room = self.screen().availableSize()
        self.resize(min(width, room.width() - 20), min(height, room.height() - 50))


def present(dialog: QDialog) -> None:
    """Open a dialog over its window, and free it when it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def ask(dialog: QDialog, voice: Voice, on_accept: Callable[[], None]) -> None:
    """Present a dialog, act on its acceptance, and tell the player of a fault in that."""

    def accepted() -> None:
        with voice.reporting():
            on_accept()

    dialog.accepted.connect(accepted)
    present(dialog)
