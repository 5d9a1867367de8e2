"""Leaving a reviewed game at one move: to watch a better plan, or to try again."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from solitaire_core.analysis.commentary import attempt_verdict
from solitaire_core.analysis.grades import Assessment
from solitaire_core.analysis.protocol import AssessAttempt
from solitaire_core.hints import Plan
from solitaire_core.play.line import Line
from solitaire_core.play.session import Change, ChangeKind
from solitaire_core.values.language import tr
from solitaire_gui.advice.solver_client import Request, SolverClient
from solitaire_gui.play.current_game import CurrentGame
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences

_MS_A_MOVE = {"none": 1100, "fast": 700, "normal": 1100, "slow": 1800}
# The last position stays for as long as this many moves.
_LAST_LOOK = 2
# Of a plan that goes all the way to the win.
_MOST_SHOWN = 8


class Errand(Enum):
    """What a detour is for."""

    WATCH = auto()
    TRY = auto()


class Detour(QObject):
    """Puts a copy of the line on the table, so the reviewed one never changes.

    While there is an `errand`, `index` is the move that it left at, and `verdict` says how a try
    is going. `solved` says that a try was as good as the best plan.
    """

    changed = Signal()
    solved = Signal()

    def __init__(
        self, game: CurrentGame, client: SolverClient, preferences: Preferences, messages: Messages
    ) -> None:
        super().__init__(game)
        self._game, self._session = game, game.session
        self._preferences, self._messages = preferences, messages
        self._request, self._reviewed = Request(client), game.session.record
        self.errand: Errand | None = None
        self.index, self.verdict = 0, ""
        self._is_own_change = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        game.changed.connect(self._follow_game)

    def watch(self, plan: Plan) -> None:
        """Play a plan in place of the move that is next, and come back."""
        line = self._leave(Errand.WATCH)
        line.replay((action, False) for action in plan)
        if not line.shows_card(line.cursor - 1):
            line = line.up_to(min(line.cursor, self.index + _MOST_SHOWN))
        line.cursor = self.index
        self._show(line, may_move=False)
        self._await_step()

    def try_again(self) -> None:
        """Let the player make other moves in place of the one that is next."""
        self._show(self._leave(Errand.TRY), may_move=True)
        self._tell(tr("Your turn: look for a better move, and play it on the table."))

    def come_back(self) -> None:
        """Show the reviewed game again, if it was left."""
        if self.errand:
            self._end()
            self._game.branch_to(self._reviewed, may_move=False)
            self.changed.emit()

    def _leave(self, errand: Errand) -> Line:
        if not self.errand:
            self._reviewed, self.index = self._session.record, self._session.line.cursor
        self._end()
        self.errand = errand
        return self._reviewed.line.up_to(self.index)

    def _end(self) -> None:
        self._timer.stop()
        self._request.cancel()
        self.errand, self.verdict = None, ""

    def _show(self, line: Line, may_move: bool) -> None:
        record = replace(self._reviewed, line=line)
        self._change(lambda: self._game.branch_to(record, may_move=may_move))

    def _change(self, effect: Callable[[], object]) -> None:
        self._is_own_change = True
        try:
            effect()
        finally:
            self._is_own_change = False
        self.changed.emit()

    def _follow_game(self, change: Change) -> None:
        if self._is_own_change or not self.errand:
            return
        is_trying = self.errand is Errand.TRY and self._session.line.cursor >= self.index
        if change.kind is ChangeKind.DEAL:
            self._end()
        elif change.kind is ChangeKind.MOVE:
            self._judge()
        elif is_trying:  # Undo starts the try afresh.
            self.try_again()
        else:
            self.come_back()

    def _await_step(self) -> None:
        line = self._session.line
        beats = 1 if line.cursor < len(line.turns) else _LAST_LOOK
        self._timer.start(beats * _MS_A_MOVE[self._preferences.now.animation])

    def _step(self) -> None:
        line = self._session.line
        if QGuiApplication.modalWindow():
            self._await_step()
        elif line.cursor < len(line.turns):
            self._change(self._session.redo)
            self._await_step()
        else:
            self.come_back()

    def _judge(self) -> None:
        if self._is_whole():
            self._stop_try()
        question = AssessAttempt(self._session.line, self.index)
        self._request.ask(question, self._take_assessment, self._fail)
        self._tell(tr("Checking your move…"))

    def _is_whole(self) -> bool:
        """Whether the try is a plan. With nothing unseen, one move decides."""
        line = self._session.line
        return line.is_won or line.shows_card(line.cursor - 1) or not line.memory.unseen(line.state)

    def _take_assessment(self, assessment: Assessment) -> None:
        if assessment.grade.grade != "good":
            self._stop_try()
        elif self._is_whole():
            self.solved.emit()
        self._tell(attempt_verdict(assessment.grade, self._is_whole()))

    def _fail(self, reason: str) -> None:
        self._messages.warn(reason)
        self.come_back()

    def _stop_try(self) -> None:
        # Translators: "Try again" and "Back" are buttons of the review.
        self._session.lock = tr("This try is over. Choose Try again, or Back")

    def _tell(self, verdict: str) -> None:
        self.verdict = verdict
        self._messages.announce(verdict)
        self.changed.emit()
