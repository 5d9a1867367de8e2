"""The help that a player asks for: a hint, the winning move, a verdict, Rewind and the solution."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from solitaire_core.analysis.analyst import Advice, Judgement, Outlook, Retraced
from solitaire_core.analysis.protocol import Advise, FaceUpHints, LessonHint, Retrace
from solitaire_core.hints import Hint, describe
from solitaire_core.play.lessons import Guidance, Standing
from solitaire_core.values.language import tr
from solitaire_core.values.words import sentence
from solitaire_gui.advice.demonstration import Demonstration
from solitaire_gui.advice.solver_client import Request, SolverClient
from solitaire_gui.advice.verdicts import SECONDS, ask_verdict, verdict_tone
from solitaire_gui.look import Tone
from solitaire_gui.play.current_game import CurrentGame, Visit
from solitaire_gui.play.messages import Messages, Remark
from solitaire_gui.play.preferences import Preferences

_REWIND_SECONDS = 15.0
_PATIENCE_MS = 900
_MOST_HINTS = 4


class Adviser(QObject):
    """With Fair play on, it asks only for face-up hints, and for those of a lesson.

    `hinted` gives a hint's action, and `blamed` the one that the player made after a Rewind's stop.
    `withdrawn` takes a hint back.
    """

    hinted = Signal(object)
    blamed = Signal(object)
    withdrawn = Signal()

    def __init__(
        self, game: CurrentGame, client: SolverClient, preferences: Preferences, messages: Messages
    ) -> None:
        super().__init__(game)
        self._game, self._session = game, game.session
        self._preferences, self._messages = preferences, messages
        self.demonstration = Demonstration(game, preferences, messages)
        # A verdict is only words. Any other answer would disturb a player who has gone on.
        self._verdict, self._help = Request(client), Request(client)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(lambda: messages.say_busy(tr("Looking for a hint…")))
        self._hints: list[Hint] = []
        self._given, self._has_all_hints = 0, False
        game.changed.connect(lambda change: self._verdict.cancel())
        game.updated.connect(self._drop_help)
        # Queued, so that a move into a dead end has dropped the last position's hint by then.
        game.stuck_changed.connect(self._withdraw_hint, Qt.ConnectionType.QueuedConnection)
        preferences.changed.connect(self._respect_fair_play)

    def hint(self) -> None:
        """Show the best move by the face-up cards or, asked again, the next best.

        In a lesson it is the next move towards the goal, and at a dead end there is none.
        """
        if self._game.is_stuck:
            self._give_none(tr("There is no hint, because no move leads anywhere from here"))
        elif self._hints and self._has_all_hints:
            self._give_next_hint()
        elif not self._awaits_hint():
            self._ask_for_hint()

    def winning_move(self) -> None:
        """Show the next move of a winning line, and why."""
        if not isinstance(self._help.question, Advise):
            self._drop_help()
            self._messages.say_busy(tr("Looking for a winning line…"))
            self._help.ask(Advise(self._session.line, SECONDS), self._take_advice, self._fail)

    def tell_verdict(self) -> None:
        """Say whether the game can be won."""
        self._messages.say_busy(tr("Looking for a winning line…"))
        ask_verdict(self._verdict, self._game, self._messages, lambda it: self._judge(it.outlook))

    def rewind(self) -> None:
        """Go back to the last position that is proven winnable."""
        self._drop_help()
        self._messages.say_busy(tr("Looking for the last position that could be won…"))
        self._help.ask(Retrace(self._session.line, _REWIND_SECONDS), self._go_back, self._fail)

    def show_solution(self) -> None:
        """Find a winning line and play it."""
        self._drop_help()
        self._messages.say_busy(tr("Looking for a winning line…"))
        ask_verdict(self._help, self._game, self._messages, self._demonstrate)

    def give_way(self) -> None:
        """The player is at the table, so move and mark nothing more."""
        self._drop_help()
        self.demonstration.stop()

    def _awaits_hint(self) -> bool:
        return isinstance(self._help.question, FaceUpHints | LessonHint)

    def _ask_for_hint(self) -> None:
        line = self._session.line
        self._patience.start()
        if self._game.visit is Visit.LESSON:
            self._help.ask(LessonHint(line, self._game.lesson), self._take_guidance, self._fail)
        elif self._hints:
            # The next best take far longer to find than the best, so they wait to be asked for.
            self._help.ask(FaceUpHints(line, _MOST_HINTS), self._take_next_best, self._fail)
        else:
            self._help.ask(FaceUpHints(line), self._take_hints, self._fail)

    def _withdraw_hint(self) -> None:
        """A dead end is noticed a moment late, so a hint may be showing, or on its way."""
        if self._game.is_stuck:
            self.withdrawn.emit()
            if self._hints or self._awaits_hint():
                self._drop_help()
                self.hint()

    def _drop_help(self) -> None:
        self._help.cancel()
        self._hints = []
        self._patience.stop()
        self._messages.end_busy()

    def _fail(self, reason: str) -> None:
        self._drop_help()
        self._messages.warn(reason)

    def _respect_fair_play(self) -> None:
        if self._preferences.now.fair_play:
            self._verdict.cancel()
            if not self._awaits_hint():
                self.give_way()

    def _take_hints(self, hints: list[Hint]) -> None:
        self._patience.stop()
        self._hints, self._given = hints, 0
        self._has_all_hints = self._game.visit is Visit.LESSON
        if hints:
            self._give_next_hint()
        else:
            self._give_none(tr("No useful move is in sight"))

    def _take_next_best(self, hints: list[Hint]) -> None:
        """The first stays first, though the search may have taken over from the planner since."""
        self._patience.stop()
        others = [hint for hint in hints if hint.action != self._hints[0].action]
        self._hints[1:], self._has_all_hints = others[: _MOST_HINTS - 1], True
        self._give_next_hint()

    def _take_guidance(self, guidance: Guidance) -> None:
        self._patience.stop()
        if guidance.hint:
            self._take_hints([guidance.hint])
            return
        words = {
            Standing.SOLVED: tr("This lesson is solved, so it needs no hint"),
            Standing.FAILED: tr(
                "The lesson's goal is out of reach from here. Undo, or start again"
            ),
            Standing.OPEN: tr("No short way to the lesson's goal was found from here"),
        }
        self._give_none(words[guidance.standing])

    def _give_next_hint(self) -> None:
        index, count = self._given % len(self._hints), len(self._hints)
        words = tr("Hint: {move}")
        if self._given:
            only = tr("The only hint: {move}")
            words = tr("Hint {number} of {total}: {move}") if count > 1 else only
        elif self._session.line.finish_moves():
            words = tr("Hint (Finish plays all the rest): {move}")
        self._given += 1
        self._game.note_hint()
        self._give(self._hints[index], words, number=index + 1, total=count)

    def _take_advice(self, advice: Advice) -> None:
        if advice.outlook is Outlook.YES and advice.hint:
            self._game.mark_helped()
            self._give(advice.hint, tr("Winning move: {move}"))
            return
        if advice.outlook.is_lost:
            self._game.mark_helped()
        # Translators: {why} is a whole sentence, such as "This cannot be won".
        self._judge(advice.outlook, tr("No winning move was found. {why}"))

    def _give(self, hint: Hint, words: str, **numbers: int) -> None:
        self.hinted.emit(hint.action)
        move = describe(self._session.rules, self._session.state, hint.action)
        heading = words.format(move=move, **numbers)
        remark = Remark("hint", Tone.CAUTION, heading, sentence(hint.reason))
        line = tr("{move} — {reason}").format(move=heading, reason=hint.reason)
        self._messages.remark(remark, line)

    def _give_none(self, why: str) -> None:
        self._messages.remark(Remark("hint", Tone.MUTED, "", why))

    def _judge(self, outlook: Outlook, words: str = "{why}") -> None:
        heading = words.format(why=outlook.text)
        self._messages.remark(Remark("verdict", verdict_tone(outlook), heading))

    def _go_back(self, found: Retraced) -> None:
        self._game.mark_helped()
        if found.stop is None:
            self._judge(Outlook.NOT_KNOWN, tr("No position that Undo can reach is proven winnable"))
        elif found.stop == self._session.line.cursor:
            self._judge(Outlook.YES, tr("This can still be won, so there is nothing to rewind"))
        else:
            turn = self._session.rewind(found.stop).turns[0]
            words = tr("From here the game can be won. No win was found after your move: {move}")
            if found.lost_at == found.stop:
                words = tr("From here the game can be won. The move that lost it: {move}")
            self.blamed.emit(turn.action)
            move = describe(self._session.rules, turn.before, turn.action)
            self._messages.remark(Remark("rewind", Tone.GOOD, "", words.format(move=move)))

    def _demonstrate(self, judgement: Judgement) -> None:
        if judgement.moves:
            self._messages.say(tr("Showing the solution"))
            self.demonstration.start(judgement.moves)
        else:
            self._judge(judgement.outlook, tr("There is no solution to show. {why}"))
