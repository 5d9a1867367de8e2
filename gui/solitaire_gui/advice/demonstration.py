"""Show solution: the winning line played out, until the player takes over."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from solitaire_core import Action
from solitaire_core.hints import describe, explain
from solitaire_core.play.session import Change, ChangeKind
from solitaire_core.values.language import tr
from solitaire_gui.play.current_game import CurrentGame
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences

_MS_A_MOVE = {"none": 700, "fast": 400, "normal": 800, "slow": 1500}


class Demonstration(QObject):
    """`moves` are those still to play. There are none once the game changes in any other way."""

    changed = Signal()

    def __init__(self, game: CurrentGame, preferences: Preferences, messages: Messages) -> None:
        super().__init__(game)
        self._game, self._preferences, self._messages = game, preferences, messages
        self.moves: Sequence[Action] = ()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._tick)
        game.changed.connect(self._follow_game)
        game.updated.connect(self._follow_pause)

    @property
    def playing(self) -> bool:
        """Whether moves are being made without the player's asking."""
        return self._timer.isActive()

    def start(self, moves: Sequence[Action]) -> None:
        """Play a winning line."""
        self.moves = moves
        self.resume()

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

    def stop(self) -> None:
        """Hand the game back to the player."""
        if self.moves:
            self.moves = ()
            self.hold()

    def _tick(self) -> None:
        if QGuiApplication.modalWindow():
            self.hold()
        else:
            self._advance()

    def _advance(self) -> None:
        session, moves = self._game.session, self.moves
        with self._messages.reporting():
            move = describe(session.rules, session.state, moves[0])
            reason = explain(session.rules, session.state, moves[0], moves[1:], session.line.memory)
            session.play(moves[0], alone=True)
            words = tr("{move} — {reason}").format(move=move, reason=reason)
            self._messages.say(words, aloud=False)
        if self.moves is moves:
            self.stop()

    def _follow_game(self, change: Change) -> None:
        is_next = [turn.action for turn in change.turns] == list(self.moves[:1])
        if change.kind is ChangeKind.MOVE and is_next and len(self.moves) > 1:
            self.moves = self.moves[1:]
        else:
            self.stop()

    def _follow_pause(self) -> None:
        if self._game.paused:
            self.hold()
