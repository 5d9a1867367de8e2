"""A game's review, filled in as the analyst's answers come."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from solitaire_core.analysis.chances import Chance
from solitaire_core.analysis.commentary import heading, summary
from solitaire_core.analysis.findings import Findings
from solitaire_core.analysis.grades import Assessment
from solitaire_core.analysis.keeping import findings_text, read_findings
from solitaire_core.analysis.protocol import (
    AssessMove,
    FindChance,
    FindLoss,
    FindSavingPlan,
    FindSuspects,
)
from solitaire_core.analysis.reviews import Review
from solitaire_core.hints import Plan
from solitaire_core.play.session import Change, ChangeKind
from solitaire_core.storage.hindsight import Hindsight
from solitaire_core.values.language import tr
from solitaire_gui.advice.solver_client import Request, SolverClient
from solitaire_gui.play.current_game import CurrentGame, Visit
from solitaire_gui.play.messages import Messages

# The costliest move is nearly always among this many of the first to be graded.
_FIRST_SUSPECTS = 3


class Reviewer(QObject):
    """Works while a review is on the table. What it finds is kept, and never sought again.

    It goes to the costliest move once, and only if the player has not begun to look around.
    """

    changed = Signal()

    def __init__(
        self, game: CurrentGame, client: SolverClient, hindsight: Hindsight, messages: Messages
    ) -> None:
        super().__init__(game)
        self._game, self._session, self._messages = game, game.session, messages
        self._request, self._hindsight = Request(client), hindsight
        self._uid = self._session.record.uid
        self.findings = Findings(self._session.line)
        self._to_grade: list[int] = []
        self._may_jump = self._has_failed = self._has_news = False
        game.changed.connect(self._follow_game)

    @property
    def is_working(self) -> bool:
        """Whether more answers are to come."""
        return self._request.question is not None

    @property
    def heading(self) -> str:
        """What matters most, of what is known so far."""
        if self._has_failed and not self.findings.is_complete:
            return tr("The review could not be finished")
        return heading(self.findings)

    def stay(self) -> None:
        """Leave the table to the player."""
        self._may_jump = False

    def keep(self) -> None:
        """Store what has been found since the last time."""
        found = self.findings
        if self._has_news:
            self._has_news, accuracy = False, found.accuracy if found.is_complete else None
            self._hindsight.keep_review(self._uid, found.line, findings_text(found), accuracy)

    def _follow_game(self, change: Change) -> None:
        self.stay()
        if change.kind is not ChangeKind.DEAL:
            return
        self._request.cancel()
        self.keep()
        line, self._uid, self._has_failed = self._session.line, self._session.record.uid, False
        self.findings = Findings(line.up_to(len(line.turns)))
        if self._game.visit is Visit.REVIEW:
            self._may_jump = True
            self._begin()
        self.changed.emit()

    def _begin(self) -> None:
        line = self.findings.line
        text = self._hindsight.review(self._uid, line)
        if not (kept := text and read_findings(text, line)):
            self._request.ask(FindLoss(line), self._take_loss, self._fail)
            return
        self.findings = kept
        if kept.is_complete:
            self._finish()
        else:
            self._request.ask(FindSuspects(line), self._take_suspects, self._fail)
        # The table must not move until the rest of the window has heard of the review.
        QTimer.singleShot(0, self, self._follow_findings)

    def _take_loss(self, review: Review) -> None:
        self.findings.review, self._has_news = review, True
        if review.deal_verdict:
            self._hindsight.keep_verdict(self._uid, review.deal_verdict)
        self._request.ask(FindSuspects(self.findings.line), self._take_suspects, self._fail)
        self.changed.emit()

    def _take_suspects(self, suspects: list[int]) -> None:
        order = self.findings.grading_order(suspects)
        self._to_grade = [index for index in order if index not in self.findings.assessments]
        self._go_on()

    def _take_assessment(self, index: int, assessment: Assessment) -> None:
        self.findings.assessments[index], self._has_news = assessment, True
        self._go_on()

    def _go_on(self) -> None:
        if self._to_grade:
            index = self._to_grade.pop(0)
            take = partial(self._take_assessment, index)
            self._request.ask(AssessMove(self.findings.line, index), take, self._fail)
        else:
            self._finish()
        self._follow_findings()

    def _finish(self) -> None:
        """With every move graded, ask for the next thing that the review still lacks."""
        found = self.findings
        self.keep()
        if not found.last_counts:
            self._request.ask(FindChance(found.line), self._take_last_chance, self._fail)
        elif found.loss is not None and not (found.is_fault(found.loss) or found.saving_plan):
            question = FindSavingPlan(found.line.up_to(found.loss))
            self._request.ask(question, self._take_saving_plan, self._fail)

    def _follow_findings(self) -> None:
        if self._game.visit is not Visit.REVIEW:
            return
        if self.findings.is_complete:
            self._messages.announce(" ".join([f"{self.heading}.", *summary(self.findings)]))
        if self._may_jump and (opening := self._opening()) is not None:
            self._session.go_to(opening)
        self.changed.emit()

    def _opening(self) -> int | None:
        """The move to open at, once there is one that later grades are unlikely to outdo."""
        found, index = self.findings, self.findings.costliest
        if found.is_complete:
            leads = index, found.loss, *filter(found.tags, range(found.line.cursor))
            return next((lead for lead in leads if lead is not None), None)
        is_grave = index is not None and found.grade(index).grade != "inaccuracy"
        return index if is_grave and len(found.assessments) >= _FIRST_SUSPECTS else None

    def _take_last_chance(self, counts: Chance) -> None:
        self.findings.last_counts, self._has_news = counts, True
        self._finish()
        self.changed.emit()

    def _take_saving_plan(self, plan: Plan) -> None:
        self.findings.saving_plan, self._has_news = plan, True
        self.keep()
        self.changed.emit()

    def _fail(self, reason: str) -> None:
        self._has_failed = True
        self._messages.warn(reason)
        self.changed.emit()
