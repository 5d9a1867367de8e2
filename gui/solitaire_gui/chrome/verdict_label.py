"""The standing answer to "Can this be won?"."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from solitaire_core.values.words import tr
from solitaire_gui.play.oracle import Outlook
from solitaire_gui.play.verdict_watch import VerdictWatch

_STYLE = "color: white; background: {}; font-weight: bold; border-radius: 8px; padding: 0 10px;"
_WON, _LOST, _OPEN = "#1d7a40", "#b3261e", "#5d6570"


class VerdictLabel(QLabel):
    """Shows only while the switch is on."""

    def __init__(self, watch: VerdictWatch) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._watch = watch
        watch.changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        outlook = self._watch.outlook
        self.setVisible(self._watch.on)
        if self._watch.on:
            is_lost = outlook is not None and outlook.is_lost
            colour = _WON if outlook is Outlook.YES else _LOST if is_lost else _OPEN
            self.setText(outlook.text if outlook else tr("Checking…"))
            self.setStyleSheet(_STYLE.format(colour))
