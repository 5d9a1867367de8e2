"""The answer to "Can this be won?", once or after every move."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from solitaire_core.analysis.analyst import Judgement, Outlook
from solitaire_core.analysis.protocol import Judge
from solitaire_gui.advice.solver_client import Request, SolverClient
from solitaire_gui.look import Tone
from solitaire_gui.play.current_game import CurrentGame
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences

SECONDS = 8.0
# Most answers come sooner than this, and the last one stands meanwhile so as not to flicker.
_GRACE_MS = 100


def verdict_tone(outlook: Outlook) -> Tone:
    """The colour of an answer."""
    return Tone.GOOD if outlook is Outlook.YES else Tone.BAD if outlook.is_lost else Tone.MUTED


def ask_verdict(
    request: Request, game: CurrentGame, messages: Messages, tell: Callable[[Judgement], None]
) -> None:
    """Ask about the position on the table. Any answer but "not known" counts as help."""

    def answered(judgement: Judgement) -> None:
        if judgement.outlook is not Outlook.NOT_KNOWN:
            game.mark_helped()
        tell(judgement)

    def failed(reason: str) -> None:
        messages.warn(reason)
        tell(Judgement(Outlook.NOT_KNOWN))

    request.ask(Judge(game.session.line, SECONDS), answered, failed)


class StandingVerdict(QObject):
    """While `on`, `outlook` is about the position on the table, or None during a long search."""

    changed = Signal()

    def __init__(
        self, game: CurrentGame, client: SolverClient, preferences: Preferences, messages: Messages
    ) -> None:
        super().__init__(game)
        self._game, self._request = game, Request(client)
        self._preferences, self._messages = preferences, messages
        self.on = False
        self.outlook: Outlook | None = None
        self._announced: Outlook | None = None
        self._grace = QTimer(self, singleShot=True, interval=_GRACE_MS)
        self._grace.timeout.connect(lambda: self._show(None))
        game.changed.connect(lambda change: self._ask())
        preferences.changed.connect(self.follow_settings)

    def follow_settings(self) -> None:
        """Begin or end, as the settings say."""
        settings = self._preferences.now
        if self.on != (settings.show_verdict and not settings.fair_play):
            self.on = not self.on
            self._request.cancel()
            self._show(None)
            self._ask()

    def _ask(self) -> None:
        if self.on:
            self._grace.start()
            ask_verdict(
                self._request, self._game, self._messages, lambda it: self._show(it.outlook)
            )

    def _show(self, outlook: Outlook | None) -> None:
        self._grace.stop()
        if outlook and outlook is not self._announced:
            self._announced = outlook
            self._messages.announce(outlook.text)
        self.outlook = outlook
        self.changed.emit()
