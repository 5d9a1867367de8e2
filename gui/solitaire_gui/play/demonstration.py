"""Show solution: the winning line played out, until the player takes over."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from solitaire_core.hints import describe, explain
from solitaire_core.values.words import tr
from solitaire_gui.play.oracle import Oracle, Outlook
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.play.session import Session
from solitaire_gui.play.voice import Voice

_MS_A_MOVE = {"none": 700, "fast": 400, "normal": 800, "slow": 1500}


class Demonstration(QObject):
    """`active` from when the line is found until the game changes in any other way."""

    changed = Signal()

    def __init__(
        self, session: Session, oracle: Oracle, preferences: Preferences, voice: Voice
    ) -> None:
        super().__init__(session)
        self._session, self._oracle = session, oracle
        self._preferences, self._voice = preferences, voice
        self.active = False
        self._wanted = self._own_move = False
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._tick)
        session.moved.connect(self._follow_game)
        session.switched.connect(self.stop)

    @property
    def playing(self) -> bool:
        """Whether moves are being made without the player's asking."""
        return self._timer.isActive()

    def start(self) -> None:
        """Find a winning line and play it."""
        self._voice.say_busy(tr("Looking for a winning line…"))
        self._wanted = True
        self._oracle.consult(self._begin)

    def resume(self) -> None:
        """Play on."""
        self._timer.start(_MS_A_MOVE[self._preferences.now.animation])
        self.changed.emit()

    def hold(self) -> None:
        """Wait at this position."""
        self._timer.stop()
        self.changed.emit()

    def step(self) -> None:
        """Play one move, and wait."""
        self.hold()
        self._advance()

    def drop(self) -> None:
        """The player has turned to something else, so do not begin."""
        self._wanted = False

    def stop(self) -> None:
        """Hand the game back to the player."""
        self.drop()
        if self.active:
            self.active = False
            self.hold()

    def _begin(self, outlook: Outlook) -> None:
        if not self._wanted:
            return
        self._oracle.count_as_help(outlook)
        if self._oracle.winning_line:
            self._voice.say(tr("Showing the solution"))
            self.active = True
            self.resume()
        else:
            self._voice.say(tr("There is no solution to show. {why}").format(why=outlook.text))

    def _tick(self) -> None:
        if QGuiApplication.modalWindow():
            self.hold()
        else:
            self._advance()

    def _advance(self) -> None:
        line, before = self._oracle.winning_line, self._session.state
        with self._voice.reporting():
            if line:
                reason = explain(self._session.rules, before, line[0], line[1:])
                self._own_move = True
                try:
                    self._session.play(line[0], auto_play=False)
                finally:
                    self._own_move = False
                self._voice.said.emit(f"{describe(before, line[0])} — {reason}")
        if self._session.state == before or self._session.is_won:
            self.stop()

    def _follow_game(self) -> None:
        if not self._own_move:
            self.stop()
