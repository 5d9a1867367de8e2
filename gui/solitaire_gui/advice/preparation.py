"""Has the search for the game on the table loaded, or compiled, before anyone needs it."""

from PySide6.QtCore import QObject, QTimer

from solitaire_core.analysis.protocol import Prepare
from solitaire_core.plugins.classes import RulesKey
from solitaire_gui.advice.solver_client import Request, SolverClient
from solitaire_gui.play.current_game import CurrentGame

# The first frames and the deal's animation come first.
_CALM_MS = 1500


class Preparation(QObject):
    """Nobody asked for it, so it leaves any fault to be reported by a question that someone did."""

    def __init__(self, game: CurrentGame, client: SolverClient) -> None:
        super().__init__(game)
        self._session, self._request = game.session, Request(client)
        self._key: RulesKey | None = None
        self._calm = QTimer(self, singleShot=True, interval=_CALM_MS)
        self._calm.timeout.connect(self._ask)
        game.changed.connect(lambda change: self.follow_rules())

    def follow_rules(self) -> None:
        """Prepare soon, unless these are the rules that were prepared for last."""
        if self._key != self._session.rules.key:
            self._key = self._session.rules.key
            self._calm.start()

    def _ask(self) -> None:
        self._request.ask(Prepare(self._session.line), lambda _: None, lambda _: None)
