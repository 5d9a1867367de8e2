"""Notices a dead end. That is no help, so it goes on under Fair play too."""

from PySide6.QtCore import QObject, QTimer

from solitaire_core.analysis.protocol import IsStuck
from solitaire_core.hints.why_stuck import why_stuck
from solitaire_core.play.session import Change, ChangeKind
from solitaire_gui.advice.solver_client import Request, SolverClient
from solitaire_gui.play.current_game import CurrentGame
from solitaire_gui.play.messages import Messages

# A player who is moving fast needs no answer, and the cards should come to rest first.
_CALM_MS = 300


class DeadEndWatch(QObject):
    """Keeps the game's `why_stuck` up to date. The search runs in the solver's process."""

    def __init__(self, game: CurrentGame, client: SolverClient, messages: Messages) -> None:
        super().__init__(game)
        self._game, self._messages, self._request = game, messages, Request(client)
        self._has_failed = False
        self._calm = QTimer(self, singleShot=True, interval=_CALM_MS)
        self._calm.timeout.connect(self._ask)
        game.changed.connect(self._follow_game)

    def check(self, meanwhile: list[str] | None = None) -> None:
        """Look at the position on the table. `meanwhile` stands until the answer comes."""
        self._request.cancel()
        self._calm.stop()
        line = self._game.session.line
        with self._messages.reporting():
            if self._game.visit or line.is_won:
                self._game.set_stuck(None)
            elif not line.rules.legal_moves(line.state):
                self._game.set_stuck(why_stuck(line.rules, line.state, line.memory))
            else:
                self._game.set_stuck(meanwhile)
                if not self._has_failed:
                    self._calm.start()

    def _follow_game(self, change: Change) -> None:
        self._has_failed &= change.kind is not ChangeKind.DEAL
        # Whatever is played at a dead end leads to another, though its reasons may be plainer.
        is_played = change.kind in (ChangeKind.MOVE, ChangeKind.REDO)
        self.check(self._game.why_stuck if is_played else None)

    def _ask(self) -> None:
        self._request.ask(IsStuck(self._game.session.line), self._game.set_stuck, self._fail)

    def _fail(self, reason: str) -> None:
        """Nobody asked, so once in a game is enough."""
        self._has_failed = True
        self._messages.warn(reason)
