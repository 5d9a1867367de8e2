"""Faults, in a strip above the table. Play goes on underneath."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QWidget

from solitaire_core.values.words import tr
from solitaire_gui import plain

_MOST_SHOWN = 600
_STYLE = "Notices { background: #ffe9a8; } QLabel { color: #3d2e00; }"


class Notices(QFrame):
    """Shows one notice at a time, each until it is dismissed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.texts: list[str] = []
        self._label = plain.label(wrap=True)
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._label.setMinimumWidth(1)
        self._button = QPushButton()
        self._button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._button.clicked.connect(self.dismiss)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(12, 6, 8, 6)
        layout.addWidget(self._label, 1)
        layout.addWidget(self._button)
        self.hide()

    def add(self, text: str) -> None:
        """Queue a notice, unless it is waiting already."""
        if text not in self.texts:
            self.texts.append(text)
            self._show_first()

    def dismiss(self) -> None:
        """Go on to the next notice."""
        del self.texts[:1]
        self._show_first()

    def _show_first(self) -> None:
        if self.texts:
            text, others = self.texts[0], len(self.texts) - 1
            self.setStyleSheet(_STYLE)
            self._label.setText(text[:_MOST_SHOWN] + "…" * (len(text) > _MOST_SHOWN))
            more = tr("Next ({count} more)").format(count=others)
            self._button.setText(more if others else tr("Dismiss"))
        self.setVisible(bool(self.texts))
