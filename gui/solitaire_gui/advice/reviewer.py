"""A game's review, filled in as the analyst's answers come."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from solitaire_core.analysis.chances import Chance
from solitaire_core.analysis.protocol import FindBetterMove, FindChance, FindLoss, JudgeLoss
from solitaire_core.analysis.reviews import Review, conclusion
from solitaire_core.hints import describe
from solitaire_core.play.session import Change, ChangeKind
from solitaire_core.values.words import tr
from solitaire_gui.advice.solver_client import Request, SolverClient
from solitaire_gui.play.current_game import CurrentGame, Visit
from solitaire_gui.play.messages import Messages


class Reviewer(QObject):
    """Works while a review is on the table, and goes to the losing move when that is found.

    `chances` are those of the first positions. `blamed` and `hinted` give the losing move and the
    better one, whenever the table shows the position before them.
    """

    changed = Signal()
    blamed = Signal(object)
    hinted = Signal(object)

    def __init__(self, game: CurrentGame, client: SolverClient, messages: Messages) -> None:
        super().__init__(game)
        self._game, self._session, self._messages = game, game.session, messages
        self._request = Request(client)
        self._reset()
        game.changed.connect(self._follow_game)

    @property
    def is_working(self) -> bool:
        """Whether more answers are to come."""
        return self._request.question is not None

    @property
    def is_at_loss(self) -> bool:
        """Whether the table shows the position before the losing move."""
        return self.review.losing_move == self._session.line.cursor + 1

    @property
    def details(self) -> Sequence[str]:
        """The losing move and the better one in words, as far as they are known."""
        if not (number := self.review.losing_move):
            return []
        rules, turn = self._line.rules, self._line.turns[number - 1]
        words = tr("Move {number} lost the game: {move}")
        found = [words.format(number=number, move=describe(rules, turn.before, turn.action))]
        if better := self.review.better_move:
            is_luck = self.review.judgement == "bad luck"
            words = tr("Still winnable after: {move}") if is_luck else tr("Better: {move}")
            found.append(words.format(move=describe(rules, turn.before, better)))
        return found

    def go_to_loss(self) -> None:
        """Show the position before the losing move."""
        if self.review.losing_move:
            self._session.go_to(self.review.losing_move - 1)

    def _reset(self) -> None:
        self._request.cancel()
        self._line = self._session.line
        self.review = Review(None, None)
        self.heading = tr("Looking for the move that lost…")
        self.chances: list[Chance] = []
        self._has_looked_around = False

    def _follow_game(self, change: Change) -> None:
        if change.kind is not ChangeKind.DEAL:
            self._has_looked_around = True
            self._point_out()
            return
        self._reset()
        if self._game.visit is Visit.REVIEW:
            self._line = self._line.up_to(len(self._line.turns))
            self._request.ask(FindLoss(self._line), self._take_loss, self._fail)
        self.changed.emit()

    def _take_loss(self, review: Review) -> None:
        if not review.losing_move:
            self._ask_chance()
            self._tell(review, conclusion(review, self._line.is_won))
            return
        self._request.ask(JudgeLoss(self._line, review), self._take_judgement, self._fail)
        self._tell(review, tr("Was it a mistake?…"))
        if not self._has_looked_around:
            self.go_to_loss()

    def _take_judgement(self, review: Review) -> None:
        self._request.ask(FindBetterMove(self._line, review), self._take_better_move, self._fail)
        self._tell(review, conclusion(review, is_won=False))

    def _take_better_move(self, review: Review) -> None:
        self._ask_chance()
        self._tell(review, self.heading)

    def _ask_chance(self) -> None:
        if len(self.chances) <= self._line.cursor:
            question = FindChance(self._line.up_to(len(self.chances)))
            self._request.ask(question, self._take_chance, self._fail)

    def _take_chance(self, chance: Chance) -> None:
        self.chances.append(chance)
        self._ask_chance()
        self.changed.emit()

    def _tell(self, review: Review, heading: str) -> None:
        before = [self.heading, *self.details]
        self.review, self.heading = review, heading
        for news in (*self.details, heading):
            self._messages.announce("" if news in before else news)
        self._point_out()
        self.changed.emit()

    def _point_out(self) -> None:
        if self.is_at_loss:
            self.blamed.emit(self._line.turns[self._session.line.cursor].action)
            if self.review.better_move:
                self.hinted.emit(self.review.better_move)

    def _fail(self, reason: str) -> None:
        self._messages.warn(reason)
        self._tell(self.review, tr("The review could not be finished"))
