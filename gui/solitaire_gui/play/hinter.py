"""Hint: the next move of a winning line or, with none known, the best move in sight."""

from PySide6.QtCore import QObject, QTimer, Signal

from solitaire_core import Action
from solitaire_core.hints import describe, explain, fair_hint, finish_moves
from solitaire_core.values.words import tr
from solitaire_gui.play.oracle import Oracle, Outlook
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.play.session import Session
from solitaire_gui.play.voice import Voice

_PATIENCE_MS = 900


class Hinter(QObject):
    """If the solver is slow, the face-up hint shows until it has a better one."""

    hinted = Signal(object)

    def __init__(
        self, session: Session, oracle: Oracle, preferences: Preferences, voice: Voice
    ) -> None:
        super().__init__(session)
        self._session, self._oracle = session, oracle
        self._preferences, self._voice = preferences, voice
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._give_hint_meanwhile)
        self._wanted = False

    def hint(self) -> None:
        """Show one move, and say which kind of hint it is and why."""
        if not self._session.rules.legal_moves(self._session.state):
            self._voice.say(tr("No moves left"))
        elif finish_moves(self._session.rules, self._session.state):
            self._give_fair_hint(tr("Face-up hint (Finish plays all the rest)"))
        elif self._preferences.now.fair_play:
            self._give_fair_hint(tr("Face-up hint"))
        else:
            self._voice.say_busy(tr("Looking for a winning line…"))
            self._wanted = True
            self._patience.start()
            self._oracle.consult(self._give_best_hint)

    def drop(self) -> None:
        """The player has turned to something else, and a late hint would get in the way."""
        self._wanted = False
        self._patience.stop()

    def _give_best_hint(self, outlook: Outlook) -> None:
        if not self._wanted:
            return
        self.drop()
        session, line = self._session, self._oracle.winning_line
        if line:
            session.mark_helped()
            reason = explain(session.rules, session.state, line[0], line[1:])
            self._give(tr("Winning hint"), line[0], reason)
        elif outlook is Outlook.NO_LONGER and self._preferences.now.show_verdict:
            self._give_fair_hint(tr("Face-up hint (only Undo or Rewind can save this game)"))
        else:
            self._give_fair_hint(tr("Face-up hint (no winning line is known)"))

    def _give_hint_meanwhile(self) -> None:
        with self._voice.reporting():
            self._give_fair_hint(tr("Face-up hint (still looking for a winning line)"))

    def _give_fair_hint(self, kind: str) -> None:
        if hint := fair_hint(self._session.rules, self._session.state):
            self._give(kind, hint.action, hint.reason)
        else:
            self._voice.say(tr("{kind}: no useful move is in sight").format(kind=kind))

    def _give(self, kind: str, action: Action, reason: str) -> None:
        move = describe(self._session.state, action)
        self.hinted.emit(action)
        self._voice.say(tr("{kind}: {move} — {reason}").format(kind=kind, move=move, reason=reason))
