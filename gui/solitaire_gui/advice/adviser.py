"""The help that a player asks for: a hint, a verdict, Rewind and the solution."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from solitaire_core.analysis.analyst import Advice, Judgement, Outlook, Retraced
from solitaire_core.analysis.protocol import Advise, FaceUpHint, Retrace
from solitaire_core.hints import Hint, describe, finish_moves
from solitaire_core.play.session import Change, ChangeKind
from solitaire_core.values.words import tr
from solitaire_gui.advice.demonstration import Demonstration
from solitaire_gui.advice.solver_client import Request, SolverClient
from solitaire_gui.advice.verdicts import SECONDS, ask_verdict
from solitaire_gui.play.current_game import CurrentGame
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences

_REWIND_SECONDS = 15.0
_PATIENCE_MS = 900


class Adviser(QObject):
    """With Fair play on, it asks only for face-up hints.

    `hinted` gives a hint's action, and `blamed` the one that the player made after a Rewind's stop.
    """

    hinted = Signal(object)
    blamed = Signal(object)

    def __init__(
        self, game: CurrentGame, client: SolverClient, preferences: Preferences, messages: Messages
    ) -> None:
        super().__init__(game)
        self._game, self._session, self._client = game, game.session, client
        self._preferences, self._messages = preferences, messages
        self.demonstration = Demonstration(game, preferences, messages)
        # A verdict is only words. Any other answer would disturb a player who has gone on.
        self._verdict, self._help = Request(client), Request(client)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(lambda: self._meanwhile())
        self._meanwhile: Callable[[], None] = lambda: None
        game.changed.connect(self._follow_game)
        game.updated.connect(self._drop_help)
        preferences.changed.connect(self._respect_fair_play)

    def hint(self) -> None:
        """Show one move, and say which kind of hint it is and why."""
        if not self._session.rules.legal_moves(self._session.state):
            self._messages.say(tr("No moves left"))
        elif not isinstance(self._help.question, FaceUpHint | Advise):
            if self._face_up_kind():
                self._if_slow(partial(self._messages.say_busy, tr("Looking for a hint…")))
            else:
                self._messages.say_busy(tr("Looking for a winning line…"))
            self._help.ask(FaceUpHint(self._session.line), self._take_face_up_hint, self._fail)

    def tell_verdict(self) -> None:
        """Say whether the game can be won."""
        self._messages.say_busy(tr("Looking for a winning line…"))
        ask_verdict(
            self._verdict,
            self._game,
            self._messages,
            lambda it: self._messages.say(it.outlook.text),
        )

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

    def _drop_help(self) -> None:
        self._help.cancel()
        self._patience.stop()
        self._messages.end_busy()

    def _fail(self, reason: str) -> None:
        self._drop_help()
        self._messages.warn(reason)

    def _follow_game(self, change: Change) -> None:
        self._verdict.cancel()
        if change.kind is not ChangeKind.DEAL and not self._preferences.now.fair_play:
            self._client.warm_up()

    def _respect_fair_play(self) -> None:
        if self._preferences.now.fair_play:
            self._verdict.cancel()
            if not isinstance(self._help.question, FaceUpHint):
                self.give_way()

    def _if_slow(self, meanwhile: Callable[[], None]) -> None:
        self._meanwhile = meanwhile
        self._patience.start()

    def _face_up_kind(self) -> str | None:
        """What to call the hint, if it is not to look at face-down cards."""
        if finish_moves(self._session.rules, self._session.state):
            return tr("Face-up hint (Finish plays all the rest)")
        return tr("Face-up hint") if self._preferences.now.fair_play else None

    def _take_face_up_hint(self, hint: Hint | None) -> None:
        """If a winning line is slow to come, this hint shows until then."""
        if kind := self._face_up_kind():
            self._give(kind, hint)
            return

        def fail(reason: str) -> None:
            self._fail(reason)
            self._take_advice(Advice(Outlook.NOT_KNOWN, hint))

        self._if_slow(
            partial(self._give, tr("Face-up hint (still looking for a winning line)"), hint)
        )
        self._help.ask(Advise(self._session.line, SECONDS), self._take_advice, fail)

    def _take_advice(self, advice: Advice) -> None:
        kind = tr("Face-up hint (no winning line is known)")
        if advice.outlook is Outlook.YES:
            self._game.mark_helped()
            kind = tr("Winning hint")
        elif advice.outlook is Outlook.NO_LONGER and self._preferences.now.show_verdict:
            kind = tr("Face-up hint (only Undo or Rewind can save this game)")
        self._give(kind, advice.hint)

    def _give(self, kind: str, hint: Hint | None) -> None:
        self._patience.stop()
        if hint is None:
            self._messages.say(tr("{kind}: no useful move is in sight").format(kind=kind))
            return
        self.hinted.emit(hint.action)
        words, move = tr("{kind}: {move} — {reason}"), describe(self._session.state, hint.action)
        self._messages.say(words.format(kind=kind, move=move, reason=hint.reason))

    def _go_back(self, found: Retraced) -> None:
        self._game.mark_helped()
        if found.stop is None:
            self._messages.say(tr("No position that Undo can reach is proven winnable"))
        elif found.stop == self._session.line.cursor:
            self._messages.say(tr("This can still be won, so there is nothing to rewind"))
        else:
            turn = self._session.rewind(found.stop).turns[0]
            words = tr("From here the game can be won. No win was found after your move: {move}")
            if found.lost_at == found.stop:
                words = tr("From here the game can be won. The move that lost it: {move}")
            self.blamed.emit(turn.action)
            self._messages.say(words.format(move=describe(turn.before, turn.action)))

    def _demonstrate(self, judgement: Judgement) -> None:
        if judgement.moves:
            self._messages.say(tr("Showing the solution"))
            self.demonstration.start(judgement.moves)
        else:
            words = tr("There is no solution to show. {why}")
            self._messages.say(words.format(why=judgement.outlook.text))
