"""The status line: the last message, the standing verdict and the deal's number."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from solitaire_core.values.words import tr
from solitaire_gui import plain
from solitaire_gui.play.oracle import Outlook
from solitaire_gui.play.session import Session
from solitaire_gui.play.verdict_watch import VerdictWatch
from solitaire_gui.play.voice import Voice

_PILL = "color: white; background: {}; border-radius: 8px; padding: 0 10px;"


class Status(QStatusBar):
    """`text` is the whole message, which the line shortens if it must."""

    def __init__(self, session: Session, watch: VerdictWatch, voice: Voice) -> None:
        super().__init__(sizeGripEnabled=False)
        self._session, self._watch = session, watch
        self.text = ""
        self._message = plain.label(size=1.12)
        self._message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.verdict, self._deal = plain.label(bold=True), plain.label()
        self.setContentsMargins(8, 1, 8, 1)
        self.addPermanentWidget(self._message, 1)
        self.addPermanentWidget(self.verdict)
        self.addPermanentWidget(self._deal)
        voice.said.connect(self._say)
        watch.changed.connect(self._show_verdict)
        session.switched.connect(self._show_deal)
        self._show_verdict()
        self._show_deal()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._say(self.text)

    def _say(self, text: str) -> None:
        self.text, line = text, " ".join(text.split())
        metrics, width = self._message.fontMetrics(), self._message.width()
        shown = metrics.elidedText(line, Qt.TextElideMode.ElideRight, width)
        self._message.setText(shown)
        self._message.setToolTip("" if shown == line else plain.tooltip(text))

    def _show_verdict(self) -> None:
        outlook = self._watch.outlook
        self.verdict.setVisible(self._watch.on)
        if self._watch.on:
            colour = "#1d7a40" if outlook is Outlook.YES else "#5d6570"
            self.verdict.setText(outlook.text if outlook else tr("Checking…"))
            self.verdict.setStyleSheet(
                _PILL.format("#b3261e" if outlook and outlook.is_lost else colour)
            )

    def _show_deal(self) -> None:
        deal = self._session.line.deal
        self._deal.setText(tr("Deal {number}").format(number=deal) if deal else tr("From a board"))
