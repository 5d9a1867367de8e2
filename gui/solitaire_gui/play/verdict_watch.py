"""The answer to "Can this be won?", once or after every move."""

from PySide6.QtCore import QObject, Signal

from solitaire_core.values.words import tr
from solitaire_gui.play.oracle import Oracle, Outlook
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.play.session import Session
from solitaire_gui.play.voice import Voice


class VerdictWatch(QObject):
    """While `on`, `outlook` is about the position on the table, or None during the search."""

    changed = Signal()

    def __init__(
        self, session: Session, oracle: Oracle, preferences: Preferences, voice: Voice
    ) -> None:
        super().__init__(session)
        self._oracle = oracle
        self._preferences, self._voice = preferences, voice
        self.outlook: Outlook | None = None
        self._announced: Outlook | None = None
        session.changed.connect(self.refresh)
        preferences.changed.connect(self._follow_switch)
        self._was_on = self.on

    @property
    def on(self) -> bool:
        """Whether the answer is to be kept showing."""
        return self._preferences.now.show_verdict and not self._preferences.now.fair_play

    def ask(self) -> None:
        """Answer once, in the status line."""
        self._voice.say_busy(tr("Looking for a winning line…"))
        self._oracle.consult(self._say)

    def refresh(self) -> None:
        """Bring the answer up to date."""
        self.outlook = None
        if self.on:
            with self._voice.reporting():
                self._oracle.consult(self._show)
        self.changed.emit()

    def _follow_switch(self) -> None:
        if self.on != self._was_on:
            self._was_on = self.on
            self.refresh()

    def _say(self, outlook: Outlook) -> None:
        self._oracle.count_as_help(outlook)
        self._voice.say(outlook.text)

    def _show(self, outlook: Outlook) -> None:
        if not self.on:
            return
        self._oracle.count_as_help(outlook)
        if outlook is not self._announced:
            self._voice.announce(outlook.text)
        self.outlook = self._announced = outlook
        self.changed.emit()
