"""Has the solver's process play deals of a design, for as long as the designer shows it."""

from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from solitaire_core.analysis.odds import Odds
from solitaire_core.design.choices import Design
from solitaire_core.solver.results import Verdict
from solitaire_gui.advice.solver_client import Request, SolverClient

# The wait for a further change of the design, or for the search to compile.
_PAUSE_MS = 200


class OddsFinder(QObject):
    """`found` gives the odds whenever they grow. Going back to a design takes up its old ones."""

    found = Signal(object)
    failed = Signal(str)

    def __init__(self, client: SolverClient, parent: QObject) -> None:
        super().__init__(parent)
        self._request = Request(client, is_for_dialog=True)
        self._known: dict[Design, Odds] = {}
        self._odds: Odds | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._ask)

    def follow(self, design: Design) -> None:
        """Work on this design, in place of any other, unless it has a fault."""
        if design.fault:
            self.stop()
            return
        fresh = Odds.of(design)
        odds = self._known.setdefault(fresh.design, fresh)
        if odds is not self._odds:
            self.stop()
            self._odds = odds
            self._pause.start()
            self.found.emit(odds)

    def stop(self) -> None:
        """Leave the solver alone."""
        self._request.cancel()
        self._pause.stop()
        self._odds = None

    def _ask(self) -> None:
        if not (odds := self._odds) or not (question := odds.next_question()):
            return
        asked = monotonic()

        def take(answer: Verdict | bool | None) -> None:
            odds.take(answer, monotonic() - asked)
            self.found.emit(odds)
            (self._pause.start if answer is None else self._ask)()

        self._request.ask(question, take, self.failed.emit)
