"""The status line: the last message and the deal's number."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from solitaire_core.values.words import tr
from solitaire_gui import plain
from solitaire_gui.play.session import Session
from solitaire_gui.play.voice import Voice


class Status(QStatusBar):
    """`text` is the whole message, which the line shortens if it must."""

    def __init__(self, session: Session, voice: Voice) -> None:
        super().__init__(sizeGripEnabled=False)
        self._session = session
        self.text = ""
        self._message = plain.label(size=1.12)
        self._message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        # A height that followed the text would resize the table, and so end a drag.
        self._message.setFixedHeight(self._message.fontMetrics().height() + 4)
        self._deal = plain.label()
        self.setContentsMargins(8, 1, 8, 1)
        self.addPermanentWidget(self._message, 1)
        self.addPermanentWidget(self._deal)
        voice.said.connect(self._say)
        session.switched.connect(self._show_deal)
        session.helped.connect(self._show_deal)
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

    def _show_deal(self) -> None:
        deal = self._session.line.deal
        name = tr("Deal {number}").format(number=deal) if deal else tr("From a board")
        helped = tr("{deal}, with help").format(deal=name)
        self._deal.setText(helped if self._session.sitting.helped else name)
