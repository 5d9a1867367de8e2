"""Finds out which lost games could never have been won, while Statistics shows them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from solitaire_core.analysis.protocol import JudgeDeal
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.solver.results import Verdict
from solitaire_core.storage.hindsight import Hindsight
from solitaire_gui.advice.solver_client import Request, SolverClient


class LossChecker(QObject):
    """One deal at a time. `judged` gives a game's uid and its verdict, which has been stored.

    `failed` gives a uid too. That game will be tried again another time.
    """

    judged = Signal(str, str)
    failed = Signal(str)

    def __init__(self, client: SolverClient, hindsight: Hindsight, parent: QObject) -> None:
        super().__init__(parent)
        self._request, self._hindsight = Request(client, is_for_dialog=True), hindsight
        self._left: list[tuple[RulesKey, str]] = []

    def check(self, key: RulesKey, uids: Sequence[str]) -> None:
        """Work on these games, the last of them first, in place of any others."""
        self.stop()
        self._left = [(key, uid) for uid in uids]
        self._ask()

    def stop(self) -> None:
        """Leave the rest for another time."""
        self._request.cancel()
        self._left = []

    def _ask(self) -> None:
        if self._left and not self._request.question:
            key, uid = self._left.pop()
            question = JudgeDeal(key, self._hindsight.board(uid))
            self._request.ask(question, partial(self._take, uid), partial(self._fail, uid))

    def _take(self, uid: str, verdict: Verdict) -> None:
        self._hindsight.keep_verdict(uid, verdict)
        self._ask()
        self.judged.emit(uid, verdict.value)

    def _fail(self, uid: str, reason: str) -> None:
        # A solver that cannot start fails at once, and would nest a call for every game.
        QTimer.singleShot(0, self, self._ask)
        self.failed.emit(uid)
